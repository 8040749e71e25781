#include "geometry/crawling/connectivity.h"

#include <queue>

#include <OpenMesh/Core/Mesh/TriMesh_ArrayKernelT.hh>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

using HalfEdgeMesh = OpenMesh::TriMesh_ArrayKernelT<>;
using OpenMesh::EdgeHandle;
using OpenMesh::FaceHandle;
using OpenMesh::HalfedgeHandle;
using OpenMesh::VertexHandle;

constexpr std::size_t mostAddedFaces = 8'000'000;

std::uint32_t sideAfter(std::uint32_t side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}

/// Without those that run the same way as their side, as one must on a Möbius strip.
std::vector<std::uint32_t> opposedTwins(const Surface& surface) {
    std::vector<std::uint32_t> twins = surface.sides.twins;
    for (const std::uint32_t side : surface.sides.open) {
        if (const std::uint32_t twin = std::exchange(twins[side], noTwin); twin != noTwin) {
            twins[twin] = noTwin;
        }
    }
    return twins;
}

/// Adds a vertex for each fan, and returns the one at the start of each side.
std::vector<VertexHandle> addFans(const Shell& shell, const std::vector<std::uint32_t>& twins,
                                  HalfEdgeMesh& mesh, std::vector<std::uint32_t>& shellSides) {
    std::vector<VertexHandle> vertices(twins.size());
    for (std::uint32_t first = 0; first < twins.size(); ++first) {
        if (vertices[first].is_valid()) {
            continue;
        }
        const Vec3f& point = shell.points[endsOf(shell, first)[0]];
        const VertexHandle vertex = mesh.add_vertex({point.x(), point.y(), point.z()});
        shellSides.push_back(first);
        for (std::uint32_t side = first; side != noTwin && !vertices[side].is_valid();
             side = twins[side] == noTwin ? noTwin : sideAfter(twins[side])) {
            vertices[side] = vertex;
        }
        const auto before = [&](std::uint32_t side) { return twins[sideAfter(sideAfter(side))]; };
        for (std::uint32_t side = before(first); side != noTwin && !vertices[side].is_valid();
             side = before(side)) {
            vertices[side] = vertex;
        }
    }
    return vertices;
}

/// Links the half-edges directly. add_face() would search for each, and refuses some valid orders.
void addFaces(const std::vector<VertexHandle>& vertices, const std::vector<std::uint32_t>& twins,
              HalfEdgeMesh& mesh) {
    std::vector<HalfedgeHandle> halves(twins.size());
    std::vector<HalfedgeHandle> border;
    for (std::uint32_t side = 0; side < twins.size(); ++side) {
        halves[side] = twins[side] < side
                           ? mesh.opposite_halfedge_handle(halves[twins[side]])
                           : mesh.new_edge(vertices[side], vertices[sideAfter(side)]);
        mesh.set_halfedge_handle(vertices[side], halves[side]);
        if (twins[side] == noTwin) {
            border.push_back(mesh.opposite_halfedge_handle(halves[side]));
        }
    }
    for (std::uint32_t first = 0; first < twins.size(); first += 3) {
        const FaceHandle face = mesh.new_face();
        mesh.set_halfedge_handle(face, halves[first]);
        for (std::uint32_t side = first; side < first + 3; ++side) {
            mesh.set_face_handle(halves[side], face);
            mesh.set_next_halfedge_handle(halves[side], halves[sideAfter(side)]);
        }
    }
    for (const HalfedgeHandle half : border) {
        mesh.set_halfedge_handle(mesh.from_vertex_handle(half), half);
    }
    for (const HalfedgeHandle half : border) {
        mesh.set_next_halfedge_handle(half, mesh.halfedge_handle(mesh.to_vertex_handle(half)));
    }
}

void refine(HalfEdgeMesh& mesh, double longestEdge, Connectivity& graph, const Context& context) {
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

void readFaces(const HalfEdgeMesh& mesh, Connectivity& graph) {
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
}

void readPoints(const HalfEdgeMesh& mesh, Connectivity& graph) {
    const auto indexAt = [&mesh](HalfedgeHandle half) {
        return static_cast<std::uint32_t>(mesh.to_vertex_handle(half).idx());
    };
    graph.points.reserve(mesh.n_vertices());
    graph.wedges.reserve(3 * mesh.n_faces());
    graph.firstWedges.reserve(mesh.n_vertices() + 1);
    for (const VertexHandle vertex : mesh.vertices()) {
        graph.points.emplace_back(mesh.point(vertex).data());
        graph.firstWedges.push_back(graph.wedges.size());
        for (const HalfedgeHandle half : mesh.voh_range(vertex)) {
            if (!mesh.is_boundary(half)) {
                graph.wedges.push_back({static_cast<std::uint32_t>(mesh.face_handle(half).idx()),
                                        {indexAt(half), indexAt(mesh.next_halfedge_handle(half))}});
            }
        }
    }
    graph.firstWedges.push_back(graph.wedges.size());
}

}  // namespace

Connectivity connectivityOf(const Surface& surface, double longestEdge, const Context& context) {
    const Shell& shell = surface.shell;
    const std::vector<std::uint32_t> twins = opposedTwins(surface);
    Connectivity graph;
    HalfEdgeMesh mesh;
    mesh.reserve(shell.points.size(), twins.size() / 2 + surface.sides.open.size(),
                 shell.faces.size());
    addFaces(addFans(shell, twins, mesh, graph.shellSides), twins, mesh);
    refine(mesh, longestEdge, graph, context);
    parallelFor(2, [&](std::size_t job) { (job == 0 ? readFaces : readPoints)(mesh, graph); });
    return graph;
}

}  // namespace formwright
