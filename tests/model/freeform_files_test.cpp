#include <gmock/gmock.h>

#include "model/data/net_data.h"
#include "model/io/export.h"
#include "model/io/import.h"
#include "model/scene/edits.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class FreeFormFiles : public testing::Test {
protected:
    Scene load(const QString& path, double scale = 1) {
        return loadFile(path, {scale}, context).scene;
    }

    Scratch scratch;
    Context context;
    Cache cache;
};

TEST_F(FreeFormFiles, ARationalArcStaysRoundThroughAScaledTrip) {
    const QString path = scratch.write("arc.obj",
                                       "v 1 0 0\nv 1 1 0 0.7071067811865476\nv 0 1 0\ncstype rat "
                                       "bezier\ndeg 2\ncurv 0 1 1 2 3\nparm u 0 1\nend\n");
    exportScene(load(path, 2), scratch.path("out.obj"), {.scale = 3, .freeform = true}, cache,
                context);
    EXPECT_THAT(scratch.read("out.obj"), Not(HasSubstr("\nl ")));

    const Scene scene = load(scratch.path("out.obj"));
    ASSERT_EQ(scene.objects().size(), 1U);
    const Results results = evaluate(scene, allIds(scene), cache);
    std::size_t count = 0;
    for (const Part& part : results.begin()->second.output->parts) {
        for (const Vec3f& point :
             part.as<Polylines>() ? part.as<Polylines>()->points : std::vector<Vec3f>()) {
            EXPECT_NEAR(point.norm(), 6, 1e-5);
            ++count;
        }
    }
    EXPECT_GT(count, 3U);
}

TEST_F(FreeFormFiles, PatchesThatMeetSmoothlyAreMarkedSo) {
    const QString list = scratch.write("hill.bpt",
                                       "2\n2 1\n0 0 0\n1 0 1\n2 0 1\n0 1 0\n1 1 1\n2 1 1\n2 1\n2 0 "
                                       "1\n3 0 1\n4 0 0\n2 1 1\n3 1 1\n4 1 0\n");
    exportScene(load(list), scratch.path("hill.obj"), {.freeform = true}, cache, context);
    for (const QString& path : {list, scratch.path("hill.obj")}) {
        const Scene scene = load(path);
        const ControlNet& net = *scene.find("hill")->parameters.data<NetData>("net").net();
        EXPECT_THAT(net.quilts().at(0).traits.seamsU, Contains(Continuity::C1));
    }
}

}  // namespace
}  // namespace formwright
