#include "geometry/scattering/scatter.h"

#include <unordered_map>

#include "geometry/core/blends.h"
#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/core/turns.h"
#include "geometry/detail/noise.h"

namespace formwright {

namespace {

constexpr std::size_t facesInBatch = 4096;

/// No more places are tried for each copy, or in all.
constexpr double mostTries = 32;
constexpr double mostCandidates = 4.0 * maxScattered;

Vec3f blendOf(const std::vector<Vec3f>& values, const Mesh& mesh, const Seat& seat) {
    const auto [a, b, c] = mesh.triangles[seat.triangle];
    return seat.weights[0] * values[a] + seat.weights[1] * values[b] + seat.weights[2] * values[c];
}

Vec3f upAt(const Vec3f& point, bool isRound) {
    return isRound && !point.isZero(0) ? point.normalized() : Vec3f::UnitY();
}

struct Candidate {
    double rank;  ///< The density at which it first appears.
    Seat seat;
    Vec3f position;
};

/// Keeps those of the points that it is offered that are far enough from the ones before.
class Spacer {
public:
    explicit Spacer(double spacing) : spacing_(spacing) {}

    bool admits(const Vec3f& point) {
        if (spacing_ <= 0) {
            return true;
        }

        // In cells of twice the spacing, only the eight round the nearest corner can matter.
        const Eigen::Array3d place = point.cast<double>() / (2 * std::max(spacing_, 1e-6));
        for (int corner = 0; corner < 8; ++corner) {
            const Eigen::Array3d shift(corner & 1, corner >> 1 & 1, corner >> 2);
            for (auto [near, end] = points_.equal_range(keyOf(place + shift - 0.5)); near != end;
                 ++near) {
                if ((near->second - point).norm() < spacing_) {
                    return false;
                }
            }
        }
        points_.emplace(keyOf(place), point);
        return true;
    }

private:
    static std::uint64_t keyOf(const Eigen::Array3d& place) {
        const auto cell = place.floor().cast<std::int64_t>().cast<std::uint64_t>().eval();
        return (cell.x() * 0x9E3779B1 + cell.y()) * 0x85EBCA77 + cell.z();
    }

    double spacing_;
    std::unordered_multimap<std::uint64_t, Vec3f> points_;
};

class Scatterer {
public:
    Scatterer(std::span<const Mesh* const> surface, const RayIndex* water,
              const ScatterOptions& options, const Context& context)
        : surface_(surface), water_(water), options_(options), context_(context) {
        for (std::uint32_t part = 0; part < surface.size(); ++part) {
            for (std::uint32_t index = 0; index < surface[part]->triangles.size(); ++index) {
                if (const double area = usableArea(part, index); area > 0) {
                    faces_.push_back({part, index, area});
                    area_ += area;
                }
            }
        }
    }

    double area() const { return area_; }

    /// In the order in which they appear, up to this density.
    std::vector<Seat> seatsUpTo(double density, std::size_t most) const {
        std::vector<std::vector<Candidate>> batches((faces_.size() + facesInBatch - 1) /
                                                    facesInBatch);
        parallelEach(faces_.size(), facesInBatch, [&](std::size_t index) {
            addCandidates(faces_[index], density, batches[index / facesInBatch]);
        });
        std::vector<Candidate> all;
        for (const std::vector<Candidate>& batch : batches) {
            all.insert(all.end(), batch.begin(), batch.end());
        }
        std::ranges::sort(all, {}, &Candidate::rank);
        std::vector<Seat> seats;
        Spacer spacer(options_.spacing);
        for (auto next = all.begin(); next != all.end() && seats.size() < most; ++next) {
            context_.checkStop();
            if (spacer.admits(next->position)) {
                seats.push_back(next->seat);
            }
        }
        return seats;
    }

private:
    struct Face {
        std::uint32_t part;
        std::uint32_t triangle;
        double area;
    };

    double heightOf(const Vec3f& point) const {
        return options_.isRound ? point.norm() : point.y();
    }

    double usableArea(std::uint32_t part, std::uint32_t index) const {
        const Mesh& mesh = *surface_[part];
        const auto [a, b, c] = mesh.triangles[index];
        const auto [low, high] =
            std::minmax({heightOf(mesh.positions[a]), heightOf(mesh.positions[b]),
                         heightOf(mesh.positions[c])});
        const Vec3 face = mesh.faceVector(mesh.triangles[index]);
        const Vec3 up = upAt(mesh.positions[a], options_.isRound).cast<double>();
        const double slope = degrees(std::atan2(face.cross(up).norm(), face.dot(up)));
        const bool fits = slope >= options_.slopes[0] && slope <= options_.slopes[1] &&
                          high >= options_.heights[0] && low <= options_.heights[1];
        return fits ? face.norm() / 2 : 0;
    }

    void addCandidates(const Face& face, double density, std::vector<Candidate>& found) const {
        const Mesh& mesh = *surface_[face.part];
        Random random = Random(options_.seed).branch(face.part).branch(face.triangle);
        for (int number = 0;; ++number) {
            const double rank = (number + random.share()) / face.area;
            if (rank >= density) {
                return;
            }
            context_.checkStop();
            const auto reach = static_cast<float>(std::sqrt(random.share()));
            const auto across = static_cast<float>(random.share());
            const Seat seat{face.part, face.triangle,
                            Vec3f(1 - reach, reach * (1 - across), reach * across),
                            static_cast<std::uint32_t>(random.bits())};
            const Vec3f position = blendOf(mesh.positions, mesh, seat);
            if (allows(position, random.share())) {
                found.push_back({rank, seat, position});
            }
        }
    }

    bool allows(const Vec3f& position, double luck) const {
        const Vec3 point = position.cast<double>();
        if (heightOf(position) < options_.heights[0] || heightOf(position) > options_.heights[1]) {
            return false;
        }
        if (luck < options_.clumping) {
            const auto noise =
                static_cast<float>(noiseAt(point / options_.clumpSize, 2, options_.seed));
            if (luck < options_.clumping * smoothStep(0.12F, -0.04F, noise)) {
                return false;
            }
        }
        return !water_ ||
               !water_->firstHit({point, upAt(position, options_.isRound).cast<double>()});
    }

    std::span<const Mesh* const> surface_;
    const RayIndex* water_;
    const ScatterOptions& options_;
    const Context& context_;
    std::vector<Face> faces_;
    double area_ = 0;
};

}  // namespace

std::size_t bytesOf(const Seating& seating) {
    return seating.seats.capacity() * sizeof(Seat);
}

Seating chooseSeats(std::span<const Mesh* const> surface, const RayIndex* water,
                    const ScatterOptions& options, const Context& context) {
    const Scatterer scatterer(surface, water, options, context);
    Seating seating{{}, scatterer.area()};
    if (options.density) {
        if (const double count = std::round(*options.density * seating.area);
            count > maxScattered) {
            throw LimitExceeded(
                message("it would place about %1 copies, and the limit is %2; lower “density”")
                    .with(count, maxScattered));
        }
        seating.seats = scatterer.seatsUpTo(*options.density, SIZE_MAX);
        return seating;
    }
    const auto count = static_cast<double>(options.count);
    const double most = std::min(mostTries * (count + 100), mostCandidates);
    for (double tries = 0; seating.seats.size() < options.count && tries < most;) {
        tries = std::min(std::max(3 * tries, 1.2 * count + 20), most);
        seating.seats = scatterer.seatsUpTo(tries / std::max(seating.area, 1e-30), options.count);
    }
    return seating;
}

std::vector<Instance> copiesOn(std::span<const Mesh* const> surface, const Seating& seating,
                               const Stance& stance, std::span<const double> shapeFactors) {
    std::vector<Instance> copies(seating.seats.size());
    parallelEach(copies.size(), 1024, [&](std::size_t index) {
        const Seat& seat = seating.seats[index];
        const Mesh& mesh = *surface[seat.part];
        Random random(seat.key);
        const double size = stance.size * (1 + stance.variation * random.between(-1, 1));
        const auto turn = static_cast<float>(radians(stance.turning * random.between(-180, 180)));
        const auto shape = static_cast<std::uint32_t>(random.bits() % shapeFactors.size());
        const Vec3f position = blendOf(mesh.positions, mesh, seat);
        const Vec3f up = upAt(position, stance.isRound);
        const Vec3f leant =
            mixed(up, blendOf(mesh.normals, mesh, seat), static_cast<float>(stance.leaning));
        const Vec3f axis = leant.norm() > 1e-6F ? leant.normalized() : up;
        copies[index] = {position - static_cast<float>(stance.sinking * size) * axis,
                         static_cast<float>(size * shapeFactors[shape]),
                         turnBetween(Vec3f::UnitY(), axis) *
                             Orientation(Eigen::AngleAxisf(turn, Vec3f::UnitY())),
                         static_cast<std::uint32_t>(index), shape};
    });
    return copies;
}

}  // namespace formwright
