// Every input slot of every kind, with every kind that can fill it.

#include <gmock/gmock.h>

#include "geometry/core/shading.h"
#include "model/eval/evaluator.h"
#include "model/kinds/registry.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/kind_inputs.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using namespace std::string_literals;

/// For the kinds whose first preset is large: a few metres wide, and a few thousand triangles.
Values smallValues(const std::string& kind) {
    static const std::map<std::string, Values> all{
        {"lsystem", {{"source", "axiom: F\nF -> F[+F~][&F]F"s}, {"iterations", 2}, {"size", 2.0}}},
        {"fractal", {{"depth", 2}}},
        {"building",
         {{"rules",
           "Lot --> s(2, 0, 2) center(xz) extrude(1) comp(f) { top: roofHip(30) | all: Wall. }"s}}},
        {"city", {{"size", 200.0}, {"river", 0.0}, {"rules", "Lot --> extrude(9)"s}}},
        {"terrain", {{"resolution", 16}, {"size", 4.0}, {"height", 1.0}, {"feature_size", 3.0}}},
        {"ocean", {{"resolution", 16}, {"size", 4.0}, {"wave_height", 0.2}}},
        {"motion", {{"source", R"(primitives p, limb jointed
                                  generate at start make 9 p { position = 2 * cone((0, 1, 0), 60), size = 0.5 }
                                           at start make limb from plant
                                  motion p: gravity(strength = 0.1), bounce   limb: wind, spring
                                  render p: points)"s}}},
        {"fracture", {{"pieces", 3}}},
        {"crawl", {{"count", 5}, {"detail", 16}, {"show", "vines"s}, {"head_start", 100.0}}},
        {"scatter", {{"count", 8}, {"max_slope", 180.0}}}};
    return all.contains(kind) ? all.at(kind) : Values();
}

/// What makes a kind read a slot that it would else pass over.
Values valuesThatUse(const std::string& slot) {
    static const std::map<std::string, Values> all{
        {"building.objects", {{"rules", R"(Lot --> s(2, 2, 2) i("object:0"))"s}}},
        {"city.objects", {{"size", 130.0}, {"rules", R"(Lot --> s(9, 9, 9) i("object:0"))"s}}},
        {"motion.objects",
         {{"source", "primitives p generate at start make p render p: instances(0)"s}}},
        {"cracks.profile_curve", {{"profile", "drawn"s}}},
        {"fracture.mask_curve", {{"mask", "curve"s}}},
        {"crawl.crawler", {{"show", "crawlers"s}}}};
    return all.contains(slot) ? all.at(slot) : Values();
}

/// The words of the refusal, where one is right.
std::string refusalOf(const std::string& slot, const std::string& giver) {
    if (slot == "motion.plant" && giver != "lsystem") {
        return "must be an L-system";
    }
    return "";
}

std::vector<std::string> allSlots() {
    std::vector<std::string> names;
    for (const Kind& kind : allKinds()) {
        for (const InputSlot& slot : kind.inputs) {
            if (!kind.manual.empty()) {
                names.push_back(kind.id + "." + slot.key);
            }
        }
    }
    return names;
}

class EveryPair : public testing::TestWithParam<std::string> {
protected:
    void set(ObjectId id, const Values& values) { scene = withValues(scene, id, values); }

    /// With whatever inputs it needs.
    ObjectId addSmall(const Kind& kind) {
        const ObjectId id = addTo(scene, kind.id);
        for (const InputSlot& slot : kind.inputs) {
            if (!slot.optional) {
                const std::string input = kind.id == "extrude" ? "curve:circle" : inputFor(kind);
                const ObjectId source = addTo(scene, input);
                scene = setInputs(scene, id, slot.key, {source});
            }
        }
        set(id, smallValues(kind.id));
        return id;
    }

    ObjectResult resultOf(ObjectId id) {
        return evaluate(scene, std::array{id}, cache, {.time = 0.5}).at(id);
    }

    Scene scene;
    Cache cache;
};

TEST_P(EveryPair, GivesSoundGeometry) {
    const Kind& taker = *findKind(GetParam().substr(0, GetParam().find('.')));
    const InputSlot& slot = *taker.findSlot(GetParam().substr(taker.id.size() + 1));
    int tried = 0;
    for (const Kind& giver : allKinds()) {
        SCOPED_TRACE("from " + giver.id);
        scene = {};
        const ObjectId source = giver.manual.empty() ? ObjectId::None : addSmall(giver);
        if (source == ObjectId::None) {
            continue;
        }
        const ObjectResult given = resultOf(source);
        ASSERT_FALSE(given.error) << given.error->english();
        if (!given.output->fits(slot)) {
            continue;
        }
        ++tried;
        set(source, {{"position", Vec3(1.2, -0.5, 0)}});
        const ObjectId id = addSmall(taker);
        scene = setInputs(scene, id, slot.key, {source});
        if (taker.suit && &slot == &taker.inputs.front()) {
            set(id, taker.suit(*given.output));
        }
        set(id, valuesThatUse(GetParam()));
        const ObjectResult result = resultOf(id);
        if (const std::string refusal = refusalOf(GetParam(), giver.id);
            result.error || !refusal.empty()) {
            const std::string reason = result.error.value_or(Message()).english();
            EXPECT_TRUE(!refusal.empty() && reason.find(refusal) != std::string::npos) << reason;
            continue;
        }
        EXPECT_TRUE(result.output->triangleCount() > 0 ||
                    result.output->has(PayloadType::Polylines));
        for (const Mesh* mesh : result.output->all<Mesh>()) {
            EXPECT_NO_THROW(validate(*mesh));
            EXPECT_TRUE(hasAllNormals(*mesh));
        }
    }
    EXPECT_GT(tried, 0);
}

INSTANTIATE_TEST_SUITE_P(, EveryPair, testing::ValuesIn(allSlots()), [](const auto& info) {
    std::string name = info.param;
    std::ranges::replace(name, '.', '_');
    return name;
});

}  // namespace
}  // namespace formwright
