#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "model/kinds/patches/net_access.h"
#include "model/kinds/patches/point_tools.h"
#include "model/kinds/patches/presets.h"
#include "model/kinds/patches/surface.h"
#include "tests/geometry/quilt_measures.h"

namespace formwright {
namespace {

Values preset(const std::string& id) {
    const std::vector<Preset> presets = patchPresets();
    return std::ranges::find(presets, id, &Preset::id)->values();
}

PointProperty property(const std::string& key) {
    const PointTools tools = patchPointTools();
    return *std::ranges::find(tools.properties, key,
                              [](const PointProperty& each) { return each.parameter.key; });
}

PointEdit run(const std::string& id, const Values& values, const Indices& points = {}) {
    const PointTools tools = patchPointTools();
    const PointCommand& command = *std::ranges::find(tools.commands, id, &PointCommand::id);
    return command.run(defaultValues(surfaceParameters()).with(values), points,
                       defaultValues(command.options));
}

TEST(PatchPresets, FaceTheRightWay) {
    for (const char* id : {"sphere", "torus", "nurbs", "cylinder", "cone", "bevel", "end-cap"}) {
        EXPECT_GT(bulkOf(netOf(preset(id))).volume, 0) << id;
    }
    for (const char* id : {"cubic-quilt", "quadratic-quilt", "b-spline"}) {
        EXPECT_NEAR(bulkOf(netOf(preset(id))).facing.y(), 4, 1e-6) << id;
    }
    EXPECT_NEAR(bulkOf(netOf(preset("arch"))).facing.y(), -2, 1e-6);
}

TEST(PatchPresets, HaveNoCreases) {
    for (const Preset& each : patchPresets()) {
        EXPECT_NE(property("seam").get(each.values(), {}), Value(std::string("G0"))) << each.id;
    }
}

TEST(PatchPresets, TheNurbsSphereIsRound) {
    const ControlNet net = netOf(preset("nurbs"));
    for (int i = 0; i <= 20; ++i) {
        EXPECT_NEAR(pointOn(net, 0, {0.19 * i, 0.1 * i}).norm(), 1, 1e-14);
    }
}

TEST(PatchTools, AMirroringDragLeavesASolidRightSideOut) {
    const Values values = preset("torus");
    const PointArray& points = netOf(values).points();
    std::vector<PointMove> moves;
    moves.reserve(points.size());
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        moves.push_back({index, points[index].cwiseProduct(Vec3(-2, 1, 1))});
    }
    const Values mirrored = patchPointTools().drag(values, {moves, true});
    EXPECT_NEAR(bulkOf(netOf(mirrored)).volume, 2 * bulkOf(netOf(values)).volume, 1e-6);
}

TEST(PatchTools, ShaderIsOfThePickedQuiltsOrOfAll) {
    const PointProperty shader = property("shader");
    Values values = shader.set(run("cap", preset("cylinder")).changed, {}, std::string("stone"));
    const Indices onCap{netOf(values).quilts()[1].points.back()};
    values = shader.set(values, onCap, std::string("iron"));
    EXPECT_EQ(shader.get(values, onCap), Value(std::string("iron")));
    EXPECT_EQ(netOf(values).quilts()[0].traits.shader, "stone");
    EXPECT_EQ(shader.get(values, {}), Value(std::string()));
}

TEST(PatchTools, SeamAndRatioReadBackAsSet) {
    Values values = preset("cubic-quilt");
    const Indices column = *run("select-column", values, {3}).selection;
    values = property("tangent_ratio").set(values, column, 2.0);
    EXPECT_EQ(property("seam").get(values, column), Value(std::string("G1")));
    EXPECT_NEAR(std::get<double>(*property("tangent_ratio").get(values, column)), 2, 1e-9);
    values = property("seam").set(values, column, std::string("C1"));
    EXPECT_NEAR(std::get<double>(*property("tangent_ratio").get(values, column)), 1, 1e-9);
    EXPECT_EQ(property("seam").get(values, Indices{0}), std::nullopt);
}

TEST(PatchTools, PointsOfLayersAloneAreNotTakenForTheWholeNet) {
    EXPECT_THROW(run("delete", preset("cubic"), {16, 17}), InvalidEdit);
    EXPECT_EQ(property("shader").get(preset("cubic"), Indices{16}), std::nullopt);
}

Indices anySelection(const Values& values) {
    const auto count = static_cast<std::uint32_t>(netOf(values).points().size());
    const Indices point{*rc::gen::resize(100, rc::gen::inRange(0U, count))};
    const auto how =
        *rc::gen::element<std::string>("", "select-row", "select-column", "select-quilt");
    return how.empty() ? point : *run(how, values, point).selection;
}

/// Returns the values unchanged if the command is refused.
Values tried(const std::string& id, const Values& values) {
    try {
        return values.with(run(id, values, anySelection(values)).changed);
    } catch (const InvalidInput& refusal) {
        // A net that fails its own checks is named by its quilt, and is no refusal.
        RC_ASSERT_FALSE(std::string_view(refusal.what()).starts_with("quilt "));
        RC_ASSERT_FALSE(std::string_view(refusal.what()).starts_with("control point "));
        return values;
    }
}

template <typename Item>
std::string anyIdOf(const std::vector<Item>& items) {
    std::vector<std::string> ids;
    std::ranges::transform(items, std::back_inserter(ids), &Item::id);
    return *rc::gen::elementOf(ids);
}

TEST(PatchTools, AnyRunOfCommandsLeavesNoUnusedPoint) {
    EXPECT_TRUE(rc::check([] {
        Values values = preset(anyIdOf(patchPresets()));
        for (int step = 0; step < 6 && !netOf(values).quilts().empty(); ++step) {
            values = tried(anyIdOf(patchPointTools().commands), values);
            const ControlNet& net = netOf(values);
            RC_ASSERT(pointsOfQuilts(net.quilts(), pickedQuilts(net, {})).size() ==
                      net.points().size());
        }
    }));
}

TEST(PatchTools, ASolidStaysWatertightThroughEditsOfItsGrids) {
    EXPECT_TRUE(rc::check([] {
        Values values = run("thicken", preset(anyIdOf(patchPresets()))).changed;
        for (int step = 0; step < 5; ++step) {
            values = tried(
                *rc::gen::element<std::string>("insert-row", "insert-column", "split", "transpose",
                                               "raise-degree", "to-bezier", "flatten"),
                values);
            RC_ASSERT(openSideCount(netOf(values)) == 0);
        }
    }));
}

}  // namespace
}  // namespace formwright
