#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

#include "core/model/error.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/simdjson_dom_walk.h"

namespace jsongauge::codecs {
namespace {

constexpr const char* decodeManyCode = R"(#include <simdjson.h>

// Reuse the parser. `window` is at least the longest document. Each is valid only until the next; an error throws.
template <typename Use>
void decode(simdjson::dom::parser& parser, const simdjson::padded_string& text, std::size_t window, Use use) {
#ifdef SIMDJSON_THREADS_ENABLED
    parser.threaded = false;
#endif
    simdjson::dom::document_stream documents = parser.parse_many(text, window);
    for (simdjson::dom::element document : documents) {
        use(document);
    }
}
)";

class SimdjsonMany final : public Codec {
public:
    CodecDescription describe() const override {
        return {.caveat = "keeps one document at a time",
                .decodeCode = decodeManyCode,
                .decodeNote = "parse_many takes all of its input in one buffer, so it makes no Read calls."};
    }

    void decode(const Documents& documents) override {
        if (documents_ == nullptr) {
            documents_ = &documents;
            const std::size_t longest = std::ranges::max(documents, {}, &std::string_view::size).size();
            window_ = std::min(documents.wholeText().size(), std::max(simdjson::dom::DEFAULT_BATCH_SIZE, 2 * longest));
        }
        forEachDocument([](simdjson::dom::element) {});
    }

    void walk(ValueVisitor& visitor) override {
        if (documents_ != nullptr) {
            forEachDocument([&](simdjson::dom::element document) { visitSimdjsonElement(document, visitor); });
        }
    }

private:
    void forEachDocument(auto use) {
#ifdef SIMDJSON_THREADS_ENABLED
        // Its second thread would have a core that no other codec gets.
        parser_.threaded = false;
#endif
        const std::string_view text = documents_->wholeText();
        simdjson::dom::document_stream stream = parser_.parse_many(text.data(), text.size(), window_);
        std::size_t count = 0;
        for (const simdjson::dom::element document : stream) {
            use(document);
            ++count;
        }
        // It ends in silence before a document that is cut short.
        if (count != documents_->size() || stream.truncated_bytes() > 0) {
            throw Error(fmt::format("parse_many found {} whole documents, not {}", count, documents_->size()));
        }
    }

    simdjson::dom::parser parser_;
    const Documents* documents_ = nullptr;
    std::size_t window_ = 0;
};

const CodecRegistration<SimdjsonMany> registration("simdjson", {.io = "stream"});

}  // namespace
}  // namespace jsongauge::codecs
