#pragma once

#include "geometry/buildings/step.h"

namespace formwright::cga {

/// Something that changes a shape, and has no block after it.
struct Operation {
    enum class Effect {
        Local,  ///< It does the same to a shape wherever that is, unless a keyword names the world.
        Placed,  ///< It depends on where the shape is.
        Remark,  ///< It leaves the shape as it is.
    };

    std::string_view name;
    Message help;

    /// A letter for each argument: `v` a value, `m` one that may follow `'`, `f` one that may
    /// follow `~` too, `k` one of the keywords, and `a` the name of an attribute.
    std::vector<std::string_view> forms;

    void (*apply)(Step& step);
    std::vector<std::string_view> keywords{};
    Effect effect = Effect::Local;
};

std::vector<Operation> scopeOperations();
std::vector<Operation> geometryOperations();
std::vector<Operation> lookOperations();

/// Whether set() can change it.
bool isSettable(std::string_view attribute);

}  // namespace formwright::cga
