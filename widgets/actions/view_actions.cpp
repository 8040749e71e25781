#include <cmath>

#include "widgets/actions/standard_actions.h"
#include "widgets/fields/numbers.h"
#include "widgets/interaction/navigation.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double orbitStep = 15;
constexpr double zoomStep = 0.8;
constexpr Range gridSteps{1.0 / 4096, 4096};

/// An action that changes the view under the pointer.
Action viewing(Editor& editor, Action action, const std::function<void(View&)>& change) {
    action.run = [&editor, change] {
        change(editor.views().active());
        emit editor.viewChanged();
    };
    return action;
}

void addCameraActions(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto along = [&editor](int axis, bool fromPositive, Action action) {
        return viewing(editor, std::move(action),
                       [=](View& view) { view.camera.lookAlong(axis, fromPositive); });
    };
    const auto orbit = [&editor](double yaw, double pitch, Action action) {
        action.viewportOnly = true;
        return viewing(editor, std::move(action), [=](View& view) { orbitBy(view, yaw, pitch); });
    };
    const auto zoom = [&editor](double factor, Action action) {
        return viewing(editor, std::move(action), [&editor, factor](View& view) {
            zoomAt(view, editor.display(), QRectF(view.rect).center(), factor);
        });
    };
    const auto perspective = [](View& view) {
        view.camera = {.target = view.camera.target,
                       .distance = view.camera.distance,
                       .lens = view.camera.lens};
    };
    const auto project = [](View& view) { view.camera.orthographic = !view.camera.orthographic; };

    actions.startSection(menu);
    actions.add(viewing(editor, {"view-perspective", tr("&Perspective"), "", "1"}, perspective));
    actions.add(along(1, true, {"view-top", tr("&Top"), "", "2"}));
    actions.add(along(2, true, {"view-front", tr("&Front"), "", "3"}));
    actions.add(along(0, true, {"view-side", tr("&Side"), "", "4"}));
    actions.add(along(1, false, {"view-bottom", tr("&Bottom"), "", "Ctrl+2"}));
    actions.add(along(2, false, {"view-back", tr("Bac&k"), "", "Ctrl+3"}));
    actions.add(along(0, false, {"view-left", tr("&Left"), "", "Ctrl+4"}));
    actions.add(
        viewing(editor, {"view-projection", tr("&Orthographic or Perspective"), "", "5"}, project));
    actions.add({.id = "wide-angle",
                 .text = tr("&Wide Angle"),
                 .run =
                     [&editor] {
                         editor.views().setWideAngle(!editor.views().isWideAngle());
                         emit editor.viewChanged();
                     },
                 .checked = [&editor] { return editor.views().isWideAngle(); }});

    actions.startSection(menu);
    actions.add(orbit(-orbitStep, 0, {"orbit-left", tr("Orbit Left"), "", "Left"}));
    actions.add(orbit(orbitStep, 0, {"orbit-right", tr("Orbit Right"), "", "Right"}));
    actions.add(orbit(0, orbitStep, {"orbit-up", tr("Orbit Up"), "", "Up"}));
    actions.add(orbit(0, -orbitStep, {"orbit-down", tr("Orbit Down"), "", "Down"}));
    actions.add(zoom(zoomStep, {"zoom-in", tr("Zoom &In"), "", "+; ="}));
    actions.add(zoom(1 / zoomStep, {"zoom-out", tr("Zoom O&ut"), "", "-"}));
}

void addFrameRateActions(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    actions.startSection(menu);
    for (const int rate : {0, 15, 30, 60}) {
        const QString text = rate == 0 ? tr("&Off") : tr("&%1 Frames a Second").arg(rate);
        actions.add(choosing(editor, &EditorSettings::targetFrameRate, rate,
                             {QString("frame-rate-%1").arg(rate), text}));
    }
}

/// From the automatic step, it starts at the power of two that is nearest to what the view shows.
void scaleGrid(Editor& editor, double factor) {
    const double chosen = editor.settings().snapStep;
    const double step =
        factor *
        (chosen > 0 ? chosen : std::exp2(std::round(std::log2(gridStep(editor.views().active())))));
    if (factor < 1 ? step >= gridSteps.min : step <= gridSteps.max) {
        editor.setSnapStep(step, true);
        emit editor.reported(tr("Snap step %1").arg(formatLength(step)));
    }
}

}  // namespace

void addViewActions(ActionRegistry& actions, Editor& editor) {
    const QStringList menu{tr("&View")};
    const auto shading = [&editor](Shading mode, Action action) {
        return choosing(editor, &EditorSettings::shading, mode, std::move(action));
    };
    const auto toggleFourWay = [&editor] {
        editor.views().setFourWay(!editor.views().isFourWay());
        emit editor.viewChanged();
    };
    const auto isFourWay = [&editor] { return editor.views().isFourWay(); };

    actions.startSection(menu);
    actions.add({"frame-selection", tr("Frame &Selection"), "frame", "F",
                 [&editor] { editor.frameSelection(); }});
    actions.add({"frame-all", tr("Frame &All"), "", "Shift+F", [&editor] { editor.frameAll(); }});

    addCameraActions(actions, editor, menu + QStringList{tr("&Camera")});

    actions.startSection(menu);
    actions.add(shading(Shading::Shaded, {"shaded", tr("S&haded"), "shaded", "6"}));
    actions.add(shading(Shading::Textured, {"textured", tr("&Textured"), "textured", "7"}));
    actions.add(shading(Shading::Wireframe, {"wireframe", tr("&Wireframe"), "wireframe", "8"}));
    actions.add(
        shading(Shading::ShadedWire, {"shaded-wire", tr("Shaded with W&ire"), "shaded-wire", "9"}));
    actions.add(shading(Shading::Zebra, {"zebra", tr("&Zebra"), "zebra", "0"}));

    addFrameRateActions(actions, editor, menu + QStringList{tr("Target Frame &Rate")});

    actions.startSection(menu);
    actions.add({"four-views", tr("&Four Views"), "four-views", "V", toggleFourWay, {}, isFourWay});
    actions.add(
        toggling(editor, &EditorSettings::showGrid, {"grid", tr("&Grid"), "grid", "Shift+G"}));
    actions.add(
        {"grid-finer", tr("Ha&lve the Grid Step"), "", "[", [&editor] { scaleGrid(editor, 0.5); }});
    actions.add({"grid-coarser", tr("&Double the Grid Step"), "", "]",
                 [&editor] { scaleGrid(editor, 2); }});
}

}  // namespace formwright
