#include "model/io/lsystem_import.h"

#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/lsystems/derivation.h"
#include "geometry/lsystems/fractint.h"
#include "model/io/files.h"
#include "model/kinds/registry.h"
#include "model/scene/edits.h"

namespace formwright {

namespace {

std::string textOf(std::string_view bytes) {
    std::string text = toUtf8(DecodedText(bytes).view());
    std::erase(text, '\r');
    return text;
}

/// For a file that does not say: enough to show its shape, and few enough to draw at once.
int suitableIterations(const Lsystem& system, const Context& context) {
    constexpr std::size_t plenty = 30'000;
    constexpr int most = 30;
    std::string before;
    for (int iterations = 1; iterations <= most; ++iterations) {
        try {
            const Generation last = derive(system, {iterations}, context).generations.back();
            const std::string now = std::to_string(last.modules) + last.start;
            if (last.modules > plenty || std::exchange(before, now) == now) {
                return std::max(iterations - 1, 1);
            }
        } catch (const Error&) {
            return std::max(iterations - 1, 1);
        }
    }
    return most;
}

Scene sceneOf(const std::string& text, const std::string& name, double scale,
              const Context& context) {
    const Lsystem system = readLsystem(text);
    const bool hasBranches = std::ranges::any_of(system.rules, [](const Rule& rule) {
        return std::ranges::count(rule.successor.word.symbols, openSymbol) > 0;
    });
    const bool isPlainCurve =
        system.dialect == Dialect::Fractint || (!hasBranches && system.colours.empty());
    Object object = makeObject(*findKind("lsystem"));
    object.name = name;
    object.parameters = object.parameters.with(
        {{"source", text},
         {"iterations",
          system.iterations ? *system.iterations : suitableIterations(system, context)},
         {"step", system.step.value_or(1)},
         {"seed", system.seed.value_or(1)},
         {"shape", std::string(isPlainCurve ? "lines" : "tubes")}});
    object.properties.set("colour", Vec3(1, 1, 1));
    return scaleScene(addObject({}, std::move(object)).scene, scale);
}

}  // namespace

bool looksLikeLsystem(std::string_view start) {
    const std::string text = lowerCase(textOf(start));
    const auto has = [&text](std::string_view word) {
        return text.find(word) != std::string::npos;
    };
    return !isBinary(text) && (has("axiom") || has("start") || has("premise")) &&
           (has("->") || has("→"));
}

Scene importLsystem(const SourceFile& file, Context& context) {
    return sceneOf(textOf(file.bytes), file.objectName(), file.options.scale, context);
}

Scene importFractint(const SourceFile& file, Context& context) {
    const std::string text = translateFractint(file.bytes, file.options.entry);
    const std::vector<std::string> names = fractintNames(file.bytes);
    if (file.options.entry.empty() && names.size() > 1) {
        context.warn(message("it has %1 systems, and the first was taken; --entry chooses another")
                         .with(names.size()));
    }
    return sceneOf(text, file.options.entry.empty() ? names.front() : file.options.entry,
                   file.options.scale, context);
}

std::vector<std::string> systemsInFractint(const QString& path) {
    return fractintNames(viewOf(readFile(path)));
}

}  // namespace formwright
