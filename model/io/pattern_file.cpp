#include "model/io/pattern_file.h"

#include "model/data/crack_data.h"
#include "model/data/json_fields.h"
#include "model/io/files.h"
#include "model/io/json_text.h"

namespace formwright {
namespace {

constexpr const char* patternFormat = "formwright-cracks";

}  // namespace

void savePattern(const CrackPattern& pattern, const QString& path) {
    const Values values = valuesOf(pattern);
    writeFile(path, formatJson({{"format", patternFormat},
                                {"nodes", values.get<DataPtr>("nodes")->toJson()},
                                {"edges", values.get<DataPtr>("edges")->toJson()}}));
}

CrackPattern loadPattern(const QString& path) {
    const QByteArray bytes = readFile(path);
    try {
        const Json json = parseJson(viewOf(bytes));
        if (readField(json, "format", readText) != patternFormat) {
            throw InvalidInput(message("it is not a crack pattern"));
        }
        CrackPattern pattern = crackPatternIn(
            valuesOf(CrackPattern())
                .with({{"nodes", readField(json, "nodes", CrackNodeList::type.fromJson)},
                       {"edges", readField(json, "edges", CrackEdgeList::type.fromJson)}}));
        validate(pattern);
        return pattern;
    } catch (const Error& error) {
        throw FileError(path, error.reason());
    }
}

}  // namespace formwright
