#include "core/analysis/profile/lines.h"
#include "core/exchange/import/go_lines.h"
#include "core/exchange/import/json_paths.h"
#include "core/exchange/import/readers.h"

namespace jsongauge {
namespace {

/// The events of `go doc test2json`, one a line. Other lines may lie among them.
bool isGoJson(const Glance& glance) {
    const std::string_view text = glance.bytes;
    const std::size_t output = text.find("Output\":");
    if (output == std::string_view::npos || text.find("Benchmark") == std::string_view::npos) {
        return false;
    }
    const auto keys = earlyKeysOf(text.substr(text.rfind('\n', output) + 1));
    return keys.contains("Action") && keys.contains("Output");
}

class Event : public PathVisitor {
public:
    std::string package;
    std::string output;

protected:
    void scalar(Path path, JsonScalar value) override {
        if (path.size() == 1 && path[0] == "Package") {
            package = value.text;
        } else if (path.size() == 1 && path[0] == "Output") {
            output = value.text;
        }
    }
};

ResultFile readGoJson(std::string_view text, const std::stop_token& stop) {
    GoLines lines;
    Event event;
    // A benchmark's name and its figures come in separate events, and those of other packages can lie between.
    std::map<std::string, std::string> unfinishedByPackage;
    std::size_t number = 0;
    while (!text.empty()) {
        ++number;
        std::string_view line = takeUntil(text, '\n');
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        event.package.clear();
        event.output.clear();
        if (!line.starts_with('{')) {
            continue;
        }
        if (!event.tryVisit(line, stop)) {
            lines.leaveOut(number, "it is not valid JSON");
            continue;
        }
        std::string& unfinished = unfinishedByPackage[event.package];
        std::string_view output = unfinished.append(event.output);
        if (!event.package.empty()) {
            lines.setPackage(event.package);
        }
        if (event.output.find('\n') != std::string::npos) {
            while (output.find('\n') != std::string_view::npos) {
                lines.take(takeUntil(output, '\n'), number);
            }
            unfinished.erase(0, unfinished.size() - output.size());
        }
    }
    for (const auto& [package, unfinished] : unfinishedByPackage) {
        lines.setPackage(package);
        lines.takeUnfinished(unfinished, number);
    }
    return std::move(lines).finish();
}

}  // namespace

Reader goJsonReader() {
    return {.title = "go test -json", .recognises = isGoJson, .read = readGoJson};
}

}  // namespace jsongauge
