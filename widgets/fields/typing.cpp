#include "widgets/fields/typing.h"

#include <QApplication>
#include <QLineEdit>

namespace formwright {

void finishTyping() {
    auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (line && line->isModified()) {
        line->clearFocus();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
}

}  // namespace formwright
