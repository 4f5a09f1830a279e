#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/nlohmann_walk.h"

namespace jsongauge::codecs {
namespace {

using Json = nlohmann::json;

constexpr const char* decodeCode = R"(#include <nlohmann/json.hpp>

// An error throws.
nlohmann::json decode(std::string_view text) {
    return nlohmann::json::parse(text);
}
)";

constexpr const char* encodeCode = R"(#include <nlohmann/json.hpp>

std::string encode(const nlohmann::json& value) {
    return value.dump();
}
)";

class Nlohmann final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "nlohmann/json",
                .version = fmt::format("{}.{}.{}", NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR,
                                       NLOHMANN_JSON_VERSION_PATCH),
                .settings = "parse and dump with their defaults; the API has no parser or buffer to reuse",
                .decodeCode = decodeCode,
                .encodeCode = encodeCode};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        for (const std::string_view text : documents) {
            values_.push_back(Json::parse(text));
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const Json& value : values_) {
            visitNlohmannValue(value, visitor);
        }
    }

    void encode() override {
        texts_.clear();
        for (const Json& value : values_) {
            texts_.push_back(value.dump());
        }
    }

    std::string output() const override { return joinLines(texts_); }

private:
    std::vector<Json> values_;
    std::vector<std::string> texts_;
};

const CodecRegistration<Nlohmann> registration("nlohmann");

}  // namespace
}  // namespace jsongauge::codecs
