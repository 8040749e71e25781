#include "geometry/terrain/ground_colours.h"

#include "geometry/core/blends.h"

namespace formwright {

Vec3f colourOf(const GroundSpot& spot, const GroundColours& colours) {
    const float height = spot.height + 0.06F * spot.patches;
    const float gully = smoothStep(4, 40, spot.drained);

    // Woods are darker than meadows, and keep to the wet ground.
    const Vec3f wood = colours.lowland.cwiseProduct(Vec3f(0.58F, 0.72F, 0.68F));
    Vec3f colour =
        mixed(colours.lowland, wood, smoothStep(-0.35F, 0.45F, 0.2F * gully - spot.patches));
    const Vec3f heath = 0.5F * colours.lowland + 0.33F * colours.sand;
    colour = mixed(colour, heath, smoothStep(colours.treeLine - 0.2F, colours.treeLine, height));
    const Vec3f dune = colours.sand.cwiseProduct(Vec3f(0.98F, 0.86F, 0.74F));
    colour = mixed(colour, mixed(colours.sand, dune, smoothStep(-0.5F, 0.5F, spot.patches)),
                   spot.dryness);
    colour = mixed(colour, colours.sand, smoothStep(0.02F, 0.006F, spot.height));

    const float bare =
        std::max(smoothStep(0.84F, 0.7F, spot.levelness + 0.04F * spot.patches),
                 smoothStep(colours.treeLine - 0.03F, colours.treeLine + 0.12F, height));
    colour = mixed(colour, colours.rock * (0.94F + 0.12F * spot.patches + 0.12F * gully), bare);

    // Snow lies lower in gullies, and slides off cliffs.
    const float snowy = smoothStep(colours.snowLine, colours.snowLine + 0.05F,
                                   height + 0.08F * gully + 0.3F * (spot.levelness - 0.85F)) *
                        smoothStep(0.55F, 0.68F, spot.levelness);
    return mixed(colour, colours.snow, std::max(snowy, spot.frost)).cwiseMax(0).cwiseMin(1);
}

Vec3f waterColour(const Vec3f& deep, float depth) {
    const Vec3f shallow = (deep + Vec3f(0.16F, 0.3F, 0.22F)).cwiseMin(1);
    return mixed(shallow, deep, std::sqrt(std::clamp(depth, 0.0F, 1.0F)));
}

}  // namespace formwright
