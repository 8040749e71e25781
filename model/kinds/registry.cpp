#include "model/kinds/registry.h"

namespace formwright {

#define KIND(describe) Kind describe();
#include "model/kinds/kind_list.h"
#undef KIND

namespace {

std::deque<Kind>& kinds() {
    static std::deque<Kind> registered{
#define KIND(describe) describe(),
#include "model/kinds/kind_list.h"
#undef KIND
    };
    return registered;
}

}  // namespace

const std::deque<Kind>& allKinds() {
    return kinds();
}

const Kind* findKind(std::string_view id) {
    const auto found = std::ranges::find(kinds(), id, &Kind::id);
    return found == kinds().end() ? nullptr : &*found;
}

const Kind& registerKind(Kind kind) {
    return kinds().emplace_back(std::move(kind));
}

}  // namespace formwright
