#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/serializer.hpp>
#include <boost/version.hpp>
#include <fmt/core.h>

#include "core/codecs/body_codec.h"
#include "core/codecs/codec.h"
#include "core/codecs/libraries/boost_json_calls.h"
#include "core/codecs/libraries/boost_json_walk.h"
#include "core/model/error.h"

namespace jsongauge::codecs {
namespace {

namespace json = boost::json;
namespace calls = with_boost_json;
using calls::maxDepth;
using calls::parseOptions;

constexpr const char* callsSource =
#include "libraries/boost_json_calls.h.inc"
    ;

constexpr const char* decodeCode = R"(#include <boost/json.hpp>

boost::json::parse_options options() {{
    boost::json::parse_options result;
    result.max_depth = {};
    return result;
}}

// Make the parser once, as boost::json::parser({{}}, options()). Make a new pool for each batch of
// documents; it must outlive their values. An error throws.
boost::json::value decode(boost::json::parser& parser, boost::json::monotonic_resource& pool, std::string_view text) {{
    parser.reset(&pool);
    parser.write(text);
    return parser.release();
}}
)";

constexpr const char* encodeCode = R"(#include <boost/json.hpp>

// Reuse the serializer and the buffer.
std::string_view encode(boost::json::serializer& serializer, const boost::json::value& value, std::string& buffer) {
    std::size_t used = 0;
    serializer.reset(&value);
    while (!serializer.done()) {
        if (used == buffer.size()) buffer.resize(2 * used + 4096);
        used += serializer.read(buffer.data() + used, buffer.size() - used).size();
    }
    return {buffer.data(), used};
}
)";

class BoostJson final : public Codec {
public:
    CodecDescription describe() const override {
        return {
            .library = "Boost.JSON",
            .version = fmt::format("{}.{}.{}", BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000, BOOST_VERSION % 100),
            .sharedLibrary = true,
            .settings = fmt::format("max_depth raised from 32 to {}; one monotonic_resource for each operation; the "
                                    "parser, the serializer and the output buffer are reused",
                                    maxDepth),
            .decodeCode = fmt::format(decodeCode, maxDepth),
            .encodeCode = encodeCode};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        // A new pool, because one that is only released keeps doubling its block size until allocation fails.
        pool_.emplace();
        for (const std::string_view text : documents) {
            parser_.reset(&*pool_);
            boost::system::error_code error;
            parser_.write(text, error);
            if (error) {
                parser_.reset();
                throw Error(error.message());
            }
            values_.push_back(parser_.release());
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const json::value& value : values_) {
            visitBoostValue(value, visitor);
        }
    }

    void encode() override {
        used_ = 0;
        for (const json::value& value : values_) {
            serializer_.reset(&value);
            while (!serializer_.done()) {
                makeRoom();
                used_ += serializer_.read(buffer_.data() + used_, buffer_.size() - used_).size();
            }
            makeRoom();
            buffer_[used_++] = '\n';
        }
    }

    std::string output() const override { return buffer_.substr(0, used_); }

private:
    void makeRoom() {
        if (used_ == buffer_.size()) {
            buffer_.resize(2 * used_ + 4096);
        }
    }

    std::optional<json::monotonic_resource> pool_;
    json::parser parser_{{}, parseOptions()};
    std::vector<json::value> values_;
    json::serializer serializer_;
    std::string buffer_;
    std::size_t used_ = 0;
};

class BoostJsonBodies final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings =
                    "notes pass through a value, by value_from and value_to; streams use stream_parser and "
                    "serializer",
                .source = callsSource};
    }

    Note decodeNote(std::string_view text) override { return decodeAs<Note>(text); }
    std::vector<Note> decodeNotes(std::string_view text) override { return decodeAs<std::vector<Note>>(text); }
    std::string_view encodeNote(const Note& note) override { return encode(note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return encode(notes); }

    void decodeValue(std::string_view text) override {
        auto parsed = std::make_unique<Pooled>();
        parsed->value = calls::parse(parser_, text, parsed->pool);
        held_ = std::move(parsed);
    }

    std::string_view encodeValue() override { return calls::serialize(serializer_, held_->value, buffer_); }
    void walk(ValueVisitor& visitor) override { visitBoostValue(held_->value, visitor); }

    Note readNote(std::streambuf& input) override {
        json::monotonic_resource pool;
        return json::value_to<Note>(calls::parse(input, pool));
    }

    void readValue(std::streambuf& input) override {
        auto parsed = std::make_unique<Pooled>();
        parsed->value = calls::parse(input, parsed->pool);
        held_ = std::move(parsed);
    }

    void writeNote(const Note& note, std::streambuf& output) override { write(note, output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override { write(notes, output); }
    void writeValue(std::streambuf& output) override { calls::serialize(held_->value, output); }

private:
    struct Pooled {
        json::monotonic_resource pool;
        json::value value = json::value(json::storage_ptr(&pool));
    };

    template <typename Notes>
    Notes decodeAs(std::string_view text) {
        json::monotonic_resource pool;
        return json::value_to<Notes>(calls::parse(parser_, text, pool));
    }

    template <typename Notes>
    std::string_view encode(const Notes& notes) {
        json::monotonic_resource pool;
        return calls::serialize(serializer_, json::value_from(notes, &pool), buffer_);
    }

    template <typename Notes>
    static void write(const Notes& notes, std::streambuf& output) {
        json::monotonic_resource pool;
        calls::serialize(json::value_from(notes, &pool), output);
    }

    json::parser parser_{{}, parseOptions()};
    json::serializer serializer_;
    std::string buffer_;
    std::unique_ptr<Pooled> held_;
};

const CodecRegistration<BoostJson> registration("boost-json");
const BodyCodecRegistration<BoostJsonBodies> bodiesRegistration("boost-json");

}  // namespace
}  // namespace jsongauge::codecs
