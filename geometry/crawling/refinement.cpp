#include "geometry/crawling/refinement.h"

#include <queue>

#include <OpenMesh/Core/Mesh/TriMesh_ArrayKernelT.hh>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/triangle_corners.h"

namespace formwright {
namespace {

using HalfEdgeMesh = OpenMesh::TriMesh_ArrayKernelT<>;
using OpenMesh::EdgeHandle;
using OpenMesh::FaceHandle;
using OpenMesh::HalfedgeHandle;
using OpenMesh::VertexHandle;

constexpr std::size_t mostAddedFaces = 8'000'000;

bool hasEdgeAbove(const Connectivity& graph, double length) {
    return std::ranges::any_of(graph.triangles, [&](const Triangle& triangle) {
        const Vec3f& a = graph.points[triangle[0]];
        const Vec3f& b = graph.points[triangle[1]];
        const Vec3f& c = graph.points[triangle[2]];
        return std::max({(b - a).squaredNorm(), (c - b).squaredNorm(), (a - c).squaredNorm()}) >
               length * length;
    });
}

/// Links the half-edges directly. add_face() would search for each, and refuses some valid orders.
void build(const Connectivity& graph, HalfEdgeMesh& mesh) {
    const std::vector<std::uint32_t>& twins = graph.twins;
    mesh.reserve(graph.points.size(), twins.size() / 2, graph.triangles.size());
    for (const Vec3f& point : graph.points) {
        mesh.add_vertex({point.x(), point.y(), point.z()});
    }
    const auto vertexAt = [&graph](std::uint32_t side) {
        return VertexHandle(static_cast<int>(graph.startOf(side)));
    };
    std::vector<HalfedgeHandle> halves(twins.size());
    std::vector<HalfedgeHandle> border;
    for (std::uint32_t side = 0; side < twins.size(); ++side) {
        halves[side] = twins[side] < side
                           ? mesh.opposite_halfedge_handle(halves[twins[side]])
                           : mesh.new_edge(vertexAt(side), vertexAt(nextInTriangle(side)));
        mesh.set_halfedge_handle(vertexAt(side), halves[side]);
        if (twins[side] == noTwin) {
            border.push_back(mesh.opposite_halfedge_handle(halves[side]));
        }
    }
    for (std::uint32_t first = 0; first < twins.size(); first += 3) {
        const FaceHandle face = mesh.new_face();
        mesh.set_halfedge_handle(face, halves[first]);
        for (std::uint32_t side = first; side < first + 3; ++side) {
            mesh.set_face_handle(halves[side], face);
            mesh.set_next_halfedge_handle(halves[side], halves[nextInTriangle(side)]);
        }
    }
    for (const HalfedgeHandle half : border) {
        mesh.set_halfedge_handle(mesh.from_vertex_handle(half), half);
    }
    for (const HalfedgeHandle half : border) {
        mesh.set_next_halfedge_handle(half, mesh.halfedge_handle(mesh.to_vertex_handle(half)));
    }
}

void halveEdges(HalfEdgeMesh& mesh, double longestEdge, Connectivity& graph,
                const Context& context) {
    const std::size_t mostFaces = mesh.n_faces() + mostAddedFaces;
    std::priority_queue<std::pair<float, int>> waiting;
    const auto consider = [&](EdgeHandle edge) {
        if (const float squared = mesh.calc_edge_sqr_length(edge);
            squared > longestEdge * longestEdge) {
            waiting.emplace(squared, edge.idx());
        }
    };
    std::ranges::for_each(mesh.edges().begin(), mesh.edges().end(), consider);
    while (!waiting.empty()) {
        context.checkStop();
        const EdgeHandle edge(waiting.top().second);
        waiting.pop();
        const VertexHandle from = mesh.from_vertex_handle(mesh.halfedge_handle(edge, 0));
        const VertexHandle to = mesh.to_vertex_handle(mesh.halfedge_handle(edge, 0));
        const HalfEdgeMesh::Point middle = (mesh.point(from) + mesh.point(to)) / 2;
        graph.parents.push_back(
            {static_cast<std::uint32_t>(from.idx()), static_cast<std::uint32_t>(to.idx())});
        for (const EdgeHandle made : mesh.ve_range(mesh.split(edge, middle))) {
            consider(made);
        }
        if (mesh.n_faces() > mostFaces) {
            throw LimitExceeded(
                message("refining its source would add more than %1 faces; lower detail")
                    .with(mostAddedFaces));
        }
    }
}

void read(const HalfEdgeMesh& mesh, Connectivity& graph, std::vector<std::uint32_t>& firstSides) {
    std::vector<std::uint32_t> sideOf(mesh.n_halfedges(), noTwin);
    graph.triangles.resize(mesh.n_faces());
    parallelEach(mesh.n_faces(), 4096, [&](std::size_t face) {
        HalfedgeHandle half = mesh.halfedge_handle(FaceHandle(static_cast<int>(face)));
        for (int corner = 0; corner < 3; ++corner, half = mesh.next_halfedge_handle(half)) {
            graph.triangles[face][corner] = mesh.from_vertex_handle(half).idx();
            sideOf[half.idx()] = 3 * face + corner;
        }
    });
    graph.twins.resize(3 * mesh.n_faces());
    parallelEach(sideOf.size(), 16384, [&](std::size_t half) {
        if (sideOf[half] != noTwin) {
            graph.twins[sideOf[half]] =
                sideOf[mesh.opposite_halfedge_handle(HalfedgeHandle(static_cast<int>(half))).idx()];
        }
    });
    graph.points.resize(mesh.n_vertices());
    firstSides.resize(mesh.n_vertices());
    for (const VertexHandle vertex : mesh.vertices()) {
        const HalfedgeHandle half = mesh.halfedge_handle(vertex);
        graph.points[vertex.idx()] = Vec3f(mesh.point(vertex).data());
        firstSides[vertex.idx()] =
            sideOf[(mesh.is_boundary(half) ? mesh.cw_rotated_halfedge_handle(half) : half).idx()];
    }
}

}  // namespace

void refine(Connectivity& graph, std::vector<std::uint32_t>& firstSides, double longestEdge,
            const Context& context) {
    if (hasEdgeAbove(graph, longestEdge)) {
        HalfEdgeMesh mesh;
        build(graph, mesh);
        halveEdges(mesh, longestEdge, graph, context);
        read(mesh, graph, firstSides);
    }
}

}  // namespace formwright
