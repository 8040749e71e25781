#include "model/io/motion_import.h"

#include "model/io/rule_files.h"
#include "model/kinds/registry.h"
#include "model/scene/edits.h"

namespace formwright {

Scene importMotion(const SourceFile& file, Context& /*context*/) {
    Object object = makeObject(*findKind("motion"));
    object.name = file.objectName();
    object.properties.set("colour", Vec3(1, 1, 1));
    object.parameters.set("source", scriptText(file.bytes));
    return scaleScene(addObject({}, std::move(object)).scene, file.options.scale);
}

}  // namespace formwright
