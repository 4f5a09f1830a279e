#include "ui/style/load_text.h"

#include <set>

#include "core/analysis/report/units.h"
#include "core/model/names.h"

namespace jsongauge::ui {
namespace {

/// "32" or "8 to 128". Empty when no cell has the parameter.
QString spanOf(const std::vector<const Group*>& groups, const char* name) {
    std::set<double> values;
    for (const Group* group : groups) {
        if (const std::optional<double> value = group->results.front().cell.number(name)) {
            values.insert(*value);
        }
    }
    if (values.empty()) {
        return {};
    }
    return plainNumber(*values.begin()) + (values.size() > 1 ? " to " + plainNumber(*values.rbegin()) : QString());
}

QString counted(const QString& number, const QString& noun) {
    return number.isEmpty() ? number : number + " " + noun + (number == "1" ? "" : "s");
}

QString paceText(const std::vector<const Group*>& groups) {
    int rounds = 0;
    for (const Group* group : groups) {
        for (const Result& result : group->results) {
            rounds = std::max(rounds, result.samples);
        }
    }
    const QString duration = spanOf(groups, parameter::duration);
    const QString warmUp = spanOf(groups, parameter::warmUp);
    return (rounds > 0 ? counted(QString::number(rounds), "round") : "rounds") +
           (duration.isEmpty() ? QString() : " of " + duration + " s") +
           (warmUp.isEmpty() ? QString() : " after " + warmUp + " s of warm-up");
}

}  // namespace

QString p99Ratio(const Comparison& comparison) {
    const double ratio = comparison.speedup.median;
    return toQt(ratio >= 1 ? formatRatio(ratio) + " lower" : formatRatio(1 / ratio) + " higher");
}

QString trafficText(const std::vector<const Group*>& groups) {
    if (groups.front()->results.empty() || !groups.front()->results.front().load()) {
        return {};
    }
    const std::string& stack = valueOf(groups.front()->parameters, parameter::stack);
    const QString rate = spanOf(groups, parameter::rate);
    const QString connections = counted(spanOf(groups, parameter::connections), "connection");
    return joinParts({stack.empty() ? "your own service" : oneLine(stack),
                      rate.isEmpty() ? QString("closed loop, " + connections) : rate + " req/s on " + connections,
                      counted(spanOf(groups, parameter::threads), "server core"),
                      counted(spanOf(groups, parameter::generatorThreads), "generator core"), paceText(groups)});
}

Facts loadFacts(const Result& result) {
    if (!result.load()) {
        return {};
    }
    const LoadFigures& load = *result.load();
    const bool reached = load.requests + load.errors > 0;
    return {{"Errors", load.errors > 0 ? toQt(formatErrors(load))
                       : reached       ? "none"
                                       : ""},
            {"Limit", load.bottleneck ? toQt(nameOf(*load.bottleneck)) : QString()},
            {"Send delay", load.sendDelayP99Ns ? durationOrDash(load.sendDelayP99Ns) + " at p99" : QString()},
            {"Good replies", reached ? toQt(formatCount(load.requests)) : QString()}};
}

}  // namespace jsongauge::ui
