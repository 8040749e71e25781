#include "widgets/panels/status_bar.h"

#include <QLocale>
#include <QProgressBar>

#include "widgets/fields/labels.h"

namespace formwright {

StatusBar::StatusBar(Editor& editor, QWidget* parent)
    : QStatusBar(parent),
      editor_(editor),
      left_(plainLabel({})),
      activity_(plainLabel({})),
      progress_(new QProgressBar),
      cancel_(compactButton("close", tr("Cancel"))),
      figures_(plainLabel({})),
      resume_(compactButton("play", tr("Resume"))) {
    setSizeGripEnabled(false);
    setMinimumHeight(28);
    left_->setObjectName("hint");
    left_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    activity_->setMaximumWidth(320);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    cancel_->setObjectName("cancel");
    figures_->setObjectName("figures");
    addPermanentWidget(left_, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{activity_, progress_, cancel_, figures_, resume_}) {
        addPermanentWidget(widget);
    }
    reportTimer_.setSingleShot(true);
    connect(&reportTimer_, &QTimer::timeout, this, [this] { left_->setText(hint_); });
    connect(&editor, &Editor::reported, this, [this](const QString& text) {
        left_->setText(text);
        reportTimer_.start(std::chrono::seconds(4));
    });
    resume_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(resume_, &QToolButton::clicked, &editor,
            [&editor] { editor.set(&EditorSettings::paused, false); });
    connect(cancel_, &QToolButton::clicked, &editor, &Editor::cancelWork);
    connect(&editor, &Editor::changed, this, &StatusBar::refresh);
    connect(&editor, &Editor::activityChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::setHint(const QString& hint) {
    hint_ = hint;
    if (!reportTimer_.isActive() || editor_.document().isInGesture()) {
        left_->setText(hint);
    }
}

void StatusBar::refresh() {
    const auto activity = editor_.activity();
    activity_->setHidden(!activity);
    progress_->setHidden(!activity);
    cancel_->setHidden(!activity || !activity->cancellable);
    if (activity) {
        activity_->setText(activity->title);
        progress_->setMaximum(activity->fraction > 0 ? 100 : 0);  // 0 shows a moving bar.
        progress_->setValue(static_cast<int>(100 * activity->fraction));
    }
    const BackgroundEvaluator& evaluator = editor_.evaluator();
    figures_->setHidden(editor_.scene().empty());
    resume_->setVisible(editor_.settings().paused);
    if (editor_.settings().paused) {
        figures_->show();
        figures_->setText(tr("Evaluation is paused, so the view may be out of date."));
        return;
    }
    figures_->setText(evaluator.wasCancelled()
                          ? tr("Cancelled, so the view is out of date. F5 evaluates again.")
                          : tr("%L1 triangles  ·  %2 ms")
                                .arg(editor_.display().triangleCount())
                                .arg(QLocale().toString(evaluator.milliseconds(), 'f', 1)));
}

}  // namespace formwright
