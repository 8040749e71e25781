#include "widgets/window/city_bar.h"

#include <QToolButton>

#include "widgets/city/city_edits.h"
#include "widgets/fields/drop_down.h"
#include "widgets/tr.h"
#include "widgets/window/option_bar.h"

namespace formwright {
namespace {

/// It is blank while the selected lots differ.
void showRules(QComboBox* box, const Editor& editor) {
    const std::optional<CityTarget> target = CityTarget::in(editor);
    const std::vector<const city::Lot*> lots =
        target ? selectedLots(editor, *target) : std::vector<const city::Lot*>();
    box->setEnabled(!lots.empty());
    box->clear();
    box->addItem(tr("Start rule"), QString());
    if (lots.empty()) {
        return;
    }
    for (const std::string& rule : target->startRules) {
        box->addItem(toQString(rule), toQString(rule));
    }
    const auto ruleOf = [&](const city::Lot* lot) {
        return choiceOf(editor.scene().at(target->object), *lot).rule;
    };
    const std::string first = ruleOf(lots.front());
    const bool agree =
        std::ranges::all_of(lots, [&](const city::Lot* lot) { return ruleOf(lot) == first; });
    box->setCurrentIndex(agree ? box->findData(toQString(first)) : -1);
}

QComboBox* makeRuleBox(Editor& editor) {
    auto* box = new DropDown;
    box->setObjectName("lotRule");
    box->setAccessibleName(tr("The rule of the selected lots"));
    box->setToolTip(box->accessibleName());
    box->setMinimumContentsLength(11);
    QObject::connect(box, &QComboBox::activated, box, [box, &editor] {
        const std::string rule = box->currentData().toString().toStdString();
        changeSelectedLots(editor, tr("Set the Lots' Rule"),
                           [&rule](LotChoice& choice) { choice.rule = rule; });
    });
    return box;
}

}  // namespace

QToolBar* makeCityBar(const ActionRegistry& actions, Editor& editor) {
    QToolBar* bar = makeOptionBar(tr("City"), "cityOptions");
    addLabelled(bar, actions.at("edit-streets"), tr("Streets"));
    addLabelled(bar, actions.at("select-lots"), tr("Lots"));
    addLabelled(bar, actions.at("paint-density"), tr("Density"));
    addLabelled(bar, actions.at("paint-water"), tr("Water"));
    addLabelled(bar, actions.at("paint-elevation"), tr("Hills"));
    bar->addSeparator();

    // The bar's own actions for these can be hidden without hiding them in the menu.
    const auto button = [&](const QString& id, const QString& text) {
        actions.at(id)->setIconText(text);
        auto* own = new QToolButton;
        own->setDefaultAction(actions.at(id));
        own->setToolButtonStyle(Qt::ToolButtonTextOnly);
        return bar->addWidget(own);
    };
    QComboBox* rules = makeRuleBox(editor);
    const std::array forLots{bar->addWidget(rules), button("reseed-lots", tr("New Seed")),
                             button("reset-lots", tr("Reset"))};
    const std::array forPaint{
        bar->addWidget(makeBrushField(editor, &EditorSettings::cityBrush, "cityBrush",
                                      tr("Radius of the brush, in pixels"))),
        button("clear-paint", tr("Clear"))};
    QAction* regrow = button("regrow-streets", tr("Grow again"));
    QObject::connect(&editor, &Editor::changed, bar, [=, &editor] {
        const EditorSettings& settings = editor.settings();
        const Object* active = editor.activeObject();
        const bool isInUse = settings.tool == ToolMode::City;
        bar->setVisible(isInUse ||
                        (settings.tool == ToolMode::Handles && active && isCity(*active)));
        const bool isAtLots = isInUse && settings.cityTask == CityTask::Lots;
        for (QAction* action : forLots) {
            action->setVisible(isAtLots);
        }
        for (QAction* action : forPaint) {
            action->setVisible(isInUse && settings.cityTask > CityTask::Lots);
        }
        regrow->setVisible(isInUse && !isAtLots);
        if (isAtLots && !rules->view()->isVisible()) {
            showRules(rules, editor);
        }
    });
    return bar;
}

}  // namespace formwright
