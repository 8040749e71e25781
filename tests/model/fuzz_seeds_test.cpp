#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "model/io/import.h"
#include "tests/fuzz/targets.h"

namespace formwright {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndGiveAReasonForEachCutOneThatTheyRefuse) {
    for (const FuzzTarget& target : fuzzTargets()) {
        for (int number = 0; const std::string& seed : target.seeds()) {
            SCOPED_TRACE(target.name + " " + std::to_string(number++));
            EXPECT_NO_THROW(target.read(seed));
            for (std::size_t size = 0; size < seed.size(); size += 1 + seed.size() / 16) {
                try {
                    target.read(seed.substr(0, size));
                } catch (const Error& error) {
                    EXPECT_FALSE(error.reason().empty());
                }
            }
        }
    }
}

TEST(FuzzTargets, CoverEveryFormatThatIsImported) {
    for (const ImportFormat& format : importFormats()) {
        // libzip reads archives.
        EXPECT_TRUE(format.isArchive ||
                    std::ranges::any_of(fuzzTargets(),
                                        [&](const FuzzTarget& target) {
                                            return format.suffixes.contains(
                                                QString::fromStdString(target.name));
                                        }))
            << format.label.english();
    }
}

}  // namespace
}  // namespace formwright
