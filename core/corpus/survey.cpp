#include "core/corpus/survey.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <optional>
#include <string>

#include "core/corpus/diagnose.h"
#include "core/corpus/refusal.h"
#include "core/corpus/sniff.h"
#include "core/corpus/walk.h"

namespace jsongauge {
namespace {

/// Finds the first object that ends with one key in it twice.
class DuplicateKeyFinder {
public:
    const std::optional<std::string>& duplicate() const { return duplicate_; }

    void beginObject() { open_.push_back({keys_.size(), bytes_.size()}); }

    void key(std::string_view text) {
        if (!duplicate_) {
            keys_.push_back({XXH3_64bits(text.data(), text.size()), bytes_.size(), text.size()});
            bytes_ += text;
        }
    }

    void endObject() {
        const Mark mark = open_.back();
        open_.pop_back();
        const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(mark.keys);
        std::sort(first, keys_.end(), [](const Key& left, const Key& right) { return left.hash < right.hash; });
        const auto repeated = std::adjacent_find(first, keys_.end(), [this](const Key& left, const Key& right) {
            return left.hash == right.hash && textOf(left) == textOf(right);
        });
        if (repeated != keys_.end() && !duplicate_) {
            duplicate_ = textOf(*repeated);
        }
        keys_.resize(mark.keys);
        bytes_.resize(mark.bytes);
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

    /// The keys of all open objects, outermost first.
    std::vector<Key> keys_;
    std::string bytes_;
    std::vector<Mark> open_;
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

/// The quote that closes the string opened at `quote`, in valid JSON.
std::size_t closingQuote(std::string_view text, std::size_t quote) {
    std::size_t backslashes = 0;
    do {
        quote = text.find('"', quote + 1);
        backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    } while (backslashes % 2 == 1);
    return quote;
}

std::size_t whitespaceBetweenTokens(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            at = closingQuote(text, at);
        } else {
            count += text[at] <= ' ' ? 1 : 0;
        }
    }
    return count;
}

std::string digestOf(std::string_view text) {
    const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
    return fmt::format("xxh3-128:{:016x}{:016x}", hash.high64, hash.low64);
}

/// A bare value among records is valid in a stream, but is often a title or a status code that was saved with them.
std::optional<std::string> strayValueNotice(std::string_view text, const std::vector<DocumentSpan>& documents) {
    const auto isContainer = [&](const DocumentSpan& span) {
        return text[span.offset] == '{' || text[span.offset] == '[';
    };
    const auto stray = std::ranges::find_if_not(documents, isContainer);
    if (stray == documents.end() || std::ranges::none_of(documents, isContainer)) {
        return std::nullopt;
    }
    return fmt::format("The bare value {} on line {} counts as a document of its own.",
                       excerpt(text.substr(stray->offset, stray->length)), placeOf(text, stray->offset).line);
}

}  // namespace

std::vector<DocumentSpan> survey(std::string_view text, CorpusInfo& info, const std::stop_token& stop) {
    Surveyor surveyor;
    if (const auto fault = walkDocuments(text, surveyor, stop)) {
        refuseOtherFormats(text);
        throw diagnose(text, *fault);
    }
    if (surveyor.documents.empty()) {
        throw Refusal(text.empty() ? "it is empty" : "it is empty but for whitespace");
    }
    info.digest = digestOf(text);
    info.bytes = text.size();
    throwIfStopped(stop);
    info.minifiedBytes = text.size() - whitespaceBetweenTokens(text);
    info.documents = surveyor.documents.size();
    info.depth = surveyor.deepest;
    info.counts = surveyor.counts;
    if (const auto& key = surveyor.keys.duplicate()) {
        info.notices.push_back(fmt::format(
            "An object has the duplicate key \"{}\". Codecs may keep one value, keep all, or refuse.", excerpt(*key)));
    }
    if (auto notice = strayValueNotice(text, surveyor.documents)) {
        info.notices.push_back(std::move(*notice));
    }
    return std::move(surveyor.documents);
}

}  // namespace jsongauge
