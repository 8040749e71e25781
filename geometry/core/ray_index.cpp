#include "geometry/core/ray_index.h"

#include <algorithm>
#include <new>

#include <embree3/rtcore.h>

#include "geometry/core/nearest_point.h"

namespace formwright {
namespace {

/// Lives as long as the process, because an index may be released by a static destructor.
RTCDevice sharedDevice() {
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

template <typename Element>
bool fillBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
                const std::vector<Element>& elements) {
    auto* buffer = static_cast<Element*>(
        rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Element), elements.size()));
    if (buffer) {
        std::ranges::copy(elements, buffer);
    }
    return buffer != nullptr;
}

/// Whether each triangle has a front alone. Empty if none has.
std::vector<bool> oneSidedFaces(const Mesh& mesh) {
    std::vector<bool> faces;
    if (std::ranges::any_of(mesh.materials, &Material::prelit)) {
        for (const std::uint16_t material : mesh.faceMaterials) {
            faces.push_back(mesh.materials[material].prelit);
        }
    }
    return faces;
}

void passThroughBacks(const RTCFilterFunctionNArguments* query) {
    const auto& oneSided = *static_cast<const std::vector<bool>*>(query->geometryUserPtr);
    const unsigned count = query->N;
    for (unsigned i = 0; i < count; ++i) {
        if (query->valid[i] == 0 || !oneSided[RTCHitN_primID(query->hit, count, i)]) {
            continue;
        }
        const Vec3 normal(RTCHitN_Ng_x(query->hit, count, i), RTCHitN_Ng_y(query->hit, count, i),
                          RTCHitN_Ng_z(query->hit, count, i));
        const Vec3 direction(RTCRayN_dir_x(query->ray, count, i),
                             RTCRayN_dir_y(query->ray, count, i),
                             RTCRayN_dir_z(query->ray, count, i));
        if (normal.dot(direction) > 0) {
            query->valid[i] = 0;
        }
    }
}

struct NearestSearch {
    Vec3 point;
    const std::function<bool(std::uint32_t)>& admits;
    const Vec3f* positions;
    const Triangle* triangles;
    double distance = INFINITY;
    std::optional<RayIndex::Nearest> found{};
};

/// Ties go to the lower index, so the order of the visits does not matter.
bool tryNearer(RTCPointQueryFunctionArguments* query) {
    auto& search = *static_cast<NearestSearch*>(query->userPtr);
    if (search.admits && !search.admits(query->primID)) {
        return false;
    }
    const auto cornerAt = [&](int corner) -> Vec3 {
        return search.positions[search.triangles[query->primID][corner]].cast<double>();
    };
    const Vec3 point = nearestOnTriangle({cornerAt(0), cornerAt(1), cornerAt(2)}, search.point);
    const double distance = (point - search.point).norm();
    if (search.found &&
        std::pair(distance, query->primID) >= std::pair(search.distance, search.found->triangle)) {
        return false;
    }
    search.distance = distance;
    search.found = {query->primID, point};
    query->query->radius = static_cast<float>(1.0001 * distance + 1e-6 * search.point.norm());
    return true;
}

}  // namespace

struct RayIndex::Tree {
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{rtcNewScene(sharedDevice()),
                                                                  rtcReleaseScene};
    Box bounds;
    std::vector<bool> oneSided;
    RTCGeometry geometry = nullptr;  ///< The scene owns it.
};

RayIndex::RayIndex(const Mesh& mesh, Sides sides) : tree_(std::make_unique<Tree>()) {
    RTCScene scene = tree_->scene.get();
    tree_->bounds = boundsOf(mesh.positions);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_LOW);
    if (!mesh.triangles.empty()) {
        const std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> geometry(
            rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
        if (!fillBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3,
                        mesh.positions) ||
            !fillBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles)) {
            throw std::bad_alloc();
        }
        tree_->oneSided = sides == Sides::Drawn ? oneSidedFaces(mesh) : std::vector<bool>();
        if (!tree_->oneSided.empty()) {
            rtcSetGeometryUserData(geometry.get(), &tree_->oneSided);
            rtcSetGeometryIntersectFilterFunction(geometry.get(), passThroughBacks);
        }
        rtcSetGeometryBuildQuality(geometry.get(), RTC_BUILD_QUALITY_LOW);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometry(scene, geometry.get());
        tree_->geometry = geometry.get();
    }
    rtcCommitScene(scene);
}

RayIndex::~RayIndex() = default;

std::optional<double> RayIndex::firstHit(const Ray& ray) const {
    const std::optional<Hit> hit = firstFace(ray);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

std::optional<RayIndex::Hit> RayIndex::firstFace(const Ray& ray) const {
    // Start just outside the bounds: a distant origin would lose its place in single precision.
    const std::optional<double> entry = entryDistance(ray, tree_->bounds);
    if (!entry) {
        return std::nullopt;
    }
    const double speed = ray.direction.norm();
    const double start = std::max(0.0, *entry - 0.01 * tree_->bounds.diagonal().norm() / speed);
    const Vec3f origin = ray.at(start).cast<float>();
    const Vec3f direction = (ray.direction / speed).cast<float>();
    RTCRayHit query{};
    query.ray = {
        origin.x(), origin.y(), origin.z(), 0, direction.x(), direction.y(), direction.z(), 0,
        INFINITY,   ~0U,        0,          0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(tree_->scene.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return std::nullopt;
    }
    const Vec3f normal(query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z);
    return Hit{start + query.ray.tfar / speed, query.hit.primID, normal.dot(direction) < 0};
}

std::optional<RayIndex::Nearest> RayIndex::nearestTo(
    const Vec3& point, const std::function<bool(std::uint32_t)>& admits) const {
    if (!tree_->geometry) {
        return std::nullopt;
    }
    const auto buffer = [this](RTCBufferType type) {
        return rtcGetGeometryBufferData(tree_->geometry, type, 0);
    };
    NearestSearch search{point, admits, static_cast<const Vec3f*>(buffer(RTC_BUFFER_TYPE_VERTEX)),
                         static_cast<const Triangle*>(buffer(RTC_BUFFER_TYPE_INDEX))};
    const Vec3f centre = point.cast<float>();
    RTCPointQuery query{centre.x(), centre.y(), centre.z(), 0, INFINITY};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(tree_->scene.get(), &query, &context, tryNearer, &search);
    return search.found;
}

std::optional<double> entryDistance(const Ray& ray, const Box& box) {
    if (box.isEmpty() || !ray.origin.allFinite() || !ray.direction.allFinite()) {
        return std::nullopt;
    }
    const double margin = 1e-6 * box.diagonal().norm();
    double enter = 0;
    double leave = INFINITY;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = (box.min()[axis] - margin - ray.origin[axis]) / ray.direction[axis];
        const double high = (box.max()[axis] + margin - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return enter <= leave && std::isfinite(enter) ? std::optional(enter) : std::nullopt;
}

}  // namespace formwright
