#include "model/data/packing.h"

#include <QByteArray>
#include <bit>

#include <zstd.h>

#include "model/data/json_fields.h"

namespace formwright {

static_assert(std::endian::native == std::endian::little, "Packed arrays are little-endian");

Json packBytes(std::span<const std::byte> bytes, std::size_t elementSize) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> stream(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(stream.get(), ZSTD_c_checksumFlag, 1);
    QByteArray packed(ZSTD_compressBound(bytes.size()), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress2(stream.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size)) {
        throw Error(message("data could not be compressed: %1").with(ZSTD_getErrorName(size)));
    }
    packed.truncate(size);
    return {{"count", bytes.size() / elementSize}, {"zstd", packed.toBase64().toStdString()}};
}

void unpackBytes(const Json& json, std::size_t elementSize,
                 const std::function<std::byte*(std::size_t count)>& grow) {
    const auto count = static_cast<std::size_t>(readField(json, "count", readInt));
    if (count > maxPackedBytes / elementSize) {
        throw InvalidInput(message("its count is negative, or passes the limit of 2 GiB"));
    }
    const QByteArray packed =
        QByteArray::fromBase64(QByteArray::fromStdString(readField(json, "zstd", readText)));
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(),
                                                                      ZSTD_freeDCtx);
    ZSTD_inBuffer in{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    ZSTD_outBuffer out{nullptr, 0, 0};
    std::size_t room = 0;
    std::size_t pending = 1;
    do {
        room = std::min(count, std::max<std::size_t>(4 * room, 1 << 16));
        out.dst = grow(room);
        out.size = room * elementSize;
        pending = ZSTD_decompressStream(stream.get(), &out, &in);
    } while (!ZSTD_isError(pending) && pending != 0 && out.pos == out.size && room < count);

    if (pending != 0 || out.pos != count * elementSize) {
        throw InvalidInput(
            message("its compressed data is damaged, or does not hold %1 values").with(count));
    }
}

}  // namespace formwright
