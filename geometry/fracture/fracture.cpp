#include "geometry/fracture/fracture.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/fracture/cutting.h"
#include "geometry/fracture/placing.h"

namespace formwright {
namespace {

constexpr int roundsOfAttempts = 16;

/// Only input that crosses itself where it is cut gets so far, and is then cut unchecked.
constexpr int firstUncheckedRound = 13;

double sumOf(std::span<const double> shares) {
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

template <typename Item>
void moveInto(std::vector<Item>& all, std::vector<Item>&& more) {
    std::ranges::move(more, std::back_inserter(all));
}

class Breaker {
public:
    Breaker(const Mesh& source, const FractureOptions& options, const Context& context)
        : source_(source), options_(options), context_(context) {}

    /// There are fewer pieces than shares if some lump could not be cut.
    std::vector<Lump> broken(std::vector<Lump> lumps, const Random& random) {
        std::vector<std::vector<Lump>> results(lumps.size());
        parallelFor(lumps.size(), [&](std::size_t index) {
            const Random own = random.branch(index);
            std::vector<Lump> parts =
                lumps[index].shares.size() > 1 ? cut(lumps[index], own) : std::vector<Lump>();
            Lump lump = std::move(lumps[index]);
            if (parts.empty()) {
                context_.report(std::min(1.0, static_cast<double>(++done_) / options_.pieces));
                results[index].push_back(std::move(lump));
            } else {
                lump = {};
                results[index] = broken(std::move(parts), own);
            }
        });
        std::vector<Lump> pieces;
        for (std::vector<Lump>& result : results) {
            moveInto(pieces, std::move(result));
        }
        return pieces;
    }

    /// Adds what lies within the region to the first list, and the rest to the second.
    void cutOutRegion(Lump lump, const Sphere& region, const Random& random,
                      std::array<std::vector<Lump>, 2>& sides) const {
        const auto isWithin = [&region](const Vec3f& point) {
            return (point.cast<double>() - region.centre).norm() < region.radius;
        };
        const bool isAllWithin = std::ranges::all_of(lump.shell.points, isWithin);
        const bool isTouched = std::ranges::any_of(lump.shell.points, isWithin) ||
                               std::ranges::any_of(lump.grains, isWithin, &Grain::position);
        for (int number = 0;
             isTouched && !isAllWithin && number < roundsOfAttempts * Attempt::triesPerRound;
             ++number) {
            const Attempt attempt{number / Attempt::triesPerRound, number % Attempt::triesPerRound};
            auto halves = halvesOf(lump, placeRegionMask(lump, region, attempt, random, options_),
                                   placeRegionMask(lump, region, {}, random, options_), attempt);
            if (halves) {
                moveInto(sides[0], std::move((*halves)[0]));
                moveInto(sides[1], std::move((*halves)[1]));
                return;
            }
        }
        sides[isAllWithin ? 0 : 1].push_back(std::move(lump));
    }

private:
    /// The grains are parted by the plan.
    std::optional<std::array<std::vector<Lump>, 2>> halvesOf(const Lump& lump, const Mask& mask,
                                                             const Mask& plan,
                                                             const Attempt& attempt) const {
        context_.checkStop();
        const bool checks = !options_.isDraft && attempt.round < firstUncheckedRound;
        std::optional<Halves> halves = cutShell(lump.shell, mask, checks ? &source_ : nullptr);
        if (!halves) {
            return std::nullopt;
        }
        std::array<std::vector<Grain>, 2> grains;
        for (const Grain& grain : lump.grains) {
            grains[plan.heightOf(grain.position.cast<double>()) < 0 ? 0 : 1].push_back(grain);
        }
        std::array<std::vector<Lump>, 2> lumps;
        for (int side = 0; side < 2; ++side) {
            lumps[side] = lumpsOf(std::move((*halves)[side]), std::move(grains[side]), options_);
            for (Lump& part : lumps[side]) {
                part.fibre = fibreOf(part, lump.fibre);
            }
        }
        return lumps;
    }

    /// Empty if every attempt fails.
    std::vector<Lump> cut(const Lump& lump, const Random& random) const {
        const std::span<const double> shares = lump.shares;
        const std::span<const double> lower = shares.first(shares.size() / 2);
        std::vector<Lump> parts;
        for (int round = 0; round < roundsOfAttempts && parts.empty(); ++round) {
            parts = cutInRound(lump, sumOf(lower) / sumOf(shares), round, random);
        }
        if (parts.size() == 2) {
            parts[0].shares.assign(lower.begin(), lower.end());
            parts[1].shares.assign(shares.begin() + std::ssize(lower), shares.end());
        } else if (!parts.empty()) {
            dealShares(shares, parts);
        }
        return parts;
    }

    std::vector<Lump> cutInRound(const Lump& lump, double lowerShare, int round,
                                 const Random& random) const {
        const double smallestPiece = lump.mass * std::ranges::min(lump.shares) / sumOf(lump.shares);
        const double crumb = 0.65 * smallestPiece / (1 + round / 2.0);
        const SheetMask plan = placeMask(lump, lowerShare, {round}, random, options_);
        for (Attempt attempt{round}; attempt.tryInRound < Attempt::triesPerRound;
             ++attempt.tryInRound) {
            const SheetMask mask = attempt.tryInRound == 0
                                       ? plan
                                       : placeMask(lump, lowerShare, attempt, random, options_);
            auto halves = halvesOf(lump, mask, plan, attempt);
            if (!halves) {
                continue;
            }
            std::vector<Lump> parts = std::move((*halves)[0]);
            moveInto(parts, std::move((*halves)[1]));
            const double least = std::ranges::min_element(parts, {}, &Lump::mass)->mass;
            if (parts.size() >= 2 && parts.size() <= lump.shares.size() && least >= crumb) {
                return parts;
            }
            // A hair would not mend that, and a flatter mask mends only the chips that it made.
            if (mask.isFlat() || least > crumb / 4) {
                break;
            }
            attempt.tryInRound = std::max(attempt.tryInRound, Attempt::firstFlatterTry - 1);
        }
        return {};
    }

    const Mesh& source_;
    const FractureOptions& options_;
    const Context& context_;
    std::atomic<int> done_ = 0;
};

/// Halves the largest pieces, in place of those that would not be cut.
void makeUpNumber(std::vector<Lump>& pieces, std::size_t wanted, Breaker& breaker,
                  const Random& random) {
    constexpr int mostFailures = 8;
    for (int failures = 0; pieces.size() < wanted;) {
        const auto largest = std::ranges::max_element(pieces, {}, &Lump::mass);
        largest->shares = {1, 1};
        std::vector<Lump> parts = breaker.broken({*largest}, random.branch(pieces.size()));
        if (parts.size() > 1) {
            *largest = std::move(parts[0]);
            pieces.push_back(std::move(parts[1]));
        } else if (++failures < mostFailures) {
            largest->mass = 0;
        } else {
            throw InvalidInput(message("its source could be cut into only %1 pieces; lower pieces, "
                                       "or mend where it crosses itself")
                                   .with(pieces.size()));
        }
    }
}

}  // namespace

std::size_t cloudSizeFor(int pieces) {
    constexpr std::size_t perPiece = 128;
    return perPiece * std::bit_ceil(static_cast<std::size_t>(std::max(pieces, 32)));
}

std::vector<Shell> fracture(const Shell& solid, std::span<const CloudPoint> cloud,
                            const Mesh& source, const FractureOptions& options, Context& context) {
    const Random random(options.seed);
    std::vector<Grain> grains(cloud.size());
    std::ranges::transform(cloud, grains.begin(), [&options](const CloudPoint& point) {
        const auto density = static_cast<float>(densityAt(point.position.cast<double>(), options));
        return Grain{point.position, density * point.fullness, point.fullness};
    });
    Breaker breaker(source, options, context);
    std::array<std::vector<Lump>, 2> sides;
    auto& [breaking, whole] = sides;
    for (Lump& lump : lumpsOf(withCavitiesJoined(islandsOf(solid.points, solid.faces)),
                              std::move(grains), options)) {
        lump.fibre = fibreOf(lump, random.branch(0).direction());
        if (options.region && options.pieces > 1) {
            breaker.cutOutRegion(std::move(lump), *options.region, random.branch(1), sides);
        } else {
            breaking.push_back(std::move(lump));
        }
    }
    const std::size_t islands = breaking.size() + whole.size();
    if (breaking.empty()) {
        context.warn(message("the region misses the solid, so nothing breaks"));
    } else if (std::cmp_greater(islands, options.pieces)) {
        context.warn(message("it is in %1 separate pieces before it is cut").with(islands));
    } else {
        const int wanted = options.pieces - static_cast<int>(whole.size());
        dealShares(sharesFor(wanted, options.sizeVariation, random.branch(2)), breaking);
        breaking = breaker.broken(std::move(breaking), random.branch(3));
        makeUpNumber(breaking, wanted, breaker, random.branch(4));
    }
    moveInto(whole, std::move(breaking));
    std::vector<Shell> shells;
    shells.reserve(whole.size());
    for (Lump& lump : whole) {
        shells.push_back(std::move(lump.shell));
    }
    return shells;
}

}  // namespace formwright
