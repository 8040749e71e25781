#include "model/kinds/growing/lsystem_parameters.h"

#include "geometry/lsystems/fractint.h"
#include "geometry/lsystems/lsystem.h"
#include "model/io/files.h"
#include "model/kinds/choices.h"
#include "model/kinds/usual_parameters.h"
#include "model/scene/script_language.h"
#include "model/words.h"

namespace formwright {

namespace {

ScriptReport examine(std::string_view text) {
    ScriptReport report;
    try {
        const Lsystem system = readLsystem(text, report.outline);
        if (system.iterations) {
            report.asked.set("iterations", *system.iterations);
        }
        if (system.seed) {
            report.asked.set("seed", *system.seed);
        }
        if (system.step) {
            report.asked.set("step", *system.step);
        }
    } catch (const Error& error) {
        report.outline.errors.push_back({{}, error.reason()});
    }
    return report;
}

std::string adopt(std::string_view pasted) {
    try {
        return looksLikeFractint(pasted) ? translateFractint(pasted) : std::string(pasted);
    } catch (const InvalidInput&) {
        return std::string(pasted);
    }
}

const ScriptLanguage lsystemLanguage{examine, adopt};

Parameter length(const std::string& key, const Message& label, const Message& help,
                 double longestUsual) {
    return metresParameter(key, label, help, 0, {0, 1e6}, {0, longestUsual});
}

std::vector<Parameter> mainParameters() {
    return {
        {.key = "source",
         .label = message("Rules"),
         .help = message("The axiom and the rules, which the script panel edits."),
         .type = ParameterType::Text,
         .defaultValue = std::string("axiom: F\nangle: 25\nF -> F[+F]F[-F]F\n"),
         .resettable = false,
         .language = &lsystemLanguage},
        {"iterations",
         message("Iterations"),
         message("How many times the rules rewrite the word."),
         ParameterType::Int,
         4,
         {0, maxIterations},
         Range{0, 16}},
        {.key = "step",
         .label = message("Step"),
         .help = message("How far the turtle goes for an F that has no argument."),
         .type = ParameterType::Float,
         .defaultValue = 0.1,
         .range = {1e-6, 1e6},
         .slider = Range{0.01, 2},
         .unit = Unit::Metres,
         .applies = [](const Values& values) { return values.get<double>("size") == 0; }},
        length(
            "size", message("Fit to size"),
            message(
                "Scales it until its longest side is this long. 0 leaves it as the steps make it."),
            10),
        seedParameter(
            message("Another number gives another plant, if the rules leave anything to chance.")),
        {.key = "shape",
         .label = message("Shape"),
         .help =
             message("What the drawn steps become. Polygons and objects are surfaces either way."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("tubes"),
         .choices = {{"lines", message("Lines")}, {"tubes", message("Tubes")}}}};
}

std::vector<Parameter> tubeParameters() {
    return {
        length("width", message("Width"),
               message("Of the trunk; widths that the rules give are scaled to match. 0 chooses "
                       "one that suits the shape."),
               1),
        shareParameter(
            "taper", message("Taper"),
            message(
                "How much thinner branches get at each fork, unless the rules change the width."),
            0.8),
        {"thinning",
         message("Thinning"),
         message("What a ! without an argument multiplies the width by."),
         ParameterType::Float,
         0.7,
         {0.01, 1},
         Range{0.01, 1}},
        {"sides",
         message("Sides"),
         message("Round the thickest tubes. Thinner ones have fewer."),
         ParameterType::Int,
         12,
         {3, 128},
         Range{3, 32}},
        {"close_ends", message("Close ends"), message("Makes each tube a closed solid."),
         ParameterType::Bool, true}};
}

std::vector<Parameter> turtleParameters() {
    return {{"turn_right", message("+ turns right"),
             message("Swaps + and -, for rules that were written that way round."),
             ParameterType::Bool, false},
            {"tropism",
             message("Tropism"),
             message("How far each drawn step bends the turtle toward the direction."),
             ParameterType::Float,
             0.0,
             {-10, 10},
             Range{-0.5, 0.5}},
            {"tropism_direction",
             message("Direction"),
             message("Where tropism pulls, as gravity, light or wind does."),
             ParameterType::Vector,
             Vec3(0, -1, 0),
             {-100, 100}}};
}

Preset preset(const std::string& id, const Message& label, const Values& values = {}) {
    return {id, label, [id, values] {
                const std::string text =
                    readFile(":/lsystems/" + toQString(id) + ".lsys").toStdString();
                // A line that only sets a parameter would stay behind when that is changed.
                std::string source;
                for (const QString& line : toQString(text).trimmed().split(u'\n')) {
                    source += line.startsWith("iterations:") || line.startsWith("step:")
                                  ? ""
                                  : line.toStdString() + '\n';
                }
                return examine(text)
                    .asked.with({{"source", source}, {"colour", Vec3(1, 1, 1)}})
                    .with(values);
            }};
}

}  // namespace

std::vector<Parameter> lsystemParameters() {
    std::vector<Parameter> all = mainParameters();
    append(all, inSection(message("Tubes"), tubeParameters(), whenChosen("shape", {"tubes"})));
    append(all, inSection(message("Turtle"), turtleParameters()));
    append(
        all,
        inSection(
            message("Growth"),
            {shareParameter("growth", message("Grown"),
                            message("How far it has grown from the root toward the last tip."), 1),
             {"growth_time",
              message("Seconds to grow"),
              message("It grows on the timeline in this time. At 0 it is there from the start."),
              ParameterType::Float,
              0.0,
              {0, 1e6},
              Range{0, 10}}}));
    return all;
}

std::vector<Preset> lsystemPresets() {
    const Values curve{{"size", 3.0}};
    const Values line = curve.with({{"shape", std::string("lines")}});
    return {preset("tree", message("Tree")),
            preset("willow", message("Willow")),
            preset("spruce", message("Spruce")),
            preset("cherry", message("Cherry in Blossom")),
            preset("bush", message("Bush")),
            preset("fern", message("Fern")),
            preset("sunflower", message("Sunflower")),
            preset("weed", message("Weed"), curve),
            preset("shell", message("Shell"), {{"sides", 32}, {"close_ends", false}}),
            preset("hilbert", message("Hilbert Curve"), curve),
            preset("dragon", message("Dragon Curve"), line),
            preset("gosper", message("Gosper Curve"), curve),
            preset("koch", message("Koch Island"), line)};
}

}  // namespace formwright
