#include "geometry/buildings/cutting.h"

#include "geometry/buildings/flat_face.h"
#include "geometry/planar/areas.h"
#include "geometry/planar/halving.h"

namespace formwright::cga {

namespace {

constexpr double hair = 1e-8;

void startAlong(std::vector<Corner>& outline, const Vec3& direction) {
    const auto fitOf = [&](const Corner& corner) {
        const Corner& next = &corner == &outline.back() ? outline.front() : (&corner)[1];
        return (next.position - corner.position).normalized().dot(direction);
    };
    std::ranges::rotate(outline, std::ranges::max_element(outline, {}, fitOf));
}

class Cutter {
public:
    Cutter(const Polyhedron& whole, int axis, double level, Keep side)
        : whole_(whole),
          kept_(whole.blank()),
          axis_(axis),
          level_(level),
          outward_(Vec3::Unit(axis) * (side == Keep::Below ? 1 : -1)) {}

    Polyhedron run() {
        for (const Face& face : whole_.faces) {
            cutFace(face);
        }
        if (whole_.isClosed) {
            addCaps();
            kept_.isClosed = true;
        }
        return std::move(kept_);
    }

private:
    void cutFace(const Face& face) {
        std::vector<Corner> corners(face.count);
        std::ranges::copy(whole_.cornersOf(face), corners.begin());
        std::vector<double> depths;
        for (Corner& corner : corners) {
            double& place = corner.position[axis_];
            place = std::abs(place - level_) < hair ? level_ : place;
            depths.push_back((level_ - place) * outward_[axis_]);
        }
        const auto [least, most] = std::ranges::minmax(depths);
        if (least == 0 && most == 0 &&
            (whole_.isClosed || whole_.vectorOf(face).dot(outward_) < 0)) {
            return;
        }
        if (least >= 0) {
            return kept_.add(corners, face);
        }
        const Vec3 line = whole_.vectorOf(face).cross(outward_);
        const auto between = [this](const Corner& in, const Corner& out, double share) {
            const auto rough = static_cast<float>(share);
            Corner corner{in.position + share * (out.position - in.position),
                          in.normal + rough * (out.normal - in.normal),
                          in.uv + rough * (out.uv - in.uv)};
            corner.position[axis_] = level_;
            return corner;
        };
        const auto along = [&line](const Corner& corner) { return corner.position.dot(line); };
        for (std::vector<Corner>& piece :
             plane::piecesWithin<Corner>(corners, depths, between, along)) {
            startAlong(piece, (corners[1].position - corners[0].position).normalized());
            kept_.add(piece, face);
        }
    }

    void addCaps() {
        std::vector<LooseEdge> edges;
        for (const Face& face : kept_.faces) {
            kept_.appendEdges(face, edges);
        }
        std::erase_if(edges, [this](const LooseEdge& edge) {
            return edge[0][axis_] != level_ || edge[1][axis_] != level_;
        });
        for (LooseEdge& edge : edges) {
            std::swap(edge[0], edge[1]);
        }
        const Vec3 right = axis_ == 1 ? Vec3::UnitX() : Vec3::UnitY().cross(outward_);
        const Drawing drawing{level_ * Vec3::Unit(axis_), axesFacing(outward_, right)};
        for (plane::Area& area : drawing.flattened(loopsOfEdges(unmatchedEdges(edges)))) {
            plane::startAlong(area.outline, Vec2::UnitX());
            kept_.add(drawing.raised(plane::slitOpen(area)));
        }
    }

    const Polyhedron& whole_;
    Polyhedron kept_;
    int axis_;
    double level_;
    Vec3 outward_;
};

}  // namespace

Polyhedron cut(const Polyhedron& polyhedron, int axis, double level, Keep side) {
    return Cutter(polyhedron, axis, level, side).run();
}

}  // namespace formwright::cga
