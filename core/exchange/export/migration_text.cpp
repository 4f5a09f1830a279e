#include "core/exchange/export/migration_text.h"

#include <fmt/core.h>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

std::vector<std::string> rowOfChange(const Change& change) {
    const std::string field = !change.field.empty() ? change.field : change.onlyBytes ? "any" : "the document";
    return {change.otherFields == 0 ? field : fmt::format("{} and {} more", field, change.otherFields),
            fmt::format("{}{}", change.op == Op::Decode ? "decoding" : "encoding",
                        change.io == Io::Stream ? " a stream" : ""),
            change.before, change.after,
            !change.madeUp.empty()
                ? "made up: " + change.madeUp
                : joined({change.file, change.pointer,
                          change.count > 1 ? fmt::format("({} places)", formatCount(change.count)) : ""},
                         " ")};
}

}  // namespace

std::vector<Table> changeTables(const Report& report) {
    std::vector<Table> tables;
    for (const std::span<const Change> changes :
         report.migration ? report.migration->byCause() : std::vector<std::span<const Change>>()) {
        const Change& first = changes.front();
        Table& table = tables.emplace_back(
            Table{.title = (first.onlyBytes ? "Only bytes change: " : "A client could notice: ") + first.cause,
                  .columns = {{"field"}, {"when"}, {"before"}, {"after"}, {"seen in"}}});
        std::ranges::transform(changes, std::back_inserter(table.rows), rowOfChange);
        const EngineInfo& next = report.engines[1];
        table.notes.push_back(
            !first.remedy.empty()   ? fmt::format("Remedy: {}{}", first.remedy,
                                                std::ranges::count(next.remedies, first.remedy, &Remedy::tag) > 0
                                                      ? " in place of omitempty, as in the patch"
                                                      : "")
            : next.remedies.empty() ? fmt::format("No remedy: jsongauge knows no option of {}.", next.shownTitle())
                                    : fmt::format("No remedy: none of the {} options of {} undoes it.",
                                                  next.remedies.size(), next.shownTitle()));
    }
    return tables;
}

std::string byLines(std::string_view source, std::string (*spell)(std::string_view)) {
    std::string text;
    while (!source.empty()) {
        const std::size_t end = std::min(source.find_first_of("\t\r\n"), source.size());
        text.append(spell(source.substr(0, end))).append(source.substr(end, 1));
        source.remove_prefix(std::min(end + 1, source.size()));
    }
    return text;
}

std::vector<std::pair<std::string, std::string>> handOverOf(const Switch& planned) {
    std::vector<std::pair<std::string, std::string>> pieces{{"The call", planned.call}, {"The patch", planned.patch}};
    std::erase_if(pieces, [](const auto& piece) { return piece.second.empty(); });
    return pieces;
}

}  // namespace jsongauge
