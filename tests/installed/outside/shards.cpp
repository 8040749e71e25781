// Uses each installed header, and fails unless the results are what mathematics says.
// It stands for programs that were written against a release, so it may only ever be added to.

#include <iostream>

#include <geometry/core/error.h>
#include <geometry/operations.h>
#include <geometry/primitives/primitives.h>
#include <geometry/simplifying/simplify.h>

namespace formwright {
namespace {

void require(const char* what, double value, double expected, double tolerance) {
    std::cout << what << ": " << value << "\n";
    if (!(std::abs(value - expected) <= tolerance)) {
        throw Error(message("%1 should be %2").with(what, expected));
    }
}

void shatterCube(Context& context) {
    const Mesh cube = makePrimitive(Primitive::Cube, {.size = 2}, context);
    const std::vector<Mesh> shards = shatter(cube, {.pieces = 12}, context);
    require("shards", static_cast<double>(shards.size()), 12, 0);
    require("their volume, read back", volumeOf(meshFromFile(objFileOf(shards, context), context)),
            8, 1e-4);
}

void tessellateSquare(Context& context) {
    const BezierPatch square{1, 1, {{0, 0, 0}, {3, 0, 0}, {0, 2, 0}, {3, 2, 0}}};
    const Mesh mesh = tessellatePatches({&square, 1}, 8, context);
    validate(mesh);
    require("area", areaOf(mesh), 6, 1e-5);
    require("middle", positionAt(square, 0.5, 0.5).x(), 1.5, 1e-9);
    require("simplified area", areaOf(simplify(std::array{&mesh}, {.ratio = 0.5}, context).mesh), 6,
            1e-5);
}

}  // namespace
}  // namespace formwright

int main() {
    try {
        formwright::Context context;
        formwright::shatterCube(context);
        formwright::tessellateSquare(context);
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << "\n";
        return 1;
    }
}
