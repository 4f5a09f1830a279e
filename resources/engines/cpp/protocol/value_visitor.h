#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/model/value_digest.h"
#include "resources/engines/cpp/protocol/value_sink.h"

namespace jsongauge {

/// What a neutral walk of a codec's result feeds. It makes the `digest` and the `values` of docs/protocol.md, with no
/// help from any codec.
class ValueVisitor final : public ValueSink {
public:
    /// Walks recurse, and a server may have been sent anything, so a deeper value throws Error.
    static constexpr std::size_t maxDepth = 10'000;

    enum class Keep { Digest, DigestAndText };

    explicit ValueVisitor(Keep keep) : keepsText_(keep == Keep::DigestAndText) {}

    void null() override;
    void boolean(bool value) override;
    void integer(std::int64_t value) override;
    void unsignedInteger(std::uint64_t value) override;
    void real(double value) override;
    void string(std::string_view value) override;
    void beginArray() override;
    void endArray() override;
    void beginObject() override;
    void key(std::string_view name) override;
    void endObject() override;

    std::string digest() const { return digest_.hex(); }
    /// JSON, one document a line.
    const std::string& text() const { return text_; }

private:
    void writeQuoted(std::string_view bytes);
    void writeOpening(char bracket);
    void writeClosing(char bracket);
    template <typename Scalar>
    void writeScalar(Scalar value);
    void endValue();

    ValueDigest digest_;
    bool keepsText_;
    std::string text_;
    std::size_t depth_ = 0;
};

}  // namespace jsongauge
