#include "geometry/quilting/breaks.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"

namespace formwright {
namespace {

/// A quilt's polar form in one direction. A closed one is unrolled to three turns, so that no edit
/// has to treat its wrap specially.
class PolarForm {
public:
    PolarForm(Knots knots, int degree, int wrap)
        : knots_(std::move(knots)),
          degree_(degree),
          lines_(static_cast<int>(knots_.size()) - degree - 1) {
        if (wrap == 0) {
            return;
        }
        turn_ = lines_ - wrap;
        const double period = knots_[lines_] - knots_[degree];
        Knots unrolled =
            continuedKnots(Knots(knots_.begin() + 1, knots_.end() - 1), turn_, period, turn_);
        unrolled.insert(unrolled.begin(), unrolled.front());
        unrolled.push_back(unrolled.back());
        knots_ = std::move(unrolled);
    }

    /// With more arguments than its degree, it is the form of the same shape at that degree.
    Blend at(double within, std::vector<double> arguments) const {
        std::map<int, double> weights;
        add(weights, within, std::move(arguments), 1);
        Blend blend;
        for (const auto& [line, weight] : weights) {
            if (std::abs(weight) > 1e-12) {
                blend.push_back({line, weight});
            }
        }
        return blend;
    }

private:
    void add(std::map<int, double>& weights, double within, std::vector<double> arguments,
             double scale) const {
        if (std::ssize(arguments) > degree_) {
            for (std::size_t omitted = 0; omitted < arguments.size(); ++omitted) {
                std::vector<double> fewer = arguments;
                fewer.erase(fewer.begin() + omitted);
                add(weights, within, std::move(fewer), scale / arguments.size());
            }
            return;
        }
        for (const Share& share : blossom(knots_, degree_, within, arguments)) {
            const int line = share.index - turn_;
            const int turns = int{line >= lines_} - int{line < 0};
            weights[line - turns * turn_] += scale * share.weight;
            // Positions come back to where they were after a turn, but UVs go on.
            weights[turn_] += turns * scale * share.weight;
            weights[0] -= turns * scale * share.weight;
        }
    }

    Knots knots_;
    int degree_;
    int lines_;
    int turn_ = 0;  ///< How many lines there are in one.
};

Knots knotsOf(const Breaks& breaks) {
    const std::vector<Break>& list = breaks.list;
    Knots inner;
    for (const Break& knot : std::span(list).subspan(1, list.size() - 2)) {
        inner.insert(inner.end(), knot.multiplicity, knot.at);
    }
    const int ends = breaks.periodic ? list.front().multiplicity : breaks.degree + 1;
    Knots knots(ends, list.front().at);
    knots.insert(knots.end(), inner.begin(), inner.end());
    knots.insert(knots.end(), ends, list.back().at);
    const std::size_t turn = inner.size() + ends;
    const double period = list.back().at - list.front().at;
    return continuedKnots(std::move(knots), turn, period, breaks.degree + 1 - ends);
}

/// A layer is laid out evenly over the patches, so those under it must stay as they are.
void carryLayers(Quilt& quilt, Direction direction, const Breaks& before, const Breaks& after) {
    const int axis = direction == Direction::U ? 0 : 1;
    const bool isPiece = after.list.back().at <= before.list.back().at;
    std::erase_if(quilt.traits.layers, [&](const DetailLayer& layer) {
        return isPiece && (before.parameterAt(layer.to[axis]) <= after.list.front().at ||
                           before.parameterAt(layer.from[axis]) >= after.list.back().at);
    });
    for (DetailLayer& layer : quilt.traits.layers) {
        const double from = layer.from[axis];
        const double to = layer.to[axis];
        const double newFrom = after.placeOf(before.parameterAt(from));
        const double newTo = after.placeOf(before.parameterAt(to));
        const auto staysEven = [&](const Break& knot) {
            const double share = (before.placeOf(knot.at) - from) / (to - from);
            return share <= 0 || share >= 1 ||
                   std::abs(after.placeOf(knot.at) - std::lerp(newFrom, newTo, share)) < 1e-9;
        };
        if (newFrom < -1e-9 || newTo > after.patches() + 1e-9 ||
            !std::ranges::all_of(before.list, staysEven) ||
            !std::ranges::all_of(after.list, staysEven)) {
            throw InvalidInput(
                message("that would cut through a detail layer: select points beside it, or remove "
                        "it first"));
        }
        layer.from[axis] = std::max(newFrom, 0.0);
        layer.to[axis] = std::min<double>(newTo, after.patches());
    }
}

/// `blendAt` is given the arguments of a new control point, and a parameter in its support.
template <typename BlendAt>
Quilt rebuilt(Sewing& sewing, const Quilt& quilt, Direction direction, const Breaks& before,
              const Breaks& after, const BlendAt& blendAt) {
    const Knots knots = knotsOf(after);
    std::vector<Blend> blends;
    for (auto first = knots.begin(); first + after.degree + 1 != knots.end(); ++first) {
        // Just past the knot, so that rounding in an unrolled turn cannot pick the span before.
        const double start = std::max(*first, after.list.front().at);
        const double within = start + 1e-10 * (after.list.back().at - after.list.front().at);
        blends.push_back(blendAt(within, std::vector(first + 1, first + 1 + after.degree)));
    }
    Quilt result = sewing.blendLines(quilt, direction, blends);
    const Axis axis(result, direction);
    axis.degree() = after.degree;
    axis.patches() = after.patches();
    axis.knots() = after.bezier ? Knots() : knots;
    axis.seams().clear();
    if (std::ranges::max(after.list, {}, &Break::seam).seam != Continuity::G0) {
        std::ranges::transform(after.list, std::back_inserter(axis.seams()), &Break::seam);
    }
    carryLayers(result, direction, before, after);
    return result;
}

Blend halfAndHalf(Blend first, const Blend& second) {
    first.insert(first.end(), second.begin(), second.end());
    for (Share& share : first) {
        share.weight /= 2;
    }
    return first;
}

/// The parameters of the breaks on each side of one, going round the wrap for the first.
std::pair<double, double> neighboursOf(const Breaks& breaks, int number) {
    const std::vector<Break>& list = breaks.list;
    const double wrapped = list[list.size() - 2].at - (list.back().at - list.front().at);
    return {number == 0 ? wrapped : list[number - 1].at, list[number + 1].at};
}

}  // namespace

double Breaks::parameterAt(double place) const {
    const int patch = std::clamp(static_cast<int>(place), 0, patches() - 1);
    return std::lerp(list[patch].at, list[patch + 1].at, place - patch);
}

double Breaks::placeOf(double parameter) const {
    const auto next = std::ranges::upper_bound(list, parameter, {}, &Break::at);
    const int patch = std::clamp(static_cast<int>(next - list.begin()) - 1, 0, patches() - 1);
    return patch + (parameter - list[patch].at) / (list[patch + 1].at - list[patch].at);
}

Breaks breaksOf(const Quilt& quilt, Direction direction) {
    const Axis axis(quilt, direction);
    const Knots knots = axis.splineKnots();
    Breaks breaks{axis.degree(), {}, axis.wrap() > 1, axis.knots().empty()};
    for (const double at : breakpoints(knots, breaks.degree)) {
        const int count = static_cast<int>(std::ranges::equal_range(knots, at).size());
        breaks.list.push_back(
            {at, std::min(count, breaks.degree), axis.seam(static_cast<int>(breaks.list.size()))});
    }
    return breaks;
}

double placeOfLine(const Quilt& quilt, Direction direction, int line) {
    const Axis axis(quilt, direction);
    if (axis.knots().empty()) {
        return static_cast<double>(line) / axis.degree();
    }
    const auto first = axis.knots().begin() + line + 1;
    const Breaks breaks = breaksOf(quilt, direction);
    double parameter = std::accumulate(first, first + axis.degree(), 0.0) / axis.degree();
    if (breaks.periodic && parameter < breaks.list.front().at) {
        parameter += breaks.list.back().at - breaks.list.front().at;
    }
    const double place = std::clamp<double>(breaks.placeOf(parameter), 0, breaks.patches());
    return std::abs(place - std::round(place)) < 1e-9 ? std::round(place) : place;
}

Quilt rebroken(Sewing& sewing, const Quilt& quilt, Direction direction, const Breaks& breaks) {
    const Axis axis(quilt, direction);
    const PolarForm form(axis.splineKnots(), axis.degree(), 0);
    return rebuilt(sewing, quilt, direction, breaksOf(quilt, direction), breaks,
                   [&form](double within, const std::vector<double>& arguments) {
                       return form.at(within, arguments);
                   });
}

Quilt withoutBreak(Sewing& sewing, const Quilt& quilt, Direction direction, int number,
                   double share) {
    const Axis axis(quilt, direction);
    Breaks before = breaksOf(quilt, direction);
    const double period = before.list.back().at - before.list.front().at;
    if (before.bezier) {
        const auto [low, high] = neighboursOf(before, number);
        before.list[number].at = std::lerp(low, high, share);
        before.list.back().at = before.list.front().at + period;
    }
    const double removed = before.list[number].at;
    const double previous = neighboursOf(before, number).first;
    Breaks after = before;
    after.list.erase(after.list.begin() + number);
    if (number == 0) {
        after.list.back() = after.list.front();
        after.list.back().at += period;
        after.periodic = after.list.front().multiplicity < after.degree;
    }
    const int wrap = axis.wrap();
    const PolarForm form(before.bezier ? knotsOf(before) : axis.knots(), axis.degree(), wrap);
    // A new point is extrapolated from the side of the break that most of its arguments are on.
    return rebuilt(
        sewing, quilt, direction, before, after,
        [&](double within, const std::vector<double>& arguments) {
            const double middle = (arguments.front() + arguments.back()) / 2;
            const double shift = wrap > 0 ? period * std::round((middle - removed) / period) : 0;
            const auto early =
                std::ranges::count_if(arguments, [&](double at) { return at < removed + shift; });
            const auto late = std::ssize(arguments) - early;
            if (late == 0) {
                return form.at(within, arguments);
            }
            Blend right = form.at(std::max(within, removed + shift + 1e-10 * period), arguments);
            if (early < late) {
                return right;
            }
            Blend left = form.at((previous + removed) / 2 + shift, arguments);
            return early > late ? left : halfAndHalf(left, right);
        });
}

Quilt pieceOf(Sewing& sewing, const Quilt& quilt, Direction direction, int first, int last) {
    Breaks breaks = breaksOf(quilt, direction);
    breaks.list = {breaks.list.begin() + first, breaks.list.begin() + last + 1};
    breaks.periodic = false;
    return rebroken(sewing, quilt, direction, breaks);
}

Quilt clamped(Sewing& sewing, Quilt quilt) {
    for (const Direction direction : bothDirections) {
        const Axis axis(quilt, direction);
        const auto lines = axis.borderLines();
        if (axis.wrap() == 0 && (lines.front() != 0 || lines.back() != axis.lines() - 1)) {
            quilt = pieceOf(sewing, quilt, direction, 0, axis.patches());
        }
    }
    return quilt;
}

}  // namespace formwright
