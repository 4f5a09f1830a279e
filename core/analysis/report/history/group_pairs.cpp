#include "core/analysis/report/history/group_pairs.h"

#include <algorithm>
#include <functional>
#include <map>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/same_work.h"

namespace jsongauge {
namespace {

/// Groups with equal keys are counterparts.
using Key = std::pair<Properties, std::string>;
using KeyOf = std::function<Key(const Group&)>;

/// Figures of another kind cannot share a chart.
std::string measureOf(const Group& group) {
    return group.throughputUnit + " " + group.comparedBy + (group.results.front().load() ? " load " : " ");
}

/// Ever looser: a corpus is known by its digest, then by its name, and then by being the only one.
std::vector<KeyOf> waysToMatch(const Report& first, const Report& second) {
    const auto by = [](bool digest, bool name) {
        return [digest, name](const Group& group) {
            const CorpusInfo corpus = group.corpus.value_or(CorpusInfo());
            return Key(workOf(group.results.front().cell),
                       measureOf(group) + (digest ? corpus.digest : "") + (name ? corpus.name : ""));
        };
    };
    std::vector<KeyOf> ways{by(true, true), by(true, false), by(false, true)};
    if (first.corpora.size() == 1 && second.corpora.size() == 1) {
        ways.emplace_back(by(false, false));
    }
    const bool imported = first.summary.kind == RunKind::Import || second.summary.kind == RunKind::Import;
    if (imported && first.groups.size() == 1 && second.groups.size() == 1) {
        // A load tool's summary does not say what it measured.
        ways.emplace_back([](const Group& group) { return Key({}, measureOf(group)); });
    }
    return ways;
}

std::string sharedBaseline(const GroupPair& pair) {
    // A ratio cancels drift only where its two sides were measured in the same rounds.
    if (!pair.sameContent() || !pair.sameType || !pair.first->paired || !pair.second->paired) {
        return {};
    }
    const auto isMeasured = [](const Group* group, const std::string& series) {
        const Result* result = resultOf(*group, series);
        return result != nullptr && !result->costByRound.empty();
    };
    for (const Result* baseline : {baselineOf(*pair.first), baselineOf(*pair.second)}) {
        if (baseline != nullptr && isMeasured(pair.first, baseline->cell.series) &&
            isMeasured(pair.second, baseline->cell.series)) {
            return baseline->cell.series;
        }
    }
    return {};
}

}  // namespace

bool GroupPair::sameContent() const {
    const auto digestOf = [](const Group* group) { return group->corpus ? group->corpus->digest : ""; };
    return digestOf(first) == digestOf(second);
}

std::vector<GroupPair> pairGroups(const Report& first, const Report& second) {
    std::vector<GroupPair> pairs;
    pairs.reserve(second.groups.size());
    for (const Group& group : second.groups) {
        pairs.push_back({.second = &group});
    }
    const bool typesAgree = goTypeOf(first.plan).names() == goTypeOf(second.plan).names();
    std::vector<bool> taken(first.groups.size());
    for (const KeyOf& keyOf : waysToMatch(first, second)) {
        std::multimap<Key, std::size_t> unmatched;
        for (std::size_t index = 0; index < taken.size(); ++index) {
            if (!taken[index]) {
                unmatched.emplace(keyOf(first.groups[index]), index);
            }
        }
        for (GroupPair& pair : pairs) {
            if (const auto [found, end] = unmatched.equal_range(keyOf(*pair.second)); !pair.matched() && found != end) {
                pair.first = &first.groups[found->second];
                pair.sameType = typesAgree || !pair.second->results.front().cell.is(Model::Typed);
                pair.baseline = sharedBaseline(pair);
                taken[found->second] = true;
                unmatched.erase(found);
            }
        }
    }
    std::ranges::stable_partition(pairs, &GroupPair::matched);
    for (std::size_t index = 0; index < taken.size(); ++index) {
        if (!taken[index]) {
            pairs.push_back({.first = &first.groups[index]});
        }
    }
    return pairs;
}

}  // namespace jsongauge
