// The example of docs/new-kind.md, whose sources are in new_kind/.

#include <gmock/gmock.h>

#include "model/eval/evaluator.h"
#include "model/io/files.h"
#include "model/scene/address.h"
#include "tests/support/test_kinds.h"

namespace formwright {

Kind inflateKind();

namespace {

TEST(NewKind, InflatesASphereByItsDistanceAndHidesIt) {
    const Kind kind = inflateKind();
    Scene scene;
    const ObjectId sphere = addTo(scene, "mesh:sphere");
    const Addition addition = addObject(scene, makeObject(kind, &kind.presets.front()), sphere);
    const ObjectId id = addition.added.front();
    scene = withValue(addition.scene, {id, "distance"}, 0.25);
    ASSERT_THAT(shownObjects(scene), testing::ElementsAre(id));

    Cache cache;
    const ObjectResult result = evaluate(scene, addition.added, cache).at(id);
    ASSERT_FALSE(result.error);
    for (const Vec3f& position : result.output->find<Mesh>()->positions) {
        ASSERT_NEAR(position.norm(), 1.25, 1e-3);
    }
}

TEST(NewKind, ThePageQuotesItsSourcesWhole) {
    const std::string page = readFile(FIXTURES_FOLDER "/../../docs/new-kind.md").toStdString();
    for (const QString name : {"geometry/inflating/inflate.h", "inflate_kind.cpp"}) {
        const QByteArray source = readFile(FIXTURES_FOLDER "/../model/new_kind/" + name);
        EXPECT_THAT(page, testing::HasSubstr("```\n" + source.toStdString() + "```\n"));
    }
}

}  // namespace
}  // namespace formwright
