#include "app/cli/gate_option.h"

#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/history_formats.h"

namespace jsongauge::cli {

std::optional<double> gatePercent(const Arguments& arguments) {
    if (arguments.has(strictGateOption.name) && !arguments.has(gateOption.name)) {
        throw UsageError("--fail-undecided needs the limit of --fail-slower PERCENT");
    }
    return arguments.number(gateOption.name, 0, highestLimitPercent);
}

void applyGate(Reply& reply, const Report& report, const Arguments& arguments) {
    const std::optional<double> percent = gatePercent(arguments);
    if (!percent) {
        return;
    }
    Gate gate = judge(report, *percent);
    gate.failsUndecided = arguments.has(strictGateOption.name);
    reply.text += toText(gate);
    reply.json["gate"] = toJson(gate);
    if (!gate.passed()) {
        reply.status = ExitStatus::GateFailed;
        reply.error = gate.failures.empty()
                          ? "the gate could not decide on " + formatCount(gate.undecided.size(), "cell")
                          : formatCount(gate.failures.size(), "cell") + " failed the gate";
    } else if (!gate.undecided.empty()) {
        notify(fmt::format("the gate passed, but could not decide on {}", formatCount(gate.undecided.size(), "cell")));
    }
}

}  // namespace jsongauge::cli
