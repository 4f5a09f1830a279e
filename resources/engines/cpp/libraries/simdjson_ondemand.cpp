#include <simdjson.h>

#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/simdjson_ondemand_calls.h"
#include "resources/engines/cpp/libraries/simdjson_version.h"
#include "resources/engines/cpp/libraries/tally.h"

namespace jsongauge::codecs {
namespace {

namespace ondemand = simdjson::ondemand;
namespace calls = with_ondemand;

constexpr const char* decodeCode = R"(#include <simdjson.h>

namespace ondemand = simdjson::ondemand;

// Node is a document or a value. `use` gets every key, string, number and boolean; an error throws.
template <typename Node, typename Use>
void visit(Node& node, Use& use) {
    switch (ondemand::json_type(node.type())) {
        case ondemand::json_type::object:
            for (ondemand::field field : node.get_object()) {
                use(std::string_view(field.unescaped_key()));
                visit(field.value(), use);
            }
            break;
        case ondemand::json_type::array:
            for (ondemand::value element : node.get_array()) {
                visit(element, use);
            }
            break;
        case ondemand::json_type::string: use(std::string_view(node.get_string())); break;
        case ondemand::json_type::number: use(ondemand::number(node.get_number())); break;
        case ondemand::json_type::boolean: use(bool(node.get_bool())); break;
        default:
            if (!node.is_null()) throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
    }
}

// Reuse the parser.
template <typename Use>
void decode(ondemand::parser& parser, const simdjson::padded_string& text, Use use) {
    ondemand::document document = parser.iterate(text);
    visit(document, use);
}
)";

class SimdjsonOnDemand final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "simdjson",
                .version = simdjsonVersion(),
                .sharedLibrary = "libsimdjson.",
                .settings =
                    "On-Demand; padded input; one parser, reused; every key, string and number is read; "
                    "indexing and strings use the CPU's kernel, the iterator and numbers portable code",
                .caveat = "builds no value",
                .decodeCode = decodeCode};
    }

    void decode(const Documents& documents) override {
        documents_ = &documents;
        tally_ = {};
        visitAll(tally_);
    }

    void walk(ValueVisitor& visitor) override {
        if (documents_ != nullptr) {
            visitAll(visitor);
        }
    }

    std::optional<ValueCounts> counts() const override { return tally_.counts; }

private:
    template <typename Visitor>
    void visitAll(Visitor& visitor) {
        for (const std::string_view text : *documents_) {
            ondemand::document document = parser_.iterate(text.data(), text.size(), text.size() + Documents::padding);
            calls::visit(document, visitor);
        }
    }

    ondemand::parser parser_;
    const Documents* documents_ = nullptr;
    Tally tally_;
};

const CodecRegistration<SimdjsonOnDemand> registration("simdjson-ondemand");

}  // namespace
}  // namespace jsongauge::codecs
