#include "geometry/exact/planar_regions.h"

#include <algorithm>

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>

namespace formwright {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

struct Marks {
    bool isInside = false;
};

using Storage = CGAL::Triangulation_data_structure_2<
    CGAL::Triangulation_vertex_base_with_info_2<std::uint32_t, Kernel>,
    CGAL::Triangulation_face_base_with_info_2<Marks, Kernel,
                                              CGAL::Constrained_triangulation_face_base_2<Kernel>>>;
using Delaunay = CGAL::Constrained_Delaunay_triangulation_2<
    Kernel, Storage, CGAL::No_constraint_intersection_requiring_constructions_tag>;

class RegionTriangulator {
public:
    explicit RegionTriangulator(PlanarRegion& region) : region_(region) {}

    bool insertAll() {
        std::vector<std::pair<Kernel::Point_2, std::uint32_t>> points;
        points.reserve(region_.points.size());
        for (const Vec2& point : region_.points) {
            points.emplace_back(Kernel::Point_2(point.x(), point.y()), points.size());
        }
        delaunay_.insert(points.begin(), points.end());
        if (delaunay_.number_of_vertices() != points.size() || delaunay_.dimension() < 2) {
            return false;
        }
        vertices_.resize(points.size());
        for (const Delaunay::Vertex_handle vertex : delaunay_.finite_vertex_handles()) {
            vertices_[vertex->info()] = vertex;
        }
        try {
            for (const auto& [from, to] : region_.outline) {
                delaunay_.insert_constraint(vertices_[from], vertices_[to]);
            }
        } catch (const Delaunay::Intersection_of_constraints_exception&) {
            return false;
        }
        return true;
    }

    /// Floods from the left of the outline. Returns false if that gets to its right.
    bool findInside() {
        for (const Delaunay::Face_handle face : delaunay_.all_face_handles()) {
            face->info() = {};
        }
        inside_.clear();
        std::vector<Delaunay::Face_handle> outside;
        for (const auto& [from, to] : region_.outline) {
            Delaunay::Face_handle face;
            int apex = 0;
            if (!delaunay_.is_edge(vertices_[from], vertices_[to], face, apex)) {
                return false;
            }
            const bool isLeft = face->vertex(Delaunay::ccw(apex)) == vertices_[from];
            take(isLeft ? face : face->neighbor(apex));
            outside.push_back(isLeft ? face->neighbor(apex) : face);
        }
        for (std::size_t next = 0; next < inside_.size();) {
            const Delaunay::Face_handle face = inside_[next++];
            if (delaunay_.is_infinite(face)) {
                return false;
            }
            for (int side = 0; side < 3; ++side) {
                if (!face->is_constrained(side)) {
                    take(face->neighbor(side));
                }
            }
        }
        return std::ranges::none_of(outside, [](auto face) { return face->info().isInside; });
    }

    void splitEars() {
        std::vector<std::pair<Vec2, Delaunay::Vertex_handle>> middles;
        for (const Delaunay::Face_handle face : inside_) {
            for (int tip = 0; tip < 3; ++tip) {
                const int before = Delaunay::cw(tip);
                const int after = Delaunay::ccw(tip);
                if (face->is_constrained(before) && face->is_constrained(after) &&
                    !face->is_constrained(tip)) {
                    middles.emplace_back((placeOf(face, before) + placeOf(face, after)) / 2,
                                         face->vertex(tip));
                }
            }
        }
        for (const auto& [middle, near] : middles) {
            const auto vertex = delaunay_.insert({middle.x(), middle.y()}, near->face());
            if (delaunay_.number_of_vertices() > region_.points.size()) {
                vertex->info() = region_.points.size();
                region_.points.push_back(middle);
            }
        }
    }

    std::vector<Triangle> triangles() const {
        std::vector<Triangle> triangles;
        triangles.reserve(inside_.size());
        for (const Delaunay::Face_handle face : inside_) {
            Triangle triangle{face->vertex(0)->info(), face->vertex(1)->info(),
                              face->vertex(2)->info()};
            std::ranges::rotate(triangle, std::ranges::min_element(triangle));
            triangles.push_back(triangle);
        }
        // The library's order follows addresses in memory.
        std::ranges::sort(triangles);
        return triangles;
    }

private:
    const Vec2& placeOf(Delaunay::Face_handle face, int corner) const {
        return region_.points[face->vertex(corner)->info()];
    }

    void take(Delaunay::Face_handle face) {
        if (!std::exchange(face->info().isInside, true)) {
            inside_.push_back(face);
        }
    }

    PlanarRegion& region_;
    Delaunay delaunay_;
    std::vector<Delaunay::Vertex_handle> vertices_;
    std::vector<Delaunay::Face_handle> inside_;
};

}  // namespace

std::optional<std::vector<Triangle>> triangulateRegion(PlanarRegion& region, bool splitsEars) {
    RegionTriangulator triangulator(region);
    if (!triangulator.insertAll() || !triangulator.findInside()) {
        return std::nullopt;
    }
    if (splitsEars) {
        triangulator.splitEars();
        if (!triangulator.findInside()) {
            return std::nullopt;
        }
    }
    return triangulator.triangles();
}

}  // namespace formwright
