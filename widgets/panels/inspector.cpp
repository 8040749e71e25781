#include "widgets/panels/inspector.h"

#include "widgets/fields/labels.h"
#include "widgets/panels/object_form.h"

namespace formwright {

Inspector::Inspector(Editor& editor, QWidget* parent) : QScrollArea(parent), editor_(editor) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(330);
    setFocusPolicy(Qt::NoFocus);
    connect(&editor, &Editor::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    const Object* object = editor_.scene().find(editor_.selection().active());
    if (object && form_ && form_->isFor(*object)) {
        form_->refresh();
        return;
    }
    if (!object && !form_ && widget()) {
        return;
    }
    // The old form may be the very widget whose signal brought us here.
    if (form_) {
        std::exchange(form_, nullptr)->retire();
    }
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    if (object) {
        setWidget(form_ = new ObjectForm(editor_, *object));
        return;
    }
    QLabel* hint = plainLabel(tr("Select an object to see its settings."), "dim");
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    setWidget(hint);
}

}  // namespace formwright
