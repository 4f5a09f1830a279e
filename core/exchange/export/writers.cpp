#include "core/exchange/export/writers.h"

#include <strings.h>

#include <algorithm>
#include <array>

namespace jsongauge {

std::span<const Writer> writers() {
    using Needs = Writer::Needs;
    static constexpr std::array all{
        Writer{"Report with charts", ".html", Needs::Charts, toHtml},
        Writer{"Markdown tables", ".md", Needs::Figures, [](const Document& each) { return toMarkdown(each.report); }},
        Writer{"Spreadsheet", ".csv", Needs::Figures, [](const Document& each) { return toCsv(each.report); }},
        Writer{"Go benchmark format", ".txt", Needs::Samples,
               [](const Document& each) { return toGoBenchmarks(*each.run); }},
        Writer{"Whole run", ".json", Needs::Everything,
               [](const Document& each) { return runToText(*each.run, each.contents); }},
        Writer{"k6 script with the payloads", ".js", Needs::Payloads, toK6Script}};
    return all;
}

const Writer* writerFor(const std::filesystem::path& file) {
    const std::string extension = file.extension();
    const auto found = std::ranges::find_if(
        writers(), [&](const Writer& each) { return strcasecmp(each.extension, extension.c_str()) == 0; });
    return found == writers().end() ? nullptr : &*found;
}

}  // namespace jsongauge
