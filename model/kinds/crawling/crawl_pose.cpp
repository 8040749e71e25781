#include "model/kinds/crawling/crawl_pose.h"

#include "geometry/core/joined_surface.h"
#include "geometry/crawling/riding.h"
#include "geometry/patches/tessellate.h"

namespace formwright {
namespace {

bool haveSameFaces(const Mesh* now, const Mesh* rest) {
    return now->positions.size() == rest->positions.size() && now->triangles == rest->triangles;
}

bool keepsItsFaces(const Input::Origin& object) {
    return std::ranges::equal(object.now->all<Mesh>(), object.rest->all<Mesh>(), haveSameFaces);
}

Mesh evenMeshOf(const ControlNet& net, Context& context) {
    constexpr double wantedTriangles = 40'000;
    const double level = std::sqrt(wantedTriangles / std::max(1.0, uniformTriangleCount(net, 1)));
    return tessellateUniform(net, allPatchesOf(net), std::clamp(static_cast<int>(level), 2, 64),
                             context);
}

struct Carrier {
    Mesh now;
    Mesh rest;
    Hash key;  ///< Tells it from the source's other possible carriers.
};

/// The first of the source and its origins whose faces last, or whose patches do.
std::optional<Carrier> carrierOf(const Input& source, Context& context) {
    std::vector<Input::Origin> chain{{source.output, source.rest}};
    chain.insert(chain.end(), source.origins.begin(), source.origins.end());
    for (std::size_t depth = 0; depth < chain.size(); ++depth) {
        const auto& [now, rest] = chain[depth];
        if (now->find<ControlNet>() && rest->find<ControlNet>()) {
            Carrier even{evenMeshOf(*now->find<ControlNet>(), context),
                         evenMeshOf(*rest->find<ControlNet>(), context), hashOf("patches", depth)};
            if (!even.rest.triangles.empty() && haveSameFaces(&even.now, &even.rest)) {
                return even;
            }
        }
        if (rest->find<Mesh>() && rest->triangleCount() > 0 && keepsItsFaces(chain[depth])) {
            return Carrier{joinedSurface(now->all<Mesh>()), joinedSurface(rest->all<Mesh>()),
                           hashOf("meshes", depth)};
        }
    }
    return std::nullopt;
}

SettledPose riddenPoseOf(const Ground& ground, const Hash& groundKey, const Input& source,
                         Evaluation& evaluation) {
    Context& context = evaluation.context();
    const Mesh surface = joinedSurface(source.output->all<Mesh>());
    const std::optional<Carrier> carrier = carrierOf(source, context);
    if (!carrier) {
        return settledOn(ground, ground.graph.points, surface, context);
    }
    const auto ties = evaluation.memo<Ties>(hashOf("ties", groundKey, carrier->key),
                                            [&] { return tiesOf(ground, carrier->rest, context); });
    return settledOn(ground, carriedPoints(*ties, carrier->now), surface, context);
}

}  // namespace

std::shared_ptr<const GroundPose> poseOf(const std::shared_ptr<const Ground>& ground,
                                         const Hash& groundKey, const Input& source,
                                         Evaluation& evaluation) {
    if (source.key == source.restKey) {
        return {ground, &ground->rest};
    }
    const Hash key = hashOf("ground pose", groundKey, source.key);
    if (keepsItsFaces({source.output, source.rest})) {
        return evaluation.memo<GroundPose>(
            key, [&] { return ground->posed(source.output->all<Mesh>()); });
    }
    const auto settled = evaluation.memo<SettledPose>(
        key, [&] { return riddenPoseOf(*ground, groundKey, source, evaluation); });
    if (settled->farthestMove > ground->size() / 10) {
        evaluation.context().warn(
            message("its source has lost parts that it had at rest, so the paths that were planned "
                    "there crowd onto what is left"));
    }
    return {settled, &settled->pose};
}

}  // namespace formwright
