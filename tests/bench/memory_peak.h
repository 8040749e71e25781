#pragma once

#include <fstream>
#include <string>

#include <jemalloc/jemalloc.h>

namespace formwright {

/// The most memory that the process has held since this was made, beyond what it held then.
class MemoryPeak {
public:
    MemoryPeak() {
        const std::string purge = "arena." + std::to_string(MALLCTL_ARENAS_ALL) + ".purge";
        mallctl(purge.c_str(), nullptr, nullptr, nullptr, 0);
        std::ofstream("/proc/self/clear_refs") << "5";  // Starts the peak anew.
        before_ = mebibytesIn("VmRSS:");
    }

    double mebibytes() const { return mebibytesIn("VmHWM:") - before_; }

    /// What it holds now, likewise.
    double mebibytesNow() const { return mebibytesIn("VmRSS:") - before_; }

private:
    static double mebibytesIn(const std::string& field) {
        std::ifstream status("/proc/self/status");
        std::string word;
        double kibibytes = 0;
        while (status >> word && word != field) {
        }
        status >> kibibytes;
        return kibibytes / 1024;
    }

    double before_;
};

}  // namespace formwright
