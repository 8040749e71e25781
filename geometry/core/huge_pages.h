#pragma once

#include <cstddef>
#include <vector>

namespace formwright {

/// Asks for huge pages behind memory that has not been touched yet. Faulting in ordinary pages
/// takes several times as long as filling them.
void adviseHugePages(void* start, std::size_t bytes);

/// For an empty vector that may come to take many megabytes.
template <typename Element>
void reserveLarge(std::vector<Element>& elements, std::size_t size) {
    elements.reserve(size);
    adviseHugePages(elements.data(), size * sizeof(Element));
}

/// The same for several that grow together, as the arrays of a mesh's vertices or faces do.
template <typename... Elements>
void reserveEach(std::size_t size, std::vector<Elements>&... arrays) {
    (reserveLarge(arrays, size), ...);
}

/// With room for `spare` more.
template <typename Element>
std::vector<Element> largeVector(std::size_t size, std::size_t spare = 0) {
    std::vector<Element> elements;
    reserveLarge(elements, size + spare);
    elements.resize(size);
    return elements;
}

}  // namespace formwright
