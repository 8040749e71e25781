#include "widgets/panels/live_edit.h"

#include "model/words.h"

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

}  // namespace formwright
