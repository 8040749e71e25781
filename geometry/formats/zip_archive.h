#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "geometry/core/context.h"

struct zip;

namespace formwright {

/// A ZIP file that is open for reading, by one thread at a time.
class ZipArchive {
public:
    /// Reads only the directory. Throws InvalidInput.
    explicit ZipArchive(const std::string& path);

    /// In UTF-8, with forward slashes.
    const std::vector<std::string>& names() const { return names_; }

    /// The content of the entry with that index in names(). Throws LimitExceeded if it is larger
    /// than the limit, before the memory is taken, and InvalidInput if it is damaged.
    std::string read(std::size_t index, std::size_t limitInMebibytes, const Context& context);

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<std::string> names_;
};

}  // namespace formwright
