#include "app/cli/gate_option.h"

#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/history_formats.h"

namespace jsongauge::cli {

namespace {

void addGate(Reply& reply, const char* name, Gate gate, const Arguments& arguments) {
    gate.failsUndecided = arguments.has(strictGateOption.name);
    reply.text += toText(gate);
    reply.json[name] = toJson(gate);
    if (!gate.passed()) {
        reply.status = ExitStatus::GateFailed;
        reply.error = gate.failures.empty()
                          ? "the gate could not decide on " + formatCount(gate.undecided.size(), "cell")
                          : formatCount(gate.failures.size(), "cell") + " failed the gate";
    } else if (!gate.undecided.empty()) {
        notify(fmt::format("the gate passed, but could not decide on {}", formatCount(gate.undecided.size(), "cell")));
    }
}

}  // namespace

LoadLimits limitsOf(const Arguments& arguments) {
    return {arguments.number(maxP99Option.name, 0.001, highestP99LimitMs),
            arguments.number(maxErrorsOption.name, 0, 100)};
}

std::optional<double> gatePercent(const Arguments& arguments) {
    if (arguments.has(strictGateOption.name) && !arguments.has(gateOption.name) && !arguments.has(maxP99Option.name)) {
        throw UsageError("--fail-undecided needs the limit of --fail-slower PERCENT");
    }
    return arguments.number(gateOption.name, 0, highestLimitPercent);
}

void applyGate(Reply& reply, const Report& report, const Arguments& arguments) {
    if (const std::optional<double> percent = gatePercent(arguments)) {
        addGate(reply, "gate", judge(report, *percent), arguments);
    }
    if (const LoadLimits limits = limitsOf(arguments); limits.p99Ms || limits.errorPercent) {
        addGate(reply, "limits", judgeLimits(report, limits), arguments);
    }
}

}  // namespace jsongauge::cli
