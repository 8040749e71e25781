#include "model/data/lot_data.h"
#include "model/eval/evaluation.h"
#include "model/kinds/urban/rulebook.h"
#include "model/kinds/usual_parameters.h"
#include "model/scene/script_language.h"

namespace formwright {

namespace {

Output evaluateBuilding(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto book = std::make_shared<const Rulebook>(evaluation);
    cga::Site site{values.data<LotData>("lot").corners(), 0,
                   static_cast<std::uint64_t>(values.get<int>("seed")),
                   values.get<double>("density"), book->rules.start};
    site.lot.erase(std::ranges::unique(site.lot).begin(), site.lot.end());
    if (site.lot.size() > 1 && site.lot.front() == site.lot.back()) {
        site.lot.pop_back();
    }
    if (plane::crossesItself(site.lot)) {
        throw InvalidInput(message("the outline of “lot” crosses itself"));
    }
    const cga::Model model = book->deriver(evaluation.context()).build(site);
    const cga::ModelMeshes meshes = cga::meshesOf(std::array{&model}, 0, evaluation.context());
    Output output{{}, {{"shapes", message("Shapes"), static_cast<std::int64_t>(model.shapes)}}, {}};
    if (meshes.mesh->triangles.empty()) {
        output.warnings.push_back(message("the rules make nothing on this lot"));
    } else {
        output.parts.push_back({"", meshes.mesh});
    }
    book->describe(model.notes, output);
    output.explain = [book, site](const Ray& ray) { return book->explain({&site, 1}, ray); };
    output.workings = ConstantProbe(
        [book, site](const std::string& name) { return book->constantOn(site, name); });
    return output;
}

/// Between neighbours that are both selected, or else after each that is.
PointEdit addCorners(const Values& values, PointIndices points, const Values& /*options*/) {
    const plane::Loop& corners = values.data<LotData>("lot").corners();
    const auto isChosen = [&](std::size_t index) {
        return std::ranges::binary_search(points, index % corners.size());
    };
    const bool hasPair =
        std::ranges::any_of(points, [&](std::uint32_t index) { return isChosen(index + 1); });
    plane::Loop more;
    std::vector<std::uint32_t> added;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        more.push_back(corners[index]);
        if (isChosen(index) && (!hasPair || isChosen(index + 1))) {
            added.push_back(more.size());
            more.push_back(plane::edgeOf(corners, index).at(0.5));
        }
    }
    return {{{"lot", LotData::make(std::move(more))}}, added};
}

PointEdit deleteCorners(const Values& values, PointIndices points, const Values& /*options*/) {
    plane::Loop kept;
    for (std::uint32_t index = 0; const Vec2& corner : values.data<LotData>("lot").corners()) {
        if (!std::ranges::binary_search(points, index++)) {
            kept.push_back(corner);
        }
    }
    return {{{"lot", LotData::make(std::move(kept))}}, std::vector<std::uint32_t>()};
}

PointEdit turnFront(const Values& values, PointIndices /*points*/, const Values& /*options*/) {
    plane::Loop corners = values.data<LotData>("lot").corners();
    std::ranges::rotate(corners, corners.begin() + 1);
    return {{{"lot", LotData::make(std::move(corners))}}, std::vector<std::uint32_t>()};
}

/// Its front faces +Z.
DataPtr rectangle(double width, double depth) {
    return LotData::make({{-width / 2, depth / 2},
                          {width / 2, depth / 2},
                          {width / 2, -depth / 2},
                          {-width / 2, -depth / 2}});
}

Preset preset(const std::string& id, const Message& label, double width, double depth) {
    return {id, label, [=] {
                return Values{{"rules", stockRules(id)},
                              {"lot", rectangle(width, depth)},
                              {"colour", Vec3(1, 1, 1)}};
            }};
}

}  // namespace

Kind buildingKind() {
    return {
        .id = "building",
        .label = message("Building"),
        .help = message("Grows a building on a lot, by CGA rules."),
        .manual = "buildings.md",
        .parameters =
            {rulesParameter("Lot --> extrude(10)\n"),
             {.key = "lot",
              .label = message("Lot"),
              .help = message(
                  "Its corners, as x and z. The edge from the first to the second is its front."),
              .type = ParameterType::Data,
              .defaultValue = rectangle(20, 28),
              .dataType = &LotData::type},
             seedParameter(message(
                 "Another number gives another building, if the rules leave anything to chance.")),
             shareParameter("density", message("Density"),
                            message("What the rules read as density, which a city would supply."),
                            0.5),
             ruleFileParameter()},
        .inputs = {assetSlot()},
        .presets = {preset("house", message("House"), 20, 28),
                    preset("terrace", message("Terrace"), 30, 22),
                    preset("apartments", message("Apartment Block"), 28, 24),
                    preset("tower", message("Office Tower"), 38, 34),
                    preset("warehouse", message("Warehouse"), 36, 42)},
        .handles = "lot",
        .points = {.menu = message("&Building"),
                   .commands = {{.id = "add", .label = message("&Add Corners"), .run = addCorners},
                                {.id = "delete",
                                 .label = message("&Delete Corners"),
                                 .run = deleteCorners},
                                {.id = "turn",
                                 .label = message("Make the &Next Edge the Front"),
                                 .needsPoints = false,
                                 .run = turnFront}}},
        .isGenerated = true,
        .namedFiles = filesOfRules,
        .namedFilesBeside = ruleFileKey,
        .evaluate = evaluateBuilding,
    };
}

}  // namespace formwright
