#include "geometry/voxelizing/voxelize.h"

#include <optional>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/core/weld.h"
#include "geometry/voxelizing/face_colours.h"
#include "geometry/voxelizing/lids.h"
#include "geometry/voxelizing/shells.h"
#include "geometry/voxelizing/solid_volume.h"

namespace formwright {
namespace voxelizing {
namespace {

/// Just over half a voxel's diagonal: a tube holds every voxel that its line passes through.
constexpr double leastTubeRadius = 0.875;

/// Just over the diagonal of a voxel's face: a wall's voxels hang together by their faces.
constexpr double leastSheetThickness = 1.5;

/// In voxels. Each one along a rim costs some tens of winding numbers.
constexpr double maxRimLength = 400'000;

/// A length in voxels, from an option in metres.
double thicknessInVoxels(double metres, double voxelSize, double usual, double least) {
    return metres > 0 ? std::max(metres / voxelSize, least) : usual;
}

/// Throws unless the points are on the grid, with some voxels to spare round them.
void requireRoom(const std::vector<Vec3f>& points, double voxelSize, double spare) {
    if (points.empty()) {
        return;
    }
    const Box bounds = boundsOf(points);
    const double farthest = bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
    if (!(farthest / voxelSize + spare + 2 * latticeSide <= maxCell)) {
        throw LimitExceeded(
            message("voxels cannot lie more than %1 voxels from the origin; raise %2")
                .with(maxCell, "voxel_size"));
    }
}

Vec3 inSteps(const Vec3f& position, double voxelSize) {
    return ((position.cast<double>().array() / voxelSize - 0.5) * stepsPerVoxel + 0.5).floor();
}

WeldedFaces weldOnGrid(std::span<const Mesh* const> meshes, const FaceColours& colours,
                       double voxelSize, const Context& context) {
    WeldedFaces surface;
    Welder welder;
    std::vector<std::uint32_t> pointOf;
    for (std::size_t part = 0; part < meshes.size(); ++part) {
        context.checkStop();
        const Mesh& mesh = *meshes[part];
        pointOf.resize(mesh.positions.size());
        for (std::size_t vertex = 0; vertex < pointOf.size(); ++vertex) {
            pointOf[vertex] = welder.add(inSteps(mesh.positions[vertex], voxelSize).cast<float>(),
                                         mesh.sheets.empty() ? 0 : mesh.sheets[vertex]);
        }
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            const Triangle& triangle = mesh.triangles[index];
            const Triangle points{pointOf[triangle[0]], pointOf[triangle[1]], pointOf[triangle[2]]};
            if (points[0] == points[1] || points[1] == points[2] || points[2] == points[0]) {
                continue;
            }
            GridFace& face = surface.faces.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                face.corners[corner] = welder.position(points[corner]).cast<int>();
            }
            face.normal = mesh.faceVector(triangle).normalized().cast<float>();
            face.material = colours.materials[part][index];
            surface.points.push_back(points);
        }
    }
    surface.pointCount = welder.size();
    return surface;
}

void addTubes(const Polylines& lines, double voxelSize, float radius,
              std::vector<GridFace>& faces) {
    std::uint32_t start = 0;
    for (const std::uint32_t end : lines.ends) {
        for (std::uint32_t point = start + 1; point < end; ++point) {
            const Cell from = inSteps(lines.points[point - 1], voxelSize).cast<int>();
            const Cell to = inSteps(lines.points[point], voxelSize).cast<int>();
            faces.push_back({{from, to, to}, Vec3f::Zero(), radius, natural::Clay});
        }
        start = end;
    }
}

/// Refuses what is plainly too large, before any work is done on it.
void requireRoomForArea(std::span<const GridFace> faces) {
    double area = 0;
    Box bounds;
    for (const GridFace& face : faces) {
        area += face.areaVector().norm();
        for (const Vec3& point : face.points()) {
            bounds.extend(point);
        }
    }
    const double inBounds = faces.empty() ? 0 : (bounds.sizes().array() / chunkSide + 1).prod();
    requireChunks(std::min(area / (chunkSide * chunkSide), inBounds), 0, "voxel_size");
}

void requireShortRims(std::span<const GridFace> faces) {
    double length = 0;
    for (const GridFace& face : faces) {
        for (int side = 0; side < 3; ++side) {
            if ((face.rimSides >> side & 1) != 0) {
                const Corners points = face.points();
                length += (points[(side + 1) % 3] - points[side]).norm();
            }
        }
    }
    if (length > maxRimLength) {
        throw LimitExceeded(
            message("the holes and cracks would be %1 voxels long, and the limit is %2; raise %3")
                .with(std::ceil(length), maxRimLength, "voxel_size"));
    }
}

}  // namespace
}  // namespace voxelizing

Voxels voxelize(std::span<const Mesh* const> meshes, std::span<const Polylines* const> lines,
                const VoxelizeOptions& options, Context& context) {
    using namespace voxelizing;
    const double size = options.voxelSize;
    if (!(size > 0) || !std::isfinite(size)) {
        throw InvalidInput(message("%1 must be above 0").with("voxel_size"));
    }
    const double tubeRadius = thicknessInVoxels(options.tubeRadius, size, 1, leastTubeRadius);
    const double sheetRadius =
        thicknessInVoxels(options.sheetThickness, size, leastSheetThickness, leastSheetThickness) /
        2;
    for (const Mesh* mesh : meshes) {
        requireRoom(mesh->positions, size, sheetRadius);
    }
    for (const Polylines* chains : lines) {
        requireRoom(chains->points, size, tubeRadius);
    }
    const FaceColours colours = faceColoursOf(meshes);
    WeldedFaces surface = weldOnGrid(meshes, colours, size, context);
    requireRoomForArea(surface.faces);
    sortOutShells(surface, static_cast<float>(sheetRadius), context);
    std::optional<OpenWinding> open;
    if (std::vector<std::array<Cell, 3>> spans = spanRims(surface); !spans.empty()) {
        requireShortRims(surface.faces);
        open.emplace(surface.faces, std::move(spans));
    }
    std::vector<GridFace> faces = std::exchange(surface, {}).faces;
    for (const Polylines* chains : lines) {
        addTubes(*chains, size, static_cast<float>(tubeRadius), faces);
    }
    Voxels voxels{solidVolumeOf(faces, open ? &*open : nullptr, context), size, colours.palette};
    if (voxels.volume.empty()) {
        context.warn(message("nothing is as thick as a voxel; lower %1").with("voxel_size"));
    }
    return voxels;
}

}  // namespace formwright
