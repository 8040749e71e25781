#include "model/kinds/urban/city_buildings.h"

#include <atomic>
#include <numeric>

#include "geometry/buildings/far_blocks.h"
#include "geometry/cities/box_grid.h"
#include "geometry/core/parallel.h"
#include "geometry/core/ray_index.h"
#include "model/data/city_data.h"

namespace formwright {

namespace {

constexpr std::size_t mostInstancedInTile = 8;
constexpr std::size_t maxCityLeaves = 6'000'000;
constexpr std::size_t maxCityShapes = 300'000'000;

// For the viewport.
constexpr double mostDetailedTriangles = 2e6;
constexpr double mostRoughPlots = 6000;

/// Half a pixel in a usual view. One that allows more, to keep its pace, gets smaller budgets.
constexpr double usualErrorPerDistance = 5e-4;

// The error, in metres, that must go unnoticed for each to be left out.
constexpr double windowError = 0.4;
constexpr double roofError = 2;

/// The last choice whose point is in each lot.
std::vector<const LotChoice*> choicesOfLots(const std::vector<LotChoice>& choices,
                                            const CityPlan& plan) {
    city::BoxGrid grid(plan.land.size(), 60);
    for (std::uint32_t index = 0; index < choices.size(); ++index) {
        grid.insert(index, plane::Box2(choices[index].place));
    }
    std::vector<const LotChoice*> found;
    for (const city::Lot& lot : plan.lots->lots) {
        const LotChoice*& own = found.emplace_back();
        grid.visit(plane::boundsOf(lot.outline), 0, [&](std::uint32_t index) {
            if (plane::contains(lot.outline, choices[index].place) &&
                (!own || own < &choices[index])) {
                own = &choices[index];
            }
        });
    }
    return found;
}

/// Runs in parallel, and throws what the first call in order would have.
void untilFirstFailure(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> first = count;
    parallelFor(count, [&](std::size_t index) {
        try {
            if (index < first) {
                body(index);
            }
        } catch (const Error&) {
            failures[index] = std::current_exception();
            for (std::size_t seen = first;
                 index < seen && !first.compare_exchange_weak(seen, index);) {
            }
        }
    });
    if (first < count) {
        std::rethrow_exception(failures[first]);
    }
}

}  // namespace

CityBuildings::CityBuildings(Evaluation& evaluation, const CityPlan& plan, bool hasYards,
                             const CityBuildings* last)
    : book_(evaluation) {
    layOut(evaluation, plan, hasYards);
    if (last) {
        keepFrom(*last);
    }
    derive(evaluation.context());
}

void CityBuildings::layOut(Evaluation& evaluation, const CityPlan& plan, bool hasYards) {
    const double tileSize = std::max(350.0, plan.land.size() / 20);
    const Random random(evaluation.values().get<int>("seed"));
    std::map<std::pair<int, int>, Tile> tiles;
    const auto add = [&](const city::Lot& lot, std::uint32_t rule, int seed, bool isYard) {
        cga::Site site{
            {}, lot.level, random.branch(lot.key).branch(seed).bits(), lot.density, rule};
        for (const Vec2& corner : lot.outline) {
            site.lot.emplace_back(corner.x(), -corner.y());
        }
        const Hash key = hashOf(site.lot, site.level, site.seed, site.density,
                                book_.rules.rules[rule].name, book_.assetsKey);
        const Eigen::Array2i cell =
            ((lot.outline[0].array() + plan.land.size() / 2) / tileSize).floor().cast<int>();
        tiles[{cell.y(), cell.x()}].plots.push_back({std::move(site), key, isYard});
    };
    const std::vector<const LotChoice*> choices =
        choicesOfLots(evaluation.values().data<LotChoiceData>("lot_choices").choices(), plan);
    std::map<std::string, std::uint32_t> starts{{"", book_.rules.start}};
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const LotChoice choice = choices[index] ? *choices[index] : LotChoice{Vec2::Zero()};
        if (!starts.contains(choice.rule)) {
            const std::optional<std::uint32_t> rule = book_.rules.find(choice.rule);
            starts[choice.rule] = rule.value_or(book_.rules.start);
            if (!rule) {
                evaluation.context().warn(
                    message("some lots ask for the rule “%1”, which is not there")
                        .with(choice.rule));
            }
        }
        add(plan.lots->lots[index], starts[choice.rule], choice.seed, false);
    }
    if (const auto rule = hasYards ? book_.rules.find("Yard") : std::nullopt) {
        for (const city::Lot& yard : plan.lots->yards) {
            add(yard, *rule, 0, true);
        }
    }
    for (auto& [cell, tile] : tiles) {
        tiles_.push_back(std::move(tile));
    }
}

void CityBuildings::keepFrom(const CityBuildings& last) {
    std::unordered_map<Hash, const Plot*> earlier;
    for (const Tile& tile : last.tiles_) {
        for (const Plot& plot : tile.plots) {
            earlier[plot.key] = &plot;
        }
    }
    for (Tile& tile : tiles_) {
        for (Plot& plot : tile.plots) {
            const auto found = earlier.find(plot.key);

            // A warning names its line, which any edit may move.
            plot.isKept = found != earlier.end() &&
                          book_.dependencies.hold(found->second->model->uses) &&
                          found->second->model->notes.warnings.empty();
            plot.model = plot.isKept ? found->second->model : nullptr;
        }
    }
}

void CityBuildings::derive(const Context& context) {
    std::atomic<double> triangles = 0;
    std::atomic<std::size_t> leaves = 0;
    std::atomic<std::size_t> shapes = 0;
    std::atomic<std::size_t> done = 0;
    untilFirstFailure(tiles_.size(), [&](std::size_t index) {
        Tile& tile = tiles_[index];
        cga::Deriver deriver = book_.deriver(context);
        Hasher hasher;
        for (Plot& plot : tile.plots) {
            if (!plot.model) {
                cga::Model model = deriver.build(plot.site);
                model.whole.key = hashOf(plot.key, model.uses);
                plot.model = std::make_shared<const cga::Model>(std::move(model));
            }
            const cga::Assembly& whole = plot.model->whole;
            context.requireTriangles(triangles += whole.triangles, "size");
            leaves += whole.leaves.size() + whole.placements.size();
            shapes += plot.model->shapes;
            if (leaves > maxCityLeaves || shapes > maxCityShapes) {
                throw LimitExceeded(message("the city would keep more than %1 shapes, or make more "
                                            "than %2; lower “size”")
                                        .with(maxCityLeaves, maxCityShapes));
            }
            tile.triangles += whole.triangles;
            tile.bounds.extend(whole.bounds);
            hasher.add(whole.key);
        }
        tile.key = hasher.finish();
        context.report(0.1 +
                       0.5 * static_cast<double>(++done) / static_cast<double>(tiles_.size()));
    });
}

bool CityBuildings::isLarge() const {
    double total = 0;
    for (const Tile& tile : tiles_) {
        total += tile.triangles;
    }
    return total > mostDetailedTriangles;
}

/// The nearest get the most, as far as it can be seen and the budgets go.
std::vector<CityBuildings::Detail> CityBuildings::detailOfTiles(Evaluation& evaluation) const {
    std::vector details(tiles_.size(), Detail::Full);
    if (!isLarge() || !evaluation.viewpoint()) {
        return details;
    }
    const Viewpoint& viewpoint = *evaluation.viewpoint();
    std::vector<std::size_t> order(tiles_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t tile) {
        return tiles_[tile].bounds.exteriorDistance(viewpoint.eye);
    });
    const double share =
        std::min(usualErrorPerDistance / (viewpoint.errorPerDistance + 1e-12), 1.0);
    double triangles = 0;
    double plots = 0;
    for (const std::size_t index : order) {
        const Tile& tile = tiles_[index];
        const double error = viewpoint.isKnown() ? viewpoint.errorAt(tile.bounds) : INFINITY;
        if (triangles >= share * mostDetailedTriangles || error >= windowError) {
            const bool isRough = plots < share * mostRoughPlots && error < roofError;
            details[index] = isRough ? Detail::Rough : Detail::Blocks;
        }
        triangles += tile.triangles;
        plots += static_cast<double>(tile.plots.size());
    }
    return details;
}

cga::ModelMeshes CityBuildings::meshesOf(const Tile& tile, Detail detail, const Context& context) {
    std::vector<const cga::Model*> models;
    models.reserve(tile.plots.size());
    for (const Plot& plot : tile.plots) {
        models.push_back(plot.model.get());
    }
    if (detail == Detail::Full) {
        return cga::meshesOf(models, mostInstancedInTile, context);
    }
    const auto meshOf = detail == Detail::Rough ? cga::roughMeshOf : cga::blockMeshOf;
    return {std::make_shared<const Mesh>(meshOf(models, context)),
            std::make_shared<const Instances>()};
}

std::vector<Part> CityBuildings::parts(Evaluation& evaluation) const {
    const Context& context = evaluation.context();
    const std::vector<Detail> details = detailOfTiles(evaluation);
    std::vector<std::shared_ptr<const cga::ModelMeshes>> meshes(tiles_.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(tiles_.size(), [&](std::size_t index) {
        meshes[index] = evaluation.memo<cga::ModelMeshes>(
            hashOf("city tile", tiles_[index].key, details[index]),
            [&] { return meshesOf(tiles_[index], details[index], context); });
        context.report(0.6 +
                       0.3 * static_cast<double>(++done) / static_cast<double>(tiles_.size()));
    });
    std::vector<Part> parts;
    for (const auto& tile : meshes) {
        if (!tile->mesh->triangles.empty()) {
            parts.push_back({"buildings", tile->mesh});
        }
        if (!tile->instances->copies.empty()) {
            parts.push_back({"buildings", tile->instances});
        }
    }
    return parts;
}

std::size_t CityBuildings::count() const {
    std::size_t count = 0;
    for (const Tile& tile : tiles_) {
        count += std::ranges::count_if(tile.plots, [](const Plot& plot) {
            return !plot.isYard && plot.model->whole.triangles > 0;
        });
    }
    return count;
}

std::size_t CityBuildings::derivedCount() const {
    std::size_t count = 0;
    for (const Tile& tile : tiles_) {
        count += std::ranges::count(tile.plots, false, &Plot::isKept);
    }
    return count;
}

cga::Notes CityBuildings::notes() const {
    cga::Notes all;
    for (const Tile& tile : tiles_) {
        for (const Plot& plot : tile.plots) {
            all.add(plot.model->notes);
        }
    }
    return all;
}

std::optional<Explanation> CityBuildings::explain(const Ray& ray) const {
    constexpr std::size_t mostTried = 12;
    std::multimap<double, const cga::Site*> met;
    for (const Tile& tile : tiles_) {
        for (const Plot& plot : tile.plots) {
            const Box& bounds = plot.model->whole.bounds;
            if (const auto distance =
                    bounds.isEmpty() ? std::nullopt : entryDistance(ray, bounds)) {
                met.emplace(*distance, &plot.site);
            }
        }
    }
    std::vector<cga::Site> sites;
    for (auto next = met.begin(); next != met.end() && sites.size() < mostTried; ++next) {
        sites.push_back(*next->second);
    }
    return book_.explain(sites, ray);
}

}  // namespace formwright
