#include "core/input/har.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/input/bodies.h"
#include "core/input/sniff.h"
#include "core/input/walk.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

/// Text that is not base64 comes back as it is, and then fails as JSON.
std::string fromBase64(std::string_view text) {
    using namespace boost::archive::iterators;
    using Bits = binary_from_base64<std::string::const_iterator>;
    std::string digits(text.substr(0, text.find('=')));
    std::erase_if(digits, [](char each) { return jsonWhitespace.find(each) != std::string_view::npos; });
    const std::size_t length = digits.size() * 6 / 8;
    // The iterator reads whole groups.
    digits.append((4 - digits.size() % 4) % 4, 'A');
    try {
        using Bytes = transform_width<Bits, 8, 6>;
        return std::string(Bytes(digits.cbegin()), Bytes(digits.cend())).substr(0, length);
    } catch (const dataflow_exception&) {
        return std::string(text);
    }
}

/// Collects log.entries[].response.content.
class ArchiveReader final : public IgnoringVisitor {
public:
    explicit ArchiveReader(std::stop_token stop) : stop_(std::move(stop)) {}

    Bodies bodies;
    bool hasCreator = false;
    bool hasEntries = false;
    std::size_t responses = 0;

    void key(std::string_view text) override { path_.back() = text; }

    void beginArray() override {
        hasEntries = hasEntries || isAt(2);
        path_.emplace_back(element);
    }

    void endArray() override { path_.pop_back(); }

    void beginObject() override {
        hasCreator = hasCreator || (path_.size() == 2 && path_[0] == "log" && path_[1] == "creator");
        responses += isAt(contentPath.size() - 1) ? 1 : 0;
        path_.emplace_back();
    }

    void string(std::string_view text) override {
        if (path_.size() == contentPath.size() + 1 &&
            std::equal(contentPath.begin(), contentPath.end(), path_.begin())) {
            const std::string& name = path_.back();
            if (name == "text" || name == "mimeType" || name == "encoding") {
                (name == "text" ? content_.text : name == "mimeType" ? content_.type : content_.encoding) = text;
            }
        }
    }

    void endObject() override {
        path_.pop_back();
        if (isAt(contentPath.size())) {
            take(std::exchange(content_, {}));
        }
    }

private:
    struct Content {
        std::string text;
        std::string type;
        std::string encoding;
    };

    static constexpr std::string_view element = "[]";
    static constexpr std::array<std::string_view, 5> contentPath{"log", "entries", element, "response", "content"};

    bool isAt(std::size_t depth) const {
        return path_.size() == depth && std::equal(path_.begin(), path_.end(), contentPath.begin());
    }

    void take(Content content) {
        const std::string decoded = content.encoding == "base64" ? fromBase64(content.text) : std::move(content.text);
        std::string_view body = decoded;
        body.remove_prefix(body.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        if (body.find_first_not_of(jsonWhitespace) == std::string_view::npos) {
            return;
        }
        // Many servers send JSON as text/plain. A script can also start with a brace, and is no damaged JSON.
        IgnoringVisitor nothing;
        if (content.type.find("json") != std::string::npos || hasHijackingGuard(body) ||
            (opensAsJson(body) && !walkDocuments(body, nothing, stop_))) {
            bodies.take(body, fmt::format("response {}", responses), stop_);
        }
    }

    std::stop_token stop_;
    /// For each open container, the key or `element` of what is being read.
    std::vector<std::string> path_;
    Content content_;
};

/// An archive has the one member "log". Looking for it spares every other file a second pass.
bool startsWithLog(std::string_view text) {
    for (const std::string_view token : {"{", "\"log\"", ":", "{"}) {
        text.remove_prefix(std::min(text.find_first_not_of(jsonWhitespace), text.size()));
        if (!text.starts_with(token)) {
            return false;
        }
        text.remove_prefix(token.size());
    }
    return true;
}

}  // namespace

std::optional<std::string> responsesOfArchive(std::string_view text, std::vector<Remark>& notices,
                                              const std::stop_token& stop) {
    ArchiveReader archive(stop);
    if (!startsWithLog(text) || walkDocuments(text, archive, stop) || !archive.hasEntries ||
        (!archive.hasCreator && archive.responses == 0)) {
        return std::nullopt;
    }
    Bodies& bodies = archive.bodies;
    if (bodies.taken == 0) {
        throw Refusal(bodies.damaged > 0 ? "it is a HAR file with no valid JSON response; " + bodies.firstDamage.text()
                                         : "it is a HAR file with no JSON response; save it again with its content");
    }
    notices.emplace_back(fmt::format("It is a HAR file. The JSON bodies of {} of its {} responses are the documents.",
                                     bodies.taken, archive.responses));
    if (bodies.damaged > 0) {
        notices.push_back(bodies.firstDamage.within(
            fmt::format("Responses that claim to be JSON and are not: {}, left out. The first is ", bodies.damaged),
            "."));
    }
    return std::move(bodies.text);
}

}  // namespace jsongauge
