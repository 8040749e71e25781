#pragma once

#include <QWidget>
#include <functional>
#include <list>

#include "widgets/panels/live_edit.h"

class QToolButton;
class QVBoxLayout;

namespace formwright {

class FormSection;
class KeyButton;

/// The settings of one object, generated from its kind. An edit also goes to the other selected
/// objects that have the same parameter.
class ObjectForm : public QWidget {
    Q_OBJECT

public:
    /// Its fields are blank until refresh().
    ObjectForm(Editor& editor, const Object& object, QWidget* parent);

    bool isFor(const Object& object) const { return object.id == id_ && object.kindId == kindId_; }
    const std::string& kindId() const { return kindId_; }
    void refresh();

    /// Stops it from editing: its object is no longer the active one.
    void retire();

private:
    const Object& object() const { return editor_.scene().at(id_); }

    void addHeader(const Object& object);
    FormSection* addSection(const QString& title, bool open = true);
    void addKindSections(const Object& object);
    void addScript(FormSection* section, const Parameter& script);
    void addCommonSections(const Object& object);
    void addParameter(FormSection* section, const Parameter& parameter,
                      const std::function<bool()>& isRelevant = {});
    void addField(FormSection* section, const Parameter& parameter,
                  const std::function<bool()>& applies);
    QToolButton* addResetButton(FormSection* section, const Parameter& parameter);
    KeyButton* addKeyButton(FormSection* section, const Parameter& parameter);
    void addParent(FormSection* section);
    void addInput(FormSection* section, const InputSlot& slot);
    void addStatistics();

    Editor& editor_;
    ObjectId id_;
    std::string kindId_;
    LiveEdit edit_;
    QVBoxLayout* column_;
    std::list<std::function<void()>> refreshers_;  ///< One of them may add another.
};

}  // namespace formwright
