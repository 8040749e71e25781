#pragma once

#include <QWidget>

#include "model/scene/script_language.h"
#include "widgets/panels/live_edit.h"

namespace formwright {

/// A control for each named constant of a script, which rewrites its value in the text.
class ConstantsSection : public QWidget {
    Q_OBJECT

public:
    ConstantsSection(Editor& editor, LiveEdit& edit, ObjectId id);

    void refresh();

private:
    struct Row {
        Outline::Constant constant;
        Parameter parameter;
        Field* field;
    };

    bool fits(const std::vector<Outline::Constant>& constants) const;
    void rebuild(const std::vector<Outline::Constant>& constants);
    QWidget* formulaSwitch(const Outline::Constant& constant, std::size_t index);
    Outline::Constant withPresentValue(Outline::Constant constant) const;
    Outline::Constant constantIn(const Scene& scene, std::size_t index) const;
    Scene withConstant(const Scene& scene, std::size_t index, const Value& value) const;

    Editor& editor_;
    LiveEdit& edit_;
    ObjectId id_;
    std::shared_ptr<const ScriptReport> shown_;
    std::vector<Row> rows_;
    QWidget* section_ = nullptr;
};

}  // namespace formwright
