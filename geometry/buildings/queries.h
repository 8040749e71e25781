#pragma once

#include <string_view>

#include "geometry/buildings/shape.h"
#include "geometry/core/message.h"

namespace formwright::cga {

/// A face, or an edge, that a selector is to accept or refuse.
struct Candidate {
    Vec3 normal;  ///< Along the scope's axes.
    bool isBorder = false;
    bool isEdge = false;
};

struct Question {
    const Shape& shape;
    const Axes& lotAxes;
    double density;
    const Candidate* candidate;  ///< Set for a selector.
};

/// A name by which an expression reads its shape.
struct Query {
    /// What the answer depends on besides the shape's geometry and size.
    enum class Reach { Nothing, Numbering, Place };

    std::string_view name;
    Reach reach;
    std::function<double(const Question&)> answer;
    Message help{};
    bool isSelector = false;
};

const std::vector<Query>& queries();

}  // namespace formwright::cga
