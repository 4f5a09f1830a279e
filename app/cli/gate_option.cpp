#include "app/cli/gate_option.h"

#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "core/formats/history_formats.h"
#include "core/report/units.h"

namespace jsongauge::cli {

std::optional<double> gatePercent(const Arguments& arguments) {
    return arguments.number(gateOption.name, 0, 1e6);
}

void applyGate(Reply& reply, const Report& report, std::optional<double> percent) {
    if (!percent) {
        return;
    }
    const Gate gate = judge(report, *percent);
    reply.text += toText(gate);
    reply.json["gate"] = toJson(gate);
    if (!gate.passed()) {
        reply.status = ExitStatus::GateFailed;
        reply.error = fmt::format("{} failed the gate", formatCount(gate.failures.size(), "cell"));
    } else if (!gate.undecided.empty()) {
        notify(fmt::format("the gate passed, but could not decide on {}", formatCount(gate.undecided.size(), "cell")));
    }
}

}  // namespace jsongauge::cli
