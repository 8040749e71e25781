#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "geometry/core/weld.h"
#include "geometry/formats/mesh_files.h"

namespace formwright {
namespace {

static_assert(std::endian::native == std::endian::little);

/// All objects as one welded mesh in the world. It has colours if any of them has.
Mesh weldedInWorld(std::span<const PlacedParts> objects, const Context& context) {
    Mesh all;
    bool hasColours = false;
    for (const PlacedParts& object : objects) {
        const Affine& transform = object.transform;
        const std::size_t first = all.positions.size();
        const bool isMirrored = transform.linear().determinant() < 0;
        Welder welder;
        for (const Mesh* mesh : object.meshes) {
            context.checkStop();
            hasColours |= !mesh->colours.empty();
            for (Triangle triangle : mesh->triangles) {
                for (std::uint32_t& vertex : triangle) {
                    const Vec3f& position = mesh->positions[vertex];
                    const std::size_t point =
                        first +
                        welder.add(position, mesh->sheets.empty() ? 0 : mesh->sheets[vertex]);
                    if (point == all.positions.size()) {
                        all.positions.emplace_back(
                            (transform * position.cast<double>()).cast<float>());
                        all.colours.push_back(mesh->colours.empty() ? Vec3f::Ones()
                                                                    : mesh->colours[vertex]);
                    }
                    vertex = point;
                }
                all.triangles.push_back(isMirrored ? Triangle{triangle[0], triangle[2], triangle[1]}
                                                   : triangle);
            }
        }
    }
    if (!hasColours) {
        all.colours.clear();
    }
    validate(all);
    return all;
}

/// A quaternion cannot mirror or shear, so this keeps what is ahead and what is up.
Eigen::Quaternionf orientationUnder(const Eigen::Matrix3d& linear, const Instance& copy) {
    Eigen::Matrix3d axes = linear * copy.orientation.toRotationMatrix().cast<double>();
    axes.col(2).normalize();
    axes.col(0) = axes.col(1).cross(axes.col(2)).normalized();
    axes.col(1) = axes.col(2).cross(axes.col(0));
    return Eigen::Quaterniond(axes).cast<float>();
}

template <typename Plain>
void addBytes(std::string& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

std::string writeStl(std::span<const PlacedParts> objects, const Context& context) {
    const Mesh mesh = weldedInWorld(objects, context);
    std::string bytes = fmt::format("{:80}", "Formwright");
    addBytes(bytes, static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
        addBytes(bytes, Vec3f(mesh.faceVector(triangle).normalized().cast<float>()));
        for (const std::uint32_t vertex : triangle) {
            addBytes(bytes, mesh.positions[vertex]);
        }
        addBytes(bytes, std::uint16_t{0});
    }
    return bytes;
}

std::string writePly(std::span<const PlacedParts> objects, const Context& context) {
    const Mesh mesh = weldedInWorld(objects, context);
    std::string bytes = fmt::format(
        "ply\nformat binary_little_endian 1.0\nelement vertex {}\n"
        "property float x\nproperty float y\nproperty float z\n{}"
        "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
        mesh.positions.size(),
        mesh.colours.empty() ? ""
                             : "property uchar red\nproperty uchar green\nproperty uchar blue\n",
        mesh.triangles.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        addBytes(bytes, mesh.positions[vertex]);
        for (int channel = 0; channel < 3 && !mesh.colours.empty(); ++channel) {
            addBytes(bytes, static_cast<std::uint8_t>(std::lround(
                                255 * std::clamp(mesh.colours[vertex][channel], 0.0F, 1.0F))));
        }
    }
    for (const Triangle& triangle : mesh.triangles) {
        addBytes(bytes, std::uint8_t{3});
        addBytes(bytes, triangle);
    }
    return bytes;
}

std::string writePlyPoints(std::span<const PlacedParts> objects) {
    std::string points;
    std::size_t count = 0;
    for (const PlacedParts& object : objects) {
        const Eigen::Matrix3d linear = object.transform.linear();
        const double scale = std::cbrt(std::abs(linear.determinant()));
        for (const Instances* instances : object.instances) {
            count += instances->copies.size();
            for (const Instance& copy : instances->copies) {
                const Eigen::Quaternionf turn = orientationUnder(linear, copy);
                addBytes(points,
                         Vec3f((object.transform * copy.position.cast<double>()).cast<float>()));
                addBytes(points, Vec3f(turn * Vec3f::UnitY()));
                addBytes(points, turn.coeffs());
                addBytes(points, static_cast<float>(scale * copy.scale));
                addBytes(points, copy.id);
            }
        }
    }
    std::string header =
        fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\n", count);
    for (const char* name : {"x", "y", "z", "nx", "ny", "nz", "qx", "qy", "qz", "qw", "scale"}) {
        header += fmt::format("property float {}\n", name);
    }
    return header + "property uint id\nend_header\n" + points;
}

}  // namespace formwright
