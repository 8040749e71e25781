#include "geometry/formats/vox_scene.h"

#include <algorithm>
#include <charconv>

#include "geometry/core/error.h"
#include "geometry/formats/records.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/formats/vox_file.h"

namespace formwright {
namespace {

[[noreturn]] void refuseVoxAt(std::size_t byte, const Message& cause) {
    throw InvalidInput(message("at byte %1, %2").with(byte, cause));
}

/// The keys of a dictionary that bear on the geometry. A value that is not given is empty.
struct VoxAttributes {
    std::size_t byte = 0;
    std::string_view hidden{};
    std::string_view rotation{};
    std::string_view translation{};
    std::string_view frame{};
};

/// Reads a stretch of the file, and never past its end.
class VoxCursor {
public:
    VoxCursor(std::string_view bytes, std::size_t position) : rest_(bytes), position_(position) {}

    std::size_t position() const { return position_; }
    std::size_t left() const { return rest_.size(); }

    std::string_view take(std::size_t size) {
        if (size > left()) {
            refuseVoxAt(position_ + left(), message("a chunk is cut short"));
        }
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        position_ += size;
        return taken;
    }

    VoxCursor part(std::size_t size) {
        const std::size_t start = position_;
        return {take(size), start};
    }

    std::int32_t integer() { return recordAt<std::int32_t>(take(sizeof(std::int32_t))); }

    /// The number of some things that follow, each of which takes at least `leastBytes`.
    std::size_t count(std::size_t leastBytes, const Message& things) {
        const std::size_t start = position_;
        const std::int32_t value = integer();
        const std::size_t room = left() / leastBytes;
        if (value < 0 || static_cast<std::size_t>(value) > room) {
            refuseVoxAt(start, message("the count of %1 is %2, and the chunk has room for %3")
                                   .with(things, value, room));
        }
        return value;
    }

    VoxAttributes attributes() {
        VoxAttributes found{.byte = position_};
        for (std::size_t pairs = count(8, message("attributes")); pairs > 0; --pairs) {
            const std::string_view key = text();
            const std::string_view value = text();
            if (key == "_hidden") {
                found.hidden = value;
            } else if (key == "_r") {
                found.rotation = value;
            } else if (key == "_t") {
                found.translation = value;
            } else if (key == "_f") {
                found.frame = value;
            }
        }
        return found;
    }

private:
    std::string_view text() { return take(count(1, message("letters"))); }

    std::string_view rest_;
    std::size_t position_;
};

/// Zeros if the text is empty.
template <int Count>
Eigen::Vector<int, Count> wholeNumbersIn(std::string_view text, std::size_t byte) {
    Eigen::Vector<int, Count> numbers = Eigen::Vector<int, Count>::Zero();
    const char* next = text.data();
    const char* const end = next + text.size();
    const auto isFilled = [](char letter) { return letter != ' '; };
    for (int index = 0; index < Count && !text.empty(); ++index) {
        const auto parsed = std::from_chars(std::find_if(next, end, isFilled), end, numbers[index]);
        next = parsed.ptr;
        if (parsed.ec != std::errc() || (index == Count - 1 && std::any_of(next, end, isFilled))) {
            const Message cause = Count == 1
                                      ? message("“%1” is not a whole number of 32 bits")
                                      : message("“%1” is not three whole numbers of 32 bits");
            refuseVoxAt(byte, cause.with(excerpt(text)));
        }
    }
    return numbers;
}

int frameOf(const VoxAttributes& attributes) {
    return wholeNumbersIn<1>(attributes.frame, attributes.byte)[0];
}

Eigen::Matrix3i rotationOf(const VoxAttributes& frame) {
    if (frame.rotation.empty()) {
        return Eigen::Matrix3i::Identity();
    }
    const int bits = wholeNumbersIn<1>(frame.rotation, frame.byte)[0];
    const int first = bits & 3;
    const int second = bits >> 2 & 3;
    if (bits < 0 || bits > 127 || first == 3 || second == 3 || first == second) {
        refuseVoxAt(frame.byte, message("%1 is not a rotation").with(bits));
    }
    const std::array columns{first, second, 3 - first - second};
    Eigen::Matrix3i rotation = Eigen::Matrix3i::Zero();
    for (int row = 0; row < 3; ++row) {
        rotation(row, columns[row]) = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
    }
    return rotation;
}

class VoxParser {
public:
    explicit VoxParser(int version) { scene_.version = version; }

    VoxScene parse(VoxCursor chunks) {
        while (chunks.left() > 0) {
            const std::size_t start = chunks.position();
            const std::string_view id = chunks.take(4);
            const std::int64_t contentSize = chunks.integer();
            const std::int64_t childrenSize = chunks.integer();
            if (contentSize < 0 || childrenSize < 0 ||
                static_cast<std::size_t>(contentSize + childrenSize) > chunks.left()) {
                refuseVoxAt(start, message("the chunk “%1” has a false length").with(excerpt(id)));
            }
            readChunk(id, start, chunks.part(contentSize));
            chunks.take(childrenSize);
        }
        if (size_ || scene_.models.empty()) {
            refuseVoxAt(chunks.position(), message("the file ends without a model's voxels"));
        }
        if (pack_ && pack_->count != std::ssize(scene_.models)) {
            refuseVoxAt(pack_->byte, message("the count of models is %1, and the file has %2")
                                         .with(pack_->count, scene_.models.size()));
        }
        scene_.isAnimated |= scene_.nodes.empty() && scene_.models.size() > 1;
        return std::move(scene_);
    }

private:
    struct Pack {
        std::size_t byte;
        int count;
    };

    void readChunk(std::string_view id, std::size_t start, VoxCursor content) {
        if (id == "SIZE") {
            readSize(start, content);
        } else if (id == "XYZI") {
            if (!size_) {
                refuseVoxAt(start, message("a model has voxels but no size"));
            }
            const std::size_t count = content.count(4, message("voxels"));
            if (content.left() / 4 > count) {
                refuseVoxAt(start, message("the count of voxels is %1, and the chunk holds %2")
                                       .with(count, content.left() / 4));
            }
            scene_.models.push_back({*size_, content.take(4 * count)});
            size_.reset();
        } else if (id == "RGBA") {
            scene_.colours = content.take(std::size_t{4} * 255);
        } else if (id == "PACK") {
            pack_ = Pack{content.position(), content.integer()};
        } else if (id == "LAYR") {
            const int layer = content.integer();
            scene_.layerIsHidden[layer] = content.attributes().hidden == "1";
        } else if (id == "nTRN") {
            readTransform(addNode(start, content), content);
        } else if (id == "nSHP") {
            readShape(addNode(start, content), content);
        } else if (id == "nGRP") {
            std::vector<int>& children = addNode(start, content).children;
            children.resize(content.count(4, message("children")));
            std::ranges::generate(children, [&content] { return content.integer(); });
        }
    }

    void readSize(std::size_t start, VoxCursor& content) {
        if (size_) {
            refuseVoxAt(start, message("a model has two sizes"));
        }
        size_ = Cell::Zero();
        for (int& side : *size_) {
            side = content.integer();
            if (side < 0 || side > voxModelSide) {
                refuseVoxAt(start, message("a model has a side of %1, where the most is %2")
                                       .with(side, voxModelSide));
            }
        }
    }

    VoxScene::Node& addNode(std::size_t start, VoxCursor& content) {
        const int id = content.integer();
        const auto [entry, isNew] = scene_.nodes.try_emplace(id);
        if (!isNew) {
            refuseVoxAt(start, message("a second node has the number %1").with(id));
        }
        entry->second.byte = start;
        entry->second.hidden = content.attributes().hidden == "1";
        return entry->second;
    }

    void readTransform(VoxScene::Node& node, VoxCursor& content) {
        node.children = {content.integer()};
        content.integer();  // Reserved.
        if (const int layer = content.integer(); layer >= 0) {
            node.layer = layer;
        }
        const std::size_t frames = content.count(4, message("frames"));
        scene_.isAnimated |= frames > 1;
        VoxAttributes earliest;
        for (std::size_t index = 0; index < frames; ++index) {
            const VoxAttributes frame = content.attributes();
            earliest = index == 0 || frameOf(frame) < frameOf(earliest) ? frame : earliest;
        }
        node.rotation = rotationOf(earliest);
        node.translation = wholeNumbersIn<3>(earliest.translation, earliest.byte);
    }

    void readShape(VoxScene::Node& node, VoxCursor& content) {
        const std::size_t frames = content.count(8, message("frames"));
        scene_.isAnimated |= frames > 1;
        int earliest = 0;
        for (std::size_t index = 0; index < frames; ++index) {
            const int model = content.integer();
            if (const int frame = frameOf(content.attributes()); index == 0 || frame < earliest) {
                earliest = frame;
                node.model = model;
            }
        }
    }

    VoxScene scene_;
    std::optional<Cell> size_;  ///< Of the model whose voxels come next.
    std::optional<Pack> pack_;
};

/// Such a file has three sides, a byte for each voxel, and a palette.
bool isSlab6(std::string_view bytes) {
    constexpr double otherBytes = 12 + 3 * 256;
    if (bytes.size() < 12) {
        return false;
    }
    VoxCursor header(bytes, 0);
    double voxels = 1;
    for (int axis = 0; axis < 3; ++axis) {
        voxels *= header.integer();
    }
    return voxels + otherBytes == static_cast<double>(bytes.size());
}

void requireVoxHeader(std::string_view bytes) {
    constexpr std::size_t headerSize = 20;
    if (bytes.size() >= 4 && !looksLikeVox(bytes)) {
        throw InvalidInput(
            isSlab6(bytes)
                ? message("it is a SLAB6 or Voxlap model, and only MagicaVoxel's .vox is read")
                : message("it starts with “%1”, where a MagicaVoxel file has “VOX ”")
                      .with(excerpt(bytes.substr(0, 4))));
    }
    if (bytes.size() < headerSize) {
        throw InvalidInput(
            message("the file is cut short at byte %1, in its header").with(bytes.size()));
    }
}

}  // namespace

bool looksLikeVox(std::string_view start) {
    return start.starts_with("VOX ");
}

VoxScene parseVoxScene(std::string_view bytes) {
    requireVoxHeader(bytes);
    VoxCursor file(bytes.substr(4), 4);
    const int version = file.integer();
    if (version != 150 && version != 200) {
        refuseVoxAt(4, message("the version is %1, and only 150 and 200 are read").with(version));
    }
    if (file.take(4) != "MAIN") {
        refuseVoxAt(8, message("the chunk “MAIN” is missing"));
    }
    const std::int64_t contentSize = file.integer();
    const std::int64_t childrenSize = file.integer();
    if (contentSize < 0 || childrenSize < 0) {
        refuseVoxAt(8, message("the chunk “%1” has a false length").with("MAIN"));
    }
    if (const std::size_t end = file.position() + contentSize + childrenSize; end > bytes.size()) {
        throw InvalidInput(
            message("the file is cut short at byte %1 of %2").with(bytes.size(), end));
    }
    file.take(contentSize);
    return VoxParser(version).parse(file.part(childrenSize));
}

}  // namespace formwright
