#include "core/input/decompress.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>
#include <new>
#include <ranges>
#include <string_view>

#include "core/model/refusal.h"
#include "core/system/memory.h"

namespace jsongauge {
namespace {

constexpr std::size_t chunkBytes = 1 << 18;
/// A download is sometimes compressed twice; a file that unpacks to itself must still end.
constexpr int maxLayers = 4;
/// What is larger is first only counted, so that a file past the limit is refused before it takes the memory.
constexpr std::size_t keptUncountedBytes = 64'000'000;

/// Counts a decompressor's output against the limit, and collects it while it fits into `roomBytes`.
class Output {
public:
    Output(std::size_t roomBytes, std::size_t limitBytes, std::stop_token stop)
        : roomBytes_(roomBytes), limitBytes_(limitBytes), stop_(std::move(stop)) {}

    std::string bytes;

    char* chunk() { return chunk_.data(); }
    std::size_t size() const { return size_; }
    bool overflows() const { return size_ > roomBytes_; }

    void keep(std::size_t count) {
        throwIfStopped(stop_);
        size_ += count;
        requireWithinLimit(size_);
        if (!overflows()) {
            bytes.append(chunk_, 0, count);
        }
    }

    void requireWithinLimit(std::size_t totalBytes) const {
        if (totalBytes > limitBytes_) {
            throw Refusal::tooLarge(limitBytes_, " once decompressed");
        }
    }

private:
    std::size_t roomBytes_;
    std::size_t limitBytes_;
    std::stop_token stop_;
    std::string chunk_ = std::string(chunkBytes, '\0');
    std::size_t size_ = 0;
};

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

bool isZstd(std::string_view bytes) {
    // pzstd starts with a skippable frame.
    return bytes.starts_with("\x28\xb5\x2f\xfd") || bytes.starts_with("\x50\x2a\x4d\x18");
}

/// The size of the last member modulo 2^32, which its last four bytes give. In a file that is cut short it is noise.
std::size_t statedSizeOf(std::string_view gzip) {
    std::size_t size = 0;
    for (const unsigned char byte : gzip | std::views::reverse | std::views::take(4)) {
        size = size << 8 | byte;
    }
    return size;
}

void gunzip(std::string_view bytes, Output& output) {
    const std::size_t packedBytes = bytes.size();
    const std::size_t statedBytes = statedSizeOf(bytes);
    z_stream stream{};
    constexpr int gzipOnly = 16;
    if (inflateInit2(&stream, MAX_WBITS + gzipOnly) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
    while (true) {
        const std::size_t offered = std::min(bytes.size(), chunkBytes);
        stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<Bytef*>(output.chunk());
        stream.avail_out = chunkBytes;
        const int status = inflate(&stream, Z_NO_FLUSH);
        bytes.remove_prefix(offered - stream.avail_in);
        output.keep(chunkBytes - stream.avail_out);
        if (output.overflows()) {
            // The stated size spares the counting where the ratio so far bears it out.
            const double ratio = static_cast<double>(output.size()) / static_cast<double>(packedBytes - bytes.size());
            output.requireWithinLimit(std::min<std::size_t>(statedBytes, ratio * static_cast<double>(packedBytes)));
            // The pass that keeps the bytes checks their sum.
            inflateValidate(&stream, 0);
        }
        if (status == Z_STREAM_END) {
            // Appending to a log makes several members, and block devices pad the last with zeros.
            if (bytes.find_first_not_of('\0') == std::string_view::npos) {
                return;
            }
            inflateReset(&stream);
        } else if (status == Z_BUF_ERROR) {
            throw Refusal("the gzip data is cut short");
        } else if (status != Z_OK) {
            throw Refusal(fmt::format("the gzip data is damaged: {}", stream.msg ? stream.msg : zError(status)));
        }
    }
}

void unzstd(std::string_view bytes, Output& output) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    // Accept what `zstd --long` writes.
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    while (true) {
        ZSTD_outBuffer chunk{output.chunk(), chunkBytes, 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &chunk, &input);
        if (ZSTD_isError(status)) {
            throw Refusal(fmt::format("the zstd data is damaged: {}", ZSTD_getErrorName(status)));
        }
        output.keep(chunk.pos);
        if (input.pos == input.size && status == 0) {
            return;
        }
        if (input.pos == input.size && chunk.pos < chunk.size) {
            throw Refusal("the zstd data is cut short");
        }
    }
}

std::string unpackLayer(std::string_view bytes, std::size_t limitBytes, const std::stop_token& stop) {
    const auto unpack = isGzip(bytes) ? gunzip : unzstd;
    Output output(keptUncountedBytes, limitBytes, stop);
    unpack(bytes, output);
    if (output.overflows()) {
        const std::size_t size = output.size();
        // The kernel grants more than it has, and kills later.
        if (size > blamelessBytes && size > spareMemory()) {
            throw std::bad_alloc();
        }
        output = Output(size, limitBytes, stop);
        output.bytes.reserve(size);
        unpack(bytes, output);
    }
    return std::move(output.bytes);
}

}  // namespace

std::string decompress(std::string bytes, std::vector<std::string>& notices, const std::stop_token& stop,
                       std::size_t limitBytes) {
    for (int layer = 0; isGzip(bytes) || isZstd(bytes); ++layer) {
        if (layer == maxLayers) {
            throw Refusal(fmt::format("compressed more than {} times over", maxLayers));
        }
        notices.push_back(fmt::format("Decompressed from {}.", isGzip(bytes) ? "gzip" : "zstd"));
        bytes = unpackLayer(bytes, limitBytes, stop);
    }
    return bytes;
}

}  // namespace jsongauge
