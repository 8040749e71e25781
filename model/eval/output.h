#pragma once

#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "geometry/core/instances.h"
#include "geometry/core/mesh.h"
#include "geometry/core/message.h"
#include "geometry/patches/control_net.h"
#include "geometry/script/source_text.h"
#include "model/eval/medium.h"
#include "model/scene/kind.h"

namespace formwright {

struct Voxels;

/// What objects hand to each other, to the viewport and to export. A mesh has normals and UVs.
using Payload = std::variant<std::shared_ptr<const Mesh>, std::shared_ptr<const Polylines>,
                             std::shared_ptr<const ControlNet>, std::shared_ptr<const Spline>,
                             std::shared_ptr<const Voxels>, std::shared_ptr<const Instances>>;

/// A piece of an output. One that an edit left alone keeps its address in memory, which is how
/// the viewport knows not to upload it again.
struct Part {
    /// Parts of one name are exported as one object. Empty stands for the object's own name.
    std::string name;
    Payload payload;

    /// Tells it from its neighbours in the viewport. It is never exported or handed on.
    std::optional<Vec3f> displayColour{};

    /// Null for the studio's light. It is never exported, either.
    std::shared_ptr<const Medium> medium{};

    /// An aid that reaches the horizon or wraps the object, and is not framed or picked.
    bool isScenery = false;

    PayloadType type() const { return static_cast<PayloadType>(payload.index()); }
    const void* address() const;

    /// Null if it holds something else.
    template <typename Type>
    const Type* as() const {
        const auto* held = std::get_if<std::shared_ptr<const Type>>(&payload);
        return held ? held->get() : nullptr;
    }
};

struct Statistic {
    std::string key;
    Message label;

    /// The inspector shows a list as a histogram.
    std::variant<std::int64_t, double, std::string, std::vector<double>> value;
};

/// Lines that explain a shape in the viewport. They are never exported, picked or handed on.
struct Guide {
    enum class Role { ControlPolygon, Hull, Comb, Tension, Contour };

    Role role;
    std::shared_ptr<const Polylines> lines;
};

/// A table that the script panel shows beside the text.
struct Listing {
    std::vector<Message> headings;
    std::vector<std::vector<std::string>> rows;
    std::vector<TextSpan> places{};  ///< Empty, or what each row is about.
};

/// How a script came to make one face.
struct Explanation {
    std::shared_ptr<const Listing> steps;
    std::vector<Vec3> outline;
};

/// What an object evaluates to, in its own space.
struct Output {
    std::vector<Part> parts;
    std::vector<Statistic> statistics;
    std::vector<Message> warnings;
    std::vector<Guide> guides{};

    /// What its kind keeps, for the object's next evaluation to start from, or for its tools.
    std::any workings{};

    /// Drawn with the parts, to explain them. They are never exported or handed on.
    std::vector<Part> aids{};

    std::shared_ptr<const Listing> listing{};

    /// For the face that a ray meets first. May be empty, and does not throw.
    std::function<std::optional<Explanation>(const Ray&)> explain{};

    /// Set if it can be exported as height and normal maps.
    std::shared_ptr<const GridSurface> grid{};

    bool has(PayloadType type) const;
    bool fits(const InputSlot& slot) const;

    /// The first part of that type, or null.
    template <typename Type>
    const Type* find() const {
        const auto found = std::ranges::find_if(parts, &Part::as<Type>);
        return found == parts.end() ? nullptr : found->template as<Type>();
    }

    template <typename Type>
    std::vector<const Type*> all() const {
        std::vector<const Type*> found;
        std::ranges::transform(parts, std::back_inserter(found), &Part::as<Type>);
        std::erase(found, nullptr);
        return found;
    }

    std::size_t triangleCount() const;
};

std::size_t bytesOf(const Part& part);

/// The same output with any instances as plain meshes. Throws LimitExceeded.
std::shared_ptr<const Output> withoutInstances(std::shared_ptr<const Output> output,
                                               const Context& context);

/// Such as "a mesh".
Message payloadName(PayloadType type);
Message payloadName(const InputSlot& slot);

}  // namespace formwright
