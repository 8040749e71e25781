#include "widgets/crawl/crawl_target.h"

#include "model/data/list_data.h"
#include "model/scene/address.h"

namespace formwright {
namespace {

template <typename Row>
void readRows(const DataPtr& data, std::vector<MarkRow>& rows) {
    if (const auto* list = dynamic_cast<const ListData<Row>*>(data.get())) {
        for (const Row& row : list->items()) {
            std::array<double, 5> numbers{0, 0, 0, 0, 1};
            std::ranges::copy(row, numbers.begin());
            rows.push_back({Vec3(numbers.data()), numbers[3], numbers[4] == 0});
        }
    }
}

template <typename Row>
DataPtr dataOf(std::span<const MarkRow> rows) {
    std::vector<Row> items(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [position, radius, erases] = rows[index];
        const std::array numbers{position.x(), position.y(), position.z(), radius,
                                 erases ? 0.0 : 1};
        std::copy_n(numbers.begin(), items[index].size(), items[index].begin());
    }
    return ListData<Row>::make(std::move(items));
}

}  // namespace

std::shared_ptr<const CrawlTarget> CrawlTarget::in(const Editor& editor, const CrawlTarget* last) {
    const ObjectId id = editor.selection().active();
    const Output* output = editor.outputOf(id);
    if (!output || !editor.scene().find(id) || editor.scene().isLocked(id)) {
        return nullptr;
    }
    const auto* layout = std::any_cast<CrawlLayout>(&output->workings);
    auto target = std::make_shared<CrawlTarget>();
    target->toWorld_ = editor.scene().worldTransform(id);
    if (!layout || isSingular(target->toWorld_)) {
        return nullptr;
    }
    target->object_ = id;
    target->layout_ = *layout;
    if (layout->pose.get() == &layout->ground->rest) {
        target->rays_ = {layout->ground, layout->ground->rays.get()};
    } else if (last && last->layout_.pose == layout->pose) {
        target->rays_ = last->rays_;
    } else {
        target->rays_ =
            std::make_shared<const RayIndex>(bareMeshOf(*layout->ground, *layout->pose));
    }
    return target;
}

CrawlTarget::Spot CrawlTarget::spotOf(const View& view, const Place& place) const {
    const Triangle& points = layout_.ground->graph.triangles[place.face];
    const Vec3 world =
        toWorld_ * layout_.pose->at(place.weights, points).position.head<3>().cast<double>();
    return {layout_.ground->positionOf(place).cast<double>(), world,
            view.metresPerPixel(world) / toWorld_.linear().colwise().norm().mean()};
}

std::optional<CrawlTarget::Spot> CrawlTarget::spotAt(const View& view, const QPointF& pixel) const {
    const Ray ray = inSpaceOf(toWorld_, view.rayAt(pixel));
    const auto hit = rays_->firstFace(ray);
    if (!hit) {
        return std::nullopt;
    }
    const auto [a, b, c] = layout_.ground->graph.triangles[hit->triangle];
    const auto now = [this](std::uint32_t point) -> Vec3f {
        return layout_.pose->points[point].position.head<3>();
    };
    return spotOf(view,
                  {hit->triangle, weightsWithin({now(a), now(b), now(c)}, ray.at(hit->distance))});
}

std::optional<CrawlTarget::Spot> CrawlTarget::seenSpot(const View& view, const Vec3& rest) const {
    const std::optional<Place> place = layout_.ground->nearestPlace(rest);
    if (!place) {
        return std::nullopt;
    }
    const Spot spot = spotOf(view, *place);
    const std::optional<QPointF> pixel = view.project(spot.world);
    const std::optional<Spot> front = pixel ? spotAt(view, *pixel) : std::nullopt;
    const bool isHidden =
        front && view.depthOf(front->world) <
                     view.depthOf(spot.world) - 12 * view.metresPerPixel(spot.world);
    return pixel && !isHidden ? std::optional(spot) : std::nullopt;
}

const char* keyOf(CrawlTask task) {
    constexpr std::array keys{"goals", "starts", "obstacles", "start_region", "obstacle_region"};
    return keys[static_cast<int>(task)];
}

std::vector<MarkRow> rowsOf(const Object& crawl, CrawlTask list) {
    const auto& data = crawl.parameters.get<DataPtr>(keyOf(list));
    std::vector<MarkRow> rows;
    readRows<std::array<double, 3>>(data, rows);
    readRows<BallRow>(data, rows);
    readRows<std::array<double, 5>>(data, rows);
    return rows;
}

Scene withRows(const Scene& scene, ObjectId crawl, CrawlTask list, std::span<const MarkRow> rows) {
    return withValue(scene, {crawl, keyOf(list)},
                     paints(list)                   ? dataOf<std::array<double, 5>>(rows)
                     : list == CrawlTask::Obstacles ? dataOf<BallRow>(rows)
                                                    : dataOf<std::array<double, 3>>(rows));
}

}  // namespace formwright
