#pragma once

#include "model/kinds/urban/city_plan.h"
#include "model/kinds/urban/rulebook.h"

namespace formwright {

/// What the rules make on every lot, in tiles of some hundred lots.
class CityBuildings {
public:
    /// A lot keeps its model from `last`, which may be null, if neither it nor any rule that it
    /// used has changed. With `hasYards`, a rule `Yard` runs on what is left of the blocks.
    CityBuildings(Evaluation& evaluation, const CityPlan& plan, bool hasYards,
                  const CityBuildings* last);

    /// Whether it is too much to draw in full.
    bool isLarge() const;

    /// For the viewport, far tiles of a large city are rough, and the farthest are blocks.
    std::vector<Part> parts(Evaluation& evaluation) const;

    /// The lots on which the rules made anything.
    std::size_t count() const;

    /// How many models were not kept from before.
    std::size_t derivedCount() const;

    const Rulebook& book() const { return book_; }
    cga::Notes notes() const;
    std::optional<Explanation> explain(const Ray& ray) const;

private:
    struct Plot {
        cga::Site site;
        Hash key;
        bool isYard;
        std::shared_ptr<const cga::Model> model{};
        bool isKept = false;
    };

    struct Tile {
        std::vector<Plot> plots{};
        Box bounds{};
        double triangles = 0;
        Hash key{};
    };

    enum class Detail { Full, Rough, Blocks };

    void layOut(Evaluation& evaluation, const CityPlan& plan, bool hasYards);
    void keepFrom(const CityBuildings& last);
    void derive(const Context& context);
    std::vector<Detail> detailOfTiles(Evaluation& evaluation) const;
    static cga::ModelMeshes meshesOf(const Tile& tile, Detail detail, const Context& context);

    Rulebook book_;
    std::vector<Tile> tiles_;
};

}  // namespace formwright
