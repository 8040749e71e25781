#include "geometry/exact/straight_skeleton.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Straight_skeleton_2.h>
#include <CGAL/Straight_skeleton_builder_2.h>

namespace formwright {

std::vector<std::vector<Vec3>> straightSkeleton(const plane::Area& area) {
    using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    using Traits = CGAL::Straight_skeleton_builder_traits_2<Kernel>;

    std::vector<std::vector<Vec3>> faces;
    try {
        CGAL::Straight_skeleton_builder_2<Traits, CGAL::Straight_skeleton_2<Kernel>> builder;
        const auto enter = [&builder](const plane::Loop& loop) {
            std::vector<Kernel::Point_2> points;
            for (const Vec2& corner : loop) {
                points.emplace_back(corner.x(), corner.y());
            }
            builder.enter_contour(points.begin(), points.end());
        };
        enter(area.outline);
        std::ranges::for_each(area.holes, enter);
        const auto skeleton = builder.construct_skeleton();
        if (!skeleton) {
            return {};
        }
        for (auto face = skeleton->faces_begin(); face != skeleton->faces_end(); ++face) {
            std::vector<Vec3>& corners = faces.emplace_back();
            auto edge = face->halfedge();
            do {
                const auto start = edge->opposite()->vertex();
                corners.emplace_back(start->point().x(), start->point().y(), start->time());
                edge = edge->next();
            } while (edge != face->halfedge());
        }
    } catch (const CGAL::Failure_exception&) {
        return {};
    }
    return faces;
}

}  // namespace formwright
