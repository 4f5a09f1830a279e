#include "core/input/har.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/input/bodies.h"
#include "core/input/resource.h"
#include "core/input/sniff.h"
#include "core/input/walk.h"
#include "core/model/ascii.h"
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

/// Collects log.entries[], and never looks at a header or a cookie.
class ArchiveReader final : public IgnoringVisitor {
public:
    explicit ArchiveReader(std::stop_token stop) : stop_(std::move(stop)) {}

    Bodies bodies;
    Bodies sent;
    std::vector<Exchange> exchanges;
    /// Whether it was saved without the reply to one of those.
    bool lacksContent = false;
    bool hasCreator = false;
    bool hasEntries = false;
    std::size_t responses = 0;

    void key(std::string_view text) override { path_.back() = text; }

    void beginArray() override {
        hasEntries = hasEntries || isAt({"log", "entries"});
        path_.emplace_back(element);
    }

    void endArray() override { path_.pop_back(); }

    void beginObject() override {
        hasCreator = hasCreator || isAt({"log", "creator"});
        responses += isInEntryAt({"response"}) ? 1 : 0;
        path_.emplace_back();
    }

    void number(std::string_view token) override {
        if (isInEntryAt({"response", "status"})) {
            entry_.failed = entry_.failed || token.size() != 3 || token.front() != '2';
        } else if (isInEntryAt({"response", "content", "size"})) {
            entry_.hadContent = token.front() > '0';
        }
    }

    void string(std::string_view text) override {
        if (isInEntryAt({"request", "method"})) {
            entry_.method = text;
        } else if (isInEntryAt({"_fromCache"})) {
            entry_.failed = true;
        } else if (isInEntryAt({"request", "url"})) {
            entry_.url = text;
        } else if (isInEntryAt({"request", "postData", path_.back()})) {
            entry_.request.set(path_.back(), text);
        } else if (isInEntryAt({"response", "content", path_.back()})) {
            entry_.response.set(path_.back(), text);
        }
    }

    void endObject() override {
        path_.pop_back();
        if (isInEntryAt({})) {
            take(std::exchange(entry_, {}));
        }
    }

private:
    using Path = std::initializer_list<std::string_view>;

    struct Content {
        std::string text;
        std::string type;
        std::string encoding;

        void set(const std::string& name, std::string_view value) {
            if (name == "text" || name == "mimeType" || name == "encoding") {
                (name == "text" ? text : name == "mimeType" ? type : encoding) = value;
            }
        }

        std::string decoded() const {
            const std::string body = encoding == "base64" ? fromBase64(text) : text;
            return body.substr(body.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        }
    };

    struct Entry {
        std::string method;
        std::string url;
        Content request;
        Content response;
        bool failed = false;
        bool hadContent = false;
    };

    static constexpr std::string_view element = "[]";

    bool isAt(Path wanted) const { return std::ranges::equal(path_, wanted); }

    bool isInEntryAt(Path wanted) const {
        return path_.size() == 3 + wanted.size() && path_[0] == "log" && path_[1] == "entries" && path_[2] == element &&
               std::equal(wanted.begin(), wanted.end(), path_.begin() + 3);
    }

    /// Many servers send JSON as text/plain. A script can also start with a brace, and is no damaged JSON.
    bool takes(Bodies& into, const std::string& type, std::string_view body) const {
        IgnoringVisitor nothing;
        const std::size_t before = into.taken;
        if (body.find_first_not_of(jsonWhitespace) != std::string_view::npos &&
            (type.find("json") != std::string::npos || hasHijackingGuard(body) ||
             (opensAsJson(body) && !walkDocuments(body, nothing, stop_)))) {
            into.take(body, fmt::format("response {}", responses), stop_);
        }
        return into.taken > before;
    }

    void take(const Entry& entry) {
        Exchange& exchange = exchanges.emplace_back(
            Exchange{.method = ascii::uppered(entry.method), .failed = entry.failed, .site = siteOf(entry.url)});
        if (!entry.method.empty() && std::ranges::all_of(entry.method, ascii::isAlphanumeric)) {
            exchange.resource = resourceOf(entry.url);
        }
        if (std::string body = entry.request.decoded(); takes(sent, entry.request.type, body)) {
            exchange.body = std::move(body);
            lacksContent = lacksContent || (entry.hadContent && entry.response.text.empty());
        }
        if (std::string reply = entry.response.decoded(); takes(bodies, entry.response.type, reply)) {
            exchange.reply = std::move(reply);
        }
    }

    std::stop_token stop_;
    /// For each open container, the key or `element` of what is being read.
    std::vector<std::string> path_;
    Entry entry_;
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

std::optional<HttpArchive> readArchive(std::string_view text, std::vector<Remark>& notices,
                                       const std::stop_token& stop) {
    ArchiveReader archive(stop);
    if (!startsWithLog(text) || walkDocuments(text, archive, stop) || !archive.hasEntries ||
        (!archive.hasCreator && archive.responses == 0)) {
        return std::nullopt;
    }
    Bodies& bodies = archive.bodies;
    if (bodies.taken + bodies.damaged == 0 && archive.sent.taken > 0 && !archive.lacksContent) {
        notices.emplace_back(
            fmt::format("It is a HAR file with no JSON response. The bodies of {} of its requests are the documents.",
                        archive.sent.taken));
        return HttpArchive{std::move(archive.sent.text), std::move(archive.exchanges)};
    }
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
    return HttpArchive{std::move(bodies.text), std::move(archive.exchanges)};
}

}  // namespace jsongauge
