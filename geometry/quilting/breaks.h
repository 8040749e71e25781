#pragma once

#include <optional>

#include "geometry/patches/quilt_axis.h"
#include "geometry/quilting/sewing.h"

/// One direction of a quilt as a list of knots. Splitting a Bézier patch, inserting and removing
/// knots, raising the degree and cutting out a piece are then all one thing: a new list, whose
/// control points are values of the old polar form (Ramshaw, 1989).
namespace formwright {

/// Where two patches meet, or the last one ends.
struct Break {
    double at;
    int multiplicity;  ///< The degree, for Bézier patches and at a clamped end.
    Continuity seam = Continuity::G0;
};

struct Breaks {
    int degree;
    std::vector<Break> list;

    /// A closed B-spline that has no control points on its first break. Any other gets clamped.
    bool periodic = false;
    bool bezier = false;

    int patches() const { return static_cast<int>(list.size()) - 1; }

    /// The parameter at a place, where each patch is one unit, and the other way.
    double parameterAt(double place) const;
    double placeOf(double parameter) const;
};

Breaks breaksOf(const Quilt& quilt, Direction direction);

/// The place where a line of control points has most effect (Greville's abscissa).
double placeOfLine(const Quilt& quilt, Direction direction, int line);

/// The same surface over other breaks, of the same degree or a higher one, over all of its range
/// or a part. Every old break in that range must be there, and no smoother than it was. Throws
/// InvalidInput if that cuts through a detail layer.
Quilt rebroken(Sewing& sewing, const Quilt& quilt, Direction direction, const Breaks& breaks);

/// Makes one patch of the two beside a break, which lies at `share` of the way across it. This
/// undoes a cut exactly, and otherwise keeps the far sides and their tangents' directions. Break 0
/// needs a closed quilt. For a B-spline the knots give the share.
Quilt withoutBreak(Sewing& sewing, const Quilt& quilt, Direction direction, int number,
                   double share);

/// The patches from `first` up to `last`, as a quilt of their own.
Quilt pieceOf(Sewing& sewing, const Quilt& quilt, Direction direction, int first, int last);

/// Gives an open B-spline control points on its sides. Any other quilt is returned as it is.
Quilt clamped(Sewing& sewing, Quilt quilt);

}  // namespace formwright
