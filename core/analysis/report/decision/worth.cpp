#include "core/analysis/report/decision/worth.h"

#include <fmt/core.h>

#include <numeric>
#include <ranges>

#include "core/analysis/profile/categories.h"
#include "core/analysis/report/decision/totals.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"
#include "core/analysis/stats/paired.h"
#include "core/model/ascii.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

/// Samples or gains by operation. Nothing stands for both, or for a call whose name tells neither.
template <typename Value>
using ByOp = std::map<std::optional<Op>, Value>;

/// Today's codec against the pick, for one average request.
struct Trade {
    std::string pick;
    /// What was measured: "JSON calls" or "server".
    std::string subject;
    std::string basis;
    Estimate todayNs;
    Estimate speedup;
    /// Of the JSON calls alone. Empty where that is not known.
    ByOp<Estimate> callGains;
};

std::optional<Op> opOfCall(const std::string& function) {
    const std::string name = ascii::lowered(function.substr(function.rfind('/') + 1));
    const auto hasOneOf = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [&](const char* word) { return name.find(word) != std::string::npos; });
    };
    return hasOneOf({"unmarshal", "decod", "pars", "deserial", "read"}) ? std::optional(Op::Decode)
           : hasOneOf({"marshal", "encod", "serial", "writ", "dump"})   ? std::optional(Op::Encode)
                                                                        : std::nullopt;
}

/// The reads and writes that a streaming codec makes are left out, since another codec would make them too.
ByOp<std::int64_t> samplesInJsonCalls(const Profile& profile) {
    const std::vector<std::optional<CpuCategory>> ofFunction = categoriesOfFunctions(profile);
    const std::vector<CpuCategory> ofStack = categoriesOfStacks(profile);
    ByOp<std::int64_t> samples;
    for (std::size_t index = 0; index < profile.stacks.size(); ++index) {
        const auto inwards = std::views::reverse(profile.stacks[index].frames);
        const auto call =
            std::ranges::find_if(inwards, [&](auto frame) { return ofFunction[frame] == CpuCategory::Codec; });
        if (call != inwards.end() && ofStack[index] != CpuCategory::Kernel && ofStack[index] != CpuCategory::Http) {
            samples[opOfCall(profile.functions[*call])] += profile.stacks[index].samples;
        }
    }
    return samples;
}

std::int64_t totalOf(const ByOp<std::int64_t>& samples) {
    return std::transform_reduce(samples.begin(), samples.end(), std::int64_t{0}, std::plus(),
                                 [](const auto& each) { return each.second; });
}

Interval spanOf(const Estimate& estimate) {
    return estimate.interval.value_or(Interval{estimate.median, estimate.median});
}

/// The part of `cost` that falls away when its work goes `speedup` times as fast. The ends of both intervals are taken
/// together, which errs on the wide side.
Estimate savingOf(const Estimate& cost, const Estimate& speedup) {
    Estimate saving{cost.median * (1 - 1 / speedup.median)};
    if (speedup.interval) {
        const Interval costs = spanOf(cost);
        const Interval shares{1 - 1 / speedup.interval->low, 1 - 1 / speedup.interval->high};
        saving.interval = {std::min(costs.low * shares.low, costs.high * shares.low),
                           std::max(costs.low * shares.high, costs.high * shares.high)};
    }
    return saving;
}

void addScaled(Estimate& total, const Estimate& part, double times) {
    total.median += times * part.median;
    total.interval = total.interval && part.interval
                         ? std::optional(Interval{total.interval->low + times * part.interval->low,
                                                  total.interval->high + times * part.interval->high})
                         : std::nullopt;
}

const Estimate nothing{0, Interval{0, 0}};

Trade tradeOf(const Report& report, const Decision& decision) {
    Trade trade{.pick = titleOf(*resultOf(report.groups[decision.work.front().first], decision.pick)),
                .subject = "JSON calls",
                .basis = "Each request is taken to decode or to encode one of your documents.",
                .speedup = decision.gain(),
                .callGains = {{std::nullopt, decision.gain()}}};
    Estimate total = nothing;
    std::map<std::string, double> requests;
    std::map<Op, Work> byOp;
    for (const auto& [index, weight] : decision.work) {
        const Group& group = report.groups[index];
        const Result& today = *resultOf(group, decision.current);
        const double busyCores = today.cpuNsPerOp.value_or(today.nsPerOp->median) / today.nsPerOp->median;
        addScaled(total, {today.nsPerOp->median, spanOf(*today.nsPerOp)}, weight * busyCores);
        requests[group.name] = group.corpus->route ? 0 : weight * static_cast<double>(group.corpus->documents);
        byOp[*today.cell.get<Op>()].emplace_back(index, weight);
        trade.basis = group.corpus->route ? "The requests are taken to be those of this mix." : trade.basis;
    }
    // A route's body and reply are one request, which counts even where that operation was not measured.
    for (const CorpusInfo& corpus : report.corpora) {
        if (const std::optional<RouteInfo>& route = corpus.route) {
            double& count = requests[fmt::format("{} {}", route->name, route->requests)];
            count = std::max(count, weightOf(weightsOf(report.plan), corpus, route->op));
        }
    }
    trade.todayNs = nothing;
    addScaled(trade.todayNs, total,
              1 / std::transform_reduce(requests.begin(), requests.end(), 0.0, std::plus(),
                                        [](const auto& each) { return each.second; }));
    // Nothing is claimed for an operation that was not measured.
    trade.callGains[Op::Decode] = trade.callGains[Op::Encode] = {1, Interval{1, 1}};
    for (const auto& [op, work] : byOp) {
        trade.callGains[op] =
            compareTotals(report, work, decision.pick, decision.current, {.test = report.method()->test})->speedup;
    }
    return trade;
}

std::optional<Trade> tradeUnderLoad(const Report& report) {
    for (const Group& group : report.answer ? std::span(report.groups) : std::span<const Group>()) {
        const Result* today = resultOf(group, report.answer->current);
        const Result* pick = resultOf(group, report.answer->pick);
        if (today == nullptr || pick == nullptr || !today->load()) {
            continue;
        }
        if (const auto cpu = comparePaired(pick->load()->cpuNsByRound, today->load()->cpuNsByRound, group.rule)) {
            Trade trade{.pick = titleOf(*pick),
                        .subject = "server",
                        .basis = fmt::format("The requests are taken to be those of {}.", group.name),
                        .todayNs = estimateCost(today->load()->cpuNsByRound, {.test = group.rule.test}),
                        .speedup = cpu->speedup};
            const auto shareInCalls = [](const Result& each) {
                return each.profile ? static_cast<double>(totalOf(samplesInJsonCalls(*each.profile))) /
                                          static_cast<double>(each.cpu->samples)
                                    : 0;
            };
            if (shareInCalls(*today) > 0 && shareInCalls(*pick) > 0) {
                trade.callGains[std::nullopt] = {cpu->speedup.median * shareInCalls(*today) / shareInCalls(*pick)};
            }
            return trade;
        }
    }
    return std::nullopt;
}

std::string withSpan(const Estimate& estimate, std::string (*format)(double), const char* unit = "") {
    return estimate.interval ? fmt::format("{}{} ({} to {})", format(estimate.median), unit,
                                           format(estimate.interval->low), format(estimate.interval->high))
                             : fmt::format("about {}{}", format(estimate.median), unit);
}

std::string coresText(double cores) {
    return (cores < 0 ? "-" : "") + formatNumber(std::abs(cores));
}

void addCores(Worth& worth, const Trade& trade, double rate, bool stays) {
    worth.coresToday = trade.todayNs.median * rate / 1e9;
    addScaled(worth.coresSaved.emplace(nothing), savingOf(trade.todayNs, trade.speedup), rate / 1e9);
    worth.sentences.push_back(fmt::format(
        "At {} requests a second, today's {} would take {} cores of this kind, at {} a request.", formatAverage(rate),
        trade.subject, coresText(*worth.coresToday), formatDuration(trade.todayNs.median)));
    worth.sentences.push_back(
        stays ? "The answer is to stay, so there is nothing to save."
              : fmt::format("{} saves {}.", trade.pick, withSpan(*worth.coresSaved, coresText, " cores")));
    worth.sentences.push_back(trade.basis);
}

void addShare(Worth& worth, const Trade& trade, const Profile& profile, bool stays) {
    const CpuShare whole = cpuShareOf(profile).value_or(CpuShare{.samples = 1});
    const ByOp<std::int64_t> samples = samplesInJsonCalls(profile);
    worth.jsonShare = findings::shareOf(totalOf(samples), whole);
    if (samples.empty()) {
        worth.sentences.emplace_back(
            "The profile has no call of a codec that jsongauge knows, so it shows nothing to gain.");
        return;
    }
    worth.sentences.push_back(
        fmt::format("JSON calls take {} of your service's CPU, so no codec can save more than that.",
                    withSpan(*worth.jsonShare, formatPercent)));
    if (!stays && !trade.callGains.empty()) {
        Estimate saved = nothing;
        for (const auto& [op, count] : samples) {
            addScaled(saved,
                      savingOf(findings::shareOf(count, whole),
                               trade.callGains.at(trade.callGains.contains(op) ? op : std::nullopt)),
                      1);
        }
        worth.cpuSaved = saved;
        worth.sentences.push_back(fmt::format(
            "If they are as measured here, {} saves {} of it, for {} the throughput where CPU is the limit.",
            trade.pick, withSpan(saved, formatPercent), formatGain(1 / (1 - saved.median))));
    }
    const double collecting = static_cast<double>(whole.collectorSamples) / static_cast<double>(whole.samples);
    if (collecting >= 0.02) {
        worth.sentences.push_back(
            fmt::format("Garbage collection takes {}; a codec that allocates less would also save some of that.",
                        formatPercent(collecting)));
    }
}

}  // namespace

bool hasWorth(const Report& report) {
    return report.decision || tradeUnderLoad(report);
}

Worth worthOf(const Report& report, const ServiceFacts& service) {
    const std::optional<Trade> trade = report.decision ? tradeOf(report, *report.decision) : tradeUnderLoad(report);
    if (!trade) {
        throw InputError(
            fmt::format("run {} has no decision, and compares no two engines under load, so it has no switch to value",
                        report.summary.id));
    }
    const bool stays = report.decision && report.decision->pick == report.decision->current;
    Worth worth;
    if (service.requestsPerS) {
        addCores(worth, *trade, *service.requestsPerS, stays);
    }
    if (service.profile) {
        addShare(worth, *trade, *service.profile, stays);
    }
    return worth;
}

}  // namespace jsongauge
