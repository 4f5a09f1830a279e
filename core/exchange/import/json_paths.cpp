#include "core/exchange/import/json_paths.h"

#include <algorithm>

#include "core/exchange/import/result_file.h"
#include "core/input/bodies.h"

namespace jsongauge {
namespace {

constexpr std::size_t earlyBytes = 1 << 18;

class KeyCollector : public PathVisitor {
public:
    std::set<std::string, std::less<>> keys;

protected:
    void scalar(Path path, JsonScalar /*value*/) override { closed(path); }

    void closed(Path path) override {
        if (!path.empty()) {
            keys.insert(path[0]);
        }
        if (path.size() > 1) {
            keys.insert(path[0] + '/' + path[1]);
        }
    }
};

/// Ends a walk after one document.
class FirstDocument : public IgnoringVisitor {
public:
    struct Ended {
        std::size_t length = 0;
    };

    void endDocument(DocumentSpan span) override { throw Ended{span.length}; }
};

std::string earlyPartOf(std::string_view text) {
    const std::string_view early = text.substr(0, earlyBytes);
    std::string mended = withoutBareWords(early);
    return mended.empty() ? std::string(early) : mended;
}

}  // namespace

std::optional<double> JsonScalar::asNumber() const {
    return kind == Kind::Number ? numberIn(text) : std::nullopt;
}

std::optional<SyntaxFault> PathVisitor::faultIn(std::string_view text, const std::stop_token& stop) {
    depth_ = 0;
    return walkDocuments(text, *this, stop);
}

void PathVisitor::beginObject() {
    if (depth_++ == keys_.size()) {
        keys_.emplace_back();
    }
}

void PathVisitor::endObject() {
    --depth_;
    closed(path());
}

std::set<std::string, std::less<>> earlyKeysOf(std::string_view text) {
    const std::size_t start = text.find_first_not_of(jsonWhitespace);
    KeyCollector collector;
    if (start != std::string_view::npos && text[start] == '{') {
        collector.tryVisit(earlyPartOf(text.substr(start)), {});
    }
    return std::move(collector.keys);
}

std::string withoutBareWords(std::string_view text) {
    std::string mended;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            // The lines of a log need not close their quotes.
            for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (text[at] == ':') {
            const std::size_t start = std::min(text.find_first_not_of(' ', at + 1), text.size());
            const std::size_t sign = text.substr(start).starts_with('-') ? 1 : 0;
            for (const std::string_view word : {"NaN", "Infinity", "nan", "inf"}) {
                if (text.substr(start + sign).starts_with(word)) {
                    mended.append(mended.empty() ? text : "");
                    mended.replace(start, sign + word.size(), fmt::format("{:{}}", "[]", sign + word.size()));
                }
            }
        }
    }
    return mended;
}

bool seemsToBeJson(std::string_view text) {
    if (!opensAsJson(text) || std::string_view("}]").find(text[text.find_last_not_of(jsonWhitespace)]) == text.npos) {
        return false;
    }
    // The early part of a long text can end within a word.
    const std::size_t slack = text.size() > earlyBytes ? 16 : 0;
    const std::string early = earlyPartOf(text);
    IgnoringVisitor nothing;
    const std::optional<SyntaxFault> fault = walkDocuments(early, nothing);
    return !fault || fault->offset + slack >= early.size();
}

DocumentExtent extentOfFirstDocument(std::string_view text, const std::stop_token& stop) {
    try {
        FirstDocument first;
        const std::size_t offset = std::max<std::size_t>(walkDocuments(text, first, stop).value().offset, 1);
        // Text that touches the closing brace is a fault of the stream, and not of the document.
        if (text[offset - 1] == '}') {
            walkDocuments(text.substr(0, offset), first, stop);
        }
        return {.length = offset};
    } catch (const FirstDocument::Ended& ended) {
        return {.length = ended.length, .isValid = true};
    }
}

}  // namespace jsongauge
