#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "geometry/formats/text_buffer.h"

namespace formwright {

/// Turns blocks of lines into text in parallel, a batch at a time, and hands them to the sink in
/// order and on the caller's thread. Only one batch of text is ever in memory.
class BlockStream {
public:
    /// `report` is told how much of a flush() is done, from 0 to 1.
    BlockStream(std::function<void(std::string_view)> sink, std::function<void(double)> report);

    /// Queues write(text, 0) to write(text, count - 1). What they refer to must last until flush().
    template <typename Write>
    void add(std::size_t count, const Write& write) {
        for (std::size_t first = 0; first < count; first += linesPerBlock) {
            const std::size_t last = std::min(first + linesPerBlock, count);
            blocks_.emplace_back([=](TextBuffer& text) {
                for (std::size_t index = first; index < last; ++index) {
                    write(text, index);
                }
            });
        }
        lineCount_ += count;
    }

    void flush();

private:
    static constexpr std::size_t linesPerBlock = 2048;
    static constexpr std::size_t blocksPerBatch = 32;

    void writeSerially();
    void writeBatch(std::size_t first, std::size_t count);

    std::function<void(std::string_view)> sink_;
    std::function<void(double)> report_;
    std::vector<std::function<void(TextBuffer&)>> blocks_;
    std::size_t lineCount_ = 0;
    std::array<TextBuffer, blocksPerBatch> texts_;
};

}  // namespace formwright
