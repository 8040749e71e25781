#include "geometry/formats/gltf_accessors.h"

#include <cstring>
#include <limits>
#include <span>

#include <tiny_gltf.h>

namespace formwright {
namespace {

constexpr double mostNumbers = 6e8;

struct Layout {
    int view;
    std::size_t offset;
    int componentType;
    std::size_t width;
    bool isNormalized = false;
};

template <typename Component>
std::vector<double> readAs(const tinygltf::Model& model, const Layout& layout, std::size_t count) {
    const tinygltf::BufferView& view = elementOf(model.bufferViews, layout.view, "bufferViews");
    const std::vector<unsigned char>& bytes = elementOf(model.buffers, view.buffer, "buffers").data;
    const std::size_t size = layout.width * sizeof(Component);
    const std::size_t stride = std::max(view.byteStride, size);
    if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset ||
        layout.offset > view.byteLength ||
        (count > 0 && (count - 1) * stride + size > view.byteLength - layout.offset)) {
        throw InvalidInput(message("it reaches past the end of its buffer"));
    }
    std::vector<double> numbers(count * layout.width);
    const unsigned char* first = bytes.data() + view.byteOffset + layout.offset;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        Component value{};
        std::memcpy(&value,
                    first + index / layout.width * stride + index % layout.width * sizeof value,
                    sizeof value);
        numbers[index] = layout.isNormalized && std::is_integral_v<Component>
                             ? std::max(-1.0, 1.0 * value / std::numeric_limits<Component>::max())
                             : 1.0 * value;
        if (!std::isfinite(numbers[index])) {
            throw InvalidInput(message("it holds a number that is not finite"));
        }
    }
    return numbers;
}

std::vector<double> readNumbers(const tinygltf::Model& model, const Layout& layout,
                                std::size_t count) {
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return readAs<std::int8_t>(model, layout, count);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return readAs<std::uint8_t>(model, layout, count);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return readAs<std::int16_t>(model, layout, count);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return readAs<std::uint16_t>(model, layout, count);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return readAs<std::uint32_t>(model, layout, count);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return readAs<float>(model, layout, count);
    default:
        throw InvalidInput(message("%1 is no type of component").with(layout.componentType));
    }
}

void applySparse(const tinygltf::Model& model, const tinygltf::Accessor& accessor,
                 AccessorValues& values) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(std::max(0, sparse.count));
    const std::vector<double> indices =
        readNumbers(model,
                    {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                     sparse.indices.componentType, 1},
                    count);
    const std::vector<double> changes =
        readNumbers(model,
                    {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                     accessor.componentType, values.width, accessor.normalized},
                    count);
    for (std::size_t change = 0; change < count; ++change) {
        if (indices[change] < 0 || indices[change] >= static_cast<double>(values.size())) {
            throw InvalidInput(
                message("it changes element %1, which it lacks").with(indices[change]));
        }
        std::copy_n(&changes[change * values.width], values.width,
                    &values.numbers[static_cast<std::size_t>(indices[change]) * values.width]);
    }
}

/// An accessor of zeros takes no room in the file, but goes with others of its length that do.
std::size_t mostZerosIn(const tinygltf::Model& model) {
    std::size_t count = 1024;
    for (const tinygltf::Buffer& buffer : model.buffers) {
        count += buffer.data.size();
    }
    return count;
}

}  // namespace

AccessorValues readAccessor(const tinygltf::Model& model, int index, std::size_t leastWidth) {
    const tinygltf::Accessor& accessor = elementOf(model.accessors, index, "accessors");
    try {
        AccessorValues values{
            {},
            static_cast<std::size_t>(std::max(0, tinygltf::GetNumComponentsInType(accessor.type)))};
        if (values.width < leastWidth) {
            throw InvalidInput(message("its elements must have %1 numbers").with(leastWidth));
        }
        if (static_cast<double>(accessor.count) * static_cast<double>(values.width) > mostNumbers ||
            (accessor.bufferView < 0 && accessor.count > mostZerosIn(model))) {
            throw InvalidInput(message("its count of %1 is too large").with(accessor.count));
        }
        values.numbers =
            accessor.bufferView < 0
                ? std::vector<double>(accessor.count * values.width)
                : readNumbers(model,
                              {accessor.bufferView, accessor.byteOffset, accessor.componentType,
                               values.width, accessor.normalized},
                              accessor.count);
        if (accessor.sparse.isSparse) {
            applySparse(model, accessor, values);
        }
        return values;
    } catch (const InvalidInput& error) {
        throw InvalidInput(message("accessor %1: %2").with(index, error.reason()));
    }
}

}  // namespace formwright
