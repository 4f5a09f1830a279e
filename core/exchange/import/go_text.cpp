#include "core/analysis/profile/lines.h"
#include "core/exchange/import/go_lines.h"
#include "core/exchange/import/readers.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

bool isGoText(const Glance& glance) {
    const bool hasFigures = glance.hasLineStarting("Benchmark") && glance.bytes.find("/op") != std::string_view::npos;
    return hasFigures || glance.hasLineStarting("goos: ") || glance.hasLineStarting("--- FAIL: Benchmark");
}

ResultFile readGoText(std::string_view text, const std::stop_token& stop) {
    GoLines lines;
    const bool finished = text.ends_with('\n');
    for (std::size_t number = 1; !text.empty(); ++number) {
        throwIfStopped(stop);
        const std::string_view line = takeUntil(text, '\n');
        if (text.empty() && !finished) {
            lines.takeUnfinished(line, number);
        } else {
            lines.take(line, number);
        }
    }
    return std::move(lines).finish();
}

}  // namespace

Reader goTextReader() {
    return {.title = "go test -bench", .recognises = isGoText, .read = readGoText};
}

}  // namespace jsongauge
