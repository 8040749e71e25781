#include "geometry/voxelizing/voxelize.h"

#include <random>
#include <set>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/primitives/primitives.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

using testing::HasSubstr;

class Voxelize : public testing::Test {
protected:
    static constexpr double pi = std::numbers::pi;

    Mesh shape(Primitive kind, const Affine& transform = Affine::Identity(), int segments = 64) {
        Mesh mesh = makePrimitive(kind, {.size = 2, .segments = segments}, context);
        mesh.startsQuad.clear();
        for (Vec3f& position : mesh.positions) {
            position = (transform * position.cast<double>()).cast<float>();
        }
        return mesh;
    }

    static Affine moved(double x, double y, double z) {
        return Affine(Eigen::Translation3d(x, y, z));
    }
    static Affine scaled(double factor) { return Affine(Eigen::Scaling(factor)); }
    static Affine tilted() { return Affine(Eigen::AngleAxisd(0.7, Vec3(1, 2, 3).normalized())); }

    /// Without the faces that have a corner above a height.
    static Mesh cutAbove(Mesh mesh, float height) {
        std::erase_if(mesh.triangles, [&](const Triangle& triangle) {
            return std::ranges::any_of(
                triangle, [&](auto vertex) { return mesh.positions[vertex].y() > height; });
        });
        return mesh;
    }

    Voxels solid(const std::vector<Mesh>& meshes, double voxelSize) {
        std::vector<const Mesh*> parts(meshes.size());
        std::ranges::transform(meshes, parts.begin(), [](const Mesh& mesh) { return &mesh; });
        return voxelize(parts, {}, {.voxelSize = voxelSize}, context);
    }

    Voxels tubes(const std::vector<Vec3f>& points, double radius, double voxelSize) {
        const Polylines lines{points, {static_cast<std::uint32_t>(points.size())}};
        return voxelize({}, std::array{&lines}, {.voxelSize = voxelSize, .tubeRadius = radius},
                        context);
    }

    static double cubicMetres(const Voxels& voxels) {
        return static_cast<double>(voxels.volume.solidCount()) * std::pow(voxels.voxelSize, 3);
    }

    /// Calls `visit` with the position, in metres, and the normal of the crossing on each edge
    /// between solid and air, and fails if an edge has none or nothing is solid.
    static void forEachCrossing(const Voxels& voxels,
                                const std::function<void(const Vec3&, const Vec3&)>& visit) {
        const Volume& volume = voxels.volume;
        ASSERT_GT(volume.solidCount(), 0);
        const auto isCrossed = [&](const Cell& cell, int axis) {
            return (volume.materialAt(cell) == air) !=
                   (volume.materialAt(cell + Cell::Unit(axis)) == air);
        };
        int missing = 0;
        forEachCell(grown(volume.bounds(), 1), [&](const Cell& cell) {
            missing += isCrossed(cell, 0) + isCrossed(cell, 1) + isCrossed(cell, 2);
        });
        for (const auto& [place, chunk] : volume.chunks()) {
            for (const Crossing& crossing : chunk->crossings()) {
                const Cell cell = chunkSide * place + cellInChunk(crossing.index());
                missing -= isCrossed(cell, crossing.axis());
                visit(voxels.voxelSize *
                          (centreOf(cell) + crossing.offset() * Vec3::Unit(crossing.axis())),
                      crossing.normal().cast<double>());
            }
        }
        EXPECT_EQ(missing, 0);
    }

    /// How many voxels can be reached from one through their faces.
    static std::int64_t joinedTo(const Volume& volume, const Cell& start) {
        std::set<Cell, CellOrder> seen;
        for (std::vector<Cell> waiting{start}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (volume.materialAt(cell) != air && seen.insert(cell).second) {
                for (int axis = 0; axis < 3; ++axis) {
                    waiting.insert(waiting.end(),
                                   {cell + Cell::Unit(axis), cell - Cell::Unit(axis)});
                }
            }
        }
        return std::ssize(seen);
    }

    Context context;
};

TEST_F(Voxelize, FillsACubeWhoseFacesLieOnTheGrid) {
    for (const auto& [size, side] : {std::pair(0.1, 20), std::pair(0.4, 5), std::pair(1.0, 2)}) {
        const Voxels voxels = solid({shape(Primitive::Cube)}, size);
        EXPECT_EQ(voxels.volume.solidCount(), side * side * side);
        forEachCrossing(voxels, [](const Vec3& point, const Vec3&) {
            EXPECT_NEAR(point.cwiseAbs().maxCoeff(), 1, 1e-6);
        });
    }
    EXPECT_THAT(context.takeWarnings(), testing::IsEmpty());
}

TEST_F(Voxelize, BreaksEveryTieAlike) {
    // The corners are voxel centres, so that very many others lie on faces and edges.
    std::mt19937 random(1);
    for (int round = 0; round < 40; ++round) {
        Mesh mesh;
        mesh.triangles = {{0, 1, 2}, {0, 3, 1}, {1, 3, 2}, {2, 3, 0}};
        for (int corner = 0; corner < 4; ++corner) {
            const auto draw = [&] { return 6.0F * static_cast<float>(random() % 5) - 11.5F; };
            mesh.positions.push_back({draw(), draw(), draw()});
        }
        if (std::abs(volumeOf(mesh)) < 1) {
            continue;
        }
        mesh = volumeOf(mesh) < 0 ? insideOut(mesh) : mesh;
        const Volume volume = solid({mesh}, 1).volume;
        int wrong = 0;
        forEachCell({Cell::Constant(-14), Cell::Constant(14)}, [&](const Cell& cell) {
            const Vec3 point = centreOf(cell) + Vec3(1e-4, 1e-7, 1e-10);
            const bool isInside = std::ranges::all_of(mesh.triangles, [&](const Triangle& face) {
                return mesh.faceVector(face).dot(point - mesh.positions[face[0]].cast<double>()) <
                       0;
            });
            wrong += isInside != (volume.materialAt(cell) != air);
        });
        EXPECT_EQ(wrong, 0) << round;
    }
}

TEST_F(Voxelize, KeepsTheFacesOfATiltedCube) {
    forEachCrossing(solid({shape(Primitive::Cube, tilted())}, 0.07),
                    [](const Vec3& point, const Vec3& normal) {
                        EXPECT_NEAR(point.dot(normal), 1, 2e-4);
                        EXPECT_NEAR((tilted().inverse() * normal).cwiseAbs().maxCoeff(), 1, 1e-6);
                    });
}

TEST_F(Voxelize, GivesDensitiesThatAreDistancesAndSharesTheInside) {
    const Volume volume = solid({shape(Primitive::Sphere, scaled(36), 128)}, 1).volume;
    double worst = 0;
    forEachCell(grown(volume.bounds(), 3), [&](const Cell& cell) {
        const double depth = std::clamp(36 - centreOf(cell).norm(), -2.0, 2.0);
        worst = std::max(worst, std::abs(volume.densityAt(cell) / densityPerVoxel - depth));
    });
    EXPECT_LT(worst, 0.1);
    EXPECT_EQ(volume.chunkAt(Cell::Zero()), Chunk::filled(natural::Clay));
}

TEST_F(Voxelize, DoesNotMindHowFacesAreWoundOrParted) {
    const Mesh torus = shape(Primitive::Torus, tilted(), 24);
    const Volume expected = solid({torus}, 0.06).volume;
    Mesh some = torus;
    Mesh others = torus;
    some.triangles.resize(300);
    others.triangles.erase(others.triangles.begin(), others.triangles.begin() + 300);
    EXPECT_EQ(solid({insideOut(torus)}, 0.06).volume.solidCount(), expected.solidCount());
    EXPECT_EQ(solid({some, others}, 0.06).volume, expected);
    EXPECT_EQ(solid({insideOut(some), others}, 0.06).volume.solidCount(), expected.solidCount());
    EXPECT_EQ(solid({torus, torus}, 0.06).volume.solidCount(), expected.solidCount());
}

TEST_F(Voxelize, JoinsOverlappingShellsAndForgetsTheirInnerFaces) {
    const Mesh second = shape(Primitive::Cube, moved(1, 1, 1));
    for (const Mesh& other : {second, insideOut(second)}) {
        const Volume volume = solid({shape(Primitive::Cube), other}, 0.1).volume;
        EXPECT_EQ(volume.solidCount(), 15'000);
        EXPECT_EQ(volume.densityAt({9, 5, 5}), fullDensity);
    }
    const Mesh beside = shape(Primitive::Cube, moved(2, 0, 0));
    EXPECT_EQ(solid({shape(Primitive::Cube), beside}, 0.1).volume.solidCount(), 16'000);
}

TEST_F(Voxelize, TakesTheOutermostOfTwoFaces) {
    const Voxels voxels =
        solid({shape(Primitive::Cube), shape(Primitive::Cube, scaled(1.02))}, 0.1);
    forEachCrossing(voxels, [](const Vec3& point, const Vec3& normal) {
        EXPECT_NEAR(point.dot(normal), 1.02, 1e-3);
    });
}

TEST_F(Voxelize, KeepsACavity) {
    const Mesh outer = shape(Primitive::Cube);
    const Mesh inner = shape(Primitive::Cube, scaled(0.5));
    EXPECT_EQ(solid({outer, insideOut(inner)}, 0.1).volume.solidCount(), 7000);
    EXPECT_EQ(solid({insideOut(outer), inner}, 0.1).volume.solidCount(), 7000);
}

TEST_F(Voxelize, ClosesAFlatHoleWithAFlatLid) {
    const double height = std::sqrt(0.5);
    Mesh bowl = cutAbove(shape(Primitive::Sphere), 0.71F);
    for (Vec3f& position : bowl.positions) {
        position = (tilted() * position.cast<double>()).cast<float>();
    }
    const Voxels voxels = solid({bowl}, 0.025);
    EXPECT_NEAR(cubicMetres(voxels), pi * (2.0 / 3 + height - std::pow(height, 3) / 3), 0.03);
    const Vec3 up = tilted() * Vec3::UnitY();
    double worstHeight = 0;
    double worstNormal = 0;
    forEachCrossing(voxels, [&](const Vec3& point, const Vec3& normal) {
        if (point.norm() < 0.95) {
            worstHeight = std::max(worstHeight, std::abs(point.dot(up) - height));
            worstNormal = std::max(worstNormal, (normal - up).norm());
        }
    });
    EXPECT_LT(worstHeight, 0.02 * voxels.voxelSize);
    EXPECT_LT(worstNormal, 0.01);
}

TEST_F(Voxelize, BridgesCracksBetweenFlatPieces) {
    std::vector<Mesh> sides;
    for (int axis = 0; axis < 3; ++axis) {
        const Eigen::AngleAxisd turn(axis * 2 * pi / 3, Vec3::Ones().normalized());
        for (const double flip : {0.0, pi}) {
            const Affine placement =
                turn * Eigen::AngleAxisd(flip, Vec3::UnitX()) * moved(0, 1, 0) * scaled(0.98);
            sides.push_back(shape(Primitive::Plane, placement, 3));
        }
    }
    EXPECT_EQ(solid(sides, 0.1).volume.solidCount(), 8000);
}

TEST_F(Voxelize, ThickensASheetThatEnclosesNothing) {
    Mesh hills = shape(Primitive::Plane, Affine::Identity(), 24);
    for (Vec3f& position : hills.positions) {
        position.y() = 0.15F * std::sin(4 * position.x()) * std::cos(3 * position.z());
    }
    const Mesh plane = shape(Primitive::Plane, tilted(), 3);
    for (const auto& meshes :
         std::vector<std::vector<Mesh>>{{hills}, {plane}, {plane, insideOut(plane)}}) {
        const Voxels voxels = solid(meshes, 0.04);
        EXPECT_NEAR(cubicMetres(voxels) / areaOf(meshes[0]), 1.5 * 0.04, 0.005);
        EXPECT_EQ(joinedTo(voxels.volume, Cell::Zero()), voxels.volume.solidCount());
    }
    const Voxels wall =
        voxelize(std::array{&plane}, {}, {.voxelSize = 0.04, .sheetThickness = 0.3}, context);
    forEachCrossing(wall, [](const Vec3& point, const Vec3&) {
        const Vec3 beyond = (tilted().inverse() * point).cwiseAbs() - Vec3(1, 0, 1);
        ASSERT_NEAR(beyond.cwiseMax(0).norm(), 0.15, 1e-4);
    });
}

TEST_F(Voxelize, TellsABodyFromTheGroundUnderIt) {
    const Volume volume = solid({cutAbove(shape(Primitive::Sphere), 0.71F),
                                 shape(Primitive::Plane, moved(0, -1.5, 0) * scaled(4), 3)},
                                0.1)
                              .volume;
    EXPECT_NE(volume.materialAt({0, 5, 0}), air);
    EXPECT_EQ(volume.materialAt({0, -13, 0}), air);
    EXPECT_NE(volume.materialAt({30, -15, 0}), air);
}

TEST_F(Voxelize, MakesRoundTubes) {
    const Voxels voxels = tubes({{0, 0, 0}, {0.2F, 0.4F, 0.4F}, {1, 2, 2}}, 0.9, 0.05);
    EXPECT_NEAR(cubicMetres(voxels), pi * 0.81 * (3 + 4 * 0.9 / 3), 0.03);
    forEachCrossing(voxels, [](const Vec3& point, const Vec3& normal) {
        const Vec3 along = Vec3(1, 2, 2) / 3;
        const Vec3 core = std::clamp(point.dot(along), 0.0, 3.0) * along;
        ASSERT_LT((core + 0.9 * normal - point).norm(), 0.005);
    });
}

TEST_F(Voxelize, NeverBreaksAThinTube) {
    const Volume volume =
        tubes({{0, 0, 0}, {5, 5, 5}, {5, 0, 5}, {-3.1F, 2.7F, 0.4F}}, 1e-4, 0.1).volume;
    EXPECT_NE(volume.materialAt({-31, 27, 4}), air);
    EXPECT_EQ(joinedTo(volume, Cell::Zero()), volume.solidCount());
}

TEST_F(Voxelize, ColoursTheInsideToo) {
    std::vector meshes{shape(Primitive::Cube, moved(-1, 0, 0)),
                       shape(Primitive::Cube, moved(0.9, 0, 0))};
    meshes[0].materials = {{"red", Vec3f::UnitX()}};
    meshes[0].faceMaterials.resize(meshes[0].triangles.size());
    meshes[1].colours.assign(meshes[1].positions.size(), Vec3f::UnitZ());
    const Voxels voxels = solid(meshes, 0.025);
    const auto lookAt = [&](const Cell& cell) {
        return (*voxels.palette)[voxels.volume.materialAt(cell)].look;
    };
    EXPECT_EQ(voxels.volume.solidCount(), 156 * 80 * 80);
    EXPECT_EQ(lookAt({-80, 0, 0}).name, "red");
    EXPECT_EQ(lookAt({-40, 0, 0}).colour, Vec3f::UnitX());
    EXPECT_EQ(lookAt({40, 0, 0}).colour, Vec3f::UnitZ());
}

TEST_F(Voxelize, SharesEntriesAmongManyColours) {
    Mesh ball = shape(Primitive::Sphere);
    for (const Vec3f& position : ball.positions) {
        ball.colours.emplace_back((position + Vec3f::Ones()) / 2);
    }
    const Voxels voxels = solid({ball}, 0.05);
    forEachCrossing(voxels, [&](const Vec3& point, const Vec3&) {
        const MaterialId material = voxels.volume.materialAt(cellAt(0.95 * point / 0.05));
        ASSERT_LT(
            ((*voxels.palette)[material].look.colour.cast<double>() - (point + Vec3::Ones()) / 2)
                .norm(),
            0.2);
    });
}

TEST_F(Voxelize, WarnsOfWhatIsLost) {
    const Mesh foil = shape(Primitive::Cube, moved(3, 0, 0) * Eigen::Scaling(1.0, 0.01, 1.0));
    const Mesh speck = shape(Primitive::Cube, moved(9, 0, 0) * scaled(0.01));
    const auto warningOf = [&](const std::vector<Mesh>& meshes) {
        solid(meshes, 0.1);
        const std::vector<Message> warnings = context.takeWarnings();
        return warnings.size() == 1 ? warnings[0].english() : "";
    };
    EXPECT_THAT(warningOf({shape(Primitive::Cube), foil}), HasSubstr("were lost"));
    EXPECT_THAT(warningOf({shape(Primitive::Cube), speck}), HasSubstr("were lost"));
    EXPECT_THAT(warningOf({speck}), HasSubstr("nothing"));
}

TEST_F(Voxelize, RefusesWhatIsTooLargeByName) {
    const auto isRefused = testing::ThrowsMessage<LimitExceeded>(HasSubstr("voxel_size"));
    EXPECT_THAT([&] { solid({shape(Primitive::Torus)}, 1e-4); }, isRefused);
    EXPECT_THAT([&] { solid({shape(Primitive::Torus)}, 1e-9); }, isRefused);
    EXPECT_THAT([&] { tubes({{0, 0, 0}, {1, 0, 0}}, 50, 0.001); }, isRefused);
}

TEST_F(Voxelize, TakesNoRoomBetweenFarParts) {
    const Mesh far = shape(Primitive::Cube, moved(9e4, -9e4, 9e4));
    EXPECT_EQ(solid({shape(Primitive::Cube), far}, 0.125).volume.solidCount(), 2 * 4096);
}

TEST_F(Voxelize, GivesTheSameOnOneThreadAndStops) {
    const Mesh bowl = cutAbove(shape(Primitive::Sphere, tilted()), 0.6F);
    const Volume volume = solid({bowl}, 0.05).volume;
    setThreadLimit(1);
    EXPECT_EQ(solid({bowl}, 0.05).volume, volume);
    setThreadLimit(0);
    std::stop_source stop;
    Context stopping(stop.get_token(), [&stop](double) { stop.request_stop(); });
    EXPECT_THROW(voxelize(std::array{&bowl}, {}, {}, stopping), Cancelled);
}

}  // namespace
}  // namespace formwright
