#include "model/eval/output.h"

#include <algorithm>

#include "geometry/voxels/voxels.h"

namespace formwright {

const void* Part::address() const {
    return std::visit([](const auto& held) -> const void* { return held.get(); }, payload);
}

bool Output::has(PayloadType type) const {
    return std::ranges::find(parts, type, &Part::type) != parts.end();
}

bool Output::fits(const InputSlot& slot) const {
    const bool takesInstances = slot.accepts == PayloadType::Mesh && has(PayloadType::Instances);
    return has(slot.accepts) || takesInstances || (slot.alsoAccepts && has(*slot.alsoAccepts));
}

std::size_t Output::triangleCount() const {
    std::size_t count = 0;
    for (const Part& part : parts) {
        if (const auto* mesh = part.as<Mesh>()) {
            count += mesh->triangles.size();
        } else if (const auto* instances = part.as<Instances>()) {
            count += instances->triangleCount();
        }
    }
    return count;
}

std::size_t bytesOf(const Part& part) {
    return std::visit([](const auto& held) { return bytesOf(*held); }, part.payload);
}

std::shared_ptr<const Output> withoutInstances(std::shared_ptr<const Output> output,
                                               const Context& context) {
    if (!output->has(PayloadType::Instances)) {
        return output;
    }
    Output plain = *output;
    for (Part& part : plain.parts) {
        if (const auto* instances = part.as<Instances>()) {
            part.payload = std::make_shared<const Mesh>(meshOf(*instances, context));
        }
    }
    return std::make_shared<const Output>(std::move(plain));
}

Message payloadName(PayloadType type) {
    switch (type) {
    case PayloadType::Mesh:
        return message("a mesh");
    case PayloadType::Polylines:
        return message("lines");
    case PayloadType::Curve:
        return message("a curve");
    case PayloadType::Voxels:
        return message("voxels");
    case PayloadType::Instances:
        return message("instances");
    case PayloadType::Patches:
        break;
    }
    return message("patches");
}

Message payloadName(const InputSlot& slot) {
    const Message first = payloadName(slot.accepts);
    return slot.alsoAccepts ? message("%1 or %2").with(first, payloadName(*slot.alsoAccepts))
                            : first;
}

}  // namespace formwright
