#include "resources/engines/cpp/memory_streams.h"

#include <fmt/core.h>

namespace jsongauge {

std::string MemoryInput::comment() {
    return fmt::format("// The input's streambuf holds {} bytes, and each refill counts as one read.\n", pieceBytes);
}

std::streambuf& MemoryInput::open(std::string_view text) {
    unread_ = text;
    return reader_.emplace([this](std::span<char> piece) {
        ++reads_;
        const std::size_t size = unread_.copy(piece.data(), piece.size());
        unread_.remove_prefix(size);
        return size;
    });
}

std::string MemoryOutput::comment() {
    return fmt::format("// The output's streambuf holds {} bytes, and each emptying counts as one write.\n",
                       pieceBytes);
}

std::streambuf& MemoryOutput::open() {
    text_.clear();
    return writer_.emplace([this](std::string_view piece) { write(piece); });
}

void MemoryOutput::close() {
    if (writer_) {
        write(writer_->rest());
        writer_.reset();
    }
}

void MemoryOutput::write(std::string_view piece) {
    ++writes_;
    text_.append(piece);
}

}  // namespace jsongauge
