#include "core/analysis/report/same_work.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

using Differences = std::vector<RunDifference>;

void note(Differences& differences, std::string what, const std::string& first, const std::string& second) {
    if (first != second) {
        differences.push_back({std::move(what), first, second});
    }
}

/// Calls `visit` for each key of either list, with null for the side that lacks it.
template <typename Item, typename Visit>
void forEachOfEither(const std::vector<Item>& first, const std::vector<Item>& second, std::string Item::* key,
                     const Visit& visit) {
    const auto find = [key](const std::vector<Item>& items, const Item& like) {
        const auto found = std::ranges::find(items, like.*key, key);
        return found == items.end() ? nullptr : &*found;
    };
    for (const Item& item : first) {
        visit(item.*key, &item, find(second, item));
    }
    for (const Item& item : second) {
        if (find(first, item) == nullptr) {
            visit(item.*key, nullptr, &item);
        }
    }
}

std::string contentOf(const CorpusInfo* corpus) {
    return corpus == nullptr ? std::string()
                             : fmt::format("{}, digest {}", formatBytes(static_cast<double>(corpus->bytes)),
                                           corpus->digest.substr(corpus->digest.find(':') + 1, 8));
}

std::string loadSetting(const Report& report, const char* name) {
    std::set<std::string> values;
    for (const Group& group : report.groups) {
        values.insert(valueOf(group.parameters, name));
    }
    return fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace

Properties workOf(const Cell& cell) {
    Properties work;
    // Under load the threads are the server's cores, which follow the machine.
    const bool load = cell.parameters.contains(parameter::workload);
    for (const char* name : {parameter::op, parameter::model, parameter::workload, parameter::stack,
                             parameter::connections, parameter::rate}) {
        work[name] = cell[name];
    }
    for (const char* name : {parameter::io, parameter::threads}) {
        work[name] = load ? "" : cell[name];
    }
    std::erase_if(work, [](const auto& entry) { return entry.second.empty(); });
    if (!load && !cell.parameters.contains(parameter::corpus)) {
        // An imported figure says what it did only by its name.
        work["group"] = cell.group;
    }
    return work;
}

bool isSameCell(const Cell& one, const Cell& other) {
    const bool imported = workOf(one).contains("group");
    return (one.series == other.series || (imported && one.label == other.label)) &&
           one[parameter::corpus] == other[parameter::corpus] && workOf(one) == workOf(other);
}

Differences machineDifferences(const Properties& first, const Properties& second) {
    Properties both = first;
    both.insert(second.begin(), second.end());
    Differences differences;
    for (const auto& [name, value] : both) {
        if (name == machine::memoryBytes) {
            // The kernel's own share varies from boot to boot.
            const auto rounded = [](const std::string& bytes) {
                return bytes.empty() ? bytes : formatBytes(std::strtod(bytes.c_str(), nullptr));
            };
            note(differences, "memory", rounded(valueOf(first, name)), rounded(valueOf(second, name)));
        } else if (!name.starts_with("condition_") && name != machine::intervalsHoldOver) {
            note(differences, name, valueOf(first, name), valueOf(second, name));
        }
    }
    return differences;
}

Differences engineDifferences(const EngineInfo& first, const EngineInfo& second) {
    Differences differences;
    note(differences, first.id + " version", first.version, second.version);
    // A standard library's version is its toolchain's.
    if (first.toolchain != first.version || second.toolchain != second.version) {
        note(differences, first.id + " toolchain", first.toolchain, second.toolchain);
    }
    note(differences, first.id + " build flags", first.buildFlags, second.buildFlags);
    note(differences, first.id + " settings", first.settings, second.settings);
    return differences;
}

Differences differencesOf(const Report& first, const Report& second) {
    Differences differences = machineDifferences(first.machine, second.machine);
    forEachOfEither(first.engines, second.engines, &EngineInfo::id,
                    [&](const std::string& id, const EngineInfo* one, const EngineInfo* other) {
                        if (one != nullptr && other != nullptr) {
                            std::ranges::move(engineDifferences(*one, *other), std::back_inserter(differences));
                            return;
                        }
                        const auto versionOf = [](const EngineInfo* engine) {
                            return engine == nullptr ? "" : engine->version.empty() ? "present" : engine->version;
                        };
                        note(differences, "engine " + id, versionOf(one), versionOf(other));
                    });
    forEachOfEither(first.corpora, second.corpora, &CorpusInfo::name,
                    [&](const std::string& name, const CorpusInfo* one, const CorpusInfo* other) {
                        note(differences, "corpus " + name, contentOf(one), contentOf(other));
                    });
    note(differences, "Go type", listed(goTypeOf(first.plan).names()), listed(goTypeOf(second.plan).names()));
    const auto heapText = [](const Report& each) {
        return heapOf(each.plan) == 0 ? "" : formatBytes(static_cast<double>(heapOf(each.plan)));
    };
    note(differences, "live heap", heapText(first), heapText(second));
    const auto weightsText = [](const Report& each) {
        std::vector<std::string> weights;
        std::ranges::transform(weightsOf(each.plan), std::back_inserter(weights), [](const Weight& weight) {
            return fmt::format("{}{}{}={:g}", weight.file, weight.op ? ":" : "", weight.op ? nameOf(*weight.op) : "",
                               weight.times);
        });
        return listed(weights);
    };
    note(differences, "weights", weightsText(first), weightsText(second));
    if (first.summary.kind == RunKind::Load && second.summary.kind == RunKind::Load) {
        for (const auto& [what, name] : {std::pair{"server cores", parameter::threads},
                                         {"generator threads", parameter::generatorThreads},
                                         {"warm-up in seconds", parameter::warmUp},
                                         {"duration in seconds", parameter::duration}}) {
            note(differences, what, loadSetting(first, name), loadSetting(second, name));
        }
    }
    return differences;
}

std::string describe(const RunDifference& difference) {
    const auto shown = [](const std::string& value) { return value.empty() ? "none" : value; };
    return fmt::format("{}: {} → {}", difference.what, shown(difference.first), shown(difference.second));
}

}  // namespace jsongauge
