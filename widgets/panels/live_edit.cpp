#include "widgets/panels/live_edit.h"

#include "model/words.h"
#include "widgets/fields/field.h"

namespace formwright {

void LiveEdit::preview(const QString& text, const Change& change) {
    if (!transaction_ || !transaction_->isOpen()) {
        transaction_ = editor_.document().begin(text);
    }
    try {
        transaction_->preview(change(transaction_->start()));
    } catch (const Error& error) {
        emit editor_.reported(asSentence(error.reason()));
    }
}

void LiveEdit::commit(const QString& text, const Change& change) {
    if (transaction_ && transaction_->isOpen()) {
        preview(text, change);
        std::exchange(transaction_, nullptr)->commit();
    } else {
        editor_.edit(text, change);
    }
}

void LiveEdit::bind(Field* field, const QString& text,
                    const std::function<Scene(const Scene&, const FieldEdit&)>& apply) {
    const auto changeOf = [apply](const FieldEdit& edit) {
        return [apply, edit](const Scene& scene) { return apply(scene, edit); };
    };
    QObject::connect(field, &Field::previewed, field,
                     [=, this](const FieldEdit& edit) { preview(text, changeOf(edit)); });
    QObject::connect(field, &Field::committed, field,
                     [=, this](const FieldEdit& edit) { commit(text, changeOf(edit)); });
    QObject::connect(field, &Field::cancelled, field, [this] { cancel(); });
}

}  // namespace formwright
