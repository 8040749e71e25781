#pragma once

#include <QByteArray>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/scene/value.h"

namespace formwright {

/// An object's control points and the lines between them, packed for the graphics card in
/// pieces, so that a drag in a large net repacks only those near it.
class Cage {
public:
    struct Vertex {
        Vec3f position;
        float selected;
    };

    /// The points come first, then a pair of vertices for each line.
    struct Piece {
        QByteArray vertices;
        int pointCount = 0;
        int lineVertexCount = 0;
    };

    /// `selected` is sorted.
    void update(Handles handles, std::span<const std::uint32_t> selected);

    const PointArray& points() const { return handles_.points; }
    const std::vector<std::shared_ptr<const Piece>>& pieces() const { return pieces_; }

private:
    /// What one piece is made from.
    struct Source {
        std::uint32_t firstPoint;
        std::uint32_t endPoint;
        std::span<const Edge> edges;
        std::vector<std::uint32_t> chunks;
        Hash packed;
    };

    void divide();
    std::shared_ptr<const Piece> pack(const Source& source) const;

    Handles handles_;
    std::vector<std::uint32_t> selected_;
    std::vector<bool> isSelected_;
    std::vector<Source> sources_;
    std::vector<std::shared_ptr<const Piece>> pieces_;
};

}  // namespace formwright
