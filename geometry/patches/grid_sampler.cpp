#include "geometry/patches/grid_sampler.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "geometry/core/instruction_sets.h"
#include "geometry/splines/knots.h"

namespace formwright {
namespace {

constexpr int laneCount = 8;
using Lanes = float __attribute__((vector_size(laneCount * sizeof(float))));

/// Eight numbers. The alignment is stated because the compiler's own differs between clones.
struct alignas(sizeof(Lanes)) Scalars {
    Lanes value;
};

/// Eight vectors.
struct alignas(sizeof(Lanes)) Vectors {
    Lanes x, y, z;
};

Vectors operator+(const Vectors& a, const Vectors& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Vectors weighted(const Vectors& a, float weight) {
    return {a.x * weight, a.y * weight, a.z * weight};
}

Vectors weighted(const Vec3f& a, const Scalars& weights) {
    return {a.x() * weights.value, a.y() * weights.value, a.z() * weights.value};
}

Vectors cross(const Vectors& a, const Vectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The weighted sum of degree + 1 values. Reversing both lists changes no bit of it.
template <typename Value, typename Weight>
Vectors blend(const Value* values, const Weight* weights, int degree) {
    if (degree == 0) {
        return weighted(values[0], weights[0]);
    }
    Vectors sum = weighted(values[0], weights[0]) + weighted(values[degree], weights[degree]);
    int low = 1;
    for (int high = degree - 1; low < high; ++low, --high) {
        sum = sum + (weighted(values[low], weights[low]) + weighted(values[high], weights[high]));
    }
    return 2 * low == degree ? sum + weighted(values[low], weights[low]) : sum;
}

/// Scales to unit length. Vectors too short to trust become zero and are counted in `failures`.
Vectors normalized(const Vectors& a, Scalars& failures) {
    constexpr float leastSquaredLength = 1e-8F;
    const Lanes squared = a.x * a.x + a.y * a.y + a.z * a.z;
    Lanes length;
    for (int lane = 0; lane < laneCount; ++lane) {
        length[lane] = __builtin_sqrtf(squared[lane]);
    }
    const auto sound = squared > leastSquaredLength;
    failures.value += sound ? Lanes{} : Lanes{} + 1;
    const Lanes scale = sound ? 1 / length : Lanes{};
    return {a.x * scale, a.y * scale, a.z * scale};
}

/// Writes eight vectors as x, y, z, x, y, z...
void store(const Vectors& a, Vec3f* target) {
    const Lanes xy0 = __builtin_shufflevector(a.x, a.y, 0, 8, -1, 1, 9, -1, 2, 10);
    const Lanes xy1 = __builtin_shufflevector(a.x, a.y, -1, 3, 11, -1, 4, 12, -1, 5);
    const Lanes xy2 = __builtin_shufflevector(a.x, a.y, 13, -1, 6, 14, -1, 7, 15, -1);
    const Lanes first = __builtin_shufflevector(xy0, a.z, 0, 1, 8, 3, 4, 9, 6, 7);
    const Lanes second = __builtin_shufflevector(xy1, a.z, 10, 1, 2, 11, 4, 5, 12, 7);
    const Lanes third = __builtin_shufflevector(xy2, a.z, 0, 13, 2, 3, 14, 5, 6, 15);
    auto* bytes = reinterpret_cast<std::byte*>(target);
    std::memcpy(bytes, &first, sizeof first);
    std::memcpy(bytes + sizeof first, &second, sizeof second);
    std::memcpy(bytes + 2 * sizeof first, &third, sizeof third);
}

/// The Bernstein polynomials of one degree at every sample, in the two layouts that blend() needs.
struct Basis {
    std::vector<float> bySample;   ///< degree + 1 weights for each sample.
    std::vector<Scalars> byBlock;  ///< degree + 1 weights for each block of eight samples.
};

Basis makeBasis(int degree, int level) {
    const int order = degree + 1;
    const int blocks = level / laneCount + 1;
    Basis basis{std::vector<float>((level + 1) * order), std::vector<Scalars>(blocks * order)};
    for (int sample = 0; 2 * sample <= level; ++sample) {
        const double t = static_cast<double>(sample) / level;
        double binomial = 1;
        for (int i = 0; i <= degree; ++i) {
            const auto weight =
                static_cast<float>(binomial * std::pow(t, i) * std::pow(1 - t, degree - i));
            basis.bySample[sample * order + i] = weight;
            basis.bySample[(level - sample) * order + degree - i] = weight;
            binomial = binomial * (degree - i) / (i + 1);
        }
    }
    // Lanes past the end repeat the last sample, so they hold nothing degenerate of their own.
    for (int sample = 0; sample < blocks * laneCount; ++sample) {
        for (int i = 0; i <= degree; ++i) {
            basis.byBlock[sample / laneCount * order + i].value[sample % laneCount] =
                basis.bySample[std::min(sample, level) * order + i];
        }
    }
    return basis;
}

/// The control points of the surface or of one of its derivatives, on their way to samples.
struct Field {
    int degreeU = 0;
    int degreeV = 0;
    const Basis* basisU = nullptr;
    const Basis* basisV = nullptr;
    std::vector<Vec3f> points;
    std::vector<Vectors> curves;  ///< For each block along u, the control points of curves in v.

    void blendAlongU(int blocks) {
        for (int block = 0; block < blocks; ++block) {
            for (int row = 0; row <= degreeV; ++row) {
                curves[block * (degreeV + 1) + row] = blend(
                    &points[row * (degreeU + 1)], &basisU->byBlock[block * (degreeU + 1)], degreeU);
            }
        }
    }

    /// Eight rows of the last column, which is the curve of the last control points.
    Vectors lastColumnAt(int block) const {
        std::array<Vec3f, maxDegree + 1> column;
        for (int row = 0; row <= degreeV; ++row) {
            column[row] = points[row * (degreeU + 1) + degreeU];
        }
        return blend(column.data(), &basisV->byBlock[block * (degreeV + 1)], degreeV);
    }
};

/// A field's arrays. The compiler would read a vector's pointer again after every store.
struct FieldView {
    const Vectors* curves;
    const float* weights;

    explicit FieldView(const Field& field)
        : curves(field.curves.data()), weights(field.basisV->bySample.data()) {}

    Vectors at(int block, int row, int degree) const {
        return blend(&curves[block * (degree + 1)], &weights[row * (degree + 1)], degree);
    }
};

struct Fields {
    Field surface, du, dv;
};

/// The blocks that a row is sampled in. They leave out a last column that would be alone in one.
int blocksAlongU(int level) {
    return (level + laneCount - 1) / laneCount;
}

void sampleLastColumn(const Fields& fields, int level, Vec3f* positions, Vec3f* normals,
                      Scalars& failures) {
    for (int block = 0; block * laneCount <= level; ++block) {
        const Vectors position = fields.surface.lastColumnAt(block);
        const Vectors normal = normalized(
            cross(fields.du.lastColumnAt(block), fields.dv.lastColumnAt(block)), failures);
        for (int lane = 0; lane < std::min(laneCount, level + 1 - block * laneCount); ++lane) {
            const int index = (block * laneCount + lane) * (level + 1) + level;
            positions[index] = {position.x[lane], position.y[lane], position.z[lane]};
            normals[index] = {normal.x[lane], normal.y[lane], normal.z[lane]};
        }
    }
}

/// `degreeV` is a number, or a constant that lets the compiler unroll the blends.
bool sampleRows(const Fields& fields, auto degreeV, int level, Vec3f* positions, Vec3f* normals) {
    const int side = level + 1;
    const int blocks = blocksAlongU(level);
    const FieldView surface(fields.surface);
    const FieldView du(fields.du);
    const FieldView dv(fields.dv);
    Scalars failures{};
    for (int row = 0; row < side; ++row) {
        for (int block = 0; block < blocks; ++block) {
            const int first = row * side + block * laneCount;
            const Vectors position = surface.at(block, row, degreeV);
            const Vectors normal = normalized(
                cross(du.at(block, row, degreeV), dv.at(block, row, degreeV - 1)), failures);
            // A block may run past its row, which the next row then overwrites, but not past the
            // end.
            const int room = side * side - first;
            if (room >= laneCount) {
                store(position, positions + first);
                store(normal, normals + first);
                continue;
            }
            std::array<Vec3f, laneCount> tail;
            store(position, tail.data());
            std::copy_n(tail.begin(), room, positions + first);
            store(normal, tail.data());
            std::copy_n(tail.begin(), room, normals + first);
        }
    }
    if (blocks * laneCount < side) {
        sampleLastColumn(fields, level, positions, normals, failures);
    }
    float total = 0;
    for (int lane = 0; lane < laneCount; ++lane) {
        total += failures.value[lane];
    }
    return total == 0;
}

FOR_EACH_INSTRUCTION_SET bool sampleGrid(Fields& fields, int level, Vec3f* positions,
                                         Vec3f* normals) {
    for (Field* field : {&fields.surface, &fields.du, &fields.dv}) {
        field->blendAlongU(blocksAlongU(level));
    }
    switch (fields.surface.degreeV) {
    case 2:
        return sampleRows(fields, std::integral_constant<int, 2>(), level, positions, normals);
    case 3:
        return sampleRows(fields, std::integral_constant<int, 3>(), level, positions, normals);
    default:
        return sampleRows(fields, fields.surface.degreeV, level, positions, normals);
    }
}

/// Differences are taken in double precision and scaled to about one, so normals are as good far
/// from the origin as near it, and one threshold serves patches of every size.
void loadDifferences(const BezierPatch& patch, int stepU, int stepV, Field& field) {
    float largest = std::numeric_limits<float>::min();
    auto point = field.points.begin();
    for (int row = 0; row <= field.degreeV; ++row) {
        for (int column = 0; column <= field.degreeU; ++column, ++point) {
            *point = (patch.at(column + stepU, row + stepV) - patch.at(column, row)).cast<float>();
            largest = std::max(largest, point->cwiseAbs().maxCoeff());
        }
    }
    const float scale = 1 / largest;
    for (Vec3f& difference : field.points) {
        difference *= scale;
    }
}

}  // namespace

struct GridSampler::Workspace {
    int level = 1;
    std::map<int, Basis> bases;
    Fields fields;

    const Basis* basis(int degree) {
        if (!bases.contains(degree)) {
            bases.emplace(degree, makeBasis(degree, level));
        }
        return &bases.at(degree);
    }

    void shape(Field& field, int degreeU, int degreeV) {
        if (field.basisU && field.degreeU == degreeU && field.degreeV == degreeV) {
            return;
        }
        field.degreeU = degreeU;
        field.degreeV = degreeV;
        field.basisU = basis(degreeU);
        field.basisV = basis(degreeV);
        field.points.resize((degreeU + 1) * (degreeV + 1));
        field.curves.resize((level / laneCount + 1) * (degreeV + 1));
    }
};

GridSampler::GridSampler(int level) : workspace_(std::make_unique<Workspace>()) {
    workspace_->level = level;
}

GridSampler::~GridSampler() = default;

bool GridSampler::sample(const BezierPatch& patch, std::span<Vec3f> positions,
                         std::span<Vec3f> normals) {
    Fields& fields = workspace_->fields;
    workspace_->shape(fields.surface, patch.degreeU, patch.degreeV);
    workspace_->shape(fields.du, patch.degreeU - 1, patch.degreeV);
    workspace_->shape(fields.dv, patch.degreeU, patch.degreeV - 1);
    std::ranges::transform(patch.points, fields.surface.points.begin(),
                           [](const Vec3& point) { return Vec3f(point.cast<float>()); });
    loadDifferences(patch, 1, 0, fields.du);
    loadDifferences(patch, 0, 1, fields.dv);
    return sampleGrid(fields, workspace_->level, positions.data(), normals.data());
}

}  // namespace formwright
