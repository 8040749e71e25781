#include "widgets/panels/inspector.h"

#include <QScrollBar>
#include <QVBoxLayout>

#include "widgets/fields/labels.h"
#include "widgets/panels/object_form.h"

namespace formwright {

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QScrollArea(parent),
      editor_(editor),
      hint_(plainLabel(tr("Select an object to see its settings."), "dim")) {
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
    refresh();
}

void Inspector::refresh() {
    const Object* object = editor_.activeObject();
    if (object && form_ && form_->isFor(*object)) {
        form_->refresh();
        return;
    }
    hint_->setHidden(object != nullptr);
    const bool isSameKind = object && form_ && form_->kindId() == object->kindId;
    const int scrolled = isSameKind ? verticalScrollBar()->value() : 0;

    // The old form may be the very widget whose signal brought us here.
    if (ObjectForm* old = std::exchange(form_, nullptr)) {
        old->retire();
        old->hide();
        old->deleteLater();
    }
    if (object) {
        form_ = new ObjectForm(editor_, *object, widget());
        widget()->layout()->addWidget(form_);
        form_->show();
        verticalScrollBar()->setValue(scrolled);
    }
}

}  // namespace formwright
