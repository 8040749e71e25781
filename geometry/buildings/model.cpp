#include "geometry/buildings/model.h"

#include <algorithm>
#include <unordered_map>

#include "geometry/planar/face_list.h"

namespace formwright::cga {

namespace {

// Each instanced part costs a draw call for each of its materials.
constexpr double fewestCopies = 24;
constexpr double leastSaving = 1000;

Box transformed(const Box& box, const Affine& map) {
    return box.isEmpty() ? box : box.transformed(map);
}

using ShapeNumbers = std::unordered_map<Hash, std::uint32_t>;

/// How large a mesh will be.
struct MeshSize {
    std::size_t corners = 0;
    std::size_t triangles = 0;

    void add(const Assembly& assembly, const ShapeNumbers& instanced) {
        for (const Leaf& leaf : assembly.leaves) {
            corners += leaf.geometry->corners.size();
            triangles += leaf.geometry->triangleCount();
        }
        for (const Placement& placement : assembly.placements) {
            if (!instanced.contains(placement.part->key)) {
                add(*placement.part, instanced);
            }
        }
    }
};

class LeafMesher {
public:
    explicit LeafMesher(const Context& context) : context_(context), faces_(context) {}

    void add(const Leaf& leaf, const Affine& toWorld) {
        context_.checkStop();
        const Polyhedron& geometry = *leaf.geometry;
        const Affine map = toWorld * leaf.scope.toWorld();
        const Vec3 scale =
            leaf.scope.size.unaryExpr([](double side) { return side == 0 ? 0 : 1 / side; });
        const Eigen::Matrix3f turn =
            (toWorld.linear() * leaf.scope.axes * scale.asDiagonal()).cast<float>();
        const bool hasOwnMaterials = geometry.materials && !leaf.look.isPainted;
        const std::uint16_t material = hasOwnMaterials ? 0 : materialOf(leaf.look);

        // Solids that touch must not be welded into one that is no manifold.
        faces_.setSheet(geometry.isClosed ? ++solids_ : 0);
        for (const Face& face : geometry.faces) {
            positions_.clear();
            normals_.clear();
            uvs_.clear();
            for (const Corner& corner : geometry.cornersOf(face)) {
                positions_.push_back(map * corner.position);
                normals_.push_back(corner.normal.isZero(0)
                                       ? corner.normal
                                       : (turn * corner.normal).stableNormalized());
                if (leaf.uvs || geometry.hasUvs) {
                    uvs_.push_back(
                        leaf.uvs ? Vec2f((*leaf.uvs * corner.position.homogeneous()).cast<float>())
                                 : corner.uv);
                }
            }
            if (leaf.scope.isMirrored()) {
                std::ranges::reverse(positions_);
                std::ranges::reverse(normals_);
                std::ranges::reverse(uvs_);
            }
            faces_.add(
                positions_,
                hasOwnMaterials ? faces_.material((*geometry.materials)[face.material]) : material,
                normals_, uvs_);
        }
    }

    /// `takes` may deal with a placed part itself, and then says so.
    template <typename Takes>
    void add(const Assembly& assembly, const Affine& toWorld, const Takes& takes) {
        for (const Leaf& leaf : assembly.leaves) {
            add(leaf, toWorld);
        }
        for (const Placement& placement : assembly.placements) {
            if (const Affine map = toWorld * placement.toOwner(); !takes(*placement.part, map)) {
                add(*placement.part, map, takes);
            }
        }
    }

    void reserve(const MeshSize& size) { faces_.reserve(size.corners, size.triangles); }
    Mesh finish() { return faces_.finish(); }

private:
    std::uint16_t materialOf(const Look& look) {
        return look.finish ? faces_.material(look.finish->name, look.colour, look.finish->texture)
                           : faces_.material("", look.colour);
    }

    const Context& context_;
    FaceList faces_;
    std::uint32_t solids_ = 0;
    std::vector<Vec3> positions_;
    std::vector<Vec3f> normals_;
    std::vector<Vec2f> uvs_;
};

struct Tally {
    const Assembly* part = nullptr;
    double copies = 0;
    std::size_t order = 0;  ///< In which it was first met.
};

using Tallies = std::unordered_map<Hash, Tally>;

void countParts(const Assembly& assembly, double times, Tallies& tallies) {
    for (const Placement& placement : assembly.placements) {
        const Assembly& part = *placement.part;
        tallies.try_emplace(part.key, Tally{&part, 0, tallies.size()}).first->second.copies +=
            times;
        countParts(part, times, tallies);
    }
}

/// Those that save the most triangles. Copies inside one that is chosen no longer count.
std::vector<const Assembly*> commonestParts(Models models, std::size_t most) {
    Tallies tallies;
    for (const Model* model : most > 0 ? models : Models()) {
        countParts(model->whole, 1, tallies);
    }
    const auto savingOf = [](const Tallies::value_type& entry) {
        const auto& [part, copies, order] = entry.second;
        return std::pair(copies >= fewestCopies ? part->triangles * copies : 0, SIZE_MAX - order);
    };
    std::vector<const Assembly*> parts;
    while (parts.size() < most && !tallies.empty()) {
        auto& best = *std::ranges::max_element(tallies, {}, savingOf);
        if (savingOf(best).first < leastSaving) {
            break;
        }
        parts.push_back(best.second.part);
        countParts(*parts.back(), -std::exchange(best.second.copies, 0), tallies);
    }
    return parts;
}

}  // namespace

Affine Placement::toOwner() const {
    return Scope{place.origin, place.axes, Vec3::Constant(scale)}.toWorld();
}

void Assembly::add(Leaf leaf) {
    const Vec3 size = leaf.scope.size.cwiseAbs();
    const double area = std::max({size.x() * size.y(), size.y() * size.z(), size.z() * size.x()});
    paint += area * leaf.look.colour.cast<double>().homogeneous();
    triangles += static_cast<double>(leaf.geometry->triangleCount());
    bounds.extend(transformed(Box(Vec3::Zero(), Vec3::Ones()), leaf.scope.toWorld()));
    leaves.push_back(std::move(leaf));
}

void Assembly::add(Placement placement) {
    paint += placement.scale * placement.scale * placement.part->paint;
    triangles += placement.part->triangles;
    bounds.extend(transformed(placement.part->bounds, placement.toOwner()));
    placements.push_back(std::move(placement));
}

ModelMeshes meshesOf(Models models, std::size_t mostInstanced, const Context& context) {
    Instances instances;
    ShapeNumbers shapes;
    for (const Assembly* part : commonestParts(models, mostInstanced)) {
        LeafMesher own(context);
        own.add(*part, Affine::Identity(),
                [](const Assembly& /*part*/, const Affine& /*map*/) { return false; });
        if (Mesh mesh = own.finish(); !mesh.triangles.empty()) {
            shapes[part->key] = instances.shapes.size();
            instances.shapes.push_back(std::make_shared<const Mesh>(std::move(mesh)));
        }
    }
    const auto instantiate = [&](const Assembly& part, const Affine& map) {
        const auto shape = shapes.find(part.key);
        if (shape != shapes.end()) {
            const double scale = map.linear().col(0).norm();
            instances.copies.push_back(
                {map.translation().cast<float>(), static_cast<float>(scale),
                 Orientation(Eigen::Quaterniond(Axes(map.linear() / scale)).cast<float>()),
                 static_cast<std::uint32_t>(instances.copies.size()), shape->second});
        }
        return shape != shapes.end();
    };
    MeshSize size;
    for (const Model* model : models) {
        size.add(model->whole, shapes);
    }
    LeafMesher mesher(context);
    mesher.reserve(size);
    for (const Model* model : models) {
        mesher.add(model->whole, Affine::Identity(), instantiate);
    }
    return {std::make_shared<const Mesh>(mesher.finish()),
            std::make_shared<const Instances>(std::move(instances))};
}

Mesh roughMeshOf(Models models, const Context& context) {
    LeafMesher mesher(context);
    for (const Model* model : models) {
        for (const Leaf& leaf : model->rough) {
            mesher.add(leaf, Affine::Identity());
        }
    }
    return mesher.finish();
}

}  // namespace formwright::cga
