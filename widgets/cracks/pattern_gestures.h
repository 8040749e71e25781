#pragma once

#include "widgets/cracks/pattern_view.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// A drag that shows a changed pattern at each move, and is one undo step.
class PatternGesture : public Gesture {
public:
    /// Gets the target's pattern afresh each time.
    using Change = std::function<void(CrackPattern&, const Pointer&)>;

    PatternGesture(Editor& editor, const QString& name, CrackTarget target, Change change);

    void move(const Pointer& pointer) override;
    void finish() override { transaction_->commit(); }

private:
    CrackTarget target_;
    Change change_;
    std::unique_ptr<Transaction> transaction_;
};

/// What a press does to a pattern, which is the same in the panel and on the model.
std::unique_ptr<Gesture> pressOnPattern(Editor& editor,
                                        const std::shared_ptr<const PatternView>& view,
                                        const Pointer& pointer);

}  // namespace formwright
