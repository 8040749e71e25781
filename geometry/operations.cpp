#include "geometry/operations.h"

#include "geometry/core/error.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/parallel.h"
#include "geometry/formats/mesh_files.h"
#include "geometry/formats/obj_reader.h"
#include "geometry/formats/obj_writer.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/fracture/fracture.h"
#include "geometry/fracture/profiles.h"
#include "geometry/patches/tessellate.h"
#include "geometry/solids/dressing.h"
#include "geometry/solids/repair.h"

namespace formwright {
namespace {

void requireWithin(const char* name, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        throw InvalidInput(
            message("“%1” must be from %2 to %3, not %4").with(name, least, most, value));
    }
}

}  // namespace

Mesh meshFromFile(std::string_view bytes, Context& context) {
    if (looksLikePly(bytes)) {
        return readPly(bytes, context);
    }
    if (looksLikeOff(bytes)) {
        return readOff(bytes, context);
    }
    if (!looksLikeObj(bytes)) {
        // Not every binary STL file can be told by its content, but none is text.
        if (!looksLikeStl(bytes) && !isBinary(bytes)) {
            throw InvalidInput(message("it is not an OBJ, PLY, OFF or STL file"));
        }
        return readStl(bytes, context);
    }
    const ObjFile file = readObj(bytes, context);
    std::vector<const Mesh*> parts;
    std::ranges::transform(file.pieces, std::back_inserter(parts),
                           [](const ObjPiece& piece) { return &piece.mesh; });
    return joinedSurface(parts);
}

std::string objFileOf(std::span<const Mesh> meshes, Context& context) {
    std::vector<ObjObject> objects;
    for (const Mesh& mesh : meshes) {
        validate(mesh);
        objects.push_back(
            {"mesh-" + std::to_string(objects.size() + 1), Affine::Identity(), {&mesh}, {}, {}});
    }
    std::string text;
    writeObj(objects, {}, [&text](std::string_view bytes) { text += bytes; }, context);
    return text;
}

Mesh tessellatePatches(std::span<const BezierPatch> patches, int level, Context& context) {
    requireWithin("level", level, 1, 512);
    std::vector<LooseQuilt> quilts;
    quilts.reserve(patches.size());
    for (const BezierPatch& patch : patches) {
        quilts.push_back(
            {patch.degreeU, patch.degreeV, 1, 1, patch.points, {.weights = patch.weights}});
    }
    const ControlNet net = ControlNet::weld(quilts);
    context.requireTriangles(uniformTriangleCount(net, level), "level");
    return tessellateUniform(net, allPatchesOf(net), level, context);
}

std::vector<Mesh> shatter(const Mesh& solid, const ShatterOptions& options, Context& context) {
    validate(solid);
    requireWithin("pieces", options.pieces, 1, mostFragments);
    requireWithin("sizeVariation", options.sizeVariation, 0, 1);
    requireWithin("elongation", options.elongation, 0, 1);
    requireWithin("roughness", options.roughness, 0, 1);
    const Surface surface(std::array{&solid}, context);
    const Shell whole = solidShell(surface, true, context);
    const std::vector<Shell> shells =
        fracture(whole, pointCloudOf(whole, cloudSizeFor(options.pieces), context), surface.source,
                 {options.pieces, options.sizeVariation, options.elongation, options.roughness,
                  roughProfile(), options.seed},
                 context);
    std::vector<Mesh> fragments(shells.size());
    parallelFor(shells.size(), [&](std::size_t index) {
        fragments[index] = dressedShell(shells[index], surface.source, {}, {}, context);
    });
    return fragments;
}

}  // namespace formwright
