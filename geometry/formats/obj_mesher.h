#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/formats/obj_source.h"

namespace formwright {

/// Turns the faces of an OBJ file into one mesh after another. A mesh gets a vertex for each
/// different corner, in the order of first use.
class ObjMesher {
public:
    ObjMesher(const ObjSource& source, const Context& context);

    /// Makes room for the runs of the next mesh.
    void reserve(std::span<const ObjRun> runs);

    /// `material` is empty for faces that have none.
    void addFaces(const ObjRun& run, const std::string& material);

    /// For each vertex of the mesh so far, the number of its position in the file.
    std::vector<std::uint32_t> fileVertices() const;

    /// Hands over the mesh and starts another.
    Mesh finish();

private:
    struct Vertex {
        ObjCorner corner;
        std::uint32_t nextAtPosition;
    };

    std::uint32_t vertexOf(const ObjCorner& corner);
    void addTriangle(const ObjCorner& a, const ObjCorner& b, const ObjCorner& c);
    void addPolygon(std::span<const ObjCorner> corners);
    std::uint16_t materialIndex(const std::string& name);
    void fillPositionsAndSheets();
    void fillAttributes();

    const ObjSource& source_;
    const Context& context_;

    /// For each position of the file, where the chain of this mesh's vertices at it starts.
    std::vector<std::uint32_t> firstAtPosition_;
    std::vector<Vertex> vertices_;

    /// Corners that are too far down their chain to look for there, as at the tip of a fine cone.
    std::map<std::array<std::uint32_t, 3>, std::uint32_t> overflow_;

    std::map<std::string, std::uint16_t> materialIndices_;
    std::vector<Vec3f> outline_;
    Mesh mesh_;
};

}  // namespace formwright
