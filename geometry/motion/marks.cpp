#include "geometry/motion/marks.h"

#include "geometry/formats/text_encoding.h"

namespace formwright::mml {

namespace {

/// Sorts the colours into a cube with this many cells a side. Nothing if they take too many.
std::optional<std::vector<Vec3f>> shadesAt(int cells, std::vector<Mark>& marks) {
    std::vector<std::uint8_t> shadeOfCell(static_cast<std::size_t>(cells) * cells * cells);
    std::vector<Eigen::Vector4d> sums;
    for (Mark& mark : marks) {
        const Eigen::Array3i cell =
            (mark.colour.array() * static_cast<float>(cells)).cast<int>().min(cells - 1);
        std::uint8_t& shade = shadeOfCell[(cell.x() * cells + cell.y()) * cells + cell.z()];
        if (shade == 0) {
            if (sums.size() == maxShades) {
                return std::nullopt;
            }
            sums.emplace_back(Eigen::Vector4d::Zero());
            shade = sums.size();
        }
        mark.shade = shade - 1;
        sums[mark.shade] += mark.colour.cast<double>().homogeneous();
    }
    std::vector<Vec3f> shades(sums.size());
    std::ranges::transform(sums, shades.begin(), [](const Eigen::Vector4d& sum) -> Vec3f {
        return sum.hnormalized().cast<float>();
    });
    return shades;
}

}  // namespace

Marks marksOf(const Stage& stage, const State& state, std::size_t look) {
    const Script& script = *stage.system.script;
    const TypeId type = script.looks[look].type;
    Marks marks{std::vector<Mark>(state.populations[type].size()), {}};
    const KernelRun run(stage, state, stage.system.looks[look], {type, 0, marks.all.size()});
    run.run([&](const KernelRun::Batch& batch) {
        for (std::size_t lane = 0; lane < batch.count; ++lane) {
            const bool isHidden = batch.result(result::Hidden)[lane] != 0;
            const Mark mark{static_cast<std::uint32_t>(batch.first + lane),
                            batch.vector(result::Position, lane),
                            batch.vector(result::Base, lane),
                            batch.vector(result::Direction, lane),
                            batch.vector(result::Colour, lane).cwiseMax(0).cwiseMin(1),
                            isHidden ? 0 : batch.result(result::Size)[lane],
                            batch.result(result::Spin)[lane]};
            const float reach = mark.position.lpNorm<1>() + mark.base.lpNorm<1>() + mark.size;
            if (mark.size > 0 &&
                !(reach < maxCoordinate && mark.direction.allFinite() && mark.colour.allFinite())) {
                const TextSpan span = script.looks[look].span;
                script.program.source.fail(
                    span, message("“%1” gives no finite number").with(excerpt(script.word(span))));
            }
            marks.all[mark.index] = mark;
        }
    });
    std::erase_if(marks.all, [](const Mark& mark) { return !(mark.size > 0); });
    for (const int cells : {32, 16, 10, 7, 5, 4, 3}) {
        if (auto shades = shadesAt(cells, marks.all)) {
            marks.shades = std::move(*shades);
            break;
        }
    }
    return marks;
}

}  // namespace formwright::mml
