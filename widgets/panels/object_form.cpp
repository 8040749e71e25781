#include "widgets/panels/object_form.h"

#include <QGridLayout>
#include <QLocale>

#include "model/scene/address.h"
#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/numbers.h"
#include "widgets/panels/link_field.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int columns = 3;

QString helpFor(const Parameter& parameter) {
    QString help = translated(parameter.help);
    if (parameter.type == ParameterType::Int || parameter.type == ParameterType::Float) {
        help +=
            u'\n' + tr("From %1 to %2.")
                        .arg(formatNumber(parameter.range.min), formatNumber(parameter.range.max));
    }
    return help + u'\n' + tr("On the command line: %1").arg(toQString(parameter.key));
}

QString textOf(const Statistic& statistic) {
    if (const auto* count = std::get_if<std::int64_t>(&statistic.value)) {
        return QLocale().toString(static_cast<qlonglong>(*count));
    }
    const auto* number = std::get_if<double>(&statistic.value);
    return number ? formatNumber(*number) : toQString(std::get<std::string>(statistic.value));
}

Scene withEdit(Scene scene, const Selection& selection, const Parameter& parameter,
               const FieldEdit& edit) {
    for (const ObjectId id : editableObjects(scene, selection)) {
        if (scene.at(id).describe(parameter.key) == &parameter) {
            scene = withValue(scene, {id, parameter.key, edit.element}, edit.value);
        }
    }
    return scene;
}

/// Moves the selected points so that their middle has this coordinate.
Scene withMiddleAt(const Scene& scene, const Selection& selection, const FieldEdit& edit) {
    Vec3 offset = Vec3::Zero();
    offset[*edit.element] =
        std::get<double>(edit.value) - boundsOfPoints(scene, selection).center()[*edit.element];
    return transformPoints(scene, selection, Affine(Eigen::Translation3d(offset)));
}

/// Sends a field's previews and commits through a LiveEdit.
template <typename Apply>
void bind(Field* field, LiveEdit& live, const QString& text, Apply apply) {
    const auto changeOf = [apply](const FieldEdit& edit) {
        return [apply, edit](const Scene& scene) { return apply(scene, edit); };
    };
    QObject::connect(field, &Field::previewed, field,
                     [=, &live](const FieldEdit& edit) { live.preview(text, changeOf(edit)); });
    QObject::connect(field, &Field::committed, field,
                     [=, &live](const FieldEdit& edit) { live.commit(text, changeOf(edit)); });
    QObject::connect(field, &Field::cancelled, field, [&live] { live.cancel(); });
}

}  // namespace

ObjectForm::ObjectForm(Editor& editor, const Object& object)
    : editor_(editor),
      id_(object.id),
      kindId_(object.kindId),
      edit_(editor),
      grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(10, 2, 4, 10);
    grid_->setHorizontalSpacing(4);
    grid_->setVerticalSpacing(5);
    grid_->setColumnMinimumWidth(0, 84);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(2, 24);
    addHeader(object);
    if (object.kind) {
        addHeading(translated(object.kind->label))->setToolTip(translated(object.kind->help));
        for (const InputSlot& slot : object.kind->inputs) {
            addInput(slot);
        }
        for (const Parameter& parameter : object.kind->parameters) {
            addParameter(parameter);
        }
        addSelectedPoints();
    }
    for (const PropertyGroup& group : propertyGroups()) {
        addHeading(translated(group.label));
        for (const std::string& key : group.keys) {
            addParameter(*object.describe(key));
        }
        if (&group == &propertyGroups().front()) {
            addParent();
        }
    }
    addStatistics();
    grid_->setRowStretch(grid_->rowCount(), 1);
    refresh();
}

void ObjectForm::refresh() {
    setEnabled(!editor_.scene().isLocked(id_));
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void ObjectForm::retire() {
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->blockSignals(true);
    }
    edit_.cancel();
}

void ObjectForm::addHeader(const Object& object) {
    QLabel* title = plainLabel({});
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = title->font();
    font.setPixelSize(15);
    font.setWeight(QFont::DemiBold);
    title->setFont(font);
    title->setToolTip(plainToolTip(toQString(object.kindId)));
    QLabel* problem = plainLabel({});
    problem->setObjectName("problem");
    problem->setWordWrap(true);
    problem->setMargin(7);
    problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid_->addWidget(title, 0, 0, 1, columns);
    grid_->addWidget(problem, 1, 0, 1, columns);
    refreshers_.emplace_back([=, this] {
        const auto others = static_cast<int>(editor_.selection().objects.size()) - 1;
        const QString name = toQString(this->object().name);
        const QString names = others > 0 ? tr("%1 and %2 more").arg(name).arg(others) : name;
        title->setText(editor_.scene().isLocked(id_) ? tr("%1 (locked)").arg(names) : names);
        const std::optional<Notice> notice = editor_.problemWith(id_);
        problem->setHidden(!notice);
        if (notice) {
            problem->setText(notice->text);
            setStyleProperty(problem, "role",
                             notice->level == Notice::Level::Error ? "error" : "warning");
        }
    });
}

QLabel* ObjectForm::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text, "heading");
    heading->setIndent(0);
    grid_->addWidget(heading, grid_->rowCount(), 0, 1, columns);
    return heading;
}

QLabel* ObjectForm::addRow(const QString& text, const QString& help, QWidget* control) {
    QLabel* label = plainLabel(text, "dim");
    label->setToolTip(plainToolTip(help));
    control->setToolTip(plainToolTip(help));
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(control, row, 1);
    return label;
}

void ObjectForm::addParameter(const Parameter& parameter) {
    const QString name = translated(parameter.label);
    Field* field = Field::make(parameter);
    QLabel* label = addRow(name, helpFor(parameter), field);
    const auto apply = [this, &parameter](const Scene& scene, const FieldEdit& edit) {
        return withEdit(scene, editor_.selection(), parameter, edit);
    };
    bind(field, edit_, tr("Set %1").arg(name), apply);
    if (parameter.type == ParameterType::Image) {
        connect(field, &Field::committed, this, [this] { editor_.showTextures(); });
    }

    QToolButton* reset = compactButton("reset", tr("Reset %1").arg(name));
    reset->setObjectName("reset " + field->objectName());
    grid_->addWidget(reset, grid_->rowCount() - 1, 2);
    reset->setFocusPolicy(Qt::TabFocus);
    connect(reset, &QToolButton::clicked, this, [=, this, &parameter] {
        editor_.edit(reset->text(),
                     [&](const Scene& scene) { return apply(scene, {parameter.defaultValue}); });
    });
    refreshers_.emplace_back([=, this, &parameter] {
        const Value& value = object().value(parameter.key);
        const bool applies = !parameter.applies || parameter.applies(object().parameters);
        field->display(value);
        label->setHidden(!applies);
        field->setHidden(!applies);
        reset->setHidden(!applies || !parameter.resettable ||
                         parameter.type == ParameterType::Data ||
                         sameValue(value, parameter.defaultValue));
    });
}

void ObjectForm::addSelectedPoints() {
    Field* field = Field::make({.key = "selected points",
                                .label = message("Selected points"),
                                .help = {},
                                .type = ParameterType::Vector,
                                .defaultValue = Vec3(0, 0, 0),
                                .range = {-maxCoordinate, maxCoordinate},
                                .unit = Unit::Metres});
    QLabel* label =
        addRow({}, tr("The middle of the selected control points, in the world."), field);
    bind(field, edit_, tr("Place Points"), [this](const Scene& scene, const FieldEdit& edit) {
        return withMiddleAt(scene, editor_.selection(), edit);
    });
    refreshers_.emplace_back([=, this] {
        const std::size_t count = editor_.selection().pointCount();
        label->setHidden(count == 0);
        field->setHidden(count == 0);
        if (count > 0) {
            label->setText(count == 1 ? tr("Point") : tr("%L1 points").arg(count));
            field->display(Vec3(boundsOfPoints(editor_.scene(), editor_.selection()).center()));
        }
    });
}

void ObjectForm::addParent() {
    auto* field = new LinkField(tr("Parent"), false);
    field->setObjectName("parent");
    addRow(tr("Parent"), tr("The object that it moves with."), field);
    connect(field, &LinkField::chosen, this, [this](const std::vector<ObjectId>& links) {
        editor_.edit(tr("Set Parent"), [&](const Scene& scene) {
            return reparent(scene, id_, links.empty() ? ObjectId::None : links.front());
        });
    });
    refreshers_.emplace_back([=, this] {
        if (!editor_.document().isInGesture()) {
            const ObjectId parent = object().parent;
            field->display(editor_.scene(), id_,
                           std::vector(parent == ObjectId::None ? 0 : 1, parent));
        }
    });
}

void ObjectForm::addInput(const InputSlot& slot) {
    const QString name = translated(slot.label);
    auto* field = new LinkField(name, slot.repeated);
    field->setObjectName(toQString(slot.key));
    addRow(name, translated(slot.help), field);
    connect(field, &LinkField::chosen, this, [=, this, &slot](const std::vector<ObjectId>& links) {
        editor_.edit(tr("Set %1").arg(name),
                     [&](const Scene& scene) { return setInputs(scene, id_, slot.key, links); });
    });
    refreshers_.emplace_back([=, this, &slot] {
        if (!editor_.document().isInGesture()) {
            const auto& inputs = object().inputs;
            field->display(
                editor_.scene(), id_,
                inputs.contains(slot.key) ? inputs.at(slot.key) : std::vector<ObjectId>());
        }
    });
}

void ObjectForm::addStatistics() {
    QLabel* heading = addHeading(tr("Result"));
    QLabel* values = plainLabel({});
    values->setIndent(6);
    QLabel* names = addRow({}, {}, values);
    refreshers_.emplace_back([=, this] {
        const auto result = editor_.evaluator().results().find(id_);
        QStringList left;
        QStringList right;
        if (result != editor_.evaluator().results().end() && result->second.output) {
            const Output& output = *result->second.output;
            left += tr("Triangles");
            right += QLocale().toString(static_cast<qulonglong>(output.triangleCount()));
            for (const Statistic& statistic : output.statistics) {
                left += translated(statistic.label);
                right += textOf(statistic);
            }
        }
        heading->setHidden(left.isEmpty());
        names->setText(left.join(u'\n'));
        values->setText(right.join(u'\n'));
    });
}

}  // namespace formwright
