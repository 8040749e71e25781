#include <QBuffer>
#include <QComboBox>

#include "geometry/patches/patch_shapes.h"
#include "model/data/mesh_data.h"
#include "model/kinds/mesh_kind.h"
#include "model/kinds/patches_kind.h"
#include "tests/ui/window_fixture.h"
#include "widgets/interaction/picking.h"

namespace formwright {
namespace {

/// One column of colours, from the top down, each several texels high.
ImagePtr pngOf(const std::vector<QColor>& colours) {
    constexpr int band = 8;
    QImage image(1, band * static_cast<int>(colours.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        image.setPixelColor(0, y, colours[y / band]);
    }
    QBuffer png;
    image.save(&png, "PNG");
    return EmbeddedImage::make("image.png", png.data().toStdString());
}

/// A square from -1 to 1 in x and y that faces +Z, with both kinds of UV running across it.
Object wall(const Material& material, float z = 0, const Vec3f& vertexColour = Vec3f::Ones()) {
    Mesh mesh;
    mesh.positions = {{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}};
    mesh.normals.assign(4, Vec3f::UnitZ());
    mesh.uvs = mesh.lightmapUvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    mesh.colours.assign(4, vertexColour);
    mesh.triangles = {{0, 1, 2}, {0, 2, 3}};
    mesh.faceMaterials = {0, 0};
    mesh.materials = {{material.name}};
    Object object = meshObject(MeshData::make({{"wall", mesh, {}}}, {material}));
    object.properties.set("colour", Vec3(1, 1, 1));
    return object;
}

Material prelit(ImagePtr image = {}, ImagePtr lightmap = {}) {
    return {.name = "stone",
            .image = std::move(image),
            .lightmap = std::move(lightmap),
            .prelit = true};
}

MATCHER_P(IsAbout, colour, "") {
    *result_listener << "it is " << arg.name().toStdString();
    return std::abs(arg.red() - colour.red()) <= 3 && std::abs(arg.green() - colour.green()) <= 3 &&
           std::abs(arg.blue() - colour.blue()) <= 3;
}

class Level : public WindowTest {
protected:
    std::vector<ObjectId> show(const std::vector<Object>& objects) {
        Scene built;
        for (const Object& object : objects) {
            built = addObject(built, object).scene;
        }
        editor().document().replace(built, {});
        settle();
        editor().set(&EditorSettings::showGrid, false);
        lookFrom(0, 0, 4);
        return allIds(built);
    }

    void lookFrom(double yaw, double pitch, double distance) {
        view().camera = {Vec3::Zero(), distance, yaw, pitch, false, view().camera.lens};
        emit editor().viewChanged();
        settle();
    }

    QColor colourAt(const Vec3& point) { return captured().pixelColor(pixelOf(point)); }

    void turnWheel(const QPoint& pixel, int notches) {
        for (int notch = 0; notch < notches; ++notch) {
            QWheelEvent wheel(pixel, viewport()->mapToGlobal(pixel), {}, {0, 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(viewport(), &wheel);
        }
    }
};

TEST_F(Level, OpensTexturedAsTheProductOfTextureVertexColourAndLightmap) {
    const ImagePtr lightmap = pngOf({{255, 255, 255}, {102, 102, 102}});
    show({wall(prelit(pngOf({{200, 100, 250}}), lightmap), 0, {0.5, 1, 1})});
    EXPECT_EQ(editor().settings().shading, Shading::Textured);
    EXPECT_THAT(colourAt({0, 0.5, 0}), IsAbout(QColor(100, 100, 250)));
    EXPECT_THAT(colourAt({0, -0.5, 0}), IsAbout(QColor(40, 40, 100)));
    EXPECT_THAT(colourAt({0, -0.98, 0}), IsAbout(QColor(40, 40, 100)))
        << "an atlas does not repeat";
}

TEST_F(Level, CutsOutClearTexels) {
    show({wall(prelit(pngOf({Qt::red, QColor(255, 0, 0, 20)})))});
    EXPECT_THAT(colourAt({0, 0.5, 0}), IsAbout(QColor(Qt::red)));
    EXPECT_THAT(colourAt({0, -0.5, 0}), IsAbout(theme().viewport));
}

TEST_F(Level, ReadsARunLengthTgaWithNoFooter) {
    // Two by two, 24 bits, as one run of four pixels whose blue, green and red are 10, 200 and 90.
    const std::string tga("\0\0\x0a\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0\x83\x0a\xc8\x5a", 22);
    show({wall(prelit(EmbeddedImage::make("moss.tga", tga)))});
    EXPECT_THAT(colourAt(Vec3::Zero()), IsAbout(QColor(90, 200, 10)));
}

TEST_F(Level, NamesAnImageThatCannotBeRead) {
    const auto ids = show({wall(prelit(EmbeddedImage::make("torn.jpg", "nothing")))});
    const auto problem = editor().problemWith(ids[0]);
    ASSERT_TRUE(problem);
    EXPECT_THAT(problem->text.toStdString(), testing::HasSubstr("torn.jpg"));
    EXPECT_THAT(colourAt(Vec3::Zero()), IsAbout(QColor(Qt::white)));
}

TEST_F(Level, DecodesAllItsImagesInOneGoAndCopiesOnce) {
    int deliveries = 0;
    QObject::connect(&editor().images(), &ImageStore::changed, window.get(), [&] { ++deliveries; });
    const ImagePtr first = pngOf({Qt::red});
    const ImagePtr copy = pngOf({Qt::red});
    show({wall(prelit(first, pngOf({Qt::gray}))), wall(prelit(copy, pngOf({Qt::white})), -1)});
    EXPECT_EQ(deliveries, 1);
    EXPECT_FALSE(editor().images().image(first).isNull());
    EXPECT_EQ(editor().images().image(first).cacheKey(), editor().images().image(copy).cacheKey());
}

TEST_F(Level, IsSeenAndPickedThroughFromBehindInEverySolidMode) {
    const auto ids = show({wall(prelit(pngOf({Qt::red})))});
    EXPECT_EQ(pickSurface(editor().display(), view(), pixelOf(Vec3::Zero()))->object, ids[0]);
    lookFrom(180, 0, 4);
    EXPECT_FALSE(pickSurface(editor().display(), view(), pixelOf(Vec3::Zero())));
    for (const char* key : {"6", "7", "9", "0"}) {
        press(key);
        EXPECT_THAT(colourAt({0.5, -0.2, 0}), IsAbout(theme().viewport)) << key;
    }
}

TEST_F(Level, KeepsItsFrontWhenMirrored) {
    Object mirrored = wall(prelit(pngOf({Qt::red})));
    mirrored.setTransform({.scale = {-1, 1, 1}});
    show({mirrored});
    EXPECT_THAT(colourAt(Vec3::Zero()), IsAbout(QColor(Qt::red)));
    EXPECT_TRUE(pickSurface(editor().display(), view(), pixelOf(Vec3::Zero())));
}

TEST_F(Level, TheWheelGoesOnThroughAWall) {
    show({wall(prelit(), 1), wall(prelit(), -1)});
    turnWheel(pixelOf(Vec3::Zero()), 45);
    EXPECT_LT(view().camera.eye().z(), 1);
}

TEST_F(Level, ALargeNetKeepsOnlyThePointsNearWhatIsSeen) {
    // 49 by 49 points, a twenty-fourth apart. The middle one is sunk by less than its lines are
    // long.
    const auto dent = [](double x, double z) { return x == 0 && z == 0 ? -0.03 : 0.0; };
    Object lid = wall({"plain"}, 0.5);
    lid.setTransform({.position = {1.25, 0, 0}, .rotation = {-90, 0, 0}});
    const auto ids = show({patchesObject(ControlNet::weld({heightQuilt(3, 16, 16, dent)})), lid});
    editor().document().select({.objects = {ids[0]}});
    press("2");
    const Vec3 sunk(0, -0.03, 0);
    const Vec3 covered(0.5, 0, 0);
    const auto picks = [this](const Vec3& point) {
        return pickPoint(editor().display(), view(), *view().project(point)).has_value();
    };
    EXPECT_TRUE(picks(sunk));
    EXPECT_FALSE(picks(covered));
    EXPECT_EQ(pointsIn(editor().display(), view(),
                       QRectF(*view().project({-2, 0, -2}), *view().project({0.22, 0, 2})))
                  .pointCount(),
              30U * 49);
    EXPECT_EQ(pointsIn(editor().display(), view(),
                       QRectF(*view().project({0.27, 0, -0.9}), *view().project({2, 0, 0.9})))
                  .pointCount(),
              0U);

    const QRect underLid(pixelOf({0.4, 0, -0.5}), pixelOf({0.9, 0, -0.1}));
    press("Q");
    const QImage withCage = captured().copy(underLid);
    editor().document().select({});
    EXPECT_EQ(differingPixels(withCage, captured().copy(underLid)), 0);

    editor().document().select({.objects = {ids[0]}});
    press("8");
    EXPECT_TRUE(picks(covered)) << "a wireframe hides nothing";
}

TEST_F(Level, BracketsHalveAndDoubleTheStepOfItsGrid) {
    show({wall(prelit())});
    editor().useMapGrid(1.0 / 32);
    EXPECT_EQ(find<QComboBox>("snapStep")->currentText(), "1/4 m");
    press("[");
    EXPECT_EQ(editor().settings().snapStep, 0.125);
    press("]");
    press("]");
    EXPECT_EQ(find<QComboBox>("snapStep")->currentText(), "1/2 m");

    for (const double distance : {0.1, 30.0, 700.0, 5000.0}) {
        view().camera.distance = distance;
        const double doublings = std::log2(gridStep(view(), editor().settings().gridBase()) / 0.5);
        EXPECT_EQ(doublings, std::round(doublings));
        EXPECT_GE(doublings, 0);
    }
    run("new");
    EXPECT_EQ(editor().settings().snapStep, 0);
}

}  // namespace
}  // namespace formwright
