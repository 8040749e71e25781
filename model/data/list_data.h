#pragma once

#include <vector>

#include "geometry/splines/continuity.h"
#include "model/scene/parameter.h"

namespace formwright {

/// A plain list as the value of a parameter, written in brackets. A list of points has handles.
template <typename Element>
class ListData : public Data {
public:
    static const DataType type;

    explicit ListData(std::vector<Element> items)
        : items_(std::move(items)), hash_(hashOf(sizeof(Element), items_)) {}

    static DataPtr make(std::vector<Element> items = {}) {
        return std::make_shared<const ListData>(std::move(items));
    }

    const std::vector<Element>& items() const { return items_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* /*other*/) const override {
        return items_.size() * sizeof(Element);
    }
    Handles handles() const override;
    DataPtr withPoints(const PointArray& points) const override;

private:
    static const char* typeId();
    static DataPtr fromJson(const Json& json);

    std::vector<Element> items_;
    Hash hash_;
};

template <typename Element>
const DataType ListData<Element>::type{typeId(), fromJson};

// The lists that there are. The source file names and instantiates each.

using PointList = ListData<Vec3>;
using NumberList = ListData<double>;
using JointList = ListData<Continuity>;

// The rows of a crack pattern.
using CrackNodeList = ListData<std::array<double, 4>>;
using CrackEdgeList = ListData<std::array<std::uint32_t, 2>>;
using CrackAnchorList = ListData<std::array<double, 9>>;

/// x, y, z and a radius.
struct BallRow : std::array<double, 4> {};

// What is placed on a surface. A daub is a ball, and then 1 if it paints or 0 if it erases.
using SurfacePointList = ListData<std::array<double, 3>>;
using BallList = ListData<BallRow>;
using DaubList = ListData<std::array<double, 5>>;

}  // namespace formwright
