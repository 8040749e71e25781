#include <gtest/gtest.h>

#include "model/data/volume_data.h"
#include "model/document/document.h"
#include "model/scene/address.h"
#include "model/scene/footprint.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

TEST(UndoMemory, CountsOnlyWhatAnEditDidNotShare) {
    Scene scene;
    const ObjectId id = addTo(scene, "voxels:rock");
    const Volume& volume = scene.at(id).parameters.data<VolumeData>("volume").volume();
    const PlacedChunk chunk = volume.chunks().front();
    const Scene dabbed =
        withValue(scene, {id, "volume"}, VolumeData::make(volume.with({{chunk.place, nullptr}})));
    EXPECT_GE(bytesBeyond(scene, {}), volume.bytes());
    EXPECT_GT(bytesBeyond(scene, dabbed), chunk.chunk->bytes());
    EXPECT_LT(bytesBeyond(scene, dabbed), chunk.chunk->bytes() + 10'000);
    EXPECT_LT(bytesBeyond(scene, scene), 100U);
}

TEST(UndoMemory, DropsTheOldestStepsAndNeverTheNewest) {
    Scene scene;
    const ObjectId id = addTo(scene, "mesh");
    const auto sized = [&](int size) { return withValue(scene, {id, "size"}, 1.0 * size); };
    Document document;
    document.replace(sized(1), {});
    document.setUndoMemory(3 * bytesBeyond(sized(1), sized(2)));
    for (int size = 2; size <= 10; ++size) {
        document.apply(QString::number(size), sized(size));
    }
    QUndoStack& history = document.history();
    EXPECT_EQ(history.count(), 3);
    EXPECT_EQ(history.text(0), "8");
    history.setIndex(0);
    EXPECT_EQ(document.scene(), sized(7));
    history.setIndex(2);
    EXPECT_EQ(document.scene(), sized(9));

    document.setUndoMemory(0);
    document.apply("last", sized(20));
    history.setIndex(0);
    EXPECT_EQ(history.count(), 1);
    EXPECT_EQ(document.scene(), sized(9));
}

}  // namespace
}  // namespace formwright
