#pragma once

#include <random>

#include "model/eval/evaluation.h"

namespace formwright {

/// Evaluates nets under the surface parameters, through one cache.
class Surfacer {
public:
    /// `changes` holds the parameters that differ from their defaults.
    Output output(const ControlNet& net, const Values& changes,
                  const std::optional<Viewpoint>& viewpoint = {});

    /// The positions, normals, UVs and triangles of all its parts, as one mesh.
    Mesh mesh(const ControlNet& net, const Values& changes,
              const std::optional<Viewpoint>& viewpoint = {});

private:
    Cache cache_;
};

Values adaptiveTo(double tolerance);

/// How many meshes of `after` are not in `before`.
std::size_t partsRedone(const Output& before, const Output& after);

/// A point that is farther than `tolerance` from every triangle, if there is one.
std::optional<Vec3> strayPoint(const Mesh& mesh, std::span<const Vec3> points, double tolerance);

/// A grid of points on every patch, by de Casteljau's algorithm. Detail is not included.
std::vector<Vec3> surfacePoints(const ControlNet& net, int steps);

/// The unit sphere as a NURBS surface, with two poles and a seam.
LooseQuilt nurbsBall();

/// Six quilts of one degree that close, with creases between them. Each is turned at random, so
/// that they run along their shared sides in every way.
ControlNet randomBox(std::mt19937& random, bool rational);

/// A torus of uneven, periodic B-splines.
ControlNet randomRing(std::mt19937& random, bool rational);

double randomBetween(std::mt19937& random, double low, double high);

}  // namespace formwright
