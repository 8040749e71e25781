#include "model/kinds/urban/rulebook.h"

#include <mutex>

#include "geometry/buildings/rule_reader.h"
#include "geometry/core/joined_surface.h"
#include "model/eval/linked_files.h"
#include "model/io/rule_files.h"
#include "model/scene/script_language.h"
#include "model/words.h"

namespace formwright {

namespace {

/// The meshes that were loaded so far, so that an edit of the rules reads no file again.
class Shelf {
public:
    cga::Asset get(const std::string& path, const std::function<cga::Asset()>& load) const {
        std::unique_lock lock(mutex_);
        if (const auto found = assets_.find(path); found != assets_.end()) {
            return found->second;
        }
        lock.unlock();  // While it waits for its parallel loops, a thread may come here again.
        const cga::Asset asset = load();
        lock.lock();
        return assets_.try_emplace(path, asset).first->second;
    }

    friend std::size_t bytesOf(const Shelf& shelf) { return sizeof shelf; }

private:
    mutable std::mutex mutex_;
    mutable std::map<std::string, cga::Asset> assets_;
};

Hash assetsKeyOf(const Evaluation& evaluation) {
    Hasher hasher;
    hasher.add("assets").add(evaluation.values().get<std::string>(ruleFileKey));
    for (const std::string& path : filesOfRules(evaluation.values())) {
        if (!toQString(path).endsWith(".cga", Qt::CaseInsensitive)) {
            hasher.add(stampOfFile(path));
        }
    }
    for (const Input& input : evaluation.inputs("objects")) {
        hasher.add(input.key);
    }
    return hasher.finish();
}

cga::Library libraryOf(Evaluation& evaluation, const Hash& key) {
    std::map<std::string, std::shared_ptr<const Output>> objects;
    for (const Input& input : evaluation.inputs("objects")) {
        objects.emplace("object:" + std::to_string(objects.size()), input.output);
    }
    const auto shelf = evaluation.memo<Shelf>(key, [] { return std::make_shared<const Shelf>(); });
    const auto find = [objects](const std::string& name, const std::string& beside) {
        return objects.contains(name) ? name : findNamedFile(name, beside);
    };
    const auto asset = [objects, shelf](const std::string& path) {
        return shelf->get(path, [&] {
            const auto object = objects.find(path);
            return object == objects.end()
                       ? readAsset(path)
                       : cga::assetOf(joinedSurface(object->second->all<Mesh>()));
        });
    };
    return {find, readRuleText, asset, evaluation.values().get<std::string>(ruleFileKey)};
}

std::string textOf(double number) {
    return QString::number(number, 'g', 4).toStdString();
}

const ScriptLanguage cgaLanguage{
    [](std::string_view text) { return ScriptReport{cga::examineRules(text)}; },
    [](std::string_view pasted) { return std::string(pasted); }};

}  // namespace

Parameter rulesParameter(const std::string& usualText) {
    return {.key = "rules",
            .label = message("Rules"),
            .help = message("The CGA rules, which the script panel edits."),
            .type = ParameterType::Text,
            .defaultValue = usualText,
            .resettable = false,
            .language = &cgaLanguage};
}

Parameter ruleFileParameter() {
    return {
        .key = ruleFileKey,
        .label = message("Files beside"),
        .help = message(
            "Files that the rules name are looked for beside this one. Its own text is not read."),
        .type = ParameterType::File,
        .defaultValue = std::string(),
        .filePatterns = "*.cga *.obj *.glb *.gltf *.png *.jpg"};
}

InputSlot assetSlot() {
    return {.key = "objects",
            .label = message("Objects"),
            .help = message("What i(\"object:0\"), i(\"object:1\") and so on insert."),
            .optional = true,
            .repeated = true};
}

std::string stockRules(const std::string& name) {
    return readRuleText(":/rules/" + name + ".cga");
}

std::vector<std::string> filesOfRules(const Values& values) {
    return filesNamedIn(values.get<std::string>("rules"), values.get<std::string>(ruleFileKey));
}

Rulebook::Rulebook(Evaluation& evaluation)
    : assetsKey(assetsKeyOf(evaluation)),
      library(libraryOf(evaluation, assetsKey)),
      rules(cga::readRules(evaluation.values().get<std::string>("rules"), library)) {}

std::optional<Explanation> Rulebook::explain(std::span<const cga::Site> sites,
                                             const Ray& ray) const {
    const Context context;
    cga::Trace nearest;
    try {
        for (const cga::Site& site : sites) {
            cga::Trace trace = deriver(context).trace(site, ray);
            nearest = trace.distance < nearest.distance ? std::move(trace) : nearest;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    if (nearest.face.empty()) {
        return std::nullopt;
    }
    Listing listing{{message("Rule"), message("At line"), message("Piece"), message("Size")}, {}};
    for (const auto& [index, size, piece] : nearest.stops) {
        const cga::Rule& rule = rules.rules[index];
        const SourceText& source = rules.program.source;
        listing.rows.push_back(
            {rule.name, source.lineOf(rule.span).english(),
             piece[1] > 1 ? std::to_string(piece[0] + 1) + "/" + std::to_string(piece[1]) : "",
             textOf(size.x()) + " × " + textOf(size.y()) + " × " + textOf(size.z())});
        listing.places.push_back(source.inOwnText(rule.span));
    }
    return Explanation{std::make_shared<const Listing>(std::move(listing)), nearest.face};
}

std::optional<Value> Rulebook::constantOn(const cga::Site& site, const std::string& name) const {
    const Context context;
    try {
        for (std::uint32_t index = 0; index < rules.functions.size(); ++index) {
            if (rules.functions[index].name == name && rules.program.functions[index].salt) {
                return std::visit([](const auto& value) { return Value(value); },
                                  deriver(context).constantOn(site, index));
            }
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

void Rulebook::describe(const cga::Notes& notes, Output& output) const {
    std::ranges::copy(rules.warnings, std::back_inserter(output.warnings));
    std::ranges::copy(notes.warnings, std::back_inserter(output.warnings));
    for (const auto& [key, total] : notes.reports) {
        output.statistics.push_back({"report." + key, Message::verbatim(key), total});
    }
    if (notes.printed.empty()) {
        return;
    }
    Listing listing{{message("Printed")}, {}};
    std::string all;
    for (const std::string& line : notes.printed) {
        all += (listing.rows.empty() ? "" : "; ") + line;
        listing.rows.push_back({line});
    }
    output.statistics.push_back({"printed", message("Printed"), all});
    output.listing = std::make_shared<const Listing>(std::move(listing));
}

}  // namespace formwright
