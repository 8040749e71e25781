#include "tests/geometry/crossing_judge.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/self_intersections.h>
#include <CGAL/Surface_mesh.h>

#include "geometry/core/weld.h"

namespace formwright {

int judgedCrossings(const Mesh& mesh) {
    using Judged = CGAL::Surface_mesh<CGAL::Exact_predicates_inexact_constructions_kernel::Point_3>;
    const Welding welding = weld(mesh);
    Judged judged;
    std::vector<Judged::Vertex_index> vertices(welding.pointCount);
    for (const Triangle& triangle : mesh.triangles) {
        std::array<Judged::Vertex_index, 3> face;
        for (int corner = 0; corner < 3; ++corner) {
            Judged::Vertex_index& vertex = vertices[welding.pointOfVertex[triangle[corner]]];
            if (vertex == Judged::null_vertex()) {
                const Vec3f& position = mesh.positions[triangle[corner]];
                vertex = judged.add_vertex({position.x(), position.y(), position.z()});
            }
            face[corner] = vertex;
        }
        if (judged.add_face(face) == Judged::null_face()) {
            return -1;
        }
    }
    std::vector<std::pair<Judged::Face_index, Judged::Face_index>> pairs;
    CGAL::Polygon_mesh_processing::self_intersections(judged, std::back_inserter(pairs));
    return static_cast<int>(pairs.size());
}

}  // namespace formwright
