#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/serializer.hpp>
#include <boost/version.hpp>
#include <fmt/core.h>

#include "core/model/error.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/boost_json_calls.h"
#include "resources/engines/cpp/libraries/boost_json_walk.h"

namespace jsongauge::codecs {
namespace {

namespace json = boost::json;
using with_boost_json::maxDepth;
using with_boost_json::parseOptions;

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
            .sharedLibrary = "libboost_json.",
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

const CodecRegistration<BoostJson> registration("boost-json");

}  // namespace
}  // namespace jsongauge::codecs
