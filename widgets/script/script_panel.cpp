#include "widgets/script/script_panel.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "model/scene/address.h"
#include "widgets/fields/labels.h"
#include "widgets/script/script_editor.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

bool hasScript(const Object* object) {
    return object && object->kind && object->kind->script();
}

/// A view shapes all of a cell's text several times whenever it paints, however little is seen.
QString cellText(const std::string& whole) {
    constexpr qsizetype longest = 160;
    const QString text = toQString(whole);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

}  // namespace

ScriptPanel::ScriptPanel(Editor& editor, QWidget* parent)
    : QSplitter(parent),
      editor_(editor),
      text_(new ScriptEditor(editor.scriptReports())),
      problem_(plainLabel({})),
      table_(new QTreeWidget) {
    problem_->setObjectName("script problem");
    problem_->setWordWrap(true);
    problem_->setMargin(5);
    problem_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->installEventFilter(this);
    table_->setObjectName("listing");
    table_->setAccessibleName(tr("Result"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setStretchLastSection(true);
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(text_, 1);
    column->addWidget(problem_);
    addWidget(left);
    addWidget(table_);
    setChildrenCollapsible(false);
    setSizes({6200, 3800});
    setFocusProxy(text_);

    connect(text_, &ScriptEditor::edited, this, &ScriptPanel::store);
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const auto row = static_cast<std::size_t>(table_->indexOfTopLevelItem(item));
        if (listing_ && row < listing_->places.size()) {
            text_->reveal(listing_->places[row]);
        }
    });
    connect(&editor, &Editor::changed, this, &ScriptPanel::refresh);
    connect(&editor.document(), &Document::changed, this, [this](Document::Changes what) {
        ownsLastStep_ = ownsLastStep_ && !(what & Document::SceneChanged);
    });
    refresh();
}

bool ScriptPanel::isNeeded() const {
    return std::ranges::any_of(editor_.scene().objects(),
                               [](const ObjectPtr& object) { return hasScript(object.get()); });
}

void ScriptPanel::refresh() {
    const Scene& scene = editor_.scene();
    ObjectId id =
        hasScript(scene.find(editor_.selection().active())) ? editor_.selection().active() : id_;
    if (!hasScript(scene.find(id))) {
        const auto first = std::ranges::find_if(
            scene.objects(), [](const ObjectPtr& object) { return hasScript(object.get()); });
        id = first == scene.objects().end() ? ObjectId::None : (*first)->id;
    }
    const bool isAnother = std::exchange(id_, id) != id;
    setEnabled(id != ObjectId::None);
    if (id == ObjectId::None) {
        if (std::exchange(stored_, std::nullopt)) {
            setWindowTitle(tr("Script"));
            text_->clear();
        }
        problem_->hide();
        return showListing(nullptr);
    }
    const Object& object = scene.at(id);
    const Parameter& script = *object.kind->script();
    setWindowTitle(tr("Script of %1").arg(toQString(object.name)));
    text_->setReadOnly(scene.isLocked(id));
    if (const auto& text = object.parameters.get<std::string>(script.key);
        stored_ != text && !isStoring_) {
        stored_ = text;
        text_->display(text, *script.language);
        asked_ = text_->report().asked;
    }
    if (isAnother) {
        ownsLastStep_ = false;
        text_->moveCursor(QTextCursor::Start);
    }
    showProblem();
    if (const ExplainedFace* face = editor_.explained(); face && face->object == id) {
        return showListing(face->explanation.steps);
    }
    const Output* output = editor_.outputOf(id);
    showListing(output ? output->listing : nullptr);
}

const ObjectResult* ScriptPanel::result() const {
    const auto found = editor_.evaluator().results().find(id_);
    return found == editor_.evaluator().results().end() ? nullptr : &found->second;
}

void ScriptPanel::showProblem() {
    const Outline& outline = text_->report().outline;
    std::optional<Notice> notice = editor_.problemWith(id_);
    problemSpan_ = result() ? result()->faultyText : std::nullopt;
    text_->setFailure(problemSpan_ ? std::optional(Outline::Fault{*problemSpan_, *result()->error})
                                   : std::nullopt);
    if (!outline.errors.empty()) {
        notice = Notice{Notice::Level::Error, asSentence(outline.errors.front().reason)};
        problemSpan_ = outline.errors.front().span;
    } else if (!problemSpan_ && !outline.warnings.empty()) {
        problemSpan_ = outline.warnings.front().span;
    }
    problem_->setHidden(!notice);
    if (notice) {
        problem_->setText(notice->text.section(u'\n', 0, 0));
        problem_->setCursor(problemSpan_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setStyleProperty(problem_, "role",
                         notice->level == Notice::Level::Error ? "error" : "warning");
    }
}

void ScriptPanel::showListing(const std::shared_ptr<const Listing>& listing) {
    table_->setHidden(!listing);
    if (std::exchange(listing_, listing) == listing || !listing) {
        return;
    }
    QStringList headings;
    std::ranges::transform(listing->headings, std::back_inserter(headings), translated);
    table_->clear();
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHeaderLabels(headings);
    for (const std::vector<std::string>& row : listing->rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), cellText);
        auto* item = new QTreeWidgetItem(table_, cells);
        item->setToolTip(static_cast<int>(cells.size()) - 1, plainToolTip(toQString(row.back())));
    }
    if (!listing->places.empty()) {
        table_->setCurrentItem(table_->topLevelItem(table_->topLevelItemCount() - 1));
    }
}

void ScriptPanel::store(bool continues) {
    if (id_ == ObjectId::None) {
        return;
    }
    Document& document = editor_.document();
    const Scene before = document.committedPose();
    stored_ = text_->text();
    Scene scene = withValue(before, {id_, before.at(id_).kind->script()->key}, *stored_);
    const Values askedBefore = std::exchange(asked_, text_->report().asked);
    for (const auto& [key, value] : asked_) {
        if (!askedBefore.contains(key) || !sameValue(askedBefore.at(key), value)) {
            scene = withValue(scene, {id_, key}, value);
        }
    }
    const QScopedValueRollback storing(isStoring_, true);
    if (continues && ownsLastStep_) {
        document.amend(scene);
    } else {
        document.apply(tr("Edit the Script"), scene);
    }
    ownsLastStep_ = scene != before;
}

bool ScriptPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == problem_ && event->type() == QEvent::MouseButtonRelease && problemSpan_) {
        text_->goTo(*problemSpan_);
    }
    return QSplitter::eventFilter(watched, event);
}

}  // namespace formwright
