#include "widgets/panels/points_section.h"

#include <QLabel>

#include "model/document/point_editing.h"
#include "model/document/selected_values.h"
#include "model/kinds/choices.h"
#include "model/words.h"
#include "widgets/fields/field.h"
#include "widgets/panels/key_button.h"

namespace formwright {
namespace {

/// Moves the selected points so that their middle has this coordinate.
Scene withMiddleAt(const Scene& scene, const Editor& editor, const FieldEdit& edit) {
    const Selection& selection = editor.selection();
    Vec3 offset = Vec3::Zero();
    offset[*edit.element] =
        std::get<double>(edit.value) - boundsOfPoints(scene, selection).center()[*edit.element];
    return dragPoints(scene, selection, Affine(Eigen::Translation3d(offset)),
                      editor.settings().pointEditing);
}

}  // namespace

PointsSection::PointsSection(Editor& editor, LiveEdit& edit, const Object& object)
    : FormSection(tr("Selection"), true), editor_(editor), edit_(edit), id_(object.id) {
    addPosition();
    for (const PointProperty& property : object.kind->points.properties) {
        addProperty(*object.kind, property);
    }
    addSoftRadius();
    addMirrorAxis();
}

void PointsSection::refresh() {
    bool any = false;
    for (const auto& [row, refresh] : rows_) {
        const bool shown = refresh();
        row.setShown(shown);
        any |= shown;
    }
    setHidden(!any);
}

void PointsSection::watch(const Row& row, std::function<bool()> refresh) {
    rows_.emplace_back(row, std::move(refresh));
}

void PointsSection::addPosition() {
    Field* field = Field::make({.key = "selected points",
                                .label = message("Selected points"),
                                .help = {},
                                .type = ParameterType::Vector,
                                .defaultValue = Vec3(0, 0, 0),
                                .range = {-maxCoordinate, maxCoordinate},
                                .unit = Unit::Metres});
    const Row row =
        addRow({}, tr("The middle of the selected control points, in the world."), field);
    edit_.bind(field, tr("Place Points"), [this](const Scene& scene, const FieldEdit& edit) {
        return withMiddleAt(scene, editor_, edit);
    });
    auto* key = new KeyButton(editor_, tr("Points"), [this] {
        return selectedPointValues(editor_.scene(), editor_.selection());
    });
    key->setObjectName("key points");
    setKeyButton(key);
    watch(row, [=, this] {
        const std::size_t count = editor_.selection().pointCount();
        key->setHidden(count == 0);
        if (count > 0) {
            row.label->setText(count == 1 ? tr("Point") : tr("%L1 points").arg(count));
            field->display(Vec3(boundsOfPoints(editor_.scene(), editor_.selection()).center()));
            key->refresh();
        }
        return count > 0;
    });
}

void PointsSection::addProperty(const Kind& kind, const PointProperty& property) {
    const QString name = translated(property.parameter.label);
    Field* field = Field::make(property.parameter);
    edit_.bind(field, tr("Set %1").arg(name),
               [this, &kind, &property](const Scene& scene, const FieldEdit& edit) {
                   return withProperty({scene, editor_.selection()}, kind, property, edit.value);
               });
    watch(addRow(name, translated(property.parameter.help), field), [this, field, &property] {
        const auto value = property.get(editor_.scene().at(id_).parameters,
                                        selectedPoints(editor_.selection(), id_));
        if (value) {
            field->display(*value);
        }
        return value.has_value();
    });
}

void PointsSection::addSoftRadius() {
    Field* field = Field::make({.key = "soft radius",
                                .label = message("Soft radius"),
                                .help = {},
                                .type = ParameterType::Float,
                                .defaultValue = 1.0,
                                .range = {1e-6, 1e9},
                                .unit = Unit::Metres});
    const auto change = [this](const FieldEdit& edit) {
        PointEditing editing = editor_.settings().pointEditing;
        editing.softRadius = std::get<double>(edit.value);
        editor_.set(&EditorSettings::pointEditing, editing);
    };
    connect(field, &Field::previewed, this, change);
    connect(field, &Field::committed, this, change);
    const QString help =
        tr("Points this near to the selected ones follow them in part. The wheel changes it during "
           "a drag.");
    watch(addRow(field->accessibleName(), help, field), [this, field] {
        field->display(editor_.settings().pointEditing.softRadius);
        return editor_.settings().pointEditing.soft;
    });
}

void PointsSection::addMirrorAxis() {
    Field* field = Field::make({.key = "mirror axis",
                                .label = message("Mirror across"),
                                .help = {},
                                .type = ParameterType::Choice,
                                .defaultValue = std::string("x"),
                                .choices = axisChoices()});
    connect(field, &Field::committed, this, [this](const FieldEdit& edit) {
        PointEditing editing = editor_.settings().pointEditing;
        editing.mirror = axisOf({{"axis", edit.value}}, "axis");
        editor_.set(&EditorSettings::pointEditing, editing);
    });
    const QString help =
        tr("A point's twin on the other side of the object's origin, along this axis, moves as its "
           "mirror image.");
    watch(addRow(field->accessibleName(), help, field), [this, field] {
        const std::optional<int> axis = editor_.settings().pointEditing.mirror;
        field->display(axisChoices()[axis.value_or(0)].id);
        return axis.has_value();
    });
}

}  // namespace formwright
