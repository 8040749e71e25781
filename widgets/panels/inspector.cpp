#include "widgets/panels/inspector.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QVBoxLayout>

#include "widgets/fields/labels.h"
#include "widgets/panels/object_form.h"

namespace formwright {

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QScrollArea(parent),
      editor_(editor),
      hint_(plainLabel(tr("Select an object to see its settings."), "dim")),
      stepper_(this) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(330);
    setFocusPolicy(Qt::NoFocus);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);

    // Forms are made and dropped inside this page. Giving one a parent would style all of it again.
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(hint_);
    connect(&editor, &Editor::changed, this, &Inspector::refresh);
    connect(&stepper_, &QTimer::timeout, this, &Inspector::takeNextStep);
    refresh();
}

void Inspector::refresh() {
    const Object* object = editor_.activeObject();
    if (object && form_ && form_->isFor(*object)) {
        if (isReady()) {
            form_->refresh();
        }
        return;
    }
    setUpdatesEnabled(object == nullptr);
    hint_->setHidden(object != nullptr);
    dropForm();
    if (object) {
        stepper_.start();
    } else {
        stepper_.stop();
        lastKind_.clear();
    }
}

void Inspector::dropForm() {
    // The old form may be the very widget whose signal brought us here.
    if (ObjectForm* old = std::exchange(form_, nullptr)) {
        if (isReady()) {
            lastKind_ = old->kindId();
            lastScroll_ = verticalScrollBar()->value();
        }
        old->retire();
        old->hide();
        old->deleteLater();
    }
}

void Inspector::takeNextStep() {
    if (!form_) {
        form_ = new ObjectForm(editor_, *editor_.activeObject(), widget());
        form_->hide();
        isFilledIn_ = false;
        return;
    }
    form_->refresh();
    if (std::exchange(isFilledIn_, true)) {
        stepper_.stop();
        widget()->layout()->addWidget(form_);
        form_->show();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // For the bar's range.
        verticalScrollBar()->setValue(form_->kindId() == lastKind_ ? lastScroll_ : 0);
        setUpdatesEnabled(true);
    }
}

}  // namespace formwright
