#include "widgets/window/sculpt_bars.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

#include "widgets/fields/labels.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/palette_grid.h"
#include "widgets/sculpt/ghosts.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

using Condition = std::function<bool(const SculptSettings&)>;

QToolBar* makeBar(const QString& title, const char* name, Editor& editor,
                  const Condition& applies = {}) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setProperty("role", "sculpt");
    bar->setIconSize({20, 20});
    bar->hide();
    QObject::connect(&editor, &Editor::changed, bar, [bar, &editor, applies] {
        const EditorSettings& settings = editor.settings();
        bar->setVisible(settings.tool == ToolMode::Sculpt &&
                        (!applies || applies(settings.sculpt)));
    });
    return bar;
}

/// Fills the bar of options with groups, each of which is there only while it has an effect.
class OptionBuilder {
public:
    OptionBuilder(QToolBar* bar, const ActionRegistry& actions, Editor& editor)
        : bar_(bar), actions_(actions), editor_(editor) {}

    void startGroup(const Condition& applies) {
        auto* group = new QWidget;
        group->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        row_ = new QHBoxLayout(group);
        row_->setContentsMargins(0, 0, 8, 0);
        row_->setSpacing(2);
        follow([slot = bar_->addWidget(group), applies](const SculptSettings& sculpt) {
            slot->setVisible(applies(sculpt));
        });
    }

    /// With a text, that stands in place of the icon, or beside it if there is one.
    void addButton(const QString& id, const QString& text = {}) {
        QAction* action = actions_.at(id);
        QToolButton* button = add(new QToolButton);
        if (!text.isEmpty()) {
            action->setIconText(text);
            button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                               : Qt::ToolButtonTextBesideIcon);
        }
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
    }

    void addAxisButtons(const QString& idStart) {
        for (const QString letter : {"X", "Y", "Z"}) {
            addButton(idStart + letter.toLower(), letter);
        }
    }

    void addLabel(const QString& text) {
        add(plainLabel(text, "dim"))->setContentsMargins(2, 0, 3, 0);
    }

    void addNumber(const char* name, const QString& help, const NumberField::Options& options,
                   const std::function<double(const SculptSettings&)>& get,
                   const std::function<void(SculptSettings&, double)>& set) {
        NumberField* field = add(new NumberField(options));
        field->setObjectName(name);
        field->setAccessibleName(help);
        field->setToolTip(help);
        field->setFixedWidth(52);
        const auto apply = [&editor = editor_, set](double value) {
            adjustSculpting(editor, [&](SculptSettings& sculpt) { set(sculpt, value); });
        };
        QObject::connect(field, &NumberField::previewed, field, apply);
        QObject::connect(field, &NumberField::committed, field, apply);
        follow([field, get](const SculptSettings& sculpt) { field->setValue(get(sculpt)); });
    }

    void addSwatch() {
        QToolButton* button = add(new QToolButton);
        button->setAccessibleName(tr("Material"));
        button->setToolTip(tr("Material"));
        button->setIconSize({26, 18});
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        auto* holder = new QWidgetAction(button);
        auto* grid = new PaletteGrid(editor_);
        holder->setDefaultWidget(grid);
        button->menu()->addAction(holder);
        QObject::connect(grid, &PaletteGrid::clicked, button->menu(), &QMenu::close);
        follow([button, &editor = editor_](const SculptSettings& sculpt) {
            const QColor colour = colourOf((*activePalette(editor))[sculpt.material]);
            if (button->property("colour") != colour) {
                button->setProperty("colour", colour);
                button->setIcon(swatchOf(colour, button->iconSize()));
            }
        });
    }

private:
    template <typename Widget>
    Widget* add(Widget* widget) {
        row_->addWidget(widget);
        return widget;
    }

    void follow(const std::function<void(const SculptSettings&)>& update) {
        QObject::connect(&editor_, &Editor::changed, bar_,
                         [&editor = editor_, update] { update(editor.settings().sculpt); });
    }

    QToolBar* bar_;
    const ActionRegistry& actions_;
    Editor& editor_;
    QHBoxLayout* row_ = nullptr;
};

void addBrushOptions(OptionBuilder& options) {
    options.startGroup(&SculptSettings::usesMode);
    options.addButton("voxel-add", tr("Add"));
    options.addButton("voxel-erase", tr("Erase"));
    options.addButton("voxel-paint", tr("Paint"));
    options.startGroup(std::not_fn(&SculptSettings::isSoft));
    options.addSwatch();

    options.startGroup(&SculptSettings::usesShape);
    for (const char* id : {"brush-sphere", "brush-cube", "brush-cylinder"}) {
        options.addButton(id);
    }
    options.addNumber(
        "brushSize", tr("Size of the brush, in voxels"), {{1, maxBrushSize}, Range{1, 32}, true},
        &SculptSettings::size,
        [](SculptSettings& sculpt, double size) { sculpt.setSize(static_cast<int>(size)); });

    options.startGroup(&SculptSettings::isSoft);
    options.addLabel(tr("Strength"));
    options.addNumber("brushStrength", tr("Strength"), {{0, 1}, Range{0, 1}},
                      &SculptSettings::strength,
                      [](SculptSettings& sculpt, double strength) { sculpt.strength = strength; });

    options.startGroup(
        [](const SculptSettings& sculpt) { return sculpt.tool == SculptTool::Face; });
    options.addButton("face-of-one-material", tr("One material"));

    options.startGroup(
        [](const SculptSettings& sculpt) { return sculpt.usesMode() || sculpt.isSoft(); });
    options.addLabel(tr("Mirror"));
    options.addAxisButtons("voxel-mirror-");
}

}  // namespace

QToolBar* makeSculptToolBar(const ActionRegistry& actions, Editor& editor) {
    QToolBar* bar = makeBar(tr("Sculpting tools"), "sculptTools", editor);
    bar->setOrientation(Qt::Vertical);
    actions.addTo(bar, {"voxel-brush", "voxel-box", "voxel-line", "voxel-face", "voxel-fill", "",
                        "voxel-smooth", "voxel-flatten", "voxel-noise", "", "voxel-pick",
                        "voxel-select", "voxel-select-material", "", "slice"});
    return bar;
}

QToolBar* makeSculptOptionBar(const ActionRegistry& actions, Editor& editor) {
    QToolBar* bar = makeBar(tr("Sculpting options"), "sculptOptions", editor);
    OptionBuilder options(bar, actions, editor);
    addBrushOptions(options);

    options.startGroup(&SculptSettings::selects);
    options.addButton("duplicate-voxels", tr("Duplicate"));
    options.addButton("delete-voxels", tr("Delete"));
    options.addButton("paint-voxels", tr("Paint"));
    options.addButton("invert-voxels", tr("Invert"));
    return bar;
}

QToolBar* makeSliceBar(const ActionRegistry& actions, Editor& editor) {
    const auto isSliced = [](const SculptSettings& sculpt) { return sculpt.slice.shown; };
    QToolBar* bar = makeBar(tr("Slice"), "sliceOptions", editor, isSliced);
    OptionBuilder options(bar, actions, editor);
    options.startGroup(isSliced);
    options.addLabel(tr("Slice"));
    options.addAxisButtons("slice-");
    options.addNumber(
        "sliceLayer", tr("Layer of the slice"), {.range = {-maxCell, maxCell}, .whole = true},
        [](const SculptSettings& sculpt) { return sculpt.slice.layer; },
        [](SculptSettings& sculpt, double layer) { sculpt.slice.layer = static_cast<int>(layer); });
    options.addButton("slice-alone", tr("This layer alone"));
    return bar;
}

}  // namespace formwright
