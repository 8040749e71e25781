#pragma once

#include <functional>
#include <optional>
#include <span>

#include "model/scene/parameter.h"

namespace formwright {

/// Some of an object's handles, sorted.
using PointIndices = std::span<const std::uint32_t>;

/// What a command did to an object.
struct PointEdit {
    Values changed{};                                       ///< The parameters that it set.
    std::optional<std::vector<std::uint32_t>> selection{};  ///< The points to select afterwards.
};

/// Something that the user can do to the selected control points. Menus derive from these.
struct PointCommand {
    std::string id;  ///< The Delete key runs the one called `delete`.
    Message label;
    std::string keys{};
    Message submenu{};  ///< Empty puts it in the kind's own menu.
    int section = 0;    ///< A line parts neighbours in a menu that differ in this.

    /// What it asks for first, in a dialog that shows the result live.
    std::vector<Parameter> options{};

    /// If false, it runs on the whole object when no point is selected.
    bool needsPoints = true;

    /// Whether every point keeps its index. If not, it is refused while points have keyframes.
    bool keepsIndices = false;

    /// Throws an Error that says why it cannot be done, and what would work.
    std::function<PointEdit(const Values& values, PointIndices points, const Values& options)>
        run{};
};

/// A value of the selected points, or of what they belong to, that the inspector edits.
struct PointProperty {
    Parameter parameter;

    /// Nothing hides it. It is called at every redraw. No points stands for the whole object.
    std::function<std::optional<Value>(const Values&, PointIndices)> get;

    /// Returns the parameters that change. Every point keeps its index.
    std::function<Values(const Values&, PointIndices, const Value&)> set;
};

/// Where a gesture takes some points, from where they were when it began.
struct PointDrag {
    std::span<const PointMove> moves;
    bool mirrors = false;  ///< The points were reflected, as by a negative scale.

    /// How the gesture turns and scales, in the object's space. One point alone cannot show that.
    Eigen::Matrix3d turn = Eigen::Matrix3d::Identity();
};

/// How a kind's control points are shown and edited. Every member may be empty.
struct PointTools {
    Message menu{};
    std::vector<PointCommand> commands{};
    std::vector<PointProperty> properties{};

    /// Returns the parameters that change, with whatever else must move to keep joints smooth.
    std::function<Values(const Values&, const PointDrag&)> drag{};

    /// The handles as they are drawn at a time, where that differs from how they are stored.
    std::function<Handles(const Values&, double time)> show{};

    /// Whether show() depends on the time.
    std::function<bool(const Values&)> isDriven{};
};

}  // namespace formwright
