#include "geometry/formats/block_stream.h"

#include <utility>

#include "geometry/core/parallel.h"

namespace formwright {

BlockStream::BlockStream(std::function<void(std::string_view)> sink,
                         std::function<void(double)> report)
    : sink_(std::move(sink)), report_(std::move(report)) {}

void BlockStream::flush() {
    if (lineCount_ < linesPerBlock) {
        writeSerially();
    } else {
        for (std::size_t first = 0; first < blocks_.size(); first += blocksPerBatch) {
            report_(static_cast<double>(first) / blocks_.size());
            writeBatch(first, std::min(blocksPerBatch, blocks_.size() - first));
        }
    }
    blocks_.clear();
    lineCount_ = 0;
}

void BlockStream::writeSerially() {
    report_(0);
    texts_[0].clear();
    for (const auto& block : blocks_) {
        block(texts_[0]);
    }
    sink_(texts_[0].view());
}

void BlockStream::writeBatch(std::size_t first, std::size_t count) {
    parallelFor(count, [&](std::size_t index) {
        // Neighbours in `texts_` share cache lines, so each is filled away from the others.
        TextBuffer text = std::move(texts_[index]);
        text.clear();
        blocks_[first + index](text);
        texts_[index] = std::move(text);
    });
    for (std::size_t index = 0; index < count; ++index) {
        sink_(texts_[index].view());
    }
}

}  // namespace formwright
