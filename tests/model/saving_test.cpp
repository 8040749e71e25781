#include <csignal>

#include <gmock/gmock.h>
#include <linux/capability.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "model/data/volume_data.h"
#include "model/document/document.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "model/scene/footprint.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::HasSubstr;

TEST(Saving, AKillAtAnyMomentLeavesOneWholeVersion) {
    const Scratch scratch;
    const std::array versions{std::string(3 << 20, 'a'), std::string(2 << 20, 'b')};
    const QString path = scratch.write("a.fwp", versions[0]);
    for (int round = 0; round < 20; ++round) {
        const pid_t writer = fork();
        if (writer == 0) {
            for (std::size_t turn = 1;; ++turn) {
                writeFile(path, versions[turn % 2]);
            }
        }
        QThread::usleep(1700 * round);
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        ASSERT_EQ(std::ranges::count(versions, scratch.read("a.fwp")), 1);
    }
}

/// While it lives, this thread obeys the permissions of files even if it is root's.
class WithoutPrivileges {
public:
    WithoutPrivileges() {
        syscall(SYS_capget, &header_, held_.data());
        std::array none = held_;
        none[0].effective = 0;
        syscall(SYS_capset, &header_, none.data());
    }
    ~WithoutPrivileges() { syscall(SYS_capset, &header_, held_.data()); }

private:
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> held_{};
};

TEST(Saving, AReadOnlyFolderOrFileIsNamedAndKeepsTheOldVersion) {
    const Scratch scratch;
    const WithoutPrivileges plainUser;
    const QString path = scratch.write("kept/a.fwp", "old");
    // Whether a file may be written is asked by the user's number, and root's always may.
    for (const QString& locked :
         {scratch.path("kept"), getuid() == 0 ? scratch.path("kept") : path}) {
        const QFile::Permissions before = QFile::permissions(locked);
        QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
        EXPECT_THAT([&] { saveProject({}, path); },
                    testing::ThrowsMessage<FileError>(HasSubstr("a.fwp: it cannot be written")));
        QFile::setPermissions(locked, before);
        EXPECT_EQ(scratch.read("kept/a.fwp"), "old");
    }
}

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
