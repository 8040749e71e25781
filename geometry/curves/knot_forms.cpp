#include "geometry/curves/knot_forms.h"

namespace formwright {

Curve withKnotsOfItsForm(Curve curve) {
    const int count = curve.size();
    const int degree = curve.degree;
    Knots& knots = curve.knots;
    if (count > degree && !curve.closed && std::ssize(knots) == count + 1) {
        knots = periodicKnots(knots, degree);
        knots.resize(count + degree + 1);
    } else if (count > degree && curve.closed && std::ssize(knots) == count + degree + 1) {
        // The spans that close it keep their own knots if they have any, and else get mean ones.
        const double meanStep = (knots[count] - knots[degree]) / (count - degree);
        const bool clamped = knots[count] == knots.back();
        knots.erase(knots.begin(), knots.begin() + degree);
        for (int index = count - degree + 1; clamped && index <= count; ++index) {
            knots[index] = knots[index - 1] + meanStep;
        }
    }
    return curve;
}

}  // namespace formwright
