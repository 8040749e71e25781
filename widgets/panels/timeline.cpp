#include "widgets/panels/timeline.h"

#include <QBoxLayout>

#include "widgets/fields/labels.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/time_ruler.h"
#include "widgets/style/icons.h"

namespace formwright {
namespace {

NumberField* addField(QHBoxLayout* row, const QString& name, Range range, bool whole) {
    auto* field = new NumberField({.range = range, .whole = whole});
    field->setAccessibleName(name);
    field->setFixedWidth(54);
    row->addSpacing(8);
    row->addWidget(plainLabel(name, "dim"));
    row->addSpacing(3);
    row->addWidget(field);
    return field;
}

}  // namespace

Timeline::Timeline(Editor& editor, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      edit_(editor),
      buttons_(new QHBoxLayout),
      row_(new QHBoxLayout) {
    setObjectName("timelinePanel");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row_->setSpacing(1);
    row_->addLayout(buttons_);
    addFrameField();
    row_->addStretch();
    addSettingField(tr("From"), &SceneSettings::firstFrame, {0, maxFrame});
    addSettingField(tr("To"), &SceneSettings::lastFrame, {1, maxFrame});
    addSettingField(tr("FPS"), &SceneSettings::frameRate, {1, 1000});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 8, 2);
    column->setSpacing(2);
    column->addLayout(row_);
    column->addWidget(new TimeRuler(editor));
}

void Timeline::addButtons(const ActionRegistry& actions) {
    for (const char* id :
         {"first-frame", "previous-key", "play", "next-key", "last-frame", "loop", "key", "fly"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions.at(id));
        button->setIconSize({16, 16});
        buttons_->addWidget(button);
    }
    QAction* play = actions.at("play");
    connect(play, &QAction::toggled, this,
            [play](bool playing) { play->setIcon(icon(playing ? "pause" : "play")); });
}

void Timeline::addFrameField() {
    NumberField* field = addField(row_, tr("Frame"), {0, maxFrame}, true);
    field->setObjectName("frame");
    const auto go = [this](double frame) { editor_.document().setFrame(static_cast<int>(frame)); };
    connect(field, &NumberField::previewed, this, go);
    connect(field, &NumberField::committed, this, go);
    connect(&editor_, &Editor::changed, field,
            [this, field] { field->setValue(editor_.document().frame()); });
}

template <typename Number>
void Timeline::addSettingField(const QString& name, Number SceneSettings::* setting, Range range) {
    NumberField* field = addField(row_, name, range, std::is_integral_v<Number>);
    field->setObjectName(name);
    const auto changeTo = [setting](double value) {
        return [setting, value](const Scene& scene) {
            SceneSettings settings = scene.settings();
            settings.*setting = static_cast<Number>(value);
            return scene.with(settings);
        };
    };
    const auto show = [this, field, setting] {
        field->setValue(editor_.scene().settings().*setting);
    };
    const QString text = tr("Set Timeline");
    connect(field, &NumberField::previewed, this,
            [=, this](double value) { edit_.preview(text, changeTo(value)); });
    connect(field, &NumberField::committed, this, [=, this](double value) {
        edit_.commit(text, changeTo(value));
        show();
    });
    connect(field, &NumberField::cancelled, this, [this] { edit_.cancel(); });
    connect(&editor_, &Editor::changed, field, show);
    show();
}

}  // namespace formwright
