#include "model/scene/address.h"
#include "widgets/actions/brush_actions.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/crawl/crawl_tool.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

const Object* activeCrawl(const Editor& editor) {
    const Object* object = editor.activeObject();
    return object && isCrawl(*object) && !editor.scene().isLocked(object->id) ? object : nullptr;
}

bool isDirecting(const Editor& editor) {
    return editor.settings().tool == ToolMode::Crawl;
}

void addTaskActions(ActionRegistry& actions, Editor& editor) {
    const auto add = [&](CrawlTask task, const QString& id, const QString& text) {
        const auto choose = [&editor, task] {
            editor.set(&EditorSettings::crawlTask, task);
            takeUpCrawlTool(editor);
        };
        actions.add({id, text, id, "", choose, {}, [&editor, task] {
                         return isDirecting(editor) && editor.settings().crawlTask == task;
                     }});
    };
    add(CrawlTask::Goals, "place-goals", tr("Place &Goals"));
    add(CrawlTask::Starts, "place-starts", tr("Place &Starts"));
    add(CrawlTask::Obstacles, "place-obstacles", tr("Place &Obstacles"));
    add(CrawlTask::PaintStarts, "paint-starts", tr("&Paint the Start Region"));
    add(CrawlTask::PaintObstacles, "paint-obstacles", tr("Paint O&bstacles"));
}

void addListActions(ActionRegistry& actions, Editor& editor) {
    const auto clear = [&editor] {
        editor.edit(tr("Clear"), [&](const Scene& scene) {
            return withRows(scene, editor.selection().active(), editor.settings().crawlTask, {});
        });
    };
    actions.add({"clear-marks", tr("&Clear All of This Sort"), "delete", "", clear, [&editor] {
                     return isDirecting(editor) && activeCrawl(editor) &&
                            !rowsOf(*activeCrawl(editor), editor.settings().crawlTask).empty();
                 }});
    const auto showsField = [&editor] {
        return activeCrawl(editor) && activeCrawl(editor)->parameters.get<bool>("show_field");
    };
    const auto toggleField = [&editor, showsField] {
        editor.edit(tr("Show the Field"), [&](const Scene& scene) {
            return withValue(scene, {editor.selection().active(), "show_field"}, !showsField());
        });
    };
    actions.add({"show-field", tr("Show the Fie&ld"), "zebra", "", toggleField,
                 [&editor] { return activeCrawl(editor) != nullptr; }, showsField});
}

}  // namespace

void addCrawlActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport) {
    const auto directs = [&editor] { return isDirecting(editor); };
    const auto putDown = [&editor] { editor.set(&EditorSettings::tool, ToolMode::Handles); };
    auto owned = std::make_unique<CrawlTool>(editor);
    CrawlTool* tool = owned.get();
    viewport.addTool(std::move(owned), directs);

    const QStringList menu{tr("&Tools"), tr("Cra&wl")};
    actions.startSection(menu);
    actions.add({"direct-crawl",
                 tr("&Direct a Crawl"),
                 "crawl",
                 "Shift+R",
                 [&editor, putDown] { isDirecting(editor) ? putDown() : takeUpCrawlTool(editor); },
                 {},
                 directs});
    actions.add({.id = "finish-crawl",
                 .text = tr("&Finish Directing"),
                 .run = putDown,
                 .enabled = directs,
                 .viewportOnly = true,
                 .overrides = "finish-curve"});
    actions.startSection(menu);
    addTaskActions(actions, editor);
    actions.startSection(menu);
    actions.add({.id = "delete-mark",
                 .text = tr("Delete the &Mark Under the Pointer"),
                 .run = [tool] { tool->deleteMarkUnderPointer(); },
                 .enabled = directs,
                 .overrides = "delete"});
    addListActions(actions, editor);
    actions.add(scalingBrush(
        editor, &EditorSettings::crawlBrush, 0.8,
        {.id = "crawl-brush-smaller", .text = tr("Sm&aller Brush"), .enabled = directs}));
    actions.add(scalingBrush(
        editor, &EditorSettings::crawlBrush, 1.25,
        {.id = "crawl-brush-larger", .text = tr("La&rger Brush"), .enabled = directs}));
}

}  // namespace formwright
