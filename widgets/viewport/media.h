#pragma once

#include "widgets/display/shape.h"
#include "widgets/viewport/effects.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

SurfaceStyle::Light lightOf(const Medium& medium);

/// What the media of one object need besides their parts: the ripples' texture, and the sky.
class Media {
public:
    Media(Qt3DCore::QEntity* parent, const Effects& effects) : parent_(parent), effects_(effects) {}

    void show(const Shape& shape, const Affine& toWorld, bool hasSky);

    /// After show().
    void setUniforms(const Medium& medium, Uniforms& uniforms) const;

private:
    Qt3DCore::QEntity* parent_;
    const Effects& effects_;
    Affine toOwn_ = Affine::Identity();
    double steepest_ = 0;
    std::optional<ImageTexture> ripples_;
    std::optional<Paint> skyPaint_;
    std::optional<Drawable> sky_;
};

}  // namespace formwright
