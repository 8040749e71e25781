#pragma once

#include <array>
#include <random>
#include <string>

#include "model/eval/evaluation.h"

namespace formwright {

/// The choices of the parameter `method`.
inline const std::array<std::string, 3> methods{"direct", "forward", "subdivision"};

/// Evaluates nets under the surface parameters, through one cache and as edits of one object.
class Surfacer {
public:
    /// `changes` holds the parameters that differ from their defaults.
    Output output(const ControlNet& net, const Values& changes,
                  const std::optional<Viewpoint>& viewpoint = {});

    /// All its meshes as one. Throws InvalidInput if one is not valid.
    Mesh mesh(const ControlNet& net, const Values& changes,
              const std::optional<Viewpoint>& viewpoint = {});

private:
    Cache cache_;
    std::shared_ptr<const Output> last_;
};

Values adaptiveTo(double tolerance);

/// How many meshes of `after` are not in `before`.
std::size_t partsRedone(const Output& before, const Output& after);

/// A point that is farther than `tolerance` from every triangle, if there is one.
std::optional<Vec3> strayPoint(const Mesh& mesh, std::span<const Vec3> points, double tolerance);

std::vector<Vec3> verticesOf(const Mesh& mesh);

/// A grid of points on every patch, by de Casteljau's algorithm. Detail is not included.
std::vector<Vec3> surfacePoints(const ControlNet& net, int steps);

/// At y = 0, over x and z from -1 to 1.
LooseQuilt flatQuilt(int degree, int patchesU = 1, int patchesV = 1);

/// The unit sphere as a NURBS surface, with two poles and a seam.
LooseQuilt nurbsBall();

/// Six quilts of one degree that close, with creases between them. Each is turned at random, so
/// that they run along their shared sides in every way.
ControlNet randomBox(std::mt19937& random, bool rational);

/// A torus of uneven, periodic B-splines.
ControlNet randomRing(std::mt19937& random, bool rational);

/// A random box or ring, rational or not.
ControlNet randomClosedNet(std::mt19937& random);

double randomBetween(std::mt19937& random, double low, double high);

}  // namespace formwright
