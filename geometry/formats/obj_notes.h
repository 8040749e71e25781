#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "geometry/core/message.h"

namespace formwright {

/// What the OBJ reader passes over or mends.
enum class ObjOddity {
    Points,
    FreeFormType,
    Trimmed,
    UnknownKeyword,
    Uv,
    Normal,
    Colour,
    CollapsedFace
};

/// Counts oddities, so that a million of one kind make one warning.
class ObjNotes {
public:
    /// Each unknown keyword or `cstype` is a kind of its own. Lines must come in order.
    void add(ObjOddity oddity, std::size_t line, std::string keyword = {});

    /// Takes in the notes on a later part of the file.
    void append(const ObjNotes& later);

    bool has(ObjOddity oddity) const { return tallies_.contains({oddity, {}}); }

    /// One for each kind, but for unknown keywords past the first few, which share one.
    std::vector<Message> warnings() const;

private:
    using Kind = std::pair<ObjOddity, std::string>;

    struct Tally {
        std::size_t firstLine = 0;
        std::size_t count = 0;
    };

    std::map<Kind, Tally> tallies_;
};

}  // namespace formwright
