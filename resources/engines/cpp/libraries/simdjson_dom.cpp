#include <simdjson.h>

#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/simdjson_dom_walk.h"
#include "resources/engines/cpp/libraries/simdjson_version.h"

namespace jsongauge::codecs {
namespace {

namespace dom = simdjson::dom;

constexpr const char* decodeCode = R"(#include <simdjson.h>

// Reuse the parser and the document. The result lives in the document; an error throws.
simdjson::dom::element decode(simdjson::dom::parser& parser, simdjson::dom::document& document,
                              const simdjson::padded_string& text) {
    return parser.parse_into_document(document, text.data(), text.size(), /*realloc_if_needed=*/false);
}
)";

constexpr const char* encodeCode = R"(#include <simdjson.h>

std::string encode(simdjson::dom::element value) {
    return simdjson::minify(value);
}
)";

class SimdjsonDom final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "simdjson",
                .version = simdjsonVersion(),
                .sharedLibrary = "libsimdjson.",
                .settings =
                    "DOM; padded input; the parser and each document's tape are reused; minify returns a new string",
                .decodeCode = decodeCode,
                .encodeCode = encodeCode,
                .decodeNote = "It reuses its documents' memory, where other codecs free theirs and allocate again."};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        tapes_.resize(documents.size());
        for (std::size_t index = 0; index < documents.size(); ++index) {
            const std::string_view text = documents[index];
            values_.push_back(parser_.parse_into_document(tapes_[index], text.data(), text.size(), false).value());
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const dom::element value : values_) {
            visitSimdjsonElement(value, visitor);
        }
    }

    void encode() override {
        texts_.clear();
        for (const dom::element value : values_) {
            texts_.push_back(simdjson::minify(value));
        }
    }

    std::string output() const override { return joinLines(texts_); }

private:
    dom::parser parser_;
    std::vector<dom::document> tapes_;
    std::vector<dom::element> values_;
    std::vector<std::string> texts_;
};

const CodecRegistration<SimdjsonDom> registration("simdjson");

}  // namespace
}  // namespace jsongauge::codecs
