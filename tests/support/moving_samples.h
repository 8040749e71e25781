#pragma once

#include <QByteArray>
#include <algorithm>
#include <bit>

#include <nlohmann/json.hpp>

#include "model/scene/value.h"

namespace formwright {

template <typename Number>
std::string bytesOf(std::initializer_list<Number> numbers, bool isBigEndian = false) {
    std::string bytes;
    for (const Number number : numbers) {
        auto own = std::bit_cast<std::array<char, sizeof number>>(number);
        if (isBigEndian) {
            std::ranges::reverse(own);
        }
        std::ranges::copy(own, std::back_inserter(bytes));
    }
    return bytes;
}

/// Its face names the vertices in another order than the file lists them, and leaves one out.
inline constexpr const char* triangleObj = "v 0 0 0\nv 9 9 9\nv 1 0 0\nv 0 1 0\nf 4 1 3\n";

/// In the second sample, each vertex has its number as z.
inline std::string twoSamples(bool isBigEndian) {
    return bytesOf<float>({0, 0, 0, 9, 9, 9, 1, 0, 0, 0, 1, 0, 0, 0, 1, 9, 9, 2, 1, 0, 3, 0, 1, 4},
                          isBigEndian);
}

inline std::string pc2File(int vertices) {
    return std::string("POINTCACHE2\0", 12) + bytesOf({1, vertices}) + bytesOf({5.0F, 1.0F}) +
           bytesOf({2}) + twoSamples(false);
}

/// A triangle whose corner at (0, 1, 0) follows a joint at (0, 0.5, 0), and has a morph target that
/// moves the corner at (1, 0, 0) by one along X. Each clip lasts two seconds.
inline Json riggedTriangle() {
    Json file = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 0.5, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2},
                                    "targets": [{"POSITION": 3}]}]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 4}],
        "animations": [
          {"samplers": [{"input": 5, "output": 6}],
           "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
          {"samplers": [{"input": 5, "output": 5}],
           "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]},
          {"samplers": [{"input": 5, "output": 7, "interpolation": "CUBICSPLINE"}],
           "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}]})");
    std::string buffer;
    const auto add = [&](const char* type, int count, const std::string& bytes,
                         int component = 5126) {
        file["accessors"].push_back({{"bufferView", file["bufferViews"].size()},
                                     {"type", type},
                                     {"count", count},
                                     {"componentType", component}});
        file["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer += bytes;
    };
    file["accessors"] = file["bufferViews"] = Json::array();
    add("VEC3", 3, bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}));
    add("VEC4", 3, bytesOf<char>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}), 5121);
    add("VEC4", 3, bytesOf<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
    add("VEC3", 3, bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 0, 0}));
    add("MAT4", 2,
        bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}) +
            bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.5, 0, 1}));
    add("SCALAR", 2, bytesOf<float>({0, 2}));
    add("VEC4", 2, bytesOf<float>({0, 0, 0, 1, std::sqrt(0.5F), 0, 0, std::sqrt(0.5F)}));
    add("VEC3", 6, bytesOf<float>({0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0, 0, 0}));
    file["buffers"] = {{{"byteLength", buffer.size()},
                        {"uri", "data:application/octet-stream;base64," +
                                    QByteArray::fromStdString(buffer).toBase64().toStdString()}}};
    return file;
}

}  // namespace formwright
