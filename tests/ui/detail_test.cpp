#include "model/eval/evaluation.h"
#include "tests/ui/window_fixture.h"
#include "widgets/display/frame_pacer.h"
#include "widgets/display/viewpoints.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

const Box unitBox(-Vec3::Ones(), Vec3::Ones());

View viewFrom(double distance, bool orthographic = false) {
    View view;
    view.camera = {Vec3::Zero(), distance, 0, 0, orthographic};
    return view;
}

/// The error that is allowed at a point of the object, in pixels of a view.
double pixelsAt(const Viewpoint& viewpoint, const Affine& toWorld, const View& view,
                const Vec3& point) {
    return viewpoint.errorAt(Box(point)) * toWorld.linear().col(0).norm() /
           view.metresPerPixel(toWorld * point);
}

TEST(Viewpoints, AllowAboutHalfAPixelAtAnyDistanceAndScale) {
    for (const double size : {0.001, 1.0, 700.0}) {
        for (const bool orthographic : {false, true}) {
            for (int step = 0; step < 22; ++step) {
                const double distance = 4 * std::pow(1.37, step);
                const Affine toWorld =
                    Eigen::AngleAxisd(1, Vec3::UnitY()) * Eigen::Scaling(size) * Affine::Identity();
                const View view = viewFrom(distance * size, orthographic);
                const Viewpoint viewpoint =
                    viewpointFor({toWorld, unitBox}, {&view, 1}, 0.5).value();
                EXPECT_THAT(pixelsAt(viewpoint, toWorld, view, Vec3::Zero()),
                            AllOf(Ge(0.3), Le(0.85)));
            }
        }
    }
}

TEST(Viewpoints, SuitTheFinestOfSeveralViews) {
    const Affine identity = Affine::Identity();
    for (const double planDistance : {0.5, 3.0, 100.0}) {
        const std::array views{viewFrom(3), viewFrom(planDistance, true)};
        const Viewpoint viewpoint = viewpointFor({identity, unitBox}, views, 0.5).value();
        for (const View& view : views) {
            for (const double z : {-1, 1}) {
                EXPECT_LE(pixelsAt(viewpoint, identity, view, {0, 0, z}), 0.85) << planDistance;
            }
        }
    }
}

TEST(Viewpoints, StayWhileTheCameraTremblesAndChangeSeldomWhileItOrbits) {
    View view = viewFrom(10);
    std::optional<Viewpoint> held;
    int changes = 0;
    const auto follow = [&] {
        const auto next = viewpointFor({Affine::Identity(), unitBox}, {&view, 1}, 0.5, held);
        changes += std::exchange(held, next) != next ? 1 : 0;
    };
    for (int degree = 0; degree < 360; ++degree) {
        for (const double tremble : {0.0, 0.5, 0.0, 0.5}) {
            view.camera.yaw = degree + tremble;
            follow();
        }
    }
    // The way round is 63 long, and the eye may stray a quarter of its distance of about 9.
    EXPECT_THAT(changes, AllOf(Ge(15), Le(50)));
}

TEST(Viewpoints, AreNotGivenForAFlattenedObject) {
    const View view = viewFrom(10);
    EXPECT_FALSE(viewpointFor({Affine(Eigen::Scaling(1.0, 0.0, 1.0)), unitBox}, {&view, 1}, 0.5));
}

/// The levels that a pacer goes through when `cost` gives the time of a frame at a level.
std::vector<int> levelsUnder(FramePacer& pacer, int rate, const std::function<double(int)>& cost) {
    std::vector<int> levels{pacer.level()};
    for (int frame = 0; frame < 500; ++frame) {
        pacer.record(cost(pacer.level()), rate);
        if (pacer.level() != levels.back()) {
            levels.push_back(pacer.level());
        }
    }
    return levels;
}

TEST(FramePacer, CoarsensUntilTheRateIsMetAndStaysThere) {
    FramePacer pacer;
    const auto halving = [](int level) { return 120 / std::exp2(level); };
    EXPECT_EQ(levelsUnder(pacer, 30, halving), (std::vector{0, 1, 2}));
    pacer.rest();
    EXPECT_EQ(levelsUnder(pacer, 15, halving), (std::vector{0, 1}));
    EXPECT_EQ(levelsUnder(pacer, 0, halving), (std::vector{1, 0}));
}

TEST(FramePacer, DoesNotTakeBackAStepThatHelpedGreatly) {
    FramePacer pacer;
    EXPECT_EQ(levelsUnder(pacer, 30, [](int level) { return level == 0 ? 80 : 2; }),
              (std::vector{0, 1}));
}

TEST(FramePacer, KeepsWithinBoundsAndRefinesWhenTheViewGrowsLighter) {
    FramePacer pacer;
    EXPECT_EQ(levelsUnder(pacer, 60, [](int level) { return 1e4 / std::exp2(level); }).back(),
              FramePacer::coarsestLevel);
    pacer.rest();
    levelsUnder(pacer, 30, [](int level) { return 120 / std::exp2(level); });
    EXPECT_EQ(levelsUnder(pacer, 30, [](int level) { return 8 / std::exp2(level); }),
              (std::vector{2, 1, 0}));
}

TEST(FramePacer, GivesUpNoMoreDetailWhereThatGainsNothing) {
    FramePacer pacer;
    EXPECT_EQ(levelsUnder(pacer, 30, [](int /*level*/) { return 90; }), (std::vector{0, 1}));
}

TEST(FramePacer, OverlooksAHitch) {
    FramePacer pacer;
    int frame = 0;
    EXPECT_EQ(levelsUnder(pacer, 30, [&](int /*level*/) { return ++frame % 5 == 0 ? 300 : 10; }),
              std::vector{0});
}

/// A triangle that reports the error that it was allowed, and whether it is a draft.
const Kind& follower() {
    static const Kind kind{
        .id = "object",
        .label = message("Follower"),
        .help = message("For tests."),
        .evaluate = [](Evaluation& evaluation) {
            Mesh mesh;
            mesh.positions = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}};
            mesh.normals.assign(3, Vec3f::UnitZ());
            mesh.uvs.assign(3, Vec2f::Zero());
            mesh.triangles = {{0, 1, 2}};
            const double error =
                evaluation.viewpoint().value_or(Viewpoint()).errorAt(Box(Vec3::Zero()));
            return Output{
                {{"", std::make_shared<const Mesh>(mesh)}},
                {{"error", message("Error"), error},
                 {"draft", message("Draft"), evaluation.quality() == Quality::Draft ? 1.0 : 0.0}},
                {}};
        }};
    return kind;
}

class Detail : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        editor().set(&EditorSettings::targetFrameRate, 0);
        QObject::connect(&editor().evaluator(), &BackgroundEvaluator::changed, window.get(),
                         [this] { requests += editor().evaluator().isBusy() ? 1 : 0; });
    }

    void showFollower() {
        editor().document().replace(addObject({}, makeObject(follower())).scene, {});
        settle();
    }

    double statistic(int index) {
        const Output& output = *editor().evaluator().results().begin()->second.output;
        return std::get<double>(output.statistics[index].value);
    }

    double errorInPixels() { return statistic(0) / view().metresPerPixel(Vec3::Zero()); }

    void retreat(int steps) {
        for (int step = 0; step < steps; ++step) {
            view().camera.distance *= 1.05;
            emit editor().viewChanged();
        }
    }

    int requests = 0;
};

TEST_F(Detail, FollowsTheCameraWithOneDraftAndThenFullQuality) {
    showFollower();
    EXPECT_THAT(errorInPixels(), AllOf(Ge(0.3), Le(0.85)));
    requests = 0;
    retreat(60);
    ASSERT_TRUE(eventually([this] { return statistic(1) == 1; }));
    settle();
    EXPECT_THAT(errorInPixels(), AllOf(Ge(0.3), Le(0.85)));
    EXPECT_EQ(statistic(1), 0);
    EXPECT_EQ(requests, 2);
    QTest::qWait(600);
    EXPECT_EQ(requests, 2);
}

TEST_F(Detail, HasAViewpointReadyForAnEditThatMakesAnObjectFollow) {
    const ObjectId id = add("mesh-cube");
    requests = 0;
    editor().edit("Follow", [id](const Scene& scene) {
        Object object = makeObject(follower());
        object.id = id;
        return scene.with(object);
    });
    ASSERT_TRUE(eventually([this] { return !editor().evaluator().isBusy(); }));
    EXPECT_EQ(requests, 1);
    EXPECT_THAT(errorInPixels(), AllOf(Ge(0.3), Le(0.85)));
}

TEST_F(Detail, AsksNothingOfASceneThatDoesNotFollowTheView) {
    add("mesh-cube");
    requests = 0;
    retreat(60);
    EXPECT_TRUE(editor().isSettled());
    EXPECT_EQ(requests, 0);
}

TEST_F(Detail, CoarsensWhileFramesAreLateAndRefinesAtRest) {
    showFollower();
    const double fine = statistic(0);
    run("frame-rate-60");
    ASSERT_TRUE(eventually([&] {
        editor().recordFrame(100);
        return statistic(0) > fine;
    }));
    EXPECT_LT(statistic(0), 3 * fine);
    settle();
    EXPECT_EQ(statistic(0), fine);
}

}  // namespace
}  // namespace formwright
