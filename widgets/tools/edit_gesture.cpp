#include "widgets/tools/edit_gesture.h"

#include "geometry/core/error.h"

namespace formwright {
namespace {

class EditGesture : public Gesture {
public:
    EditGesture(Editor& editor, const QString& name, DragEdit edit)
        : edit_(std::move(edit)), transaction_(editor.document().begin(name)) {}

    void move(const Pointer& pointer) override {
        try {
            if (const std::optional<Scene> scene = edit_(transaction_->start(), pointer)) {
                transaction_->preview(*scene);
            }
        } catch (const Error&) {
            return;
        }
    }

    void finish() override { transaction_->commit(); }

private:
    DragEdit edit_;
    std::unique_ptr<Transaction> transaction_;
};

}  // namespace

std::unique_ptr<Gesture> editGesture(Editor& editor, const QString& name, DragEdit edit) {
    return std::make_unique<EditGesture>(editor, name, std::move(edit));
}

}  // namespace formwright
