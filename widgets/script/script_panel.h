#pragma once

#include <QSplitter>

#include "widgets/interaction/editor.h"

class QLabel;
class QTreeWidget;

namespace formwright {

class ScriptEditor;

/// The script of the active object, and what running it lists. Every key stroke is an edit of the
/// scene, so nothing typed can be lost, and the viewport follows.
class ScriptPanel : public QSplitter {
    Q_OBJECT

public:
    explicit ScriptPanel(Editor& editor, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {600, 210}; }

    /// Whether any object of the scene has a script.
    bool isNeeded() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showProblem();
    void showListing(const std::shared_ptr<const Listing>& listing);
    void store(bool continues);
    const ObjectResult* result() const;

    Editor& editor_;
    ScriptEditor* text_;
    QLabel* problem_;
    QTreeWidget* table_;
    std::optional<TextSpan> problemSpan_;
    std::shared_ptr<const Listing> listing_;

    /// It stays while an object without a script is active, such as one that it feeds.
    ObjectId id_ = ObjectId::None;
    std::optional<std::string> stored_;
    Values asked_;
    bool isStoring_ = false;
    bool ownsLastStep_ = false;
};

}  // namespace formwright
