#include "core/measure/verify/text_digest.h"

#include <charconv>
#include <cstdint>

#include "core/input/walk.h"
#include "core/measure/verify/numbers.h"
#include "core/model/value_digest.h"

namespace jsongauge {
namespace {

template <typename Integer>
bool fits(std::string_view token, Integer& value) {
    return std::from_chars(token.data(), token.data() + token.size(), value).ec == std::errc();
}

class Digester final : public JsonVisitor {
public:
    explicit Digester(bool asWritten) : asWritten_(asWritten) {}

    ValueDigest digest;

    void null() override { digest.null(); }
    void boolean(bool value) override { digest.boolean(value); }
    void string(std::string_view text) override { digest.string(text); }
    void beginArray() override { digest.beginArray(); }
    void endArray() override { digest.endArray(); }
    void beginObject() override { digest.beginObject(); }
    void key(std::string_view text) override { digest.key(text); }
    void endObject() override { digest.endObject(); }

    void number(std::string_view token) override {
        if (!isIntegerToken(token)) {
            const double real = toDouble(token);
            asWritten_&& isBeyondExactIntegers(real) ? digest.bigInteger(token) : digest.real(real);
        } else if (std::int64_t value = 0; fits(token, value)) {
            digest.integer(value);
        } else if (std::uint64_t large = 0; fits(token, large)) {
            digest.unsignedInteger(large);
        } else {
            digest.bigInteger(token);
        }
    }

private:
    bool asWritten_;
};

std::optional<std::string> digestBy(Digester digester, std::string_view json, const std::stop_token& stop) {
    if (walkDocuments(json, digester, stop)) {
        return std::nullopt;
    }
    return digester.digest.hex();
}

}  // namespace

std::optional<std::string> digestOfText(std::string_view json, const std::stop_token& stop) {
    return digestBy(Digester(false), json, stop);
}

std::optional<std::string> digestOfOutput(std::string_view json, const std::stop_token& stop) {
    return digestBy(Digester(true), json, stop);
}

}  // namespace jsongauge
