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
    /// The cage is drawn this many pixels toward the viewer, so that its surface does not hide it.
    static constexpr double liftInPixels = 8;

    /// In a crowded cage, a point fades as its reach on the screen falls from the second of these
    /// numbers of pixels to the first.
    static constexpr std::array<double, 2> fadingReach{10, 70};

    struct Vertex {
        Vec3f position;
        float selected;
        float reach;
    };

    /// The points come first, then a pair of vertices for each line.
    struct Piece {
        QByteArray vertices;
        int pointCount = 0;
        int lineVertexCount = 0;
    };

    /// `selected` is sorted. `weights` are those of a soft selection, for each point or for none.
    void update(Handles handles, std::span<const std::uint32_t> selected,
                std::span<const float> weights = {});

    const PointArray& points() const { return handles_.points; }
    const std::vector<std::shared_ptr<const Piece>>& pieces() const { return pieces_; }

    /// 1 for a selected point, and its weight for one that a soft selection takes along.
    float selectedness(std::uint32_t point) const { return selectedness_[point]; }

    /// The length of the longest line at a point when the selection last changed. The surface
    /// that the point shapes is about that near to it.
    float reach(std::uint32_t point) const { return reaches_[point]; }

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
    void mark();
    void measure();
    std::shared_ptr<const Piece> pack(const Source& source) const;

    Handles handles_;
    std::vector<std::uint32_t> selected_;
    std::vector<float> weights_;
    std::vector<float> selectedness_;
    std::vector<float> reaches_;
    std::vector<Source> sources_;
    std::vector<std::shared_ptr<const Piece>> pieces_;
};

}  // namespace formwright
