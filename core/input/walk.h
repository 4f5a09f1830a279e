#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string_view>

#include "core/input/corpus.h"

namespace jsongauge {

/// Receives the values of a text in order. A string or key has its escapes undone. If it had none, it is a view into
/// the text; otherwise it lasts only for the call.
class JsonVisitor {
public:
    virtual ~JsonVisitor() = default;

    virtual void null() = 0;
    virtual void boolean(bool value) = 0;
    /// The number as it is written, viewed in the text, so that nothing is lost to rounding.
    virtual void number(std::string_view token) = 0;
    virtual void string(std::string_view text) = 0;
    virtual void beginArray() = 0;
    virtual void endArray() = 0;
    virtual void beginObject() = 0;
    virtual void key(std::string_view text) = 0;
    virtual void endObject() = 0;
    virtual void endDocument(DocumentSpan /*span*/) {}
};

class IgnoringVisitor : public JsonVisitor {
public:
    void null() override {}
    void boolean(bool /*value*/) override {}
    void number(std::string_view /*token*/) override {}
    void string(std::string_view /*text*/) override {}
    void beginArray() override {}
    void endArray() override {}
    void beginObject() override {}
    void key(std::string_view /*text*/) override {}
    void endObject() override {}
};

struct SyntaxFault {
    enum class Kind { Syntax, TooDeep, HugeExponent };

    Kind kind = Kind::Syntax;
    /// Where the parser gave up.
    std::size_t offset = 0;
    /// Where the document that holds the fault begins, and how many whole ones precede it.
    std::size_t documentOffset = 0;
    std::size_t documentsBefore = 0;
};

/// Validates and visits a stream of any number of JSON documents, up to the first fault. Whitespace separates them;
/// only arrays and objects may touch, so `07` and `truefalse` are faults and not two documents. Throws Cancelled.
std::optional<SyntaxFault> walkDocuments(std::string_view text, JsonVisitor& visitor, const std::stop_token& stop = {});

}  // namespace jsongauge
