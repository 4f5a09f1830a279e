#include <simdjson.h>

#include <bit>

#include "core/codecs/body_codec.h"
#include "core/codecs/codec.h"
#include "core/codecs/libraries/simdjson_note_writer.h"
#include "core/codecs/libraries/simdjson_ondemand_calls.h"
#include "core/codecs/libraries/simdjson_version.h"

namespace jsongauge::codecs {
namespace {

namespace ondemand = simdjson::ondemand;
namespace calls = with_ondemand;

constexpr const char* callsSource =
#include "libraries/simdjson_note_writer.h.inc"
#include "libraries/simdjson_ondemand_calls.h.inc"
    ;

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

/// The timed walk's stand-in for ValueVisitor.
struct Tally {
    ValueCounts counts;
    /// Depends on every value, so that the compiler cannot drop the parsing of any.
    std::uint64_t sum = 0;

    void null() { ++counts.nulls; }
    void boolean(bool value) { add(counts.booleans, value ? 1 : 0); }
    void integer(std::int64_t value) { add(counts.numbers, value); }
    void unsignedInteger(std::uint64_t value) { add(counts.numbers, value); }
    void real(double value) { add(counts.numbers, std::bit_cast<std::uint64_t>(value)); }
    void string(std::string_view value) { add(counts.strings, value.size()); }
    void beginArray() { ++counts.arrays; }
    void endArray() {}
    void beginObject() { ++counts.objects; }
    void key(std::string_view name) { sum += name.size(); }
    void endObject() {}

    void add(std::uint64_t& count, std::uint64_t value) {
        ++count;
        sum += value;
    }
};

class SimdjsonOnDemand final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "simdjson",
                .version = simdjsonVersion(),
                .sharedLibrary = true,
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

class SimdjsonOnDemandBodies final : public BodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings = "notes are read into structs, and written by the formatter behind minify, as for the DOM",
                .source = callsSource,
                .encodesValues = false};
    }

    Note decodeNote(std::string_view text) override {
        Note note;
        calls::parse(parser_, text,
                     [&](ondemand::document& document) { note = calls::noteFrom(document.get_object()); });
        return note;
    }

    std::vector<Note> decodeNotes(std::string_view text) override {
        std::vector<Note> notes;
        calls::parse(parser_, text, [&](ondemand::document& document) {
            for (ondemand::value element : document.get_array()) {
                notes.push_back(calls::noteFrom(element.get_object()));
            }
        });
        return notes;
    }

    std::string_view encodeNote(const Note& note) override { return with_simdjson::write(formatter_, note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override {
        return with_simdjson::write(formatter_, notes);
    }

    void decodeValue(std::string_view text) override {
        text_ = text;
        tally_ = {};
        visitText(tally_);
    }

    void walk(ValueVisitor& visitor) override { visitText(visitor); }
    std::optional<ValueCounts> counts() const override { return tally_.counts; }

private:
    template <typename Visitor>
    void visitText(Visitor& visitor) {
        calls::parse(parser_, text_, [&](ondemand::document& document) { calls::visit(document, visitor); });
    }

    ondemand::parser parser_;
    with_simdjson::Formatter formatter_;
    std::string_view text_;
    calls::DepthLimited<Tally> tally_;
};

const CodecRegistration<SimdjsonOnDemand> registration("simdjson-ondemand");
const BodyCodecRegistration<SimdjsonOnDemandBodies> bodiesRegistration("simdjson-ondemand");

}  // namespace
}  // namespace jsongauge::codecs
