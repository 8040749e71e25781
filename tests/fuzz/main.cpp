// The entry points of libFuzzer. FORMWRIGHT_FUZZ names the target.
// With "seeds FOLDER" as its arguments, the program writes every target's seeds there instead.

#include <QDir>
#include <iostream>

#include "geometry/core/parallel.h"
#include "model/io/files.h"
#include "model/words.h"
#include "tests/fuzz/targets.h"

namespace formwright {
namespace {

const FuzzTarget* chosen = nullptr;

void writeSeeds(const QDir& folder) {
    for (const FuzzTarget& target : fuzzTargets()) {
        const QDir own(folder.absoluteFilePath(toQString(target.name)));
        own.mkpath(".");
        for (int number = 0; const std::string& seed : target.seeds()) {
            writeFile(own.filePath(QString("seed-%1").arg(number++)), seed);
        }
    }
}

}  // namespace
}  // namespace formwright

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace formwright;
    setThreadLimit(1);
    if (*count == 3 && (*words)[1] == std::string_view("seeds")) {
        writeSeeds(QDir((*words)[2]));
        std::quick_exit(0);
    }
    const std::string name = qgetenv("FORMWRIGHT_FUZZ").toStdString();
    const auto found = std::ranges::find(fuzzTargets(), name, &FuzzTarget::name);
    if (found == fuzzTargets().end()) {
        std::cerr << "FORMWRIGHT_FUZZ names no target\n";
        std::quick_exit(2);
    }
    chosen = &*found;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        formwright::chosen->read({bytes, size});
    } catch (const formwright::Error& error) {
        return error.reason().english().empty() ? throw std::logic_error("no reason is given") : 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
