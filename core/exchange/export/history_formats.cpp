#include "core/exchange/export/history_formats.h"

#include <fmt/format.h>

#include "core/analysis/report/units.h"
#include "core/exchange/export/history_table.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

Json entriesJson(const std::vector<Gate::Entry>& entries) {
    Json list = Json::array();
    for (const Gate::Entry& entry : entries) {
        list.push_back({{"label", entry.label}, {"cause", entry.cause}, {"reason", entry.reason}});
    }
    return list;
}

}  // namespace

std::string toText(const Gate& gate) {
    std::string text = fmt::format("\nThe gate {} {}: {} failed, {} undecided, {} within the limit.\n",
                                   gate.percent ? fmt::format("at {}%", *gate.percent) : "of limits",
                                   gate.passed() ? "passed" : "failed", formatCount(gate.failures.size(), "cell"),
                                   gate.undecided.size(), gate.cleared);
    for (const auto& [mark, entries] : {std::pair{"FAILED", &gate.failures}, {"undecided", &gate.undecided}}) {
        for (const Gate::Entry& entry : *entries) {
            text += printable(fmt::format("- {}: {} {}.", mark, entry.label, entry.reason)) + '\n';
        }
    }
    return text;
}

Json toJson(const Gate& gate) {
    Json json = gate.percent ? Json{{"percent", *gate.percent}} : Json::object();
    json.update({{"passed", gate.passed()},
                 {"failures", entriesJson(gate.failures)},
                 {"undecided", entriesJson(gate.undecided)},
                 {"cleared", gate.cleared}});
    return json;
}

std::string toText(const CellHistory& history) {
    return fmt::format("{}\n{}\n{}\n", printable(history.cell.label), aligned(tableOf(history)),
                       printable(history.headline));
}

Json toJson(const CellHistory& history) {
    Json json{{"label", history.cell.label}, {"unit", history.unit}};
    if (!history.baseline.empty()) {
        json["baseline"] = history.baseline;
    }
    json["findings"] = Json::array({history.headline});
    json["points"] = Json::array();
    for (const HistoryPoint& point : history.points) {
        const Outcome outcome = point.result.outcome.value_or(Outcome{Verdict::Skipped});
        Json each{{"run", point.run.id},
                  {"title", point.run.shownTitle()},
                  {"started_unix_ms", point.run.startedUnixMs},
                  {"verdict", nameOf(outcome.verdict)},
                  {"reason", outcome.reason.text()},
                  {"version", point.result.engine.version},
                  {"changes", point.changes}};
        if (point.figure) {
            each["figure"] = toJson(*point.figure);
        }
        if (point.vsBaseline) {
            each["vs_baseline"] = toJson(*point.vsBaseline);
        }
        json["points"].push_back(std::move(each));
    }
    return json;
}

}  // namespace jsongauge
