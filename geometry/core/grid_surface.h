#pragma once

#include <memory>

#include "geometry/core/mesh.h"

namespace formwright {

/// A mesh whose vertices are a square grid, in rows from -Z to +Z that each run from -X to +X, so
/// that it can be read as an image.
struct GridSurface {
    std::shared_ptr<const Mesh> mesh;
    int cells;   ///< Along a side.
    bool wraps;  ///< The last row and column repeat the first.

    // The heights that black and white stand for.
    double low;
    double high;

    std::vector<std::uint8_t> foam{};  ///< Empty, or up to 255 for each vertex.
    std::vector<float> bumps{};  ///< The heights that a flat mesh is shaded with, or else empty.

    float heightAt(std::size_t vertex) const {
        return bumps.empty() ? mesh->positions[vertex].y() : bumps[vertex];
    }

    /// In pixels.
    int imageSide() const { return wraps ? cells : cells + 1; }
    std::size_t vertexAt(int column, int row) const {
        return static_cast<std::size_t>(row) * (cells + 1) + column;
    }
};

/// Appends two triangles for each cell of such a grid, whose vertices start at `first`.
void addGridTriangles(int cells, std::uint32_t first, std::vector<Triangle>& triangles);

}  // namespace formwright
