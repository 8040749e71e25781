#include <QToolBar>

#include "model/eval/evaluation.h"
#include "tests/ui/window_fixture.h"
#include "widgets/interaction/picking.h"

namespace formwright {
namespace {

std::shared_ptr<const Polylines> levelLine(float y) {
    return std::make_shared<const Polylines>(Polylines{{{-1, y, 0}, {1, y, 0}}, {2}});
}

/// A line through the origin, under one guide of each role.
const Kind& explainedLine() {
    static const Kind kind{.id = "object",
                           .label = message("Line"),
                           .help = message("For tests."),
                           .evaluate = [](Evaluation& /*evaluation*/) {
                               return Output{{{"", levelLine(0)}},
                                             {},
                                             {},
                                             {{Guide::Role::ControlPolygon, levelLine(0.1)},
                                              {Guide::Role::Hull, levelLine(0.2)},
                                              {Guide::Role::Comb, levelLine(0.3)}}};
                           }};
    return kind;
}

class Drawing : public WindowTest {
protected:
    /// The thickness in pixels of a level line of a colour, and how far it is from that colour.
    std::pair<double, double> measureLine(double y, const QColor& colour) {
        const auto vectorOf = [](const QColor& each) -> Vec3 {
            const QColor& behind = theme().viewport;
            return Vec3(each.redF(), each.greenF(), each.blueF()) -
                   Vec3(behind.redF(), behind.greenF(), behind.blueF());
        };
        const QImage picture = captured();
        Vec3 sum = Vec3::Zero();
        for (int offset = -4; offset <= 4; ++offset) {
            sum += vectorOf(picture.pixelColor(pixelOf({0.5, y, 0}) + QPoint(0, offset)));
        }
        return {sum.norm() / vectorOf(colour).norm(),
                (sum.normalized() - vectorOf(colour).normalized()).norm()};
    }
};

TEST_F(Drawing, ACurveIsThickerThanItsGuidesWhichAreNeitherPickedNorFramed) {
    editor().document().replace(addObject({}, makeObject(explainedLine())).scene, {});
    settle();
    press("3");
    press("Shift+G");
    const auto [curveWidth, curveHueError] = measureLine(0, theme().wire);
    EXPECT_NEAR(curveWidth, 2.2, 0.5);
    EXPECT_LT(curveHueError, 0.05);
    for (int role = 0; role < 3; ++role) {
        const double y = 0.1 * (role + 1);
        const auto [width, hueError] = measureLine(y, theme().guides[role]);
        EXPECT_NEAR(width, 1, 0.4) << role;
        EXPECT_LT(hueError, 0.05) << role;
        EXPECT_FALSE(pickSurface(editor().display(), view(), pixelOf({0, y, 0})));
    }
    EXPECT_EQ(editor().display().bounds().max().y(), 0);
}

TEST_F(Drawing, ASphereMirrorsEveryZebraStripeOnceWithinAQuarterTurn) {
    add("mesh-sphere");
    const double radius = editor().display().bounds().max().y();
    for (const char* key : {"Ctrl+Shift+A", "3", "0"}) {
        press(key);
    }
    // Normals 45 degrees up and down reflect the poles of the drum, with its 14 periods between.
    const QImage picture = captured();
    const QPoint top = pixelOf({0, radius * std::sqrt(0.5), 0});
    const QPoint bottom = pixelOf({0, -radius * std::sqrt(0.5), 0});
    int edges = 0;
    int blended = 0;
    for (int y = top.y(); y < bottom.y(); ++y) {
        const int grey = qGray(picture.pixel(top.x(), y));
        edges += (grey > 120) != (qGray(picture.pixel(top.x(), y + 1)) > 120) ? 1 : 0;
        blended += grey > 40 && grey < 200 ? 1 : 0;
    }
    EXPECT_EQ(edges, 28);
    EXPECT_GT(blended, 10) << "the edges are antialiased";
}

TEST_F(Drawing, TheCageShowsASoftSelectionAndKeepsItThroughADrag) {
    const ObjectId id = add("patches-cubic");
    const double spacing = (controlPoint(1) - controlPoint(0)).norm();
    click(pixelOf(controlPoint(0)));
    const auto weightOf = [&](std::uint32_t point) {
        return editor().display().find(id)->cage->selectedness(point);
    };
    EXPECT_EQ(weightOf(1), 0);
    editor().set(&EditorSettings::pointEditing, {.soft = true, .softRadius = 1.5 * spacing});
    const float weight = weightOf(1);
    EXPECT_GT(weight, 0);
    EXPECT_LT(weight, 1);
    EXPECT_EQ(weightOf(15), 0);

    startDrag(pixelOf(controlPoint(0)), pixelOf(controlPoint(0)) + QPoint(0, -120));
    EXPECT_EQ(weightOf(1), weight);
    release();
}

TEST_F(Drawing, TheToolbarFitsASmallScreen) {
    EXPECT_LE(find<QToolBar>("toolBar")->sizeHint().width(), 1272);
}

}  // namespace
}  // namespace formwright
