#include "core/workspace/doctor.h"

#include <fmt/core.h>

#include "app/cli/progress_bar.h"
#include "app/commands/commands.h"
#include "core/analysis/report/diagnosis.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge::cli {
namespace {

std::string textOf(const Diagnosis& diagnosis) {
    Table table{.columns = {{"condition"}, {"value"}, {"verdict"}}};
    for (const Condition& each : diagnosis.conditions) {
        table.rows.push_back({each.title, each.value.empty() ? dash : each.value, nameOf(each.level)});
    }
    std::string text = fmt::format("{}\n{}\n\n{}\n", printable(formatMachine(diagnosis.machine)),
                                   printable(diagnosis.method), aligned(table));
    for (const std::string& finding : diagnosis.findings) {
        text += printable(finding) + '\n';
    }
    return text;
}

Json jsonOf(const Diagnosis& diagnosis) {
    const Comparison& comparison = diagnosis.againstItself;
    Json json{{"engine", diagnosis.engine},
              {"seconds", diagnosis.seconds},
              {"rounds", comparison.rounds},
              {"spread", diagnosis.spread},
              {"vs_itself", toJson(comparison)}};
    if (diagnosis.resolution) {
        json["resolution"] = *diagnosis.resolution;
    }
    json["machine"] = Json(diagnosis.machine);
    for (const Condition& each : diagnosis.conditions) {
        json["conditions"].push_back({{"name", each.title}, {"level", nameOf(each.level)}});
        if (!each.value.empty()) {
            json["conditions"].back()["value"] = each.value;
        }
    }
    json["findings"] = diagnosis.findings;
    return json;
}

Reply examine(const Invocation& invocation) {
    DoctorPlan plan{.engine = invocation.arguments.text("engine").value_or("")};
    plan.seconds = invocation.arguments.number("budget", 0.001, 3600).value_or(plan.seconds);
    ProgressBar bar;
    const Diagnosis diagnosis = diagnose(compareWithItself(
        invocation.workspace, plan, [&](const Progress& progress) { bar.show(progress); }, invocation.stop));
    return {.text = textOf(diagnosis), .json = jsonOf(diagnosis)};
}

}  // namespace

Command doctorCommand() {
    return {
        .name = "doctor",
        .summary = "find how small a difference this machine can resolve, and what disturbs it",
        .options = {{"engine", "ID", "the engine to compare with itself (default: the usual baseline)", suggestEngines},
                    {"budget", "SECONDS", "how long to measure (default: 10)"}},
        .perform = examine};
}

}  // namespace jsongauge::cli
