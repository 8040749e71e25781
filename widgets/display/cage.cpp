#include "widgets/display/cage.h"

#include <algorithm>
#include <numeric>

namespace formwright {
namespace {

constexpr std::uint32_t pointsPerPiece = 1024;

}  // namespace

void Cage::update(Handles handles, std::span<const std::uint32_t> selected,
                  std::span<const float> weights) {
    const bool sameLayout =
        handles.edges == handles_.edges && handles.points.size() == handles_.points.size();
    const bool sameSelection = sameLayout && std::ranges::equal(selected, selected_) &&
                               std::ranges::equal(weights, weights_);
    handles_ = std::move(handles);
    if (!sameLayout) {
        divide();
    }
    if (!sameSelection) {
        selected_.assign(selected.begin(), selected.end());
        weights_.assign(weights.begin(), weights.end());
        mark();
        measure();
    }
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        Source& source = sources_[index];
        const Hash now = points().hashOfChunks(source.chunks);
        if (!sameSelection || now != source.packed) {
            pieces_[index] = pack(source);
            source.packed = now;
        }
    }
}

void Cage::divide() {
    sources_.clear();
    std::span<const Edge> rest = handles_.edges ? *handles_.edges : std::span<const Edge>();
    for (std::uint32_t first = 0; first < points().size(); first += pointsPerPiece) {
        const auto end = std::min<std::uint32_t>(first + pointsPerPiece, points().size());
        const auto count = std::ranges::lower_bound(rest, Edge{end, 0}) - rest.begin();
        std::vector<std::uint32_t> read(end - first);
        std::iota(read.begin(), read.end(), first);
        for (const Edge& edge : rest.first(count)) {
            read.push_back(edge[1]);
        }
        sources_.push_back({first, end, rest.first(count), PointArray::chunksOf(read), {}});
        rest = rest.subspan(count);
    }
    pieces_.resize(sources_.size());
}

void Cage::mark() {
    selectedness_ = weights_;
    selectedness_.resize(points().size());  // A gesture may have added points, or taken some away.
    for (const std::uint32_t index : selected_) {
        selectedness_[index] = 1;
    }
}

void Cage::measure() {
    reaches_.assign(points().size(), 0);
    for (const Source& source : sources_) {
        for (const auto& [from, to] : source.edges) {
            const auto length = static_cast<float>((points()[to] - points()[from]).norm());
            reaches_[from] = std::max(reaches_[from], length);
            reaches_[to] = std::max(reaches_[to], length);
        }
    }
}

std::shared_ptr<const Cage::Piece> Cage::pack(const Source& source) const {
    Piece piece;
    piece.pointCount = static_cast<int>(source.endPoint - source.firstPoint);
    piece.lineVertexCount = static_cast<int>(2 * source.edges.size());
    piece.vertices.resize((piece.pointCount + piece.lineVertexCount) * sizeof(Vertex));
    auto* vertex = reinterpret_cast<Vertex*>(piece.vertices.data());
    const auto add = [&](std::uint32_t index) {
        *vertex++ = {points()[index].cast<float>(), selectedness_[index], reaches_[index]};
    };
    for (std::uint32_t index = source.firstPoint; index < source.endPoint; ++index) {
        add(index);
    }
    for (const auto& [from, to] : source.edges) {
        add(from);
        add(to);
    }
    return std::make_shared<const Piece>(std::move(piece));
}

}  // namespace formwright
