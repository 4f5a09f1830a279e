#include "core/formats/readers/json_paths.h"

#include "core/corpus/diagnose.h"
#include "core/formats/readers/result_file.h"

namespace jsongauge {
namespace {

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

}  // namespace

std::optional<double> JsonScalar::asNumber() const {
    return kind == Kind::Number ? numberIn(text) : std::nullopt;
}

void PathVisitor::visit(std::string_view text, const std::stop_token& stop) {
    depth_ = 0;
    if (const std::optional<SyntaxFault> fault = walkDocuments(text, *this, stop)) {
        throw diagnose(text, *fault);
    }
}

bool PathVisitor::tryVisit(std::string_view text, const std::stop_token& stop) {
    depth_ = 0;
    return !walkDocuments(text, *this, stop);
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
    constexpr std::size_t earlyBytes = 1 << 18;
    const std::size_t start = text.find_first_not_of(jsonWhitespace);
    KeyCollector collector;
    if (start != std::string_view::npos && text[start] == '{') {
        collector.tryVisit(text.substr(start, earlyBytes), {});
    }
    return std::move(collector.keys);
}

}  // namespace jsongauge
