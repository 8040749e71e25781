#include <QColor>

#include "geometry/core/parallel.h"
#include "geometry/fracture/fracture.h"
#include "geometry/fracture/point_cloud.h"
#include "geometry/fracture/profiles.h"
#include "geometry/solids/repair.h"
#include "model/eval/evaluation.h"
#include "model/eval/linked_files.h"
#include "model/kinds/breaking/fracture_parameters.h"
#include "model/kinds/breaking/shared_stages.h"
#include "model/kinds/patches/height_image.h"

namespace formwright {
namespace {

/// The radius of an impact or a region, as a share of the object's size.
constexpr double usualReach = 0.2;

struct Solid {
    Shell shell;
    std::vector<Message> warnings;
};

struct Cloud {
    std::vector<CloudPoint> points;
};

struct Fragments {
    std::vector<std::shared_ptr<const Mesh>> meshes;
    std::vector<Moments> moments;
    std::vector<Message> warnings;
};

std::size_t bytesOf(const Solid& solid) {
    return solid.shell.points.size() * sizeof(Vec3f) + solid.shell.faces.size() * sizeof(ShellFace);
}

std::size_t bytesOf(const Cloud& cloud) {
    return cloud.points.size() * sizeof(CloudPoint);
}

std::size_t bytesOf(const Fragments& fragments) {
    std::size_t bytes = 0;
    for (const auto& mesh : fragments.meshes) {
        bytes += formwright::bytesOf(*mesh);
    }
    return bytes;
}

/// With a key that stands for it.
std::pair<MaskProfile, Hash> maskProfileOf(Evaluation& evaluation) {
    constexpr int curveSteps = 64;
    const Values& values = evaluation.values();
    const auto& mask = values.get<std::string>("mask");
    if (mask == "curve") {
        const std::vector<double> heights = drawnHeights(evaluation, "mask_curve", curveSteps);
        const HeightMap map(curveSteps, {heights.begin(), heights.end()});
        return {[map](const Vec2& place) { return 2 * map.at(place) - 1; }, hashOf(heights)};
    }
    if (mask == "image") {
        const auto& path = values.get<std::string>("mask_image");
        if (path.empty()) {
            throw InvalidInput(message("it needs an image as its “mask_image”"));
        }
        const Hash key = hashOf("height image", stampOfFile(path));
        const auto map = evaluation.memo<HeightMap>(key, [&] { return readHeightImage(path); });
        return {[map](const Vec2& place) { return std::clamp(2 * map->at(place) - 1, -1.0, 1.0); },
                key};
    }
    return {mask == "flat"   ? MaskProfile()
            : mask == "wavy" ? wavyProfile()
                             : roughProfile(),
            Hash()};
}

FractureOptions fractureOptionsOf(const Values& values, const Surface& surface) {
    const auto ball = [&](const std::string& key) {
        const double radius = values.get<double>(key + "_radius");
        return Sphere{values.get<Vec3>(key), radius > 0 ? radius : usualReach * surface.size()};
    };
    return {
        .pieces = values.get<int>("pieces"),
        .sizeVariation = values.get<double>("size_variation"),
        .elongation = values.get<double>("elongation"),
        .roughness = values.get<double>("roughness"),
        .seed = static_cast<std::uint64_t>(values.get<int>("seed")),
        .impact = ball("impact"),
        .impactStrength = values.get<double>("impact_strength"),
        .region = values.get<bool>("use_region") ? std::optional(ball("region")) : std::nullopt};
}

Fragments fragmentsOf(Evaluation& evaluation, MaskProfile profile) {
    const Values& values = evaluation.values();
    Context& context = evaluation.context();
    const std::shared_ptr<const Surface> surface = sourceSurface(evaluation);
    const bool repairs = values.get<bool>("repair");
    const Hash solidKey = hashOf("solid", evaluation.inputs("source").front().key, repairs);
    const auto solid = evaluation.memo<Solid>(solidKey, [&] {
        Shell shell = solidShell(*surface, repairs, context);
        return Solid{std::move(shell), context.takeWarnings()};
    });
    FractureOptions options = fractureOptionsOf(values, *surface);
    options.profile = std::move(profile);
    options.isDraft = evaluation.quality() == Quality::Draft;
    const std::size_t cloudSize = cloudSizeFor(options.pieces);
    const auto cloud = evaluation.memo<Cloud>(hashOf("cloud", solidKey, cloudSize), [&] {
        return Cloud{pointCloudOf(solid->shell, cloudSize, context)};
    });
    const std::vector<Shell> shells =
        fracture(solid->shell, cloud->points, surface->source, options, context);

    Fragments fragments{std::vector<std::shared_ptr<const Mesh>>(shells.size()),
                        std::vector<Moments>(shells.size()), solid->warnings};
    const ShellMaterials materials = shellMaterialsOf(values, "inside");
    parallelFor(shells.size(), [&](std::size_t index) {
        fragments.meshes[index] = std::make_shared<const Mesh>(
            dressedShell(shells[index], surface->source, materials, {}, context));
        fragments.moments[index] = momentsOf(shells[index]);
    });
    std::ranges::move(context.takeWarnings(), std::back_inserter(fragments.warnings));
    return fragments;
}

/// Neighbours in the list lie together, so their hues lie far apart.
Vec3f colourOfFragment(std::size_t index) {
    const auto hue =
        static_cast<float>(std::fmod(static_cast<double>(index) * (std::numbers::phi - 1), 1));
    const QColor colour = QColor::fromHsvF(hue, index % 2 == 0 ? 0.6F : 0.42F, 1);
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

std::shared_ptr<const Mesh> movedMesh(const Mesh& mesh, const Vec3& step) {
    auto moved = std::make_shared<Mesh>(mesh);
    for (Vec3f& position : moved->positions) {
        position += step.cast<float>();
    }
    return moved;
}

Output evaluateFracture(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto [profile, profileKey] = maskProfileOf(evaluation);
    const Hash key = hashOf("fragments", evaluation.inputs("source").front().key, profileKey,
                            evaluation.quality(),
                            values.with({{"explode", 0.0}, {"show_fragments", false}}).hash());
    const auto fragments = evaluation.memo<Fragments>(
        key, [&evaluation, own = profile] { return fragmentsOf(evaluation, own); });

    std::vector<double> volumes;
    Vec3 moment = Vec3::Zero();
    double total = 0;
    for (const Moments& moments : fragments->moments) {
        total += volumes.emplace_back(moments.volume);
        moment += moments.volume * moments.centre;
    }
    Output output;
    output.parts.resize(volumes.size());
    const double explode = values.get<double>("explode");
    parallelFor(volumes.size(), [&](std::size_t index) {
        const std::shared_ptr<const Mesh>& mesh = fragments->meshes[index];
        output.parts[index] = {
            "fragment-" + std::to_string(index + 1),
            explode > 0
                ? movedMesh(*mesh, explode * (fragments->moments[index].centre - moment / total))
                : mesh,
            values.get<bool>("show_fragments") ? std::optional(colourOfFragment(index))
                                               : std::nullopt};
    });
    output.statistics = {{"pieces", message("Fragments"), std::ssize(volumes)},
                         {"volume", message("Volume, m³"), total},
                         {"volumes", message("Volumes of fragments, m³"), volumes}};
    output.warnings = fragments->warnings;
    return output;
}

/// An impact and a region on the front of the source, where they can be seen and dragged. The
/// fragments are coloured, or nothing would seem to have happened.
Values suitedToEditor(const Output& source) {
    Box bounds;
    for (const Mesh* mesh : source.all<Mesh>()) {
        bounds.extend(boundsOf(mesh->positions));
    }
    if (bounds.isEmpty()) {
        return {};
    }
    const Vec3 front = bounds.center() + bounds.sizes().cwiseProduct(Vec3(0.25, 0.1, 0.45));
    Vec3 nearest = bounds.min();
    for (const Mesh* mesh : source.all<Mesh>()) {
        for (const Vec3f& position : mesh->positions) {
            if ((position.cast<double>() - front).squaredNorm() < (nearest - front).squaredNorm()) {
                nearest = position.cast<double>();
            }
        }
    }
    const double radius = usualReach * bounds.diagonal().norm();
    if (std::max(radius, nearest.cwiseAbs().maxCoeff()) > 1e9) {
        return {};
    }
    return {{"show_fragments", true},
            {"impact", nearest},
            {"impact_radius", radius},
            {"region", nearest},
            {"region_radius", radius}};
}

}  // namespace

Kind fractureKind() {
    const auto preset = [](const std::string& id, const Message& label, const Values& values) {
        return Preset{id, label, [values] { return values; }};
    };
    return {
        .id = "fracture",
        .label = message("Fracture"),
        .help = message("Breaks any solid into closed fragments."),
        .manual = "cracks.md#fracture",
        .parameters = fractureParameters(),
        .inputs = {{"source", message("Source"), message("The solid to break.")},
                   {.key = "mask_curve",
                    .label = message("Mask curve"),
                    .help = message("The profile of every cut, where the mask is a drawn curve."),
                    .accepts = PayloadType::Polylines,
                    .optional = true}},
        .presets = {preset("chunks", message("Chunks"), {}),
                    preset("shards", message("Shards"),
                           {{"pieces", 32}, {"elongation", 0.7}, {"roughness", 0.2}}),
                    preset("blow", message("Blow"), {{"pieces", 48}, {"impact_strength", 0.7}})},
        .markers = {{"impact", "impact_radius", message("Impact")},
                    {"region", "region_radius", message("Region")}},
        .worksOnInput = true,
        .replacesInput = true,
        .suit = suitedToEditor,
        .evaluate = evaluateFracture,
    };
}

}  // namespace formwright
