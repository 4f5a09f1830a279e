#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/walk.h"

namespace jsongauge {

struct JsonScalar {
    enum class Kind { Null, Boolean, Number, String };

    Kind kind = Kind::Null;
    /// A string's content, or else the token. It lasts only for the call.
    std::string_view text;

    std::optional<double> asNumber() const;
    bool isTrue() const { return kind == Kind::Boolean && text == "true"; }
};

/// Receives each scalar with the keys that lead to it, so that a large file needs no tree. Arrays add no key.
class PathVisitor : public JsonVisitor {
public:
    using Path = std::span<const std::string>;

    /// Visits `text` up to its first fault, and returns that. Throws Cancelled.
    std::optional<SyntaxFault> faultIn(std::string_view text, const std::stop_token& stop);
    bool tryVisit(std::string_view text, const std::stop_token& stop) { return !faultIn(text, stop); }

protected:
    virtual void scalar(Path path, JsonScalar value) = 0;
    /// After the last member of the object at `path`.
    virtual void closed(Path /*path*/) {}

private:
    void null() final { scalar(path(), {JsonScalar::Kind::Null, "null"}); }
    void boolean(bool value) final { scalar(path(), {JsonScalar::Kind::Boolean, value ? "true" : "false"}); }
    void number(std::string_view token) final { scalar(path(), {JsonScalar::Kind::Number, token}); }
    void string(std::string_view text) final { scalar(path(), {JsonScalar::Kind::String, text}); }
    void beginArray() final {}
    void endArray() final {}
    void beginObject() final;
    void key(std::string_view text) final { keys_[depth_ - 1] = text; }
    void endObject() final;

    Path path() const { return {keys_.data(), depth_}; }

    /// Never shrinks, so that the strings keep their memory.
    std::vector<std::string> keys_;
    std::size_t depth_ = 0;
};

/// As in Glance::keys.
std::set<std::string, std::less<>> earlyKeysOf(std::string_view text);

/// Google Benchmark and Python write a number that is not finite as a bare word, which JSON does not allow. As a
/// member's value, each becomes an empty array of the same length, which has no scalar. Empty if there is none.
std::string withoutBareWords(std::string_view text);

/// Whether the text starts and ends as JSON objects or arrays do. Only its start is parsed.
bool seemsToBeJson(std::string_view text);

struct DocumentExtent {
    /// Up to its end or its fault.
    std::size_t length = 0;
    bool isValid = false;
};

/// Of a text that starts with a brace. What follows the document is not parsed. Throws Cancelled.
DocumentExtent extentOfFirstDocument(std::string_view text, const std::stop_token& stop);

}  // namespace jsongauge
