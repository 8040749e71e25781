#include "widgets/display/shape.h"

#include <unordered_map>

#include "geometry/core/parallel.h"

namespace formwright {
namespace {

/// A larger mesh gets its ray index with its buffers, so that the first hover does not stall.
constexpr std::size_t largestLazyIndex = 100'000;

bool isShownBy(const Part& part, const DisplayPart& packed) {
    return packed.source().payload == part.payload &&
           packed.source().displayColour == part.displayColour &&
           (packed.source().medium == nullptr) == (part.medium == nullptr);
}

bool areSpecks(const Instances& instances, const Box& whole) {
    constexpr std::size_t many = 50;
    constexpr double shareOfWhole = 0.02;
    return instances.copies.size() >= many &&
           instances.copies.front().scale * instances.shapeRadius() <
               shareOfWhole * whole.diagonal().norm();
}

/// Finds a part among those of the last shape. Most are at the same place as before.
class PartFinder {
public:
    explicit PartFinder(const Shape* shape) : shape_(shape) {}

    DisplayPartPtr find(const Part& part, std::size_t place, bool sameLayout) {
        if (!shape_) {
            return nullptr;
        }
        if (sameLayout) {
            const DisplayPartPtr& old = shape_->parts[place];
            return isShownBy(part, *old) ? old : nullptr;
        }
        if (byAddress_.empty()) {
            for (const DisplayPartPtr& old : shape_->parts) {
                byAddress_[old->source().address()] = old;
            }
        }
        const auto found = byAddress_.find(part.address());
        return found == byAddress_.end() || !isShownBy(part, *found->second) ? nullptr
                                                                             : found->second;
    }

private:
    const Shape* shape_;
    std::unordered_map<const void*, DisplayPartPtr> byAddress_;
};

}  // namespace

ShapeBuilder::ShapeBuilder(std::shared_ptr<const Output> output, const Shape* previous) {
    shape_.output = std::move(output);
    shown_.reserve(shape_.output->parts.size());
    for (const std::vector<Part>* parts : {&shape_.output->parts, &shape_.output->aids}) {
        for (const Part& part : *parts) {
            if (DisplayPart::canShow(part)) {
                shown_.push_back(&part);
            }
        }
    }
    const bool sameLayout = previous && previous->parts.size() == shown_.size();
    PartFinder finder(previous);
    shape_.parts.reserve(shown_.size());
    for (const Part* part : shown_) {
        const std::size_t place = shape_.parts.size();
        if (!shape_.parts.emplace_back(finder.find(*part, place, sameLayout))) {
            missing_.emplace_back(place, part);
            work_ += DisplayPart::sizeOf(*part);
        }
    }
    for (const Guide& guide : shape_.output->guides) {
        work_ += guide.lines->points.size();
    }
}

std::shared_ptr<const Shape> ShapeBuilder::build(Context& context) {
    parallelFor(missing_.size(), [&](std::size_t index) {
        context.checkStop();
        const auto [place, part] = missing_[index];
        shape_.parts[place] = std::make_shared<const DisplayPart>(*part);
        if (part->as<Mesh>() && !part->isScenery && DisplayPart::sizeOf(*part) > largestLazyIndex) {
            shape_.parts[place]->rays();
        }
    });
    for (std::size_t place = 0; place < shown_.size(); ++place) {
        survey(*shape_.parts[place]);
        noteMedium(*shape_.parts[place], *shown_[place]);
    }
    shape_.isSpeckled =
        std::ranges::any_of(shape_.output->all<Instances>(),
                            [this](const auto* each) { return areSpecks(*each, shape_.bounds); });
    for (const Guide& guide : shape_.output->guides) {
        shape_.guides.push_back(std::make_shared<const DisplayPart>(Part{"", guide.lines}));
    }
    return std::make_shared<const Shape>(std::move(shape_));
}

void ShapeBuilder::survey(const DisplayPart& part) {
    const auto* mesh = part.source().as<Mesh>();
    shape_.bounds.extend(part.source().isScenery ? Box() : part.bounds());
    for (const DisplayPart::Run& run : part.runs()) {
        const Material& material = run.material;
        if (shape_.materials.try_emplace(run.key, &material).second) {
            const bool litAtVertices = material.prelit && mesh && !mesh->colours.empty();
            shape_.isLevel |= material.prelit;
            shape_.isDressed |=
                material.image || material.lightmap || litAtVertices || !material.texture.empty();
        }
    }
}

/// A packed part is kept when only its medium changes, so that is taken from the new output.
void ShapeBuilder::noteMedium(const DisplayPart& packed, const Part& part) {
    if (!part.medium) {
        return;
    }
    for (const DisplayPart::Run& run : packed.runs()) {
        shape_.media[run.key] = part.medium.get();
    }
    if (const auto* water = std::get_if<WaterLook>(part.medium.get())) {
        shape_.openSea = part.isScenery ? water : shape_.openSea;
        if (shape_.ripples.image.isNull()) {
            shape_.ripples = ripplesOf(*water->ripples);
        }
    }
}

}  // namespace formwright
