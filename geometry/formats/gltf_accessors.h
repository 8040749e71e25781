#pragma once

#include <vector>

#include "geometry/core/error.h"

namespace tinygltf {
class Model;
}

namespace formwright {

/// Throws InvalidInput, naming `what`, if there is no such element.
template <typename Element>
const Element& elementOf(const std::vector<Element>& elements, std::int64_t index,
                         const char* what) {
    if (index < 0 || index >= std::ssize(elements)) {
        throw InvalidInput(message("%1 has no entry %2").with(what, index));
    }
    return elements[index];
}

/// Returns work(), and puts the node's number in front of its errors.
template <typename Work>
auto atNode(int node, const Work& work) {
    try {
        return work();
    } catch (const InvalidInput& error) {
        throw InvalidInput(message("node %1: %2").with(node, error.reason()));
    }
}

/// The numbers of an accessor, with strides, sparse entries and normalising undone.
struct AccessorValues {
    std::vector<double> numbers;
    std::size_t width = 1;

    std::size_t size() const { return numbers.size() / width; }
    const double* operator[](std::size_t element) const { return &numbers[element * width]; }
};

/// Throws InvalidInput if it reaches past its buffer, or its elements are narrower than wanted.
AccessorValues readAccessor(const tinygltf::Model& model, int index, std::size_t leastWidth);

}  // namespace formwright
