#include "model/data/rig_data.h"

#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

constexpr std::array<std::string_view, 4> targetNames{"translation", "rotation", "scale",
                                                      "weights"};
constexpr std::array<std::string_view, 3> easingNames{"step", "linear", "cubic"};

/// The one list of a piece's arrays and their keys, for writing, reading and hashing.
template <typename Piece, typename Visit>
void forEachArray(Piece& piece, const Visit& visit) {
    visit("positions", piece.positions);
    visit("joints", piece.joints);
    visit("influences", piece.influences);
    visit("morph_weights", piece.morphWeights);
    visit("morph_offsets", piece.morphOffsets);
}

template <typename Enumeration>
Enumeration readNamed(const Json& json, const char* key, std::span<const std::string_view> names) {
    const std::string name = readField(json, key, readText);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InvalidInput(message("%1 cannot be “%2”").with(key, name));
    }
    return static_cast<Enumeration>(found - names.begin());
}

RigClip readClip(const Json& json) {
    RigClip clip{readField(json, "name", readText), {}};
    for (const Json& channel : arrayField(json, "channels")) {
        clip.channels.push_back({static_cast<std::uint32_t>(readField(channel, "node", readInt)),
                                 readNamed<RigChannel::Target>(channel, "target", targetNames),
                                 readNamed<RigChannel::Easing>(channel, "easing", easingNames),
                                 readField(channel, "times", unpack<float>),
                                 readField(channel, "values", unpack<float>)});
    }
    return clip;
}

DataPtr readRig(const Json& json) {
    Rig rig;
    if (json.is_null()) {
        return RigData::make();
    }
    rig.nodes = readField(json, "nodes", unpack<RigNode>);
    for (const Json& entry : arrayField(json, "pieces")) {
        RiggedPiece& piece = rig.pieces.emplace_back();
        piece.node = readField(entry, "node", readInt);
        forEachArray(piece,
                     [&entry]<typename Element>(const char* key, std::vector<Element>& array) {
                         if (entry.contains(key)) {
                             array = readField(entry, key, unpack<Element>);
                         }
                     });
    }
    std::ranges::transform(arrayField(json, "clips"), std::back_inserter(rig.clips), readClip);
    validate(rig);
    return RigData::make(std::move(rig));
}

}  // namespace

const DataType RigData::type{"rig", readRig};

RigData::RigData(Rig rig) : rig_(std::move(rig)) {
    Hasher hasher;
    hasher.add(rig_.nodes);
    for (const RiggedPiece& piece : rig_.pieces) {
        hasher.add(piece.node);
        forEachArray(piece,
                     [&hasher](const char* /*key*/, const auto& array) { hasher.add(array); });
    }
    for (const RigClip& clip : rig_.clips) {
        hasher.add(clip.name);
        for (const auto& [node, target, easing, times, values] : clip.channels) {
            hasher.add(node).add(target).add(easing).add(times).add(values);
        }
    }
    hash_ = hasher.finish();
}

Json RigData::toJson() const {
    if (rig_.nodes.empty()) {
        return nullptr;
    }
    Json json{{"nodes", pack(rig_.nodes)}, {"pieces", Json::array()}, {"clips", Json::array()}};
    for (const RiggedPiece& piece : rig_.pieces) {
        Json& entry = json["pieces"].emplace_back(Json{{"node", piece.node}});
        forEachArray(piece, [&entry](const char* key, const auto& array) {
            if (!array.empty()) {
                entry[key] = pack(array);
            }
        });
    }
    for (const RigClip& clip : rig_.clips) {
        Json& entry =
            json["clips"].emplace_back(Json{{"name", clip.name}, {"channels", Json::array()}});
        for (const auto& [node, target, easing, times, values] : clip.channels) {
            entry["channels"].push_back({{"node", node},
                                         {"target", targetNames[static_cast<int>(target)]},
                                         {"easing", easingNames[static_cast<int>(easing)]},
                                         {"times", pack(times)},
                                         {"values", pack(values)}});
        }
    }
    return json;
}

std::size_t RigData::bytesBeyond(const Data* /*other*/) const {
    const auto bytesIn = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    std::size_t bytes = bytesIn(rig_.nodes);
    for (const RiggedPiece& piece : rig_.pieces) {
        bytes += bytesIn(piece.positions, piece.joints, piece.influences, piece.morphOffsets);
    }
    for (const RigClip& clip : rig_.clips) {
        for (const RigChannel& channel : clip.channels) {
            bytes += bytesIn(channel.times, channel.values);
        }
    }
    return bytes;
}

Message RigData::summary() const {
    return rig_.clips.size() == 1 ? message("One clip")
                                  : message("%1 clips").with(rig_.clips.size());
}

}  // namespace formwright
