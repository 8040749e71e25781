#include "model/kinds/patches/commands.h"

#include "geometry/patches/quilt_axis.h"
#include "geometry/quilting/caps.h"
#include "geometry/quilting/copies.h"
#include "geometry/quilting/edge_edits.h"
#include "geometry/quilting/line_edits.h"
#include "geometry/quilting/line_removal.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/thicken.h"
#include "geometry/quilting/welding.h"
#include "geometry/quilting/wrapping.h"
#include "model/kinds/patches/net_access.h"
#include "model/kinds/patches/texture_command.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

using Commands = std::vector<PointCommand>;

PointEdit asPointEdit(NetEdit edit) {
    return {valuesOf(std::move(edit.net)), std::move(edit.selection)};
}

PointEdit asPointEdit(ControlNet net) {
    return {valuesOf(std::move(net))};
}

PointEdit asPointEdit(Indices selection) {
    return {{}, std::move(selection)};
}

/// Runs edit(net, picked, options) or edit(net, picked). It returns a NetEdit, or a net whose
/// points keep their indices, or only a selection.
template <typename Edit>
auto running(Edit edit) {
    return [edit](const Values& values, PointIndices points, const Values& options) {
        const ControlNet& net = netOf(values);
        const Picked picked = ownPoints(net, points);
        if (net.quilts().empty()) {
            throw InvalidEdit(message("it has no patches"));
        }
        if (picked.empty() && !points.empty()) {
            throw InvalidEdit(
                message("select points of the surface itself, and not only of a detail layer"));
        }
        if constexpr (std::is_invocable_v<Edit, const ControlNet&, Picked, const Values&>) {
            return asPointEdit(edit(net, picked, options));
        } else {
            return asPointEdit(edit(net, picked));
        }
    };
}

/// Runs edit(net, picked, direction).
template <typename Edit>
auto running(Edit edit, Direction direction) {
    return running(
        [=](const ControlNet& net, Picked picked) { return edit(net, picked, direction); });
}

std::vector<Direction> directionsOf(const Values& options) {
    const auto& id = options.get<std::string>("direction");
    if (id == "both") {
        return {Direction::U, Direction::V};
    }
    return {id == "u" ? Direction::U : Direction::V};
}

Indices pointsOfPickedQuilts(const ControlNet& net, Picked picked) {
    return pointsOfQuilts(net.quilts(), pickedQuilts(net, picked));
}

Commands selectionCommands() {
    return {
        {.id = "select-row",
         .label = message("Select &Row"),
         .keys = "Alt+R",
         .keepsIndices = true,
         .run = running(pointsOfLines, Direction::V)},
        {.id = "select-column",
         .label = message("Select Co&lumn"),
         .keys = "Alt+C",
         .keepsIndices = true,
         .run = running(pointsOfLines, Direction::U)},
        {.id = "select-quilt",
         .label = message("Select &Quilt"),
         .keys = "Ctrl+L",
         .keepsIndices = true,
         .run = running(pointsOfPickedQuilts)},
    };
}

Commands lineCommands() {
    const auto insertHalfway = [](const ControlNet& net, Picked picked, Direction direction) {
        return insertLines(net, picked, direction);
    };
    const auto insertAt = [](const ControlNet& net, Picked picked, const Values& options) {
        return insertLines(net, picked, directionsOf(options)[0], options.get<double>("position"));
    };
    const Parameter line =
        choiceParameter("direction", message("Line"), message("Which way the new line runs."),
                        {{"v", message("Row")}, {"u", message("Column")}});
    const Parameter position{.key = "position",
                             .label = message("Position"),
                             .help = message("How far across its patch the new line lies."),
                             .type = ParameterType::Float,
                             .defaultValue = 0.5,
                             .range = {0.01, 0.99},
                             .slider = Range{0.01, 0.99}};
    return {
        {.id = "insert-row",
         .label = message("Insert &Row"),
         .keys = "Ctrl+R",
         .needsPoints = false,
         .run = running(insertHalfway, Direction::V)},
        {.id = "insert-column",
         .label = message("Insert &Column"),
         .keys = "Ctrl+Shift+R",
         .needsPoints = false,
         .run = running(insertHalfway, Direction::U)},
        {.id = "insert-at",
         .label = message("Insert &At…"),
         .options = {line, position},
         .needsPoints = false,
         .run = running(insertAt)},
        {.id = "delete-row",
         .label = message("&Delete Row"),
         .run = running(deleteLines, Direction::V)},
        {.id = "delete-column",
         .label = message("Delete Co&lumn"),
         .run = running(deleteLines, Direction::U)},
        {.id = "split", .label = message("&Split"), .run = running(splitQuilts)},
    };
}

Plane mirrorPlane(const ControlNet& net, Picked picked, const Values& options) {
    const auto& about = options.get<std::string>("about");
    if (about == "edge") {
        return planeOfSide(net, picked);
    }
    const auto& at = options.get<std::string>("at");
    const Box bounds = boundsOfQuilts(net, picked);
    const Vec3 point = at == "origin" ? Vec3::Zero() : (at == "low" ? bounds.min() : bounds.max());
    return {Vec3(Vec3::Unit(about.front() - 'x')), point};
}

Commands buildingCommands() {
    const auto thicken = [](const ControlNet& net, Picked picked, const Values& options) {
        return thickenQuilts(net, picked, options.get<double>("thickness"));
    };
    const auto mirror = [](const ControlNet& net, Picked picked, const Values& options) {
        return mirrorQuilts(net, picked, mirrorPlane(net, picked, options));
    };
    const Parameter thickness = metresParameter(
        "thickness", message("Thickness"), message("How far behind the surface its back lies."),
        0.125, {0.0001, 10000}, {0.01, 1});
    const Parameter about =
        choiceParameter("about", message("Across"),
                        message("The axis that the mirror faces along, or the selected edge."),
                        {{"x", Message::verbatim("X")},
                         {"y", Message::verbatim("Y")},
                         {"z", Message::verbatim("Z")},
                         {"edge", message("Selected Edge")}});
    Parameter at =
        choiceParameter("at", message("At"), message("Where on that axis the mirror stands."),
                        {{"high", message("High Side")},
                         {"low", message("Low Side")},
                         {"origin", message("Origin")}});
    at.applies = [](const Values& options) { return options.get<std::string>("about") != "edge"; };
    return {
        {.id = "extrude",
         .label = message("E&xtrude Edge"),
         .keys = "X",
         .run = running(extrudeSides)},
        {.id = "flatten",
         .label = message("&Flatten Edge"),
         .keepsIndices = true,
         .run = running(flattenLines)},
        {.id = "cap",
         .label = message("&Cap"),
         .keys = "Shift+C",
         .needsPoints = false,
         .run = running(capEnds)},
        {.id = "thicken",
         .label = message("T&hicken…"),
         .options = {thickness},
         .needsPoints = false,
         .run = running(thicken)},
        {.id = "mirror",
         .label = message("&Mirror…"),
         .keys = "Ctrl+M",
         .options = {about, at},
         .needsPoints = false,
         .run = running(mirror)},
    };
}

Commands joiningCommands() {
    const auto weldWithin = [](const ControlNet& net, Picked picked, const Values& options) {
        return weldNearby(net, picked, options.get<double>("distance"));
    };
    const auto closeCylinder = [](const ControlNet& net, Picked picked, const Values& options) {
        return closeQuilts(net, picked, directionsOf(options));
    };
    const auto closeTorus = [](const ControlNet& net, Picked picked) {
        return closeQuilts(net, picked, bothDirections);
    };
    const Parameter distance = metresParameter(
        "distance", message("Distance"), message("Points this near to each other become one."),
        0.01, {0, 10000}, {0, 0.5});
    const Parameter rings =
        choiceParameter("direction", message("Rings"), message("The lines that become closed."),
                        {{"u", message("Rows")}, {"v", message("Columns")}});
    return {
        {.id = "weld",
         .label = message("&Weld Points"),
         .keys = "Shift+W",
         .run = running(weldPoints)},
        {.id = "weld-nearby",
         .label = message("Weld by &Distance…"),
         .options = {distance},
         .needsPoints = false,
         .run = running(weldWithin)},
        {.id = "unweld", .label = message("&Unweld"), .run = running(unweldPoints)},
        {.id = "close-cylinder",
         .label = message("Close into &Cylinder…"),
         .options = {rings},
         .needsPoints = false,
         .run = running(closeCylinder)},
        {.id = "close-torus",
         .label = message("Close into &Torus"),
         .needsPoints = false,
         .run = running(closeTorus)},
        {.id = "open",
         .label = message("Cut &Open"),
         .needsPoints = false,
         .run = running(openQuilts)},
    };
}

Commands gridCommands() {
    const auto raise = [](const ControlNet& net, Picked picked, const Values& options) {
        return raiseDegree(net, picked, directionsOf(options));
    };
    const Parameter along = choiceParameter(
        "direction", message("Along"), message("The lines that get more control points."),
        {{"both", message("Rows and Columns")}, {"u", message("Rows")}, {"v", message("Columns")}});
    return {
        {.id = "invert",
         .label = message("&Invert"),
         .keys = "Shift+I",
         .needsPoints = false,
         .keepsIndices = true,
         .run = running(invertQuilts)},
        {.id = "transpose",
         .label = message("&Transpose"),
         .keys = "Shift+T",
         .needsPoints = false,
         .keepsIndices = true,
         .run = running(transposeQuilts)},
        {.id = "raise-degree",
         .label = message("Raise De&gree…"),
         .options = {along},
         .needsPoints = false,
         .run = running(raise)},
        {.id = "to-bezier",
         .label = message("Convert to &Bézier"),
         .needsPoints = false,
         .run = running(convertToBezier)},
    };
}

Commands quiltCommands() {
    return {
        {.id = "duplicate", .label = message("D&uplicate Quilts"), .run = running(duplicateQuilts)},
        {.id = "delete", .label = message("&Delete Quilts"), .run = running(deleteQuilts)},
    };
}

}  // namespace

std::vector<PointCommand> patchCommands() {
    Commands all;
    const auto add = [&all](Commands commands, int section, const Message& submenu = {}) {
        for (PointCommand& command : commands) {
            command.section = section;
            command.submenu = submenu;
            all.push_back(std::move(command));
        }
    };
    add(selectionCommands(), 0);
    add(lineCommands(), 1, message("R&ows and Columns"));
    add(joiningCommands(), 1, message("&Weld and Close"));
    add(buildingCommands(), 2);
    add({textureCommand()}, 2);
    add(gridCommands(), 3);
    add(quiltCommands(), 4);
    return all;
}

}  // namespace formwright
