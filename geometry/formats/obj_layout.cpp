#include "geometry/formats/obj_layout.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

/// Below this many vertices, starting threads costs more than it saves.
constexpr std::size_t parallelVertices = 4096;

/// Takes an object's positions and normals to world space. The identity changes no bit.
class Placement {
public:
    explicit Placement(const ObjObject& object)
        : object_(object),
          turns_(object.transform.linear() != Eigen::Matrix3d::Identity()),
          moves_(turns_ || object.transform.translation() != Vec3::Zero()) {
        // The cofactors are the inverse transpose times the determinant, and exist without it.
        Eigen::Matrix3d linear = object.transform.linear();
        linear /= std::max(linear.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
        for (int axis = 0; axis < 3; ++axis) {
            cofactors_.col(axis) = linear.col((axis + 1) % 3).cross(linear.col((axis + 2) % 3));
        }
        mirrors_ = linear.col(0).dot(cofactors_.col(0)) < 0;
        cofactors_ *= mirrors_ ? -1 : 1;
    }

    bool mirrors() const { return mirrors_; }

    Vec3f position(const Vec3f& local) const {
        Vec3 world = local.cast<double>();
        if (moves_) {
            world = object_.transform * world;
        }
        if (!isUsablePosition(world)) {
            throw InvalidInput(message("“%1” has a position that is not finite, or beyond %2")
                                   .with(object_.name, maxCoordinate));
        }
        return world.cast<float>();
    }

    /// Zero if the normal is, or if the transform flattens the surface there to a line.
    Vec3f normal(const Vec3f& local) const {
        return turns_ ? direction(local.cast<double>()) : local;
    }

    /// A face with no area has no normal, but the file must give it one.
    Vec3f faceNormal(const Vec3& faceVector) const {
        const Vec3f normal = direction(faceVector);
        return normal.isZero(0) ? Vec3f::UnitY() : normal;
    }

private:
    // Adding zero keeps "-0" out of the file.
    Vec3f direction(const Vec3& local) const {
        return (cofactors_ * local).normalized().cast<float>() + Vec3f::Zero();
    }

    const ObjObject& object_;
    bool turns_;
    bool moves_;
    bool mirrors_ = false;
    Eigen::Matrix3d cofactors_;
};

/// The vertices in the order that triangles first use them, which is the order that readObj()
/// gives them, so that a round trip does not shuffle a file.
std::vector<std::uint32_t> usedVertices(const Mesh& mesh) {
    std::vector<std::uint8_t> seen(mesh.positions.size());
    std::vector<std::uint32_t> used;
    used.reserve(mesh.positions.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t vertex : triangle) {
            if (!seen[vertex]) {
                seen[vertex] = 1;
                used.push_back(vertex);
            }
        }
    }
    return used;
}

/// The three lists share nothing that changes, so they can be made at the same time.
class Lister {
public:
    explicit Lister(const ObjObject& object) : object_(object), placement_(object) {
        for (const Mesh* mesh : object.meshes) {
            used_.push_back(usedVertices(*mesh));
            vertexCount_ += used_.back().size();
            coloured_ = coloured_ || !mesh->colours.empty();
        }
    }

    ObjLayout run() && {
        const std::array jobs = {&Lister::listPositions, &Lister::listNormals, &Lister::listUvs};
        if (vertexCount_ < parallelVertices) {
            for (const auto job : jobs) {
                (this->*job)();
            }
        } else {
            parallelFor(jobs.size(), [&](std::size_t index) { (this->*jobs[index])(); });
        }
        layout_.mirrored = placement_.mirrors();
        return std::move(layout_);
    }

private:
    /// `add` puts the value of a vertex into the list and returns its index.
    template <typename Add>
    ObjList list(const Add& add) const {
        ObjList list{Welder(vertexCount_), {}};
        for (std::size_t index = 0; index < used_.size(); ++index) {
            const Mesh& mesh = *object_.meshes[index];
            std::vector<std::uint32_t>& indices = list.indices.emplace_back(mesh.positions.size());
            for (const std::uint32_t vertex : used_[index]) {
                indices[vertex] = add(list.values, mesh, vertex);
            }
        }
        return list;
    }

    void listPositions() {
        layout_.positions = list([this](Welder& values, const Mesh& mesh, std::uint32_t vertex) {
            const std::uint32_t sheet = mesh.sheets.empty() ? 0 : mesh.sheets[vertex];
            const std::uint32_t index =
                values.add(placement_.position(mesh.positions[vertex]), sheet);
            if (coloured_ && index == layout_.colours.size()) {
                layout_.colours.push_back(mesh.colours.empty() ? Vec3f::Ones()
                                                               : mesh.colours[vertex]);
            }
            return index;
        });
        for (const Polylines* lines : object_.lines) {
            std::vector<std::uint32_t>& indices = layout_.linePoints.emplace_back();
            for (const Vec3f& point : lines->points) {
                indices.push_back(layout_.positions.values.add(placement_.position(point)));
            }
        }
        if (coloured_) {
            layout_.colours.resize(layout_.positions.values.size(), Vec3f::Ones());
        }
    }

    void listUvs() {
        layout_.uvs = list([](Welder& values, const Mesh& mesh, std::uint32_t vertex) {
            const Vec2f uv = mesh.uvs.empty() ? Vec2f::Zero() : mesh.uvs[vertex];
            return values.add({uv.x(), uv.y(), 0});
        });
    }

    void listNormals() {
        bool anyMissing = false;
        layout_.normals = list([&](Welder& values, const Mesh& mesh, std::uint32_t vertex) {
            const Vec3f normal =
                mesh.normals.empty() ? Vec3f::Zero() : placement_.normal(mesh.normals[vertex]);
            const bool missing = normal == Vec3f::Zero();
            anyMissing = anyMissing || missing;
            return missing ? ObjLayout::noNormal : values.add(normal);
        });
        layout_.faceNormals.resize(used_.size());
        for (std::size_t index = 0; anyMissing && index < used_.size(); ++index) {
            listFaceNormals(index);
        }
    }

    void listFaceNormals(std::size_t meshIndex) {
        const Mesh& mesh = *object_.meshes[meshIndex];
        const auto lacksNormal = [&](std::uint32_t vertex) {
            return layout_.normals.indices[meshIndex][vertex] == ObjLayout::noNormal;
        };
        std::vector<std::uint32_t>& indices = layout_.faceNormals[meshIndex];
        indices.resize(mesh.triangles.size());
        for (std::size_t first = 0; first < mesh.triangles.size();) {
            const auto face = std::span(mesh.triangles).subspan(first, mesh.isQuad(first) ? 2 : 1);
            Vec3 faceVector = Vec3::Zero();
            bool needed = false;
            for (const Triangle& triangle : face) {
                faceVector += mesh.faceVector(triangle);
                needed = needed || std::ranges::any_of(triangle, lacksNormal);
            }
            if (needed) {
                std::fill_n(&indices[first], face.size(),
                            layout_.normals.values.add(placement_.faceNormal(faceVector)));
            }
            first += face.size();
        }
    }

    const ObjObject& object_;
    Placement placement_;
    std::vector<std::vector<std::uint32_t>> used_;
    std::size_t vertexCount_ = 0;
    bool coloured_ = false;
    ObjLayout layout_;
};

}  // namespace

ObjLayout layOut(const ObjObject& object) {
    return Lister(object).run();
}

}  // namespace formwright
