#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "geometry/core/context.h"
#include "widgets/display/display_part.h"
#include "widgets/display/ripples.h"

namespace formwright {

/// An object's output as the viewport holds it.
struct Shape {
    std::shared_ptr<const Output> output;
    std::vector<DisplayPartPtr> parts;   ///< With the aids.
    std::vector<DisplayPartPtr> guides;  ///< One for each of the output's.
    Box bounds;                          ///< Of the parts, without the scenery.

    /// Those of the parts' runs, by their keys.
    std::unordered_map<Hash, const Material*> materials;
    std::unordered_map<Hash, const Medium*> media;

    Ripples ripples;  ///< Of its water.

    /// Its water, if that reaches the horizon and so has a sky over it.
    const WaterLook* openSea = nullptr;

    /// Whether it has a prelit material: it is a place to be in, and not a thing to look at.
    bool isLevel = false;

    /// Whether it has many copies that are so small that an outline would bury them.
    bool isSpeckled = false;

    /// Whether it brings its own textures or light, and so is best seen textured.
    bool isDressed = false;
};

/// Makes the next Shape of an object, and packs only the parts that the last one did not have.
class ShapeBuilder {
public:
    ShapeBuilder(std::shared_ptr<const Output> output, const Shape* previous);

    /// The number of vertices that build() has to pack.
    std::size_t work() const { return work_; }

    /// May run on any thread.
    std::shared_ptr<const Shape> build(Context& context);

private:
    void survey(const DisplayPart& part);
    void noteMedium(const DisplayPart& packed, const Part& part);

    Shape shape_;
    std::vector<const Part*> shown_;
    std::vector<std::pair<std::size_t, const Part*>> missing_;
    std::size_t work_ = 0;
};

}  // namespace formwright
