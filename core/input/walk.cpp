#include "core/input/walk.h"

#include <boost/json/basic_parser_impl.hpp>

#include <cstdint>
#include <string>

#include "core/input/limits.h"
#include "core/model/refusal.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

namespace json = boost::json;

/// Adapts Boost's handler concept, which fixes these names. Visitors are virtual so that the parser, a large
/// template, is compiled once.
class Handler {
public:
    static constexpr std::size_t max_array_size = SIZE_MAX;
    static constexpr std::size_t max_object_size = SIZE_MAX;
    static constexpr std::size_t max_string_size = SIZE_MAX;
    static constexpr std::size_t max_key_size = SIZE_MAX;

    using Code = json::error_code;
    using View = json::string_view;

    Handler(JsonVisitor& visitor, std::stop_token stop) : visitor_(visitor), stop_(std::move(stop)) {}

    bool on_null(Code&) { return visit(&JsonVisitor::null); }
    bool on_bool(bool value, Code&) { return visit(&JsonVisitor::boolean, value); }
    bool on_int64(std::int64_t, View token, Code&) { return visit(&JsonVisitor::number, token); }
    bool on_uint64(std::uint64_t, View token, Code&) { return visit(&JsonVisitor::number, token); }
    bool on_double(double, View token, Code&) { return visit(&JsonVisitor::number, token); }
    bool on_array_begin(Code&) { return visit(&JsonVisitor::beginArray); }
    bool on_array_end(std::size_t, Code&) { return visit(&JsonVisitor::endArray); }
    bool on_object_begin(Code&) { return visit(&JsonVisitor::beginObject); }
    bool on_object_end(std::size_t, Code&) { return visit(&JsonVisitor::endObject); }
    bool on_string_part(View part, std::size_t, Code&) { return keep(part); }
    bool on_string(View last, std::size_t, Code&) { return visitJoined(&JsonVisitor::string, last); }
    bool on_key_part(View part, std::size_t, Code&) { return keep(part); }
    bool on_key(View last, std::size_t, Code&) { return visitJoined(&JsonVisitor::key, last); }

    // The parser gets the whole text at once, so only a number that is cut short comes in parts. Comments are off.
    static bool on_number_part(View, Code&) { return true; }
    static bool on_comment_part(View, Code&) { return true; }
    static bool on_comment(View, Code&) { return true; }
    static bool on_document_begin(Code&) { return true; }
    static bool on_document_end(Code&) { return true; }

private:
    template <typename Event, typename... Arguments>
    [[gnu::always_inline]] bool visit(Event event, Arguments... arguments) {
        throwIfStopped(stop_);
        (visitor_.*event)(arguments...);
        return true;
    }

    bool keep(View part) {
        throwIfStopped(stop_);
        parts_.append(part.data(), part.size());
        return true;
    }

    [[gnu::always_inline]] bool visitJoined(void (JsonVisitor::*event)(std::string_view), View last) {
        if (parts_.empty()) {
            return visit(event, last);
        }
        keep(last);
        visit(event, std::string_view(parts_));
        parts_.clear();
        return true;
    }

    JsonVisitor& visitor_;
    std::stop_token stop_;
    std::string parts_;
};

SyntaxFault::Kind kindOf(const json::error_code& code) {
    if (code == json::error::too_deep) {
        return SyntaxFault::Kind::TooDeep;
    }
    return code == json::error::exponent_overflow ? SyntaxFault::Kind::HugeExponent : SyntaxFault::Kind::Syntax;
}

bool mayTouch(char last, char next) {
    return (last == '}' || last == ']') && (next == '{' || next == '[');
}

}  // namespace

std::optional<SyntaxFault> walkDocuments(std::string_view text, JsonVisitor& visitor, const std::stop_token& stop) {
    json::parse_options options;
    options.max_depth = maxNesting;
    json::basic_parser<Handler> parser(options, visitor, stop);
    std::size_t begin = text.find_first_not_of(jsonWhitespace);
    for (std::size_t documents = 0; begin < text.size(); ++documents) {
        json::error_code code;
        parser.reset();
        const std::size_t next = begin + parser.write_some(false, text.data() + begin, text.size() - begin, code);
        if (code) {
            return SyntaxFault{kindOf(code), next, begin, documents};
        }
        // The parser also takes the whitespace after a document.
        const std::size_t end = text.find_last_not_of(jsonWhitespace, next - 1) + 1;
        if (end == next && next < text.size() && !mayTouch(text[end - 1], text[next])) {
            return SyntaxFault{SyntaxFault::Kind::Syntax, next, begin, documents};
        }
        visitor.endDocument({begin, end - begin});
        begin = next;
    }
    return std::nullopt;
}

}  // namespace jsongauge
