#include "widgets/panels/link_field.h"

#include <QVBoxLayout>

#include "model/words.h"
#include "widgets/fields/drop_down.h"

namespace formwright {

LinkField::LinkField(const QString& name, bool repeated, QWidget* parent)
    : QWidget(parent), repeated_(repeated) {
    setAccessibleName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
}

void LinkField::display(const Scene& scene, ObjectId owner, const std::vector<ObjectId>& links) {
    decltype(offered_) offered;
    for (const ObjectPtr& object : scene.objects()) {
        const bool suits = !suits_ || suits_(*object) || std::ranges::count(links, object->id) > 0;
        if (suits && !scene.dependsOn(object->id, owner)) {
            offered.emplace_back(object->id, object->name);
        }
    }
    const bool sameOffer = offered == offered_;
    offered_ = std::move(offered);
    const std::size_t shown = repeated_ ? links.size() + 1 : 1;
    for (std::size_t index = 0; index < std::max(shown, boxes_.size()); ++index) {
        QComboBox* list = box(index);
        if (!sameOffer || list->count() == 0) {
            list->clear();
            list->addItem(tr("None"), 0U);
            for (const auto& [id, name] : offered_) {
                list->addItem(toQString(name), static_cast<uint>(id));
            }
        }
        list->setCurrentIndex(index < links.size() ? list->findData(static_cast<uint>(links[index]))
                                                   : 0);
        list->setHidden(index >= shown);
    }
}

QComboBox* LinkField::box(std::size_t index) {
    if (index == boxes_.size()) {
        boxes_.push_back(new DropDown);
        boxes_.back()->setAccessibleName(accessibleName());
        layout()->addWidget(boxes_.back());
        connect(boxes_.back(), &QComboBox::activated, this, &LinkField::report);
    }
    return boxes_[index];
}

void LinkField::report() {
    std::vector<ObjectId> links;
    for (const QComboBox* list : boxes_) {
        if (list->currentIndex() > 0) {
            links.push_back(ObjectId{list->currentData().toUInt()});
        }
    }
    emit chosen(links);
}

}  // namespace formwright
