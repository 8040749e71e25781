#pragma once

#include "geometry/crawling/goal_field.h"
#include "geometry/crawling/plan.h"
#include "model/eval/evaluation.h"
#include "model/kinds/crawling/crawl_parameters.h"

namespace formwright {

/// A draft plans only so many paths, unless the whole plan is at hand.
inline constexpr std::size_t pathsInPreview = 2000;

/// What a crawl keeps from one frame to the next.
struct CrawlStages {
    std::shared_ptr<const Ground> ground;
    CrawlSizes sizes;
    std::shared_ptr<const GroundPose> pose{};
    std::shared_ptr<const Obstacles> obstacles{};
    std::shared_ptr<const RegionDepths> startRegion{};  ///< Null if none is painted.
    std::shared_ptr<const GoalField> field{};
    std::shared_ptr<const CrawlPlan> plan{};
    Hash key{};  ///< Stands for the plan in that pose.

    Body body() const { return {*ground, *pose}; }
};

/// Each stage is made again only when something that it reads has changed. None but the pose
/// depends on the time.
CrawlStages crawlStagesOf(Evaluation& evaluation);

}  // namespace formwright
