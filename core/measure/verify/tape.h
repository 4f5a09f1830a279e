#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/walk.h"

namespace jsongauge {

/// The values of a JSON text in document order, at 8 bytes each. Numbers and strings without escapes stay in the text,
/// which must outlive the tape.
class Tape final : private JsonVisitor {
public:
    /// A place on the tape. A container's children follow it, and each value of an object follows its key.
    using Node = std::size_t;
    enum class Kind { Null, False, True, Number, String, Array, Object };

    /// The array of all documents.
    static constexpr Node root = 0;

    explicit Tape(std::string_view json, const std::stop_token& stop = {});

    /// Set when the text is not JSON. The tape is then of no use.
    const std::optional<SyntaxFault>& fault() const { return fault_; }

    Kind kind(Node node) const { return static_cast<Kind>(words_[node] & kindMask); }
    /// The node after this one and all that it contains.
    Node after(Node node) const { return kind(node) >= Kind::Array ? payload(node) : node + 1; }
    /// The elements of an array; for an object, its keys and values.
    std::size_t childCount(Node container) const;
    std::string_view token(Node number) const;
    std::string_view text(Node string) const;

private:
    static constexpr std::uint64_t kindMask = 7;
    static constexpr std::uint64_t unescapedFlag = 8;
    static constexpr int payloadShift = 4;

    std::size_t payload(Node node) const { return words_[node] >> payloadShift; }
    void add(Kind kind, std::size_t payload = 0);
    void open(Kind kind);
    void close();

    void null() override { add(Kind::Null); }
    void boolean(bool value) override { add(value ? Kind::True : Kind::False); }
    void number(std::string_view token) override { add(Kind::Number, token.data() - json_.data()); }
    void string(std::string_view text) override;
    void key(std::string_view text) override { string(text); }
    void beginArray() override { open(Kind::Array); }
    void endArray() override { close(); }
    void beginObject() override { open(Kind::Object); }
    void endObject() override { close(); }

    std::string_view json_;
    /// A deque grows without holding two copies of itself.
    std::deque<std::uint64_t> words_;
    /// The strings that had escapes, end to end, and where each begins.
    std::string unescaped_;
    std::vector<std::size_t> unescapedBounds_{0};
    std::vector<Node> open_;
    std::optional<SyntaxFault> fault_;
};

}  // namespace jsongauge
