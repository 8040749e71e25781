#include "app/cli/arguments.h"

#include <cmath>

#include "geometry/formats/text.h"

namespace formwright {

const char* const usage = R"(Usage:
  formwright-cli export [FILE] [EDIT...] -o OUT [OPTION...]
  formwright-cli info   [FILE] [EDIT...] [OPTION...]
  formwright-cli kinds  [KIND] [--json]

FILE is a project or anything importable. OUT's suffix picks the format.

Edits, applied in order:
  --add KIND[:PRESET]      a new object; if it needs an input, it takes the object before it
  --set PARAM=VALUE        on the object last added, or else on every object that has PARAM
  --set NAME.PARAM=VALUE   on the named object
  VALUE is taken as typed for text, choices and paths, and as JSON otherwise.
  @PATH stands for the text of that file, and a leading @@ for a literal @.

Options of export and info:
  --time SECONDS           the moment to evaluate
  --threads N              the most threads to use
  --import-scale F         scale FILE as it is read
  --entry NAME             the part to read, of a FILE that holds several: a map of a pk3

Options of export:
  -o, --output OUT         the file to write
  --only KIND|NAME         write just these objects, hidden or not
  --frames A:B             a file for each frame; #### in OUT becomes its number.
                           A .usda file without #### holds them all
  --scale F                scale what is written
  --freeform               write an OBJ file's curves and surfaces as such, not as polygons
  --merge-faces            write the flat sides of voxel blocks as few large faces, in an OBJ file
  --map WHAT               what a .png of a sea or a terrain shows: height, normal or foam
  --tolerance D            how far a surface may move when it is converted for .map or .bpt
  --collect                copy linked files beside OUT, which must be a project

Options of info and kinds:
  --json                   print JSON

Exit status: 0 success, 1 bad input or a failed write, 2 bad usage.
)";

namespace {

struct Option {
    std::string name;
    std::vector<Command> commands;
    bool takesValue;
    void (*apply)(Arguments& arguments, const std::string& value);
};

double numberIn(const std::string& text, double min, double max) {
    const std::optional<double> number = parseNumber(text);
    if (!number || !(*number >= min && *number <= max)) {
        throw InvalidEdit(
            message("expected a number from %1 to %2, not “%3”").with(min, max, text));
    }
    return *number;
}

int wholeNumberIn(const std::string& text, int min, int max) {
    const double number = numberIn(text, min, max);
    if (number != std::floor(number)) {
        throw InvalidEdit(message("expected a whole number, not “%1”").with(text));
    }
    return static_cast<int>(number);
}

FrameRange frameRange(const std::string& text) {
    constexpr int lastFrame = 10'000'000;
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos) {
        throw InvalidEdit(message("expected FIRST:LAST, not “%1”").with(text));
    }
    const int first = wholeNumberIn(text.substr(0, colon), 0, lastFrame);
    return {first, wholeNumberIn(text.substr(colon + 1), first, lastFrame)};
}

ImageMap imageMapNamed(const std::string& text) {
    const std::map<std::string, ImageMap> maps{
        {"height", ImageMap::Height}, {"normal", ImageMap::Normal}, {"foam", ImageMap::Foam}};
    if (!maps.contains(text)) {
        throw InvalidEdit(message("expected %1, not “%2”").with("height, normal, foam", text));
    }
    return maps.at(text);
}

const std::vector<Option>& options() {
    using enum Command;
    using Text = const std::string&;
    static const std::vector<Option> all{
        {"--add",
         {Export, Info},
         true,
         [](Arguments& a, Text text) { a.edits.push_back({Edit::Action::Add, text}); }},
        {"--set",
         {Export, Info},
         true,
         [](Arguments& a, Text text) { a.edits.push_back({Edit::Action::Set, text}); }},
        {"--time",
         {Export, Info},
         true,
         [](Arguments& a, Text text) { a.time = numberIn(text, 0, 1e7); }},
        {"--threads",
         {Export, Info},
         true,
         [](Arguments& a, Text text) { a.threads = wholeNumberIn(text, 1, 1024); }},
        {"--import-scale",
         {Export, Info},
         true,
         [](Arguments& a, Text text) { a.import.scale = numberIn(text, 1e-6, 1e6); }},
        {"--entry", {Export, Info}, true, [](Arguments& a, Text text) { a.import.entry = text; }},
        {"-o", {Export}, true, [](Arguments& a, Text text) { a.output = text; }},
        {"--output", {Export}, true, [](Arguments& a, Text text) { a.output = text; }},
        {"--only", {Export}, true, [](Arguments& a, Text text) { a.only.push_back(text); }},
        {"--frames", {Export}, true, [](Arguments& a, Text text) { a.frames = frameRange(text); }},
        {"--scale",
         {Export},
         true,
         [](Arguments& a, Text text) { a.scale = numberIn(text, 1e-6, 1e6); }},
        {"--tolerance",
         {Export},
         true,
         [](Arguments& a, Text text) { a.tolerance = numberIn(text, 1e-9, 1e6); }},
        {"--freeform", {Export}, false, [](Arguments& a, Text /*text*/) { a.freeform = true; }},
        {"--merge-faces",
         {Export},
         false,
         [](Arguments& a, Text /*text*/) { a.mergeFaces = true; }},
        {"--map", {Export}, true, [](Arguments& a, Text text) { a.map = imageMapNamed(text); }},
        {"--collect", {Export}, false, [](Arguments& a, Text /*text*/) { a.collect = true; }},
        {"--json", {Info, Kinds}, false, [](Arguments& a, Text /*text*/) { a.json = true; }},
    };
    return all;
}

const std::map<std::string, Command>& commands() {
    static const std::map<std::string, Command> all{
        {"export", Command::Export},    {"info", Command::Info},   {"kinds", Command::Kinds},
        {"help", Command::Help},        {"--help", Command::Help}, {"-h", Command::Help},
        {"--version", Command::Version}};
    return all;
}

Command commandNamed(const std::string& word) {
    if (!commands().contains(word)) {
        throw InvalidEdit(
            message("there is no command “%1”; there are export, info and kinds").with(word));
    }
    return commands().at(word);
}

/// Reads the option at `index`, as `--name value` or `--name=value`, and moves to its last word.
void readOption(std::span<const std::string> words, std::size_t& index, Arguments& arguments) {
    const std::string& word = words[index];
    const std::size_t equals = word.find('=');
    const std::string name = word.substr(0, equals);
    const auto option = std::ranges::find(options(), name, &Option::name);
    if (option == options().end() || std::ranges::count(option->commands, arguments.command) == 0) {
        throw InvalidEdit(message("%1 has no option %2; see --help").with(words.front(), name));
    }
    const bool joined = equals != std::string::npos;
    if (option->takesValue ? !joined && ++index == words.size() : joined) {
        throw InvalidEdit(
            (joined ? message("%1 takes no value") : message("%1 needs a value")).with(name));
    }
    try {
        option->apply(arguments, joined ? word.substr(equals + 1) : words[index]);
    } catch (const InvalidEdit& error) {
        throw InvalidEdit(message("%1: %2").with(name, error.reason()));
    }
}

void requireComplete(const Arguments& arguments) {
    const bool needsScene =
        arguments.command == Command::Export || arguments.command == Command::Info;
    if (needsScene && arguments.subject.empty() && arguments.edits.empty()) {
        throw InvalidEdit(message("give a FILE to read, or an object to --add"));
    }
    if (arguments.command == Command::Export && arguments.output.empty()) {
        throw InvalidEdit(message("export needs -o OUT"));
    }
    if (arguments.frames && arguments.time) {
        throw InvalidEdit(message("give --time or --frames, not both"));
    }
}

}  // namespace

std::vector<std::string> wordsAfter(const std::string& command) {
    std::vector<std::string> words;
    if (!commands().contains(command)) {
        for (const auto& [name, meaning] : commands()) {
            words.push_back(name);
        }
        return words;
    }
    for (const Option& option : options()) {
        if (std::ranges::count(option.commands, commands().at(command)) > 0) {
            words.push_back(option.name);
        }
    }
    return words;
}

Arguments parseArguments(std::span<const std::string> words) {
    if (words.empty()) {
        throw InvalidEdit(message("give a command: export, info or kinds; see --help"));
    }
    Arguments arguments;
    arguments.command = commandNamed(words.front());
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (word == "--help" || word == "-h") {
            return {};
        }
        if (word.starts_with('-')) {
            readOption(words, index, arguments);
        } else if (arguments.subject.empty()) {
            arguments.subject = word;
        } else {
            throw InvalidEdit(
                message("“%1” is one word too many, after “%2”").with(word, arguments.subject));
        }
    }
    requireComplete(arguments);
    return arguments;
}

}  // namespace formwright
