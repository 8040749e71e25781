#include "geometry/formats/zip_archive.h"

#include <algorithm>

#include <zip.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

zip_t* openArchive(const std::string& path) {
    int code = 0;
    if (zip_t* archive = zip_open(path.c_str(), ZIP_RDONLY, &code)) {
        return archive;
    }
    if (code == ZIP_ER_NOZIP) {
        throw InvalidInput(message("it is not a ZIP archive, or it is cut short"));
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw InvalidInput(message("it cannot be opened as a ZIP archive: %1").with(cause));
}

[[noreturn]] void failToUnpack(const char* cause) {
    throw InvalidInput(message("it cannot be unpacked: %1").with(cause));
}

}  // namespace

ZipArchive::ZipArchive(const std::string& path) : archive_(openArchive(path), zip_discard) {
    names_.resize(zip_get_num_entries(archive_.get(), 0));
    for (std::size_t index = 0; index < names_.size(); ++index) {
        if (const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_GUESS)) {
            names_[index] = name;
            std::ranges::replace(names_[index], '\\', '/');
        }
    }
}

std::string ZipArchive::read(std::size_t index, std::size_t limitInMebibytes,
                             const Context& context) {
    zip_stat_t entry;
    if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) {
        failToUnpack(zip_strerror(archive_.get()));
    }
    if (entry.size > limitInMebibytes * mebibyte) {
        throw LimitExceeded(message("it is too large: its %1 bytes pass the limit of %2 MiB")
                                .with(entry.size, limitInMebibytes));
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), index, 0), zip_fclose);
    if (!file) {
        failToUnpack(zip_strerror(archive_.get()));
    }
    // The size is only a claim. Asking for one byte more tests it, and the checksum too.
    const std::size_t wanted = entry.size + 1;
    std::string bytes;
    bytes.reserve(wanted);
    for (zip_int64_t count = 1; count > 0 && bytes.size() < wanted;) {
        context.checkStop();
        const std::size_t filled = bytes.size();
        bytes.resize(std::min(wanted, filled + mebibyte));
        count = zip_fread(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (count < 0) {
            failToUnpack(zip_file_strerror(file.get()));
        }
        bytes.resize(filled + count);
    }
    if (bytes.size() != entry.size) {
        throw InvalidInput(
            message("its size is not the %1 bytes that the archive claims").with(entry.size));
    }
    return bytes;
}

}  // namespace formwright
