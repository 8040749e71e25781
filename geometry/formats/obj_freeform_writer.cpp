#include "geometry/formats/obj_freeform_writer.h"

#include <numeric>

#include <fmt/format.h>

namespace formwright {
namespace {

std::string positionsText(const std::vector<Vec3>& points, const std::vector<double>& weights) {
    std::string text;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3& point = points[index];
        text += fmt::format("v {} {} {}", point.x(), point.y(), point.z());
        text += weights.empty() ? "\n" : fmt::format(" {}\n", weights[index]);
    }
    return text;
}

std::string typeText(bool isRational, bool isBezier) {
    return fmt::format("cstype {}{}\n", isRational ? "rat " : "", isBezier ? "bezier" : "bspline");
}

/// One direction of an element, which has the same basis in both.
struct AxisText {
    std::vector<double> parameters;
    std::string range;

    AxisText(int degree, int spans, const Knots& knots, bool isBezier) {
        if (isBezier) {
            parameters.resize(spans + 1);
            std::iota(parameters.begin(), parameters.end(), 0);
        } else {
            parameters = knots.empty() ? bezierKnots(degree, spans) : knots;
        }
        const int outside = isBezier ? 0 : degree;
        range = fmt::format("{} {}", parameters[outside], parameters.rbegin()[outside]);
    }

    std::string statement(char name) const {
        return fmt::format("parm {} {}\n", name, fmt::join(parameters, " "));
    }
};

}  // namespace

std::string objSurfaceText(const LooseQuilt& quilt, ObjCounts& written) {
    const QuiltTraits& traits = quilt.traits;
    std::string text = positionsText(quilt.points, traits.weights);
    for (const Vec2& uv : traits.uvs) {
        text += fmt::format("vt {} {}\n", uv.x(), uv.y());
    }
    for (const Vec3& normal : traits.normals) {
        text += fmt::format("vn {} {} {}\n", normal.x(), normal.y(), normal.z());
    }
    const AxisText u(quilt.degreeU, quilt.patchesU, traits.knotsU, quilt.isBezier());
    const AxisText v(quilt.degreeV, quilt.patchesV, traits.knotsV, quilt.isBezier());
    text += typeText(!traits.weights.empty(), quilt.isBezier());
    text += fmt::format("deg {} {}\nsurf {} {}", quilt.degreeU, quilt.degreeV, u.range, v.range);
    for (std::size_t point = 0; point < quilt.points.size(); ++point) {
        text += fmt::format(" {}", ++written.positions);
        if (!traits.uvs.empty()) {
            text += fmt::format("/{}", ++written.uvs);
        }
        if (!traits.normals.empty()) {
            text += fmt::format("{}{}", traits.uvs.empty() ? "//" : "/", ++written.normals);
        }
    }
    return text + "\n" + u.statement('u') + v.statement('v') + "end\n";
}

std::string objCurveText(const Spline& spline, ObjCounts& written) {
    const AxisText u(spline.degree, spline.spanCount(), spline.knots, spline.knots.empty());
    std::string text = positionsText(spline.points, spline.weights);
    text += typeText(!spline.weights.empty(), spline.knots.empty());
    text += fmt::format("deg {}\ncurv {}", spline.degree, u.range);
    for (std::size_t point = 0; point < spline.points.size(); ++point) {
        text += fmt::format(" {}", ++written.positions);
    }
    return text + "\n" + u.statement('u') + "end\n";
}

}  // namespace formwright
