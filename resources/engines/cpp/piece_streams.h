#pragma once

#include <array>
#include <functional>
#include <span>
#include <streambuf>
#include <string_view>

namespace jsongauge {

/// As large as the buffer that net/http keeps for a connection.
constexpr std::size_t pieceBytes = 4096;

/// Fills the start of a span and returns how much, or 0 at the end.
using ReadPiece = std::function<std::size_t(std::span<char>)>;

/// What a streaming codec reads from.
class PieceReader final : public std::streambuf {
public:
    explicit PieceReader(ReadPiece read) : read_(std::move(read)) {}

private:
    int_type underflow() override {
        const std::size_t size = read_(piece_);
        setg(piece_.data(), piece_.data(), piece_.data() + size);
        return size == 0 ? traits_type::eof() : traits_type::to_int_type(piece_.front());
    }

    ReadPiece read_;
    std::array<char, pieceBytes> piece_;
};

/// What a streaming codec writes to. It hands on each full piece, and leaves the last to its owner.
class PieceWriter final : public std::streambuf {
public:
    explicit PieceWriter(std::function<void(std::string_view)> write) : write_(std::move(write)) { restart(); }

    std::string_view rest() const { return {pbase(), pptr()}; }

private:
    void restart() { setp(piece_.data(), piece_.data() + piece_.size()); }

    int_type overflow(int_type next) override {
        write_(rest());
        restart();
        return sputc(traits_type::to_char_type(next));
    }

    std::function<void(std::string_view)> write_;
    std::array<char, pieceBytes> piece_;
};

}  // namespace jsongauge
