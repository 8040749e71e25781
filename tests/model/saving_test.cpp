#include <csignal>

#include <gmock/gmock.h>
#include <linux/capability.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "model/io/project.h"
#include "tests/support/scratch.h"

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

/// Saves over "kept/a.fwp" while that file or its folder is read-only.
void expectRefusalWhileReadOnly(const QString& name) {
    const Scratch scratch;
    const WithoutPrivileges plainUser;
    const QString path = scratch.write("kept/a.fwp", "old");
    const QString locked = scratch.path(name);
    const QFile::Permissions before = QFile::permissions(locked);
    QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_THAT([&] { saveProject({}, path); },
                testing::ThrowsMessage<FileError>(HasSubstr("a.fwp: it cannot be written")));
    QFile::setPermissions(locked, before);
    EXPECT_EQ(scratch.read("kept/a.fwp"), "old");
}

TEST(Saving, AReadOnlyFolderIsNamedAndKeepsTheOldVersion) {
    expectRefusalWhileReadOnly("kept");
}

TEST(Saving, AReadOnlyFileIsNamedAndKeepsTheOldVersion) {
    if (getuid() == 0) {
        GTEST_SKIP() << "access to a file goes by the user's number, and root may always write";
    }
    expectRefusalWhileReadOnly("kept/a.fwp");
}

}  // namespace
}  // namespace formwright
