#include "model/data/city_data.h"

#include "model/data/json_lists.h"

namespace formwright {

namespace {

constexpr double farthest = 1e6;

DataPtr readStreets(const Json& json) {
    return std::make_shared<const StreetData>(readList<StreetData::Row>(json));
}

DataPtr readChoices(const Json& list) {
    if (!list.is_array()) {
        throw InvalidInput(message("expected a list in brackets"));
    }
    std::vector<LotChoice> choices;
    for (const Json& item : list) {
        choices.push_back(within(message("item %1").with(choices.size()), [&item] {
            const double x = readField(item, "x", numberWithin({-farthest, farthest}));
            const double z = readField(item, "z", numberWithin({-farthest, farthest}));
            return LotChoice{city::onMap({x, 0, z}),
                             item.contains("rule") ? readField(item, "rule", readText) : "",
                             item.contains("seed") ? readField(item, "seed", readInt) : 0};
        }));
    }
    return LotChoiceData::make(std::move(choices));
}

}  // namespace

const DataType StreetData::type{"streets", readStreets};
const DataType LotChoiceData::type{"lot-choices", readChoices};

StreetData::StreetData(std::vector<Row> rows)
    : rows_(std::move(rows)), hash_(hashOf("streets", rows_)) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (!std::ranges::all_of(rows_[index],
                                 [](double number) { return std::abs(number) <= farthest; })) {
            throw InvalidInput(message("item %1 is not finite, or too large").with(index));
        }
    }
}

DataPtr StreetData::make(const city::StreetGraph& graph) {
    const auto toMillimetre = [](double metres) { return std::round(1000 * metres) / 1000 + 0.0; };
    std::vector<Row> rows;
    for (const city::Street& street : graph.streets) {
        const auto [from, to] = graph.segmentOf(street);
        rows.push_back({toMillimetre(from.x()), toMillimetre(-from.y()), toMillimetre(to.x()),
                        toMillimetre(-to.y()), street.isHighway ? 1.0 : 0.0});
    }
    return std::make_shared<const StreetData>(std::move(rows));
}

city::StreetGraph StreetData::graph() const {
    city::StreetGraph loose;
    for (const Row& row : rows_) {
        const auto first = static_cast<std::uint32_t>(loose.junctions.size());
        loose.junctions.push_back(city::onMap({row[0], 0, row[1]}));
        loose.junctions.push_back(city::onMap({row[2], 0, row[3]}));
        loose.streets.push_back({{first, first + 1}, row[4] != 0});
    }
    return loose;
}

Json StreetData::toJson() const {
    return listToJson(rows_);
}

LotChoiceData::LotChoiceData(std::vector<LotChoice> choices) : choices_(std::move(choices)) {
    Hasher hasher;
    for (const LotChoice& choice : choices_) {
        hasher.add(city::inWorld(choice.place, 0)).add(choice.rule).add(choice.seed);
    }
    hash_ = hasher.add("lot choices").finish();
}

Json LotChoiceData::toJson() const {
    Json list = Json::array();
    for (const LotChoice& choice : choices_) {
        const Vec3 point = city::inWorld(choice.place, 0);
        list.push_back(
            {{"x", point.x()}, {"z", point.z()}, {"rule", choice.rule}, {"seed", choice.seed}});
    }
    return list;
}

}  // namespace formwright
