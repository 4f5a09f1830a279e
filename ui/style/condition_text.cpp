#include "ui/style/condition_text.h"

#include "core/analysis/report/units.h"

namespace jsongauge::ui {
namespace {

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

}  // namespace

Facts conditionFacts(const Properties& machine) {
    Facts facts;
    for (const Condition& each : conditionsOf(machine)) {
        if (each.level != Condition::Level::Unknown) {
            const bool fine = each.level == Condition::Level::Fine;
            facts.emplace_back(capitalised(toQt(each.title)),
                               oneLine(fine ? each.value : each.value + " (" + nameOf(each.level) + ")"));
        }
    }
    return facts;
}

Facts runFacts(const Report& report) {
    Facts facts{{"Started", toQt(formatTime(report.summary.startedUnixMs))},
                {"Machine", oneLine(formatMachine(report.machine))}};
    std::ranges::copy(conditionFacts(report.machine), std::back_inserter(facts));
    for (const Condition& each : conditionsOf(report.machine)) {
        if (!each.advice.empty()) {
            facts.emplace_back("Advice", capitalised(oneLine(each.effect + ". " + each.advice)));
        }
    }
    for (const std::string& notice : report.notices) {
        facts.emplace_back("Notice", oneLine(notice));
    }
    return facts;
}

}  // namespace jsongauge::ui
