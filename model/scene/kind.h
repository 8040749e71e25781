#pragma once

#include <functional>
#include <string>
#include <vector>

#include "geometry/splines/spline.h"
#include "model/scene/point_tools.h"

namespace formwright {

class Evaluation;
struct Output;

/// In the order of Payload's alternatives.
enum class PayloadType { Mesh, Polylines, Patches, Curve, Voxels, Instances };

/// A named place where other objects' outputs arrive.
struct InputSlot {
    std::string key;
    Message label;
    Message help;
    PayloadType accepts = PayloadType::Mesh;
    bool optional = false;
    bool repeated = false;
    std::optional<PayloadType> alsoAccepts{};
    bool absorbed = false;  ///< What is connected here becomes part of the result, and is hidden.

    enum class Moment { Now, Rest, NowAndRest };
    Moment moment = Moment::Now;  ///< When what arrives is taken.

    /// Whether the selected object goes in here when one with these values is added in the editor,
    /// though it needs no input. May be empty.
    std::function<bool(const Output& selected, const Values& values)> invites{};
};

struct Preset {
    std::string id;
    Message label;
    std::function<Values()> values;  ///< Those that differ from the defaults.
};

/// A ball that the user can drag in the viewport, by the keys of two parameters.
struct Marker {
    std::string centre;
    std::string radius;
    Message label;
};

/// All that the program knows about one kind of object.
struct Kind {
    std::string id;  ///< Also names its icon.
    Message label;
    Message help;
    std::string
        manual{};  ///< Its page in docs/, and perhaps a heading, as in "cracks.md#fracture".
    std::vector<Parameter> parameters{};
    std::vector<InputSlot> inputs{};
    std::vector<Preset> presets{};  ///< At least one.

    /// The key of the parameter whose points the user drags, or empty.
    std::string handles{};
    PointTools points{};
    std::vector<Marker> markers{};

    /// It has the sunParameters(), which the user can drag in the viewport while they apply.
    bool hasSun = false;

    /// The curve that other objects can follow, without evaluating. May be empty, and may throw.
    std::function<Spline(const Values&)> path{};

    /// It works in the space of its first input, and moves with it.
    bool worksOnInput = false;

    /// It stands in for its first input, which is hidden when it is connected.
    bool replacesInput = false;

    /// It needs no input, but what it makes is a result that can be baked.
    bool isGenerated = false;

    /// The paths of the files that its script names. May be empty.
    std::function<std::vector<std::string>(const Values&)> namedFiles{};

    /// With namedFiles, the key of the file parameter beside which the script looks for them.
    std::string namedFilesBeside{};

    /// Checks the parameters against each other, and throws InvalidEdit. May be empty.
    std::function<void(const Values&)> check{};

    /// Values that suit its first input, for an object that is added in the editor. May be empty.
    std::function<Values(const Output& input)> suit{};

    /// A pure function of what it reads from the evaluation. Throws Error or Cancelled.
    std::function<Output(Evaluation&)> evaluate{};

    bool needsInput() const { return !inputs.empty() && !inputs.front().optional; }

    /// Its parameter that is a script, or null.
    const Parameter* script() const {
        const auto found = std::ranges::find_if(parameters, &Parameter::language);
        return found == parameters.end() ? nullptr : &*found;
    }

    const InputSlot* findSlot(std::string_view key) const {
        const auto found = std::ranges::find(inputs, key, &InputSlot::key);
        return found == inputs.end() ? nullptr : &*found;
    }
};

}  // namespace formwright
