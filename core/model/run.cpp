#include "core/model/run.h"

#include <algorithm>

namespace jsongauge {

std::map<int, double> Evidence::byRound(std::string_view name) const {
    std::map<int, double> values;
    for (const Sample& sample : samples) {
        if (sample.metric == name) {
            values[sample.round] = sample.value;
        }
    }
    return values;
}

void Evidence::merge(const Evidence& later) {
    if (later.outcome) {
        outcome = Outcome(outcome ? worse(*outcome, *later.outcome) : *later.outcome);
    }
    samples.insert(samples.end(), later.samples.begin(), later.samples.end());
    timeline.insert(timeline.end(), later.timeline.begin(), later.timeline.end());
    probes.insert(probes.end(), later.probes.begin(), later.probes.end());
    differences.insert(differences.end(), later.differences.begin(), later.differences.end());
    for (const auto& [name, histogram] : later.histograms) {
        histograms[name].merge(histogram);
    }
    if (profile && later.profile) {
        profile->merge(*later.profile);
    } else if (later.profile) {
        profile = later.profile;
    }
}

std::vector<std::vector<std::size_t>> groupsOf(const Run& run) {
    std::vector<std::vector<std::size_t>> groups;
    std::map<std::string_view, std::size_t> groupByName;
    for (std::size_t index = 0; index < run.cells.size(); ++index) {
        const auto [entry, added] = groupByName.try_emplace(run.cells[index].cell.group, groups.size());
        if (added) {
            groups.emplace_back();
        }
        groups[entry->second].push_back(index);
    }
    return groups;
}

GoType goTypeOf(const Plan& plan) {
    const auto* load = std::get_if<LoadPlan>(&plan);
    const auto* codec = std::get_if<CodecPlan>(&plan);
    return load != nullptr ? load->goType : codec != nullptr ? codec->goType : GoType();
}

std::string studyIdOf(const Plan& plan) {
    const auto* load = std::get_if<LoadPlan>(&plan);
    const auto* codec = std::get_if<CodecPlan>(&plan);
    return load != nullptr ? load->study : codec != nullptr ? codec->study : "";
}

std::uint64_t heapOf(const Plan& plan) {
    const auto* codec = std::get_if<CodecPlan>(&plan);
    const auto* load = std::get_if<LoadPlan>(&plan);
    return codec != nullptr ? codec->heapBytes : load != nullptr ? load->heapBytes : 0;
}

std::vector<Weight> weightsOf(const Plan& plan) {
    const auto* codec = std::get_if<CodecPlan>(&plan);
    const auto* load = std::get_if<LoadPlan>(&plan);
    return codec != nullptr ? codec->weights : load != nullptr ? load->weights : std::vector<Weight>();
}

bool isQuestion(const Plan& plan) {
    const auto* codec = std::get_if<CodecPlan>(&plan);
    return codec != nullptr && codec->isQuestion;
}

const EngineInfo* engineOf(const Run& run, const Cell& cell) {
    const auto found = std::ranges::find(run.engines, cell[parameter::engine], &EngineInfo::id);
    return found == run.engines.end() ? nullptr : &*found;
}

const CorpusInfo* corpusOf(const Run& run, const Cell& cell) {
    const auto found = std::ranges::find(run.corpora, cell[parameter::corpus], &CorpusInfo::name);
    return found == run.corpora.end() ? nullptr : &*found;
}

std::uint64_t bytesPerOperation(const CorpusInfo& corpus, const Cell& cell) {
    return cell.is(Op::Encode) ? corpus.minifiedBytes : corpus.bytes;
}

}  // namespace jsongauge
