#include "geometry/formats/obj_names.h"

#include <algorithm>

#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

/// The length of the blank, control character or Unicode line break that starts the text, or 0.
std::size_t gapAtStart(std::string_view text) {
    for (const std::string_view gap : {"\x7F", "\u0085", "\u00A0", "\u2028", "\u2029"}) {
        if (text.starts_with(gap)) {
            return gap.size();
        }
    }
    return static_cast<unsigned char>(text.front()) <= ' ' ? 1 : 0;
}

}  // namespace

std::string objName(std::string_view name) {
    const std::string text = toUtf8(name);
    std::string clean;
    bool afterGap = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t gap = gapAtStart(rest);
        if (gap == 0) {
            clean += afterGap && !clean.empty() ? " " : "";
            clean += rest.front() == '#' ? '_' : rest.front();
        }
        afterGap = gap > 0;
        rest.remove_prefix(std::max<std::size_t>(gap, 1));
    }
    if (clean.ends_with('\\')) {
        clean.back() = '_';
    }
    return clean.empty() ? "unnamed" : clean;
}

std::uint32_t ObjMaterials::add(const Material& material, std::string_view objectName) {
    const auto [entry, isNew] = indices_.try_emplace(hashOfMaterials({&material, 1}), list_.size());
    if (isNew) {
        const std::string wanted = objName(material.name.empty() ? objectName : material.name);
        list_.emplace_back(material).name = unusedName(wanted);
    }
    return entry->second;
}

std::string ObjMaterials::unusedName(const std::string& wanted) {
    std::string name = wanted;
    while (!names_.try_emplace(name, 1).second) {
        name = wanted + "-" + std::to_string(++names_[wanted]);
    }
    return name;
}

}  // namespace formwright
