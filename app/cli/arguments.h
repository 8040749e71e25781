#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/io/export.h"
#include "model/io/import.h"

namespace formwright {

enum class Command { Export, Info, Kinds, Help, Version };

struct Edit {
    enum class Action { Add, Set };

    Action action;
    std::string text;
};

struct FrameRange {
    int first = 0;
    int last = 0;
};

struct Arguments {
    Command command = Command::Help;
    std::string subject;  ///< The FILE, or the KIND to describe.
    std::vector<Edit> edits;
    std::string output;
    std::vector<std::string> only;
    std::optional<double> time;
    std::optional<FrameRange> frames;
    ImportOptions import;
    double scale = 1;
    double tolerance = 0;
    int threads = 0;
    bool json = false;
    bool freeform = false;
    bool mergeFaces = false;
    ImageMap map = ImageMap::None;
    bool collect = false;
};

/// Throws InvalidEdit, which stands for bad usage.
Arguments parseArguments(std::span<const std::string> words);

/// The options of the command that a word names, or the commands if it names none.
std::vector<std::string> wordsAfter(const std::string& command);

extern const char* const usage;

}  // namespace formwright
