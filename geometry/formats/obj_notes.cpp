#include "geometry/formats/obj_notes.h"

#include "geometry/formats/text.h"

namespace formwright {
namespace {

constexpr std::size_t maxKeywordWarnings = 8;

Message describe(ObjOddity oddity, const std::string& keyword) {
    switch (oddity) {
    case ObjOddity::Points:
        return message("point elements (“p”) were left out");
    case ObjOddity::FreeFormType:
        return message("free-form curves and surfaces of the type “%1” were left out")
            .with(keyword);
    case ObjOddity::Trimmed:
        return message("trimmed surfaces came in untrimmed");
    case ObjOddity::UnknownKeyword:
        return message("lines with the unknown keyword “%1” were left out").with(keyword);
    case ObjOddity::Uv:
        return message("texture coordinates that are not finite were set to 0");
    case ObjOddity::Normal:
        return message("normals that are not finite were left out");
    case ObjOddity::Colour:
        return message("vertex colours that are not finite were left out");
    case ObjOddity::CollapsedFace:
        return message("faces with fewer than three different vertices were left out");
    }
    return {};
}

}  // namespace

void ObjNotes::add(ObjOddity oddity, std::size_t line, std::string keyword) {
    ++tallies_.try_emplace({oddity, std::move(keyword)}, Tally{line, 0}).first->second.count;
}

void ObjNotes::append(const ObjNotes& later) {
    for (const auto& [kind, tally] : later.tallies_) {
        tallies_.try_emplace(kind, Tally{tally.firstLine, 0}).first->second.count += tally.count;
    }
}

std::vector<Message> ObjNotes::warnings() const {
    std::vector<Message> warnings;
    std::size_t keywords = 0;
    std::size_t unlistedLines = 0;
    for (const auto& [kind, tally] : tallies_) {
        const auto& [oddity, keyword] = kind;
        if (oddity == ObjOddity::UnknownKeyword && ++keywords > maxKeywordWarnings) {
            unlistedLines += tally.count;
            continue;
        }
        const Message what = message("%1 (%2 in all)").with(describe(oddity, keyword), tally.count);
        warnings.push_back(atLine(tally.firstLine, what));
    }
    if (unlistedLines > 0) {
        warnings.push_back(message("lines with other unknown keywords were left out (%1 in all)")
                               .with(unlistedLines));
    }
    return warnings;
}

}  // namespace formwright
