#include "geometry/formats/bpt_writer.h"

#include <fmt/core.h>

#include "geometry/fitting/polynomial_fit.h"
#include "geometry/formats/placed_quilts.h"

namespace formwright {

std::string writeBpt(std::vector<LooseQuilt> quilts, double tolerance, const Context& context) {
    std::string text;
    std::size_t count = 0;
    for (const LooseQuilt& quilt : fitPolynomials(std::move(quilts), {{}, tolerance}, context)) {
        for (int index = 0; index < quilt.patchesU * quilt.patchesV; ++index, ++count) {
            context.checkStop();
            const LooseQuilt patch =
                blockOfPatches(quilt, index % quilt.patchesU, index / quilt.patchesU, 1, 1);
            text += fmt::format("{} {}\n", patch.degreeU, patch.degreeV);
            for (const Vec3& point : patch.points) {
                const Vec3 turned = toZUp(point);
                text += fmt::format("{} {} {}\n", turned.x(), turned.y(), turned.z());
            }
        }
    }
    return fmt::format("{}\n{}", count, text);
}

}  // namespace formwright
