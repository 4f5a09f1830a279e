#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "resources/engines/cpp/piece_streams.h"

namespace jsongauge {

/// What a stream cell reads: text in memory, which arrives a piece at a time.
class MemoryInput {
public:
    /// Tells the reader of a cell's code what is counted.
    static std::string comment();

    /// `text` outlives the reading.
    std::streambuf& open(std::string_view text);
    std::int64_t reads() const { return reads_; }

private:
    std::optional<PieceReader> reader_;
    std::string_view unread_;
    std::int64_t reads_ = 0;
};

/// What a stream cell writes to: each piece is appended to one reused buffer.
class MemoryOutput {
public:
    static std::string comment();

    /// Empties the text.
    std::streambuf& open();
    /// Writes the last piece.
    void close();
    const std::string& text() const { return text_; }
    std::int64_t writes() const { return writes_; }

private:
    void write(std::string_view piece);

    std::optional<PieceWriter> writer_;
    std::string text_;
    std::int64_t writes_ = 0;
};

}  // namespace jsongauge
