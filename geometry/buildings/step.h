#pragma once

#include <map>
#include <string_view>

#include "geometry/buildings/library.h"
#include "geometry/buildings/shape.h"
#include "geometry/script/scalar.h"

namespace formwright::cga {

/// What rules say while they run.
struct Notes {
    static constexpr std::size_t mostKept = 100;  ///< Of each sort.

    std::vector<std::string> printed{};
    std::map<std::string, double> reports{};  ///< The sum for each key.
    std::vector<Message> warnings{};

    void print(std::string line);
    void report(const std::string& key, double amount);
    void warn(const Message& warning);
    void add(const Notes& others);
};

/// How a number was written: plain, after `'`, or after `~`.
enum class Sizing { Absolute, Relative, Floating };

struct Argument {
    Scalar value = 0;
    Sizing sizing = Sizing::Absolute;
    std::string_view word{};  ///< Set for a keyword.
};

/// What one thread has loaded and made so far.
struct Stores {
    std::map<std::pair<std::string, std::string>, Asset> assets;
    std::map<std::pair<std::string, std::string>, std::optional<std::string>> textures;
    std::map<std::array<int, 3>, PolyhedronPtr> rounds;
};

/// One use of an operation. Its members throw InvalidInput for an argument of the wrong sort.
struct Step {
    Shape& shape;
    const Scope& previous;  ///< From the start of the rule or the bracket.
    std::span<const Argument> arguments;
    const Texts& texts;
    const Library& library;
    const std::string& file;  ///< That the rule is in.
    Stores& stores;
    Notes& notes;
    std::vector<Message>& doubts;  ///< Warnings that still need their place in front.

    std::size_t size() const { return arguments.size(); }
    std::string_view word(std::size_t index) const {
        return index < size() ? arguments[index].word : "";
    }
    std::string text(std::size_t index) const { return texts.spelling(arguments[index].value); }
    double number(std::size_t index) const;
    double numberOr(std::size_t index, double usual) const {
        return index < size() ? number(index) : usual;
    }

    /// Rounded down, and refused outside the range.
    int whole(std::size_t index, int least, int most) const;

    /// In metres, if it is a share of `full`.
    double length(std::size_t index, double full) const;

    /// The last three, against the scope's sizes.
    Vec3 lengths() const;
};

/// Throws LimitExceeded if a face has too many corners for work that grows faster than they do.
void requirePlainFaces(const Polyhedron& faces);

}  // namespace formwright::cga
