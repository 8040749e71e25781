#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "geometry/voxels/cells.h"

namespace formwright {

inline constexpr int voxModelSide = 256;

/// The chunks of a .vox file, in its own axes. It points into the file's bytes.
struct VoxScene {
    struct Model {
        Cell size;
        std::string_view voxels;  ///< Four bytes each: x, y, z and the colour.
    };

    /// A transform, a group or a shape, in its earliest frame.
    struct Node {
        std::size_t byte = 0;
        bool hidden = false;
        std::optional<int> layer{};
        Eigen::Matrix3i rotation = Eigen::Matrix3i::Identity();
        Cell translation = Cell::Zero();
        std::vector<int> children{};
        std::optional<int> model{};
    };

    int version = 0;
    std::vector<Model> models;
    std::map<int, Node> nodes;
    std::map<int, bool> layerIsHidden;
    std::string_view colours;  ///< Red, green, blue and alpha of 1 to 255, or empty.
    bool isAnimated = false;
};

/// A model in its place.
struct VoxInstance {
    std::size_t model = 0;
    Eigen::Matrix3i rotation = Eigen::Matrix3i::Identity();
    Cell translation = Cell::Zero();
};

/// Throws InvalidInput, naming the byte.
VoxScene parseVoxScene(std::string_view bytes);

/// The visible instances, depth first. Throws InvalidInput or LimitExceeded, naming the byte.
std::vector<VoxInstance> instancesOf(const VoxScene& scene);

}  // namespace formwright
