#include "widgets/viewport/media.h"

#include "model/scene/transform.h"

namespace formwright {
namespace {

void setSun(const Sunlight& sun, Uniforms& uniforms) {
    uniforms.set("toSun", sun.direction);
    uniforms.set("sunColour", sun.colour);
}

}  // namespace

SurfaceStyle::Light lightOf(const Medium& medium) {
    using enum SurfaceStyle::Light;
    if (const auto* planet = std::get_if<PlanetLook>(&medium)) {
        return planet->layer == PlanetLook::Layer::Air ? Air : Planet;
    }
    return std::holds_alternative<WaterLook>(medium) ? Water : Glow;
}

void Media::show(const Shape& shape, const Affine& toWorld, bool hasSky) {
    toOwn_ = isSingular(toWorld) ? Affine::Identity() : toWorld.inverse();
    if (!shape.ripples.image.isNull()) {
        if (!ripples_) {
            ripples_.emplace(parent_, ImageTexture::Sampling::Tiled);
        }
        ripples_->setImage(shape.ripples.image);
        steepest_ = shape.ripples.steepest;
    }
    if (!shape.openSea || !hasSky) {
        if (sky_) {
            sky_->hide();
        }
        return;
    }
    if (!sky_) {
        skyPaint_.emplace(parent_, effects_.sky);
        sky_.emplace(screenQuad(parent_));
    }
    skyPaint_->uniforms.setMatrix("worldToObject", toOwn_.matrix());
    setSun(shape.openSea->sun, skyPaint_->uniforms);
    sky_->draw(skyPaint_->material, 0, 4);
}

void Media::setUniforms(const Medium& medium, Uniforms& uniforms) const {
    uniforms.setMatrix("worldToObject", toOwn_.matrix());
    if (const auto* water = std::get_if<WaterLook>(&medium)) {
        setSun(water->sun, uniforms);
        uniforms.set("ripples", QVariant::fromValue(ripples_->texture()));
        uniforms.set("steepest", steepest_);
        uniforms.set("tileSize", water->side);
    } else if (const auto* planet = std::get_if<PlanetLook>(&medium)) {
        setSun(planet->sun, uniforms);
        uniforms.set("radius", planet->radius);
        uniforms.set("airDepth", planet->airDepth / planet->radius);
        uniforms.set("airTint", planet->airTint);
        uniforms.set("haze", planet->haze);
        uniforms.set("wet", planet->layer == PlanetLook::Layer::Sea ? 1.0 : 0.0);
    }
}

}  // namespace formwright
