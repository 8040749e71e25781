#include "widgets/display/display_list.h"

#include <unordered_set>

namespace formwright {
namespace {

/// As many vertices as can be packed in a few milliseconds.
constexpr std::size_t mostInlineWork = 100'000;

constexpr std::size_t mostPointsUncrowded = 2000;

template <typename Element>
std::span<const Element> listOf(const std::map<ObjectId, std::vector<Element>>& lists,
                                ObjectId id) {
    const auto found = lists.find(id);
    return found == lists.end() ? std::span<const Element>() : found->second;
}

}  // namespace

Box DisplayObject::worldBounds() const {
    return shape ? transformed(shape->bounds, toWorld) : Box();
}

double DisplayObject::stretch() const {
    return toWorld.linear().colwise().norm().maxCoeff();
}

Box DisplayObject::transformed(const Box& box, const Affine& transform) {
    return box.isEmpty() ? box : box.transformed(transform);
}

bool DisplayObject::hasCrowdedCage() const {
    return cage && shape && (shape->isLevel || cage->points().size() > mostPointsUncrowded);
}

void DisplayObject::addImagesTo(ImageSources& sources) const {
    sources.add(material);
    if (!shape) {
        return;
    }
    for (const auto& [key, own] : shape->materials) {
        // The object's texture takes the place of those of its materials.
        sources.add(material.texture.empty() ? *own
                                             : Material{.name = {}, .lightmap = own->lightmap});
    }
}

void DisplayList::update(const Scene& scene, const Results& results, const Selection& selection,
                         const SoftSelection& soft, const DisplayOptions& options) {
    solid_ = options.solid;
    updateShapes(scene, results);
    const std::unordered_set<ObjectId> selected(selection.objects.begin(), selection.objects.end());
    auto oldCages = std::exchange(cages_, {});
    objects_.clear();
    for (const ObjectId id : shownObjects(scene)) {
        const Object& object = scene.at(id);
        DisplayObject& shown =
            objects_.emplace_back(DisplayObject{id,
                                                scene.worldTransform(id),
                                                object.material(),
                                                scene.isLocked(id),
                                                selected.contains(id),
                                                shapes_.contains(id) ? shapes_[id] : nullptr,
                                                {}});
        if (options.showPoints && shown.selected && !shown.locked && object.hasHandles()) {
            const auto cage = oldCages.contains(id) ? oldCages[id] : std::make_shared<Cage>();
            cage->update(object.handles(), listOf(selection.points, id), listOf(soft, id));
            shown.cage = cages_[id] = cage;
        }
    }
}

void DisplayList::clear() {
    ++generation_;
    objects_.clear();
    shapes_.clear();
    cages_.clear();
}

void DisplayList::updateShapes(const Scene& scene, const Results& results) {
    std::erase_if(shapes_, [&scene](const auto& entry) { return !scene.isShown(entry.first); });
    if (isBusy()) {
        return;
    }
    std::vector<std::pair<ObjectId, ShapeBuilder>> large;
    std::size_t inlineWork = 0;
    Context context;
    for (const auto& [id, result] : results) {
        const Shape* previous = shapes_.contains(id) ? shapes_[id].get() : nullptr;
        if (!result.output || !scene.isShown(id) ||
            (previous && previous->output == result.output)) {
            continue;
        }
        ShapeBuilder builder(result.output, previous);
        if (inlineWork + builder.work() > mostInlineWork) {
            large.emplace_back(id, std::move(builder));
        } else {
            inlineWork += builder.work();
            shapes_[id] = builder.build(context);
        }
    }
    if (!large.empty()) {
        packInBackground(std::move(large));
    }
}

void DisplayList::packInBackground(std::vector<std::pair<ObjectId, ShapeBuilder>> builders) {
    auto work = [this, builders = std::move(builders),
                 generation = generation_](Context& context) mutable -> JobQueue::Finish {
        decltype(shapes_) built;
        for (auto& [id, builder] : builders) {
            built[id] = builder.build(context);
        }
        return [this, built, generation] {
            for (const auto& [id, shape] : generation == generation_ ? built : decltype(built)()) {
                shapes_[id] = shape;
            }
            emit packed();
        };
    };
    jobs_.add({{}, std::move(work), [this](const Message& reason) { emit failed(reason); }});
}

const DisplayObject* DisplayList::find(ObjectId id) const {
    const auto found = std::ranges::find(objects_, id, &DisplayObject::id);
    return found == objects_.end() ? nullptr : &*found;
}

Box DisplayList::bounds() const {
    Box bounds;
    for (const DisplayObject& object : objects_) {
        bounds.extend(object.worldBounds());
    }
    return bounds;
}

bool DisplayList::hasLevel() const {
    return std::ranges::any_of(objects_, [](const DisplayObject& object) {
        return object.shape && object.shape->isLevel;
    });
}

bool DisplayList::hasWater() const {
    return std::ranges::any_of(objects_, [](const DisplayObject& object) {
        return object.shape && !object.shape->ripples.image.isNull();
    });
}

std::size_t DisplayList::triangleCount() const {
    std::size_t count = 0;
    for (const DisplayObject& object : objects_) {
        count += object.shape ? object.shape->output->triangleCount() : 0;
    }
    return count;
}

}  // namespace formwright
