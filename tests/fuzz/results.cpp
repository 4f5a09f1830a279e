// The results of other tools, and exported runs: read, reported, and written in every format.

#include "core/exchange/export/report_json.h"
#include "core/exchange/export/report_text.h"
#include "core/exchange/export/writers.h"
#include "core/exchange/import/imported_run.h"
#include "core/exchange/import/passages.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    ResultFile file = readResults(std::string(bytes), {}).front();
    if (!file.run && file.results.empty()) {
        return;
    }
    file.name = "input";
    const Run run = file.run ? *file.run : importedRun({file});
    const Report report = makeReport(run);
    require(toText(report).find('\x1b') == std::string::npos, "the terminal gets no escape");
    require(toJson(report).contains("results"), "a report has results");
    for (const Writer& writer : writers()) {
        if (writer.needs != Writer::Needs::Payloads) {
            writer.write({.report = report, .run = &run});
        }
    }
}
