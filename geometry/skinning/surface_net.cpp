#include "geometry/skinning/surface_net.h"

#include <bit>
#include <memory>

#include "geometry/core/huge_pages.h"

namespace formwright::skinning {
namespace {

PackedSpot packed(const Spot& spot) {
    return {static_cast<std::uint8_t>(spot[0]), static_cast<std::uint8_t>(spot[1]),
            static_cast<std::uint8_t>(spot[2])};
}

/// The four rows of voxels round a run of corners along x.
class CornerRun {
public:
    static constexpr int length = VoxelWindow::runLength - 1;

    CornerRun(const VoxelWindow& window, int x, int y, int z)
        : rows_{window.solidRun(x - 1, y - 1, z - 1), window.solidRun(x - 1, y, z - 1),
                window.solidRun(x - 1, y - 1, z), window.solidRun(x - 1, y, z)} {}

    /// A bit for each of the first `count` corners that has both solid and air round it.
    std::uint64_t onSurface(int count) const {
        const std::uint64_t any = rows_[0] | rows_[1] | rows_[2] | rows_[3];
        const std::uint64_t all = rows_[0] & rows_[1] & rows_[2] & rows_[3];
        return (any | any >> 1) & ~(all & all >> 1) & ((std::uint64_t{1} << count) - 1);
    }

    int configuration(int step) const {
        const auto pair = [&](int row) { return static_cast<int>(rows_[row] >> step & 3); };
        return pair(0) | pair(1) << 2 | pair(2) << 4 | pair(3) << 6;
    }

private:
    std::array<std::uint64_t, 4> rows_;
};

/// Sweeps the corners in order. Each adds its vertices, and the quads of which it is the highest.
/// Those are only noted at first, and joined up for a whole layer in a loop that has no branch.
class NetWeaver {
public:
    NetWeaver(SurfaceNet& net, const CellBox& box)
        : net_(net),
          first_(net.window.spotOf(box.min())),
          last_(net.window.spotOf(box.max())),
          width_(last_[0] - first_[0] + 1),
          layerSize_(width_ * (last_[1] - first_[1] + 1)),
          recent_(2 * layerSize_),
          noted_(std::make_unique_for_overwrite<NotedQuad[]>(std::size_t{3} * layerSize_)) {}

    void run() {
        for (int z = first_[2]; z <= last_[2]; ++z) {
            net_.layerStarts.push_back(net_.vertices.size());
            NotedQuad* end = noted_.get();
            for (int y = first_[1]; y <= last_[1]; ++y) {
                end = weaveRow(y, z, end);
            }
            addQuads({noted_.get(), end}, z);
            joinCorners({noted_.get(), end}, z);
        }
        net_.layerStarts.push_back(net_.vertices.size());
        for (std::size_t material = 0; material < used_.size(); ++material) {
            net_.materials[material] = used_[material];
        }
    }

private:
    struct Woven {
        std::uint32_t firstVertex;
        std::uint32_t configuration;
    };

    /// The quad between the voxel below a corner and the next along the side's axis.
    struct alignas(4) NotedQuad {
        std::uint8_t x;
        std::uint8_t y;
        std::uint8_t side;
    };

    Woven* wovenAt(int x, int y, int z) {
        return &recent_[z % 2 * layerSize_ + (y - first_[1]) * width_ + x - first_[0]];
    }

    /// Notes its quads from `next` on, and returns their end.
    NotedQuad* weaveRow(int y, int z, NotedQuad* next) {
        Woven* row = wovenAt(first_[0], y, z);
        const bool isRimRow = y == first_[1] || y == last_[1] || z == first_[2] || z == last_[2];
        const int rowAxes = (y > first_[1] ? 7 : 2) & (z > first_[2] ? 7 : 4);
        for (int start = first_[0]; start <= last_[0]; start += CornerRun::length) {
            const CornerRun run(net_.window, start, y, z);
            std::uint64_t left = run.onSurface(std::min(CornerRun::length, last_[0] + 1 - start));
            for (; left != 0; left &= left - 1) {
                const int x = start + std::countr_zero(left);
                const int configuration = run.configuration(x - start);
                row[x - first_[0]] = addVertices({x, y, z}, configuration,
                                                 isRimRow || x == first_[0] || x == last_[0]);

                // Voxels 1, 2 and 4 are the neighbours of voxel 0 along the three axes.
                const int neighbours = (configuration >> 1 & 3) | (configuration >> 2 & 4);
                const int lowIsSolid = configuration & 1;
                const int axes = (neighbours ^ -lowIsSolid) & rowAxes & (x > first_[0] ? 7 : 1);
                for (int axis = 0; axis < 3; ++axis) {
                    *next = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y),
                             static_cast<std::uint8_t>(2 * axis + 1 - lowIsSolid)};
                    next += axes >> axis & 1;
                }
            }
        }
        return next;
    }

    Woven addVertices(const Spot& corner, int configuration, bool isOnRim) {
        if (const int side = fans_[configuration].doubledSide; side >= 0) [[unlikely]] {
            const auto [x, y, z] = stepped(corner, axisOf(side), signOf(side));
            if (fans_[CornerRun(net_.window, x, y, z).configuration(0)].doubledSide == (side ^ 1)) {
                configuration += joinedRoundAir;
            }
        }
        const Woven woven(net_.vertices.size(), configuration);
        const CornerFans& fans = fans_[configuration];
        for (std::uint8_t fan = 0; fan < fans.count; ++fan) {
            NetVertex& vertex = net_.vertices.emplace_back();
            vertex.corner = packed(corner);
            vertex.degree = isOnRim ? 0 : fans.degrees[fan];
            vertex.sheet = fan;
            vertex.isPinched = fans.isPinched;
        }
        return woven;
    }

    void addQuads(std::span<const NotedQuad> noted, int z) {
        const std::size_t first = net_.quads.size();
        net_.quads.resize(first + noted.size());
        for (std::size_t index = 0; index < noted.size(); ++index) {
            const auto [x, y, side] = noted[index];
            const int up = (side & 1) << axisOf(side);
            const Spot voxel{x - 1 + (up & 1), y - 1 + (up >> 1 & 1), z - 1 + (up >> 2)};
            const MaterialId material = net_.window.material(voxel);
            used_[material] = true;
            net_.quads[first + index] = {packed(voxel), side, material};
        }
    }

    void joinCorners(std::span<const NotedQuad> noted, int z) {
        const HalfEdge first = net_.corners.size();
        net_.corners.resize(first + 4 * noted.size());

        // The steps in `recent_` to the corner before, along x, y, z, x and y.
        const std::array back{-1, -width_, z % 2 == 0 ? layerSize_ : -layerSize_, -1, -width_};
        const Woven* origin = wovenAt(first_[0], first_[1], z);
        const int offset = first_[0] + first_[1] * width_;
        NetVertex* vertices = net_.vertices.data();
        std::uint32_t* corners = net_.corners.data();
        const CornerFans* fans = fans_.data();
        for (HalfEdge edge = first; const auto [x, y, side] : noted) {
            const int axis = axisOf(side);
            const int looksDown = side & 1;
            const auto join = [&](const Woven& woven, int face, HalfEdge leaving) {
                const CornerFans::Place place = fans[woven.configuration].places[4 * axis + face];
                const std::uint32_t vertex = woven.firstVertex + place.fan;
                corners[leaving] = vertex;
                vertices[vertex].edges[place.slot] = leaving;
            };
            const Woven* highest = origin + (x + y * width_ - offset);
            const int backU = back[axis + 1];
            const int backV = back[axis + 2];
            join(highest[backU + backV], 3, edge);
            join(highest[backV], 2, edge + 1 + 2 * looksDown);
            join(highest[0], 0, edge + 2);
            join(highest[backU], 1, edge + 3 - 2 * looksDown);
            edge += 4;
        }
    }

    SurfaceNet& net_;
    const std::array<CornerFans, 2 * joinedRoundAir>& fans_ = cornerFans();
    Spot first_;
    Spot last_;
    int width_;
    int layerSize_;
    std::vector<Woven> recent_;  ///< The corners of this layer and the one before.
    std::unique_ptr<NotedQuad[]> noted_;
    std::array<bool, 256> used_{};
};

}  // namespace

SurfaceNet::SurfaceNet(const Volume& volume, const CellBox& box, std::size_t expectedQuads)
    : window(volume, grown(box, margin)) {
    reserveLarge(vertices, expectedQuads);
    quads.reserve(expectedQuads);
    reserveLarge(corners, 4 * expectedQuads);
    NetWeaver(*this, box).run();
}

std::vector<Float4> SurfaceNet::zeroAtEachVertex() const {
    return largeVector<Float4>(vertices.size(), 1);
}

unsigned SurfaceNet::boundariesAt(const NetVertex& vertex) const {
    if (vertex.degree == 0) {
        return 0;
    }
    unsigned boundaries = 0;
    MaterialId before = quadOf(vertex.ring().back()).material;
    for (int slot = 0; slot < vertex.degree; ++slot) {
        const MaterialId material = quadOf(vertex.edges[slot]).material;
        boundaries |= static_cast<unsigned>(material != before) << slot;
        before = material;
    }
    return boundaries;
}

void NetShape::splitNormals(std::span<const HalfEdge> edges, std::span<const Float4> directions) {
    constexpr float creaseCosine = 0.8F;  // About 37 degrees.
    const std::size_t first = normals.size();
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Float4 direction = directions[index];
        std::size_t group = first;
        while (group < normals.size() &&
               dot(normals[group], direction) < creaseCosine * lengthOf(normals[group])) {
            ++group;
        }
        if (group == normals.size()) {
            normals.push_back(Float4{});
        }
        normals[group] += direction;
        normalOfEdge[edges[index]] = group;
    }
    for (Float4& normal : std::span(normals).subspan(first)) {
        normal /= lengthOf(normal);
    }
}

}  // namespace formwright::skinning
