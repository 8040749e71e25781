#include "widgets/panels/object_form.h"

#include <QLocale>
#include <QPushButton>
#include <QVBoxLayout>

#include "model/data/list_data.h"
#include "model/data/palette_data.h"
#include "model/kinds/breaking/cracks_kind.h"
#include "model/scene/address.h"
#include "model/scene/following.h"
#include "widgets/cracks/pattern_section.h"
#include "widgets/fields/field.h"
#include "widgets/fields/histogram.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/numbers.h"
#include "widgets/panels/key_button.h"
#include "widgets/panels/link_field.h"
#include "widgets/panels/missing_files.h"
#include "widgets/panels/palette_section.h"
#include "widgets/panels/points_section.h"
#include "widgets/script/constants_section.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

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

/// The parameter on each selected object that has it.
std::vector<Address> addressesOf(const Scene& scene, const Selection& selection,
                                 const Parameter& parameter) {
    std::vector<Address> addresses;
    for (const ObjectId id : editableObjects(scene, selection)) {
        if (scene.at(id).describe(parameter.key) == &parameter) {
            addresses.push_back({id, parameter.key});
        }
    }
    return addresses;
}

Scene withEdit(Scene scene, const Selection& selection, const Parameter& parameter,
               const FieldEdit& edit) {
    for (const Address& address : addressesOf(scene, selection, parameter)) {
        scene = withValue(scene, {address.object, address.key, edit.element}, edit.value);
    }
    return scene;
}

bool isPartOfPattern(const Parameter& parameter) {
    const std::array types{&CrackNodeList::type, &CrackEdgeList::type, &CrackAnchorList::type};
    return std::ranges::count(types, parameter.dataType) > 0 || parameter.key == "pattern";
}

bool anyApplies(const Object& object, const Message& section) {
    return std::ranges::any_of(object.kind->parameters, [&](const Parameter& parameter) {
        return parameter.section == section &&
               (!parameter.applies || parameter.applies(object.parameters));
    });
}

/// A section in which nothing was changed starts folded.
bool isUsed(const Object& object, const Message& section) {
    return std::ranges::any_of(object.kind->parameters, [&](const Parameter& parameter) {
        return parameter.section == section &&
               !sameValue(object.value(parameter.key), parameter.defaultValue);
    });
}

}  // namespace

ObjectForm::ObjectForm(Editor& editor, const Object& object, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      id_(object.id),
      kindId_(object.kindId),
      edit_(editor),
      column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(4, 2, 4, 10);
    column_->setSpacing(2);
    addHeader(object);
    auto* missing = new MissingFiles(editor_, id_);
    column_->addWidget(missing);
    refreshers_.emplace_back([missing] { missing->refresh(); });
    if (object.kind) {
        addKindSections(object);
    }
    addCommonSections(object);
    addStatistics();
    column_->addStretch();
}

void ObjectForm::refresh() {
    setEnabled(!editor_.scene().isLocked(id_));
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

void ObjectForm::retire() {
    for (QWidget* child : findChildren<QWidget*>()) {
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
    title->setIndent(6);
    column_->addWidget(title);
    column_->addWidget(problem);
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

FormSection* ObjectForm::addSection(const QString& title, bool open) {
    auto* section = new FormSection(title, open, this);
    connect(section, &FormSection::filled, this, &ObjectForm::refresh);
    column_->addWidget(section);
    return section;
}

void ObjectForm::addKindSections(const Object& object) {
    const Kind& kind = *object.kind;
    FormSection* own = addSection(translated(kind.label));
    own->setToolTip(plainToolTip(translated(kind.help)));
    for (const InputSlot& slot : kind.inputs) {
        addInput(own, slot);
    }
    if (object.hasHandles()) {
        auto* points = new PointsSection(editor_, edit_, object);
        column_->addWidget(points);
        refreshers_.emplace_back([points] { points->refresh(); });
    }
    std::map<QString, FormSection*> sections{{QString(), own}};
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.language) {
            addScript(own, parameter);
            continue;
        }
        if (parameter.dataType == &PaletteData::type) {
            auto* palette = new PaletteSection(editor_, edit_, id_);
            column_->addWidget(palette);
            refreshers_.emplace_back([palette] { palette->refresh(); });
            continue;
        }
        if (parameter.dataType == &CrackNodeList::type) {
            auto* pattern = new PatternSection(editor_, edit_);
            column_->addWidget(pattern);
            refreshers_.emplace_back([pattern] { pattern->refresh(); });
        }
        if (hasCrackPattern(object) && isPartOfPattern(parameter)) {
            continue;
        }
        const QString title = translated(parameter.section);
        if (!sections.contains(title)) {
            FormSection* section = addSection(title, isUsed(object, parameter.section));
            sections[title] = section;
            refreshers_.emplace_back([this, section, &parameter] {
                section->setHidden(!anyApplies(this->object(), parameter.section));
            });
        }
        FormSection* section = sections[title];
        section->whenOpen([this, section, &parameter] { addParameter(section, parameter); });
    }
}

void ObjectForm::addScript(FormSection* section, const Parameter& script) {
    auto* button = new QPushButton(tr("Edit the Script"));
    button->setObjectName("edit script");
    connect(button, &QPushButton::clicked, &editor_, &Editor::scriptRequested);
    section->addRow(translated(script.label), helpFor(script), button);
    auto* constants = new ConstantsSection(editor_, edit_, id_);
    column_->addWidget(constants);
    refreshers_.emplace_back([constants] { constants->refresh(); });
}

void ObjectForm::addCommonSections(const Object& object) {
    for (const PropertyGroup& group : propertyGroups()) {
        FormSection* section = addSection(translated(group.label));
        for (const std::string& key : group.keys) {
            addParameter(section, *object.describe(key));
        }
        if (&group != &propertyGroups().front()) {
            continue;
        }
        addParent(section);
        if (const InputSlot* slot = object.findSlot(followSlot().key)) {
            addInput(section, *slot);
            for (const Parameter& property : commonProperties()) {
                if (property.key.starts_with(slot->key)) {
                    addParameter(section, property,
                                 [this] { return this->object().followed() != ObjectId::None; });
                }
            }
        }
    }
}

void ObjectForm::addParameter(FormSection* section, const Parameter& parameter,
                              const std::function<bool()>& isRelevant) {
    const auto applies = [this, &parameter, isRelevant] {
        return (!parameter.applies || parameter.applies(object().parameters)) &&
               (!isRelevant || isRelevant());
    };
    if (applies()) {
        return addField(section, parameter, applies);
    }
    // Making and styling fields is most of what a form costs, and many never come to apply.
    refreshers_.emplace_back(
        [=, this, &parameter, row = section->reserveRow(), isMade = false]() mutable {
            if (!isMade && applies()) {
                isMade = true;
                section->fillRow(row, [&] { addField(section, parameter, applies); });
            }
        });
}

void ObjectForm::addField(FormSection* section, const Parameter& parameter,
                          const std::function<bool()>& applies) {
    const QString name = translated(parameter.label);
    Field* field = Field::make(parameter);
    const FormSection::Row row = section->addRow(name, helpFor(parameter), field);
    const auto apply = [this, &parameter](const Scene& scene, const FieldEdit& edit) {
        return withEdit(scene, editor_.selection(), parameter, edit);
    };
    edit_.bind(field, tr("Set %1").arg(name), apply);
    if (parameter.type == ParameterType::Image) {
        connect(field, &Field::committed, this, [this] { editor_.showTextures(); });
    }

    const bool canReset = parameter.resettable && parameter.type != ParameterType::Data;
    QToolButton* reset = canReset ? addResetButton(section, parameter) : nullptr;
    KeyButton* key = canAnimate(parameter.type) ? addKeyButton(section, parameter) : nullptr;

    refreshers_.emplace_back([=, this, &parameter] {
        const Value& value = object().value(parameter.key);
        const bool isShown = applies();
        field->display(value);
        row.setShown(isShown);
        if (reset) {
            reset->setHidden(!isShown || sameValue(value, parameter.defaultValue));
        }
        if (key) {
            key->setHidden(!isShown);
            key->refresh();
        }
    });
}

QToolButton* ObjectForm::addResetButton(FormSection* section, const Parameter& parameter) {
    QToolButton* reset = compactButton("reset", tr("Reset %1").arg(translated(parameter.label)));
    reset->setObjectName("reset " + toQString(parameter.key));
    section->setResetButton(reset);
    reset->setFocusPolicy(Qt::TabFocus);
    connect(reset, &QToolButton::clicked, this, [this, reset, &parameter] {
        editor_.edit(reset->text(), [&](const Scene& scene) {
            return withEdit(scene, editor_.selection(), parameter, {parameter.defaultValue});
        });
    });
    return reset;
}

KeyButton* ObjectForm::addKeyButton(FormSection* section, const Parameter& parameter) {
    auto* key = new KeyButton(editor_, translated(parameter.label), [this, &parameter] {
        return addressesOf(editor_.scene(), editor_.selection(), parameter);
    });
    key->setObjectName("key " + toQString(parameter.key));
    section->setKeyButton(key);
    return key;
}

void ObjectForm::addParent(FormSection* section) {
    auto* field = new LinkField(tr("Parent"), false);
    field->setObjectName("parent");
    section->addRow(tr("Parent"), tr("The object that it moves with."), field);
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

void ObjectForm::addInput(FormSection* section, const InputSlot& slot) {
    const QString name = translated(slot.label);
    auto* field = new LinkField(name, slot.repeated);
    field->setObjectName(toQString(slot.key));
    if (slot.accepts == PayloadType::Curve) {
        field->offerOnly([](const Object& other) { return other.kind && other.kind->path; });
    }
    section->addRow(name, translated(slot.help), field);
    connect(field, &LinkField::chosen, this, [=, this, &slot](const std::vector<ObjectId>& links) {
        editor_.edit(tr("Set %1").arg(name), [&](const Scene& scene) {
            return &slot == &followSlot()
                       ? follow(scene, id_, links.empty() ? ObjectId::None : links[0])
                       : setInputs(scene, id_, slot.key, links);
        });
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
    FormSection* section = addSection(tr("Result"));
    QLabel* values = plainLabel({});
    values->setIndent(6);
    QLabel* names = section->addRow({}, {}, values).label;
    auto* histogram = new Histogram;
    section->addWideRow(histogram);
    refreshers_.emplace_back([=, this] {
        QStringList left;
        QStringList right;
        std::pair<QString, std::vector<double>> spread;
        if (const Output* output = editor_.outputOf(id_)) {
            left += tr("Triangles");
            right += QLocale().toString(static_cast<qulonglong>(output->triangleCount()));
            for (const Statistic& statistic : output->statistics) {
                if (const auto* list = std::get_if<std::vector<double>>(&statistic.value)) {
                    spread = {translated(statistic.label), *list};
                } else {
                    left += translated(statistic.label);
                    right += fontMetrics().elidedText(textOf(statistic), Qt::ElideRight, 170);
                }
            }
        }
        histogram->display(spread.first, spread.second);
        section->setHidden(left.isEmpty());
        names->setText(left.join(u'\n'));
        values->setText(right.join(u'\n'));
    });
}

}  // namespace formwright
