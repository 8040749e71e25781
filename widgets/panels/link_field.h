#pragma once

#include <QWidget>
#include <vector>

#include "model/scene/scene.h"

class QComboBox;

namespace formwright {

/// Chooses an object's parent, or the objects in one of its input slots.
class LinkField : public QWidget {
    Q_OBJECT

public:
    /// One that is `repeated` always ends with an empty list, to add another.
    LinkField(const QString& name, bool repeated, QWidget* parent = nullptr);

    void offerOnly(std::function<bool(const Object&)> suits) { suits_ = std::move(suits); }

    /// Offers every object that `owner` can link to without making a loop.
    void display(const Scene& scene, ObjectId owner, const std::vector<ObjectId>& links);

signals:
    void chosen(const std::vector<formwright::ObjectId>& links);

private:
    QComboBox* box(std::size_t index);
    void report();

    bool repeated_;
    std::function<bool(const Object&)> suits_;
    std::vector<QComboBox*> boxes_;
    std::vector<std::pair<ObjectId, std::string>> offered_;
};

}  // namespace formwright
