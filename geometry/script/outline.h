#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "geometry/core/vectors.h"
#include "geometry/script/source_text.h"

namespace formwright {

/// What a parser learns of a script that an editor can show, even if the script has errors.
struct Outline {
    enum class Role { Comment, Keyword, Number, Text, Name, Function, Drawing, Turning, Bracket };

    struct Token {
        TextSpan span;
        Role role;
    };

    struct Fault {
        TextSpan span;
        Message reason;  ///< With its line and column.
    };

    /// A name for a plain value, which a control can rewrite.
    struct Constant {
        enum class Measure { Count, Distance, Angle };

        std::string name;
        TextSpan literal;
        std::variant<double, Vec3, bool, std::string> value;
        std::optional<std::pair<double, double>> range{};
        std::optional<Measure> measure{};
        std::vector<std::string> choices{};  ///< Each as it is written in the script.
        std::string group{};
        std::string description{};

        /// What the script works it out by, if it does or did. While it does, `value` is only one
        /// to start from.
        std::string formula{};
        bool followsFormula = false;
    };

    /// A stretch of the timeline in which something acts, in seconds.
    struct Period {
        std::string name;
        double from;
        double to;
        double fade;
    };

    struct Completion {
        std::string word;
        Message help{};
    };

    /// Of each sort, as placing one takes a pass over the text.
    static constexpr std::size_t mostFaults = 20;

    std::vector<Token> tokens;
    std::vector<Fault> errors;
    std::vector<Fault> warnings;
    std::vector<Constant> constants;
    std::vector<Completion> completions;
    std::vector<Period> periods;
};

}  // namespace formwright
