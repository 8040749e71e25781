#pragma once

#include "geometry/crawling/planning.h"
#include "geometry/crawling/trails.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {

using Line = std::vector<Vec3>;

inline std::vector<Line> linesIn(const Polylines& polylines) {
    std::vector<Line> lines(polylines.ends.size());
    std::size_t line = 0;
    for (std::size_t point = 0; point < polylines.points.size(); ++point) {
        line += point == polylines.ends[line] ? 1 : 0;
        lines[line].push_back(polylines.points[point].cast<double>());
    }
    return lines;
}

inline double lengthOf(const Line& line) {
    double length = 0;
    for (std::size_t point = 1; point < line.size(); ++point) {
        length += (line[point] - line[point - 1]).norm();
    }
    return length;
}

/// Points at even distances along a line.
inline Line resampled(const Line& line, double spacing) {
    Line points;
    double next = 0;
    for (std::size_t point = 1; point < line.size(); ++point) {
        const Vec3 chord = line[point] - line[point - 1];
        while (next < chord.norm()) {
            points.push_back(line[point - 1] + next * chord.normalized());
            next += spacing;
        }
        next -= chord.norm();
    }
    return points;
}

inline const Mesh& unitBall() {
    static const Mesh ball = solidShaped(Primitive::Sphere, 96);
    return ball;
}

/// A ground with goals and obstacles on it.
struct Course {
    Course(const Mesh& mesh, const std::vector<Vec3>& goals, const ObstacleList& list = {},
           const FieldOptions& options = {})
        : ground(groundOf(std::array{&mesh}, 64, Context())),
          obstacles(obstaclesOn(ground, list, 0.005, Context())),
          field(goalFieldOf(ground, obstacles, placesOf(goals), options, Context())) {}

    std::vector<Place> placesOf(const std::vector<Vec3>& points) const {
        std::vector<Place> places(points.size());
        std::ranges::transform(points, places.begin(), [this](const Vec3& point) {
            return placeNear(ground, obstacles, point);
        });
        return places;
    }

    std::vector<Place> scattered(std::size_t count) const {
        return scatter(ground, freeFacesOf(obstacles), nullptr, count, 1);
    }

    CrawlPlan plan(std::span<const Place> starts,
                   const PathOptions& options = {.clearance = 0.003}) const {
        return planCrawl(ground, field, starts, options, Context());
    }

    Body body() const { return {ground, ground.rest}; }
    std::vector<Line> lines(const CrawlPlan& planned) const {
        return linesIn(linesOf(planned, body()));
    }

    Ground ground;
    Obstacles obstacles;
    GoalField field;
};

}  // namespace formwright
