#include "widgets/viewport/effects.h"

#include <QFile>

#include <Qt3DRender/QBlendEquationArguments>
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

QByteArray shaderSource(const QString& name) {
    QByteArray source;
    for (const QString& part : {QStringLiteral("common.glsl"), name}) {
        if (QFile file(":/shaders/" + part); file.open(QIODevice::ReadOnly)) {
            source += file.readAll();
        }
    }
    return source;
}

QRenderPass* makePass(Pass step, const QString& vertex, const QString& fragment,
                      QDepthTest::DepthFunction depth) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(vertex + ".vert"));
    program->setFragmentShaderCode(shaderSource(fragment + ".frag"));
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
    const bool drawsLines = pass->filterKeys().front()->value() == static_cast<int>(Pass::Lines);
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(drawsLines ? QBlendEquationArguments::SourceAlpha
                                   : QBlendEquationArguments::One);
    blend->setSourceAlpha(QBlendEquationArguments::One);
    blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    pass->addRenderState(blend);
    pass->addRenderState(new QNoDepthMask);
    return pass;
}

/// Set back a little, so that wires on the surface win the depth test.
QRenderPass* surfacePass() {
    auto* offset = new QPolygonOffset;
    offset->setScaleFactor(1);
    offset->setDepthSteps(2);
    QRenderPass* pass = makePass(Pass::Surface, "surface", "surface", QDepthTest::Less);
    pass->addRenderState(offset);
    return pass;
}

/// The cage is drawn twice: faint where a surface hides it, and in full where none does.
std::vector<QRenderPass*> cagePasses(Pass step, const QString& fragment) {
    std::vector<QRenderPass*> passes;
    for (const bool hidden : {true, false}) {
        auto* size = new QPointSize;
        size->setSizeMode(QPointSize::Programmable);
        QRenderPass* pass = blended(makePass(
            step, "cage", fragment, hidden ? QDepthTest::Greater : QDepthTest::LessOrEqual));
        pass->addRenderState(size);
        pass->addParameter(new QParameter("hidden", hidden ? 1.0F : 0.0F));
        passes.push_back(pass);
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

}  // namespace

QFilterKey* keyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

Effects::Effects(Qt3DCore::QNode* owner)
    : surface(makeEffect(owner, {surfacePass()})),
      outlinedSurface(makeEffect(
          owner,
          {surfacePass(), blended(makePass(Pass::Mask, "lines", "mask", QDepthTest::Always))})),
      lines(makeEffect(
          owner, {blended(makePass(Pass::Lines, "lines", "lines", QDepthTest::LessOrEqual))})),
      cageLines(makeEffect(owner, cagePasses(Pass::Lines, "cage_lines"))),
      cagePoints(makeEffect(owner, cagePasses(Pass::Points, "cage_points"))),
      grid(makeEffect(owner,
                      {blended(makePass(Pass::Grid, "grid", "grid", QDepthTest::LessOrEqual))})),
      resolve(
          makeEffect(owner, {makePass(Pass::Resolve, "screen", "resolve", QDepthTest::Always)})),
      outline(makeEffect(
          owner, {blended(makePass(Pass::Outline, "screen", "outline", QDepthTest::Always))})),
      overlay(makeEffect(
          owner, {blended(makePass(Pass::Overlay, "overlay", "overlay", QDepthTest::Always))})) {}

}  // namespace formwright
