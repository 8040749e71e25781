#include "geometry/tessellation/patch_attributes.h"

namespace formwright {
namespace {

// Where each attribute starts in a WeightedAttributes.
constexpr int uvAt = 0;
constexpr int lightmapAt = 2;
constexpr int colourAt = 4;
constexpr int normalStart = 7;
constexpr int weightAt = 10;

}  // namespace

PatchAttributes::PatchAttributes(const PatchData& patch, const PatchRef& reference,
                                 const UvChart& chart, bool useStoredNormals)
    : chart_(chart),
      corner_(reference.u, reference.v),
      degreeU_(patch.shape.degreeU),
      degreeV_(patch.shape.degreeV),
      hasNormals_(useStoredNormals && !patch.normals.empty()) {
    if (!chart.usesStored() && !hasNormals_ && patch.lightmapUvs.empty() && patch.colours.empty()) {
        return;
    }
    controls_.resize(patch.shape.points.size());
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        controls_[i] << (chart.usesStored() ? chart.fromStored(patch.uvs[i]) : Vec2::Zero()),
            (patch.lightmapUvs.empty() ? Vec2::Zero() : patch.lightmapUvs[i]),
            (patch.colours.empty() ? Vec3::Ones() : patch.colours[i]),
            (hasNormals_ ? patch.normals[i] : Vec3::Zero()), 1, 0;
        controls_[i] *= patch.shape.weights.empty() ? 1 : patch.shape.weights[i];
    }
}

Vec2 PatchAttributes::uv(const Vec2& place) const {
    if (!chart_.usesStored()) {
        return chart_.generated(corner_ + place);
    }
    const WeightedAttributes blend = blendAt(place);
    return blend.segment<2>(uvAt) / blend[weightAt];
}

Vec2 PatchAttributes::lightmapUv(const Vec2& place) const {
    if (controls_.empty()) {
        return Vec2::Zero();
    }
    const WeightedAttributes blend = blendAt(place);
    return blend.segment<2>(lightmapAt) / blend[weightAt];
}

void PatchAttributes::write(const Vec2& place, Mesh& mesh, std::size_t vertex) const {
    if (controls_.empty()) {
        mesh.uvs[vertex] = chart_.generated(corner_ + place).cast<float>();
    } else {
        store(blendAt(place), place, mesh, vertex);
    }
}

void PatchAttributes::writeGrid(int stepsU, int stepsV, StepMethod method, Mesh& mesh,
                                std::size_t first) const {
    const Vec2 cell(1.0 / stepsU, 1.0 / stepsV);
    if (controls_.empty()) {
        // A generated UV is a function of u plus one of v.
        std::vector<Vec2> alongU(stepsU + 1);
        for (int column = 0; column <= stepsU; ++column) {
            alongU[column] = chart_.generated(corner_ + Vec2(cell.x() * column, 0));
        }
        Vec2f* uv = &mesh.uvs[first];
        for (int row = 0; row <= stepsV; ++row) {
            const Vec2 alongV = chart_.generated(corner_ + Vec2(0, cell.y() * row)) - alongU[0];
            for (const Vec2& start : alongU) {
                *uv++ = (start + alongV).cast<float>();
            }
        }
        return;
    }
    GridStepper<WeightedAttributes> stepper(method, controls_, degreeU_, stepsU, stepsV);
    for (int row = 0; row <= stepsV; ++row) {
        const std::span<const WeightedAttributes> blends = stepper.row(row);
        for (int column = 0; column <= stepsU; ++column) {
            store(blends[column], cell.cwiseProduct(Vec2(column, row)), mesh, first++);
        }
    }
}

WeightedAttributes PatchAttributes::blendAt(const Vec2& place) const {
    std::array<double, maxDegree + 1> alongU;
    std::array<double, maxDegree + 1> alongV;
    bernstein(degreeU_, place.x(), alongU.data());
    bernstein(degreeV_, place.y(), alongV.data());
    WeightedAttributes sum = WeightedAttributes::Zero();
    for (int row = 0; row <= degreeV_; ++row) {
        for (int column = 0; column <= degreeU_; ++column) {
            sum += alongU[column] * alongV[row] * controls_[row * (degreeU_ + 1) + column];
        }
    }
    return sum;
}

void PatchAttributes::store(const WeightedAttributes& blend, const Vec2& place, Mesh& mesh,
                            std::size_t vertex) const {
    const Eigen::Matrix<float, 12, 1> values = (blend * (1 / blend[weightAt])).cast<float>();
    mesh.uvs[vertex] = chart_.usesStored() ? Vec2f(values.segment<2>(uvAt))
                                           : chart_.generated(corner_ + place).cast<float>();
    if (!mesh.lightmapUvs.empty()) {
        mesh.lightmapUvs[vertex] = values.segment<2>(lightmapAt);
    }
    if (!mesh.colours.empty()) {
        mesh.colours[vertex] = values.segment<3>(colourAt);
    }
    // A stored normal that is missing, or that an edit has left pointing inward, is passed over.
    constexpr float leastAgreement = 0.1F;
    if (hasNormals_ && values.segment<3>(normalStart).dot(mesh.normals[vertex]) > leastAgreement) {
        mesh.normals[vertex] = values.segment<3>(normalStart).normalized();
    }
}

}  // namespace formwright
