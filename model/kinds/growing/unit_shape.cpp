#include "model/kinds/growing/unit_shape.h"

#include "geometry/core/joined_surface.h"

namespace formwright {

std::shared_ptr<const Mesh> unitShape(Evaluation& evaluation, const Input& input) {
    return evaluation.memo<Mesh>(hashOf("unit shape", input.key), [&input] {
        Mesh mesh = joinedSurface(input.output->all<Mesh>());
        const Box box = boundsOf(mesh.positions);
        if (mesh.triangles.empty() || box.sizes().maxCoeff() < 1e-9) {
            throw InvalidInput(message("an object that it copies has no size"));
        }
        for (Vec3f& position : mesh.positions) {
            position /= static_cast<float>(box.sizes().maxCoeff());
        }
        return mesh;
    });
}

}  // namespace formwright
