#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/formats/obj_reader.h"
#include "geometry/formats/obj_writer.h"
#include "tests/geometry/quilt_reference.h"

namespace formwright {
namespace {

using reference::pointAt;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

const std::string sixPoints = "v 0 0 0\nv 0.1 2 0 0.5\nv 3 1 0\nv 0 0 1 2\nv 1 -1 1\nv 3 0 2\n";

ObjFreeForms formsIn(const std::string& text) {
    Context context;
    return readObj(text, context).freeForms;
}

LooseQuilt surfaceIn(const std::string& statements) {
    return formsIn(sixPoints + statements).surfaces.at(0).quilts.at(0);
}

Spline curveIn(const std::string& statements) {
    return formsIn(sixPoints + statements).curves.at(0).spline;
}

TEST(FreeFormObj, ReadsARationalSurfaceWithEveryKindOfReference) {
    const LooseQuilt quilt = surfaceIn(
        "vt 0.25 0.5\nvn 0 2 0\nusemtl oak\ncstype rat bezier\ndeg 2 1\n"
        "surf 0 1 0 1 1/1/1 2/1/1 3/-1/-1 \\\n -3/1/1 -2/1/1 -1/2/1\nparm u 0 1\nparm v 0 "
        "1\nend\nvt 1 1\n");
    EXPECT_EQ(std::pair(quilt.columns(), quilt.rows()), std::pair(3, 2));
    EXPECT_TRUE(quilt.isBezier());
    EXPECT_EQ(quilt.at(1, 0), Vec3(0.1, 2, 0));
    EXPECT_THAT(quilt.traits.weights, ElementsAre(1, 0.5, 1, 2, 1, 1));
    EXPECT_EQ(quilt.traits.uvs[5], Vec2(1, 1));
    EXPECT_EQ(quilt.traits.normals[0], Vec3(0, 2, 0));
    EXPECT_EQ(quilt.traits.shader, "oak");
}

TEST(FreeFormObj, TypeAndDegreeHoldForLaterElements) {
    const ObjFreeForms forms =
        formsIn(sixPoints +
                "cstype bspline\ndeg 2\no a\ncurv 0 2 1 2 3 4\nparm u 0 0 0 1 2 2 2\nend\n"
                "o b\ncurv 2 3 4 5 6\nparm u 0 1 2 3 4 5\nend\n");
    ASSERT_EQ(forms.curves.size(), 2U);
    EXPECT_THAT(forms.curves[0].spline.weights, IsEmpty());
    EXPECT_EQ(forms.curves[1].name, "b");
    EXPECT_EQ(forms.curves[1].spline,
              (Spline{2, {{0, 0, 1}, {1, -1, 1}, {3, 0, 2}}, {}, {0, 1, 2, 3, 4, 5}}));
}

TEST(FreeFormObj, ARangeWithinTheKnotsGivesJustThatPart) {
    for (const auto& [type, knots] :
         {std::pair("rat bspline\ndeg 2 1", "parm u -3 -1 0 4 5 9\nparm v 0 0 1 1\n"),
          {"rat bspline\ndeg 1 1", "parm u 0 0 2 4 4\nparm v 0 0 1 1\n"},
          {"rat bezier\ndeg 2 1", "parm u 0 4\nparm v 0 1\n"}}) {
        const auto surface = [&, type = type, knots = knots](const std::string& range) {
            return surfaceIn(std::string("cstype ") + type + "\nsurf " + range + " 1 2 3 4 5 6\n" +
                             knots + "end\n");
        };
        const LooseQuilt whole = surface("0 4 0 1");
        const LooseQuilt part = surface("1 3 0.5 1");
        for (const double share : {0.0, 0.3, 0.8, 1.0}) {
            const Vec3 expected = pointAt(whole, 0.25 + share / 2, 0.5 + share / 2);
            EXPECT_LT((pointAt(part, share, share) - expected).norm(), 1e-12) << type;
        }
    }
}

TEST(FreeFormObj, ACardinalCurveBecomesTheBezierChainThroughItsInnerPoints) {
    const Spline spline = curveIn("cstype cardinal\ncurv 0 2 1 3 4 5 6\nparm u 0 1 2\nend\n");
    ASSERT_EQ(spline.points.size(), 7U);
    EXPECT_EQ(spline.points[0], Vec3(3, 1, 0));
    EXPECT_EQ(spline.points[6], Vec3(1, -1, 1));
    EXPECT_TRUE(
        (3 * (spline.points[4] - spline.points[3])).isApprox((Vec3(1, -1, 1) - Vec3(3, 1, 0)) / 2));
}

TEST(FreeFormObj, ATrimmedSurfaceComesInWholeWithAWarning) {
    Context context;
    const ObjFile file =
        readObj(sixPoints +
                    "cstype bezier\ndeg 1\nvp 0 0\nvp 1 1\ncurv2 1 2 1\nparm u 0 1 2\nend\n"
                    "deg 1 1\nsurf 0 2 0 2 1 2 4 5\nparm u 0 2\nparm v 0 2\ntrim 0 2 1\nend\n",
                context);
    EXPECT_EQ(file.freeForms.surfaces.at(0).quilts.at(0).points.size(), 4U);
    EXPECT_EQ(context.takeWarnings().at(0).english(),
              "line 15: trimmed surfaces came in untrimmed (1 in all)");
}

TEST(FreeFormObj, NamesTheLineAndTheCauseOfAnError) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"curv 0 1 1 2", "line 7: a free-form element needs a “cstype”"},
        {"cstype bezier\ncurv 0 1 1 2", "line 8: a free-form element needs a “deg”"},
        {"cstype bezier\ndeg 65\ncurv 0 1 1 2", "line 8: the degree must be"},
        {"cstype bezier\ndeg 1\ncurv 0 1 1 7", "line 9: the index “7” is out of range"},
        {"cstype bezier\ndeg 2\ncurv 0 1 1 2 3 4", "line 9: it lists 4 control points, where"},
        {"cstype bezier\ndeg 1\ncurv 2 3 1 2\nparm u 0 1", "line 9: its range, 2 to 3,"},
        {"cstype bspline\ndeg 1\ncurv 0 1 1 2\nend", "line 9: it needs a “parm u”"},
        {"cstype bspline\ndeg 1\ncurv 0 1 1 2\nparm u 0 2 1 3", "line 9: knot 2 is less"},
        {"cstype bspline\ndeg 1\ncurv 0 1 1 2\nparm u 0 x", "line 10: “x” is not a number"},
        {"cstype bspline\ndeg 3 3\nsurf 0 1 0 1\nparm u 0 1\nparm v 0 1", "line 9: degree 3 needs"},
        {"v 1 1 1 0\ncstype rat bezier\ndeg 1\ncurv 0 1 1 7", "line 10: weight 1 must be"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT([&text = text] { formsIn(sixPoints + text); },
                    testing::ThrowsMessage<InvalidInput>(StartsWith(cause)));
    }
}

TEST(FreeFormObj, WhatIsWrittenReadsBackExactlyBesidePolygons) {
    LooseQuilt tube = reference::tube();
    tube.traits.shader = "steel";
    tube.traits.uvs.assign(tube.points.size(), {0.1, 1.0 / 3});
    const ControlNet net = ControlNet::weld({tube});
    const Spline arc{2, {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, {1, std::sqrt(0.5), 1}};
    Mesh triangle;
    triangle.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    triangle.triangles = {{0, 1, 2}};
    std::vector<ObjObject> objects(3);
    objects[0].meshes = objects[2].meshes = {&triangle};
    objects[1].nets = {net};
    objects[1].splines = {&arc};
    std::string text;
    Context context;
    writeObj(objects, "", [&text](std::string_view bytes) { text += bytes; }, context);

    const ObjFile file = readObj(text, context);
    tube.traits.knotsV = {0, 0, 1, 1};
    EXPECT_EQ(file.freeForms.surfaces.at(0).quilts.at(0), tube);
    EXPECT_EQ(file.freeForms.curves.at(0).spline, arc);
    EXPECT_EQ(file.pieces.at(1).mesh.positions, triangle.positions);
}

}  // namespace
}  // namespace formwright
