#include "widgets/viewport/effects.h"

#include <QFile>

#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace formwright {
namespace {

using namespace Qt3DRender;

QByteArray shaderText(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray shaderSource(const QString& name, const QByteArray& definitions = {}) {
    return shaderText("common.glsl") + definitions + shaderText(name);
}

QRenderPass* makePass(Pass step, const QString& vertex, const QString& fragment,
                      QDepthTest::DepthFunction depth, const QByteArray& definitions = {}) {
    auto* program = new QShaderProgram;
    const bool drawsParts = vertex == "surface" || vertex == "lines" || vertex == "outdoors";
    program->setVertexShaderCode(
        shaderSource(vertex + ".vert", drawsParts ? shaderText("copies.glsl") : ""));
    program->setFragmentShaderCode(shaderSource(fragment + ".frag", definitions));
    auto* test = new QDepthTest;
    test->setDepthFunction(depth);
    auto* pass = new QRenderPass;
    pass->addFilterKey(keyOf(step));
    pass->setShaderProgram(program);
    pass->addRenderState(test);
    return pass;
}

/// Blends over what is there, and leaves depth alone. Shaders give premultiplied colours, but not
/// those of lines, because OpenGL smooths a line by scaling its alpha alone.
QRenderPass* blended(QRenderPass* pass) {
    const auto step = static_cast<Pass>(pass->filterKeys().front()->value().toInt());
    const bool drawsLines = step == Pass::Lines || step == Pass::Curves;
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(drawsLines ? QBlendEquationArguments::SourceAlpha
                                   : QBlendEquationArguments::One);
    blend->setSourceAlpha(QBlendEquationArguments::One);
    blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    pass->addRenderState(blend);
    pass->addRenderState(new QNoDepthMask);
    return pass;
}

/// The styles that a part's medium asks for have their own light.
QRenderPass* shadedPass(SurfaceStyle::Light light) {
    using enum SurfaceStyle::Light;
    if (light == Water) {
        return makePass(Pass::Surface, "outdoors", "water", QDepthTest::Less,
                        shaderText("sky.glsl"));
    }
    if (light == Planet) {
        return makePass(Pass::Surface, "outdoors", "planet", QDepthTest::Less,
                        shaderText("air.glsl"));
    }
    if (light == Air) {
        return blended(
            makePass(Pass::Lines, "outdoors", "air", QDepthTest::Less, shaderText("air.glsl")));
    }
    const char* fragment = light == Baked   ? "prelit"
                           : light == Zebra ? "zebra"
                           : light == Glow  ? "glow"
                                            : "surface";
    QByteArray definitions = light == TexturedStudio ? "#define TEXTURED\n" : "";
    if (light == TriplanarStudio) {
        definitions = "#define TRIPLANAR\n" + shaderText("triplanar.glsl");
    }
    return makePass(Pass::Surface, "surface", fragment, QDepthTest::Less, definitions);
}

/// Set back a little, so that wires on the surface win the depth test.
QRenderPass* surfacePass(SurfaceStyle::Light light) {
    auto* offset = new QPolygonOffset;
    offset->setScaleFactor(1);
    offset->setDepthSteps(2);
    QRenderPass* pass = shadedPass(light);
    pass->addRenderState(offset);
    return pass;
}

QRenderPass* culling(SurfaceStyle::Culled culled, QRenderPass* pass) {
    if (culled != SurfaceStyle::Culled::None) {
        auto* faces = new QCullFace;
        faces->setMode(culled == SurfaceStyle::Culled::Clockwise ? QCullFace::Back
                                                                 : QCullFace::Front);
        pass->addRenderState(faces);
    }
    return pass;
}

/// The cage is drawn twice: faint where a surface hides it, and in full where none does. The
/// faint pass of a crowded one is lifted by each point's reach, and left out if hidden even then.
std::vector<QRenderPass*> cagePasses(Pass step, const QString& fragment, bool crowded) {
    std::vector<QRenderPass*> passes;
    for (const bool hidden : {true, false}) {
        auto* size = new QPointSize;
        size->setSizeMode(QPointSize::Programmable);
        QRenderPass* pass =
            blended(makePass(step, "cage", fragment,
                             hidden && !crowded ? QDepthTest::Greater : QDepthTest::LessOrEqual));
        pass->addParameter(new QParameter("crowded", crowded ? 1.0F : 0.0F));
        pass->addRenderState(size);
        pass->addParameter(new QParameter("hidden", hidden ? 1.0F : 0.0F));
        passes.push_back(pass);
    }
    return passes;
}

/// Faint where a surface hides it, like the cage.
std::vector<QRenderPass*> ghostPasses() {
    std::vector<QRenderPass*> passes;
    for (const bool hidden : {true, false}) {
        passes.push_back(blended(makePass(Pass::Lines, "ghost", "ghost",
                                          hidden ? QDepthTest::Greater : QDepthTest::LessOrEqual)));
        passes.back()->addParameter(new QParameter("hidden", hidden ? 1.0F : 0.0F));
    }
    return passes;
}

QEffect* makeEffect(Qt3DCore::QNode* owner, const std::vector<QRenderPass*>& passes) {
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    for (QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    effect->setParent(owner);
    return effect;
}

Effects::CageEffects makeCageEffects(Qt3DCore::QNode* owner, bool crowded) {
    return {makeEffect(owner, cagePasses(Pass::Lines, "cage_lines", crowded)),
            makeEffect(owner, cagePasses(Pass::Points, "cage_points", crowded))};
}

}  // namespace

QFilterKey* keyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

Effects::Effects(Qt3DCore::QNode* owner)
    : lines(makeEffect(
          owner, {blended(makePass(Pass::Lines, "lines", "lines", QDepthTest::LessOrEqual))})),
      curves(makeEffect(
          owner, {blended(makePass(Pass::Curves, "lines", "hidden_curve", QDepthTest::Greater)),
                  blended(makePass(Pass::Curves, "lines", "lines", QDepthTest::LessOrEqual))})),
      cage(makeCageEffects(owner, false)),
      crowdedCage(makeCageEffects(owner, true)),
      ghost(makeEffect(owner, ghostPasses())),
      grid(makeEffect(owner,
                      {blended(makePass(Pass::Grid, "grid", "grid", QDepthTest::LessOrEqual))})),
      sky(makeEffect(owner, {makePass(Pass::Surface, "sky", "sky", QDepthTest::LessOrEqual,
                                      shaderText("sky.glsl"))})),
      resolve(
          makeEffect(owner, {makePass(Pass::Resolve, "screen", "resolve", QDepthTest::Always)})),
      outline(makeEffect(
          owner, {blended(makePass(Pass::Outline, "screen", "outline", QDepthTest::Always))})),
      overlay(makeEffect(
          owner, {blended(makePass(Pass::Overlay, "overlay", "overlay", QDepthTest::Always))})),
      owner_(owner) {}

QEffect* Effects::surface(const SurfaceStyle& style) const {
    QEffect*& effect = surfaces_[style];
    if (!effect) {
        std::vector passes{culling(style.culled, surfacePass(style.light))};
        if (style.outlined) {
            passes.push_back(culling(
                style.culled, blended(makePass(Pass::Mask, "lines", "mask", QDepthTest::Always))));
        }
        effect = makeEffect(owner_, passes);
    }
    return effect;
}

}  // namespace formwright
