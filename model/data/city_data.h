#pragma once

#include "geometry/cities/street_graph.h"
#include "model/scene/parameter.h"

namespace formwright {

/// Streets that were edited by hand. Each is written as x and z of both ends, and then 1 for a
/// highway or else 0. With none, a city grows its own.
class StreetData : public Data {
public:
    using Row = std::array<double, 5>;
    static const DataType type;

    /// Throws InvalidInput.
    explicit StreetData(std::vector<Row> rows);

    static DataPtr make(const city::StreetGraph& graph = {});

    /// Each street has junctions of its own until it is planarised.
    city::StreetGraph graph() const;
    bool empty() const { return rows_.empty(); }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override {
        return empty() ? message("Grown") : message("Edited by hand");
    }
    std::size_t bytesBeyond(const Data* /*other*/) const override {
        return rows_.size() * sizeof(Row);
    }

private:
    std::vector<Row> rows_;
    Hash hash_;
};

/// What the lot round a point takes in place of the city's own.
struct LotChoice {
    Vec2 place;          ///< On the map.
    std::string rule{};  ///< Empty for the start rule.
    int seed = 0;        ///< It joins the lot's own.
};

class LotChoiceData : public Data {
public:
    static const DataType type;

    explicit LotChoiceData(std::vector<LotChoice> choices);

    static DataPtr make(std::vector<LotChoice> choices = {}) {
        return std::make_shared<const LotChoiceData>(std::move(choices));
    }

    const std::vector<LotChoice>& choices() const { return choices_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override {
        return choices_.empty() ? message("None") : message("%1 placed").with(choices_.size());
    }
    std::size_t bytesBeyond(const Data* /*other*/) const override {
        return choices_.size() * sizeof(LotChoice);
    }

private:
    std::vector<LotChoice> choices_;
    Hash hash_;
};

}  // namespace formwright
