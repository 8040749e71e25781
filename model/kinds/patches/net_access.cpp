#include "model/kinds/patches/net_access.h"

#include <algorithm>
#include <list>
#include <mutex>

#include "model/data/net_data.h"

namespace formwright {

const ControlNet& netOf(const Values& values) {
    return *values.data<NetData>("net").net();
}

Values valuesOf(ControlNet net) {
    return {{"net", NetData::make(std::move(net))}};
}

Picked ownPoints(const ControlNet& net, PointIndices points) {
    return {points.begin(), std::ranges::lower_bound(points, net.points().size())};
}

std::shared_ptr<const NetIndex> indexOf(const ControlNet& net) {
    // Enough for a drag in every object of a map at once.
    constexpr std::size_t capacity = 16;
    using Entry = std::pair<Hash, std::shared_ptr<const NetIndex>>;
    static std::list<Entry> recent;
    static std::mutex mutex;

    const std::scoped_lock lock(mutex);
    if (const auto found = std::ranges::find(recent, net.topologyHash(), &Entry::first);
        found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
    } else {
        recent.emplace_front(net.topologyHash(), std::make_shared<const NetIndex>(
                                                     NetIndex{usesOf(net), SeamGraph(net)}));
        recent.resize(std::min(recent.size(), capacity));
    }
    return recent.front().second;
}

}  // namespace formwright
