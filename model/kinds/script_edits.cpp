#include "model/kinds/script_edits.h"

#include <QString>
#include <cmath>

#include "model/kinds/nature/motion_kind.h"
#include "model/scene/address.h"

namespace formwright {

Scene withScriptText(const Scene& scene, ObjectId id, TextSpan span,
                     const std::string& replacement) {
    const std::string& key = scene.at(id).kind->script()->key;
    std::string text = scene.at(id).parameters.get<std::string>(key);
    const std::size_t end = SourceText(text).characterAt(span.end - 1).end;
    return withValue(scene, {id, key}, text.replace(span.start, end - span.start, replacement));
}

double headStartOf(const Object& object) {
    const Values& values = object.parameters;
    return values.contains(headStartKey) ? values.get<double>(headStartKey) : 0;
}

Scene withPeriodEndAt(const Scene& scene, ObjectId id, const Outline& outline, const PeriodEnd& end,
                      double time) {
    const double before = end.isStart ? end.period.from : end.period.to;
    const double after = std::round(1000 * (time + headStartOf(scene.at(id)))) / 1000;
    for (const Outline::Constant& constant : outline.constants) {
        const auto* value = std::get_if<double>(&constant.value);
        if (value && *value == before && constant.group == end.period.name &&
            constant.name == (end.isStart ? "from" : "to")) {
            return withScriptText(scene, id, constant.literal,
                                  QString::number(after, 'g', 10).toStdString());
        }
    }
    return scene;
}

}  // namespace formwright
