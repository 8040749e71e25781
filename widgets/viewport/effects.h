#pragma once

#include <map>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace formwright {

/// The steps of a frame, in the order they are drawn.
enum class Pass { Mask, Surface, Grid, Lines, Curves, Points, Resolve, Outline, Overlay };

Qt3DRender::QFilterKey* keyOf(Pass pass);

/// Which way a surface is drawn.
struct SurfaceStyle {
    enum class Light {
        Studio,
        TexturedStudio,
        TriplanarStudio,
        Baked,
        Zebra,
        Water,
        Planet,
        Air,
        Glow
    };

    /// The winding on the screen of the faces that are left out.
    enum class Culled { None, Clockwise, CounterClockwise };

    Light light;
    Culled culled;
    bool outlined;  ///< It also draws into the mask that `outline` traces.

    auto operator<=>(const SurfaceStyle&) const = default;
};

/// The shaders of resources/shaders, with the state that each is drawn in.
class Effects {
public:
    explicit Effects(Qt3DCore::QNode* owner);

    /// Made when first asked for.
    Qt3DRender::QEffect* surface(const SurfaceStyle& style) const;

    struct CageEffects {
        Qt3DRender::QEffect* lines;
        Qt3DRender::QEffect* points;
    };

    Qt3DRender::QEffect* lines;
    Qt3DRender::QEffect* curves;
    CageEffects cage;
    CageEffects crowdedCage;
    Qt3DRender::QEffect* ghost;
    Qt3DRender::QEffect* grid;
    Qt3DRender::QEffect* sky;
    Qt3DRender::QEffect* resolve;  ///< Qt3D's own blit fails on a multisampled buffer.
    Qt3DRender::QEffect* outline;
    Qt3DRender::QEffect* overlay;

private:
    Qt3DCore::QNode* owner_;
    mutable std::map<SurfaceStyle, Qt3DRender::QEffect*> surfaces_;
};

}  // namespace formwright
