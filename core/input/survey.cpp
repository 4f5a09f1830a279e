#include "core/input/survey.h"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <utility>

#include "core/input/diagnose.h"
#include "core/input/sniff.h"
#include "core/input/walk.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr std::size_t worthAThreadBytes = 1 << 20;

/// Finds the first object that ends with one key in it twice.
class DuplicateKeyFinder {
public:
    const std::optional<std::string>& duplicate() const { return duplicate_; }

    void beginObject() { open_.push_back({keys_.size(), used_}); }

    void key(std::string_view text) {
        if (duplicate_) {
            return;
        }
        if (used_ + text.size() > bytes_.size()) {
            bytes_.resize(2 * (used_ + text.size()));
        }
        keys_.push_back({XXH3_64bits(text.data(), text.size()), used_, text.size()});
        used_ += text.copy(bytes_.data() + used_, text.size());
    }

    void endObject() {
        const Mark mark = open_.back();
        open_.pop_back();
        if (!duplicate_ && keys_.size() > mark.keys + 1) {
            findAmong(std::span(keys_).subspan(mark.keys));
        }
        keys_.resize(mark.keys);
        used_ = mark.bytes;
    }

private:
    struct Key {
        std::uint64_t hash = 0;
        std::size_t offset = 0;
        std::size_t length = 0;
    };
    struct Mark {
        std::size_t keys = 0;
        std::size_t bytes = 0;
    };

    std::string_view textOf(const Key& key) const { return std::string_view(bytes_).substr(key.offset, key.length); }

    void findAmong(std::span<Key> keys) {
        // Sorting is most of the cost, and records repeat their keys, so a list that has passed is remembered.
        std::uint64_t list = 0;
        for (const Key& key : keys) {
            list = std::rotl(list, 7) * 3 + key.hash;
        }
        if (std::exchange(passed_[list % passed_.size()], list) == list) {
            return;
        }
        std::ranges::sort(keys, {}, &Key::hash);
        const auto repeated = std::ranges::adjacent_find(keys, [this](const Key& left, const Key& right) {
            return left.hash == right.hash && textOf(left) == textOf(right);
        });
        if (repeated != keys.end()) {
            duplicate_ = textOf(*repeated);
        }
    }

    /// The keys of all open objects, outermost first. Their text is the first `used_` of `bytes_`.
    std::vector<Key> keys_;
    std::string bytes_;
    std::size_t used_ = 0;
    std::vector<Mark> open_;
    std::array<std::uint64_t, 256> passed_{};
    std::optional<std::string> duplicate_;
};

class Surveyor final : public JsonVisitor {
public:
    ValueCounts counts;
    std::size_t deepest = 0;
    std::vector<DocumentSpan> documents;
    DuplicateKeyFinder keys;

    void null() override { ++counts.nulls; }
    void boolean(bool) override { ++counts.booleans; }
    void number(std::string_view) override { ++counts.numbers; }
    void string(std::string_view) override { ++counts.strings; }
    void key(std::string_view text) override { keys.key(text); }
    void endDocument(DocumentSpan span) override { documents.push_back(span); }

    void beginArray() override {
        ++counts.arrays;
        deepest = std::max(deepest, ++depth_);
    }

    void endArray() override { --depth_; }

    void beginObject() override {
        ++counts.objects;
        deepest = std::max(deepest, ++depth_);
        keys.beginObject();
    }

    void endObject() override {
        --depth_;
        keys.endObject();
    }

private:
    std::size_t depth_ = 0;
};

/// The quote that closes the string opened at `quote`, or the end of a text that is cut short.
std::size_t closingQuote(std::string_view text, std::size_t quote) {
    std::size_t backslashes = 0;
    do {
        quote = text.find('"', quote + 1);
        if (quote == std::string_view::npos) {
            return text.size();
        }
        backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    } while (backslashes % 2 == 1);
    return quote;
}

std::size_t whitespaceBetweenTokens(std::string_view text, const std::stop_token& stop) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '"') {
            count += text[at] <= ' ' ? 1 : 0;
        } else if (stop.stop_requested()) {
            break;
        } else {
            at = closingQuote(text, at);
        }
    }
    return count;
}

/// A bare value among records is valid in a stream, but is often a title or a status code that was saved with them.
std::optional<Remark> strayValueNotice(std::string_view text, const std::vector<DocumentSpan>& documents) {
    const auto isContainer = [&](const DocumentSpan& span) {
        return text[span.offset] == '{' || text[span.offset] == '[';
    };
    const auto stray = std::ranges::find_if_not(documents, isContainer);
    if (stray == documents.end() || std::ranges::none_of(documents, isContainer)) {
        return std::nullopt;
    }
    return Remark("The bare value ", excerpt(text.substr(stray->offset, stray->length)),
                  fmt::format(" on line {} counts as a document of its own.", placeOf(text, stray->offset).line));
}

}  // namespace

std::vector<DocumentSpan> survey(std::string_view text, CorpusInfo& info, const std::stop_token& stop) {
    // What needs no parser goes on beside it, and is abandoned at a fault.
    std::size_t whitespace = 0;
    XXH128_hash_t hash{};
    const auto measure = [&](const std::stop_token& abandoned) {
        whitespace = whitespaceBetweenTokens(text, abandoned);
        hash = abandoned.stop_requested() ? hash : XXH3_128bits(text.data(), text.size());
    };
    std::jthread beside = text.size() > worthAThreadBytes ? std::jthread(measure) : std::jthread();

    Surveyor surveyor;
    if (const auto fault = walkDocuments(text, surveyor, stop)) {
        refuseOtherFormats(text);
        throw diagnose(text, *fault);
    }
    if (surveyor.documents.empty()) {
        throw Refusal(text.empty() ? "it is empty" : "it is empty but for whitespace");
    }
    if (beside.joinable()) {
        beside.join();
    } else {
        measure({});
    }
    info.digest = fmt::format("xxh3-128:{:016x}{:016x}", hash.high64, hash.low64);
    info.bytes = text.size();
    info.minifiedBytes = text.size() - whitespace;
    info.documents = surveyor.documents.size();
    info.depth = surveyor.deepest;
    info.counts = surveyor.counts;
    if (const auto& key = surveyor.keys.duplicate()) {
        info.notices.emplace_back(fmt::format(
            "An object has the duplicate key \"{}\". Codecs may keep one value, keep all, or refuse.", excerpt(*key)));
    }
    if (auto notice = strayValueNotice(text, surveyor.documents)) {
        info.notices.push_back(std::move(*notice));
    }
    return std::move(surveyor.documents);
}

}  // namespace jsongauge
