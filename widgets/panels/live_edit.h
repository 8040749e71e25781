#pragma once

#include <functional>
#include <memory>

#include "widgets/interaction/editor.h"

namespace formwright {

class Field;
struct FieldEdit;

/// Makes one undo step of a control's previews and its commit.
class LiveEdit {
public:
    using Change = std::function<Scene(const Scene&)>;

    explicit LiveEdit(Editor& editor) : editor_(editor) {}

    /// `change` gets the scene from before the first preview. One that throws is not shown.
    void preview(const QString& text, const Change& change);
    void commit(const QString& text, const Change& change);
    void cancel() { transaction_.reset(); }

    /// Sends a field's previews and commits through here.
    void bind(Field* field, const QString& text,
              const std::function<Scene(const Scene&, const FieldEdit&)>& apply);

private:
    Editor& editor_;
    std::unique_ptr<Transaction> transaction_;
};

}  // namespace formwright
