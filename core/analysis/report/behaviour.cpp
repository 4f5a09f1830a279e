#include "core/analysis/report/behaviour.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

bool ran(const std::optional<ProbeResult>& square) {
    return square && square->outcome != ProbeOutcome::Unsupported;
}

ConformanceScore scoreOf(const BehaviourMatrix& matrix, std::size_t engine) {
    ConformanceScore score;
    for (const BehaviourRow& row : matrix.rows) {
        if (!ran(row.squares[engine])) {
            continue;
        }
        const ProbeOutcome outcome = row.squares[engine]->outcome;
        const bool taken = outcome == ProbeOutcome::Accepted || outcome == ProbeOutcome::Changed;
        const Demand demand = row.probe.demand;
        ConformanceScore::Tally& tally = demand == Demand::Accept   ? score.validAccepted
                                         : demand == Demand::Reject ? score.invalidRejected
                                                                    : score.optionalAccepted;
        ++tally.of;
        tally.count += (demand == Demand::Reject ? outcome == ProbeOutcome::Rejected : taken) ? 1 : 0;
        score.crashes += outcome == ProbeOutcome::Crashed ? 1 : 0;
    }
    return score;
}

std::vector<std::string> idsWhere(const BehaviourMatrix& matrix, const std::function<bool(const BehaviourRow&)>& test) {
    std::vector<std::string> ids;
    for (const BehaviourRow& row : matrix.rows) {
        if (test(row)) {
            ids.push_back(row.probe.id);
        }
    }
    return ids;
}

std::string firstFew(const std::vector<std::string>& ids) {
    const std::ptrdiff_t shown = std::min<std::ptrdiff_t>(std::ssize(ids), 3);
    const std::ptrdiff_t rest = std::ssize(ids) - shown;
    return fmt::format("{}{}", fmt::join(ids.begin(), ids.begin() + shown, ", "),
                       rest > 0 ? fmt::format(" and {} more", rest) : "");
}

std::string headlineOf(const BehaviourMatrix& matrix, const std::string& noun) {
    if (!matrix.hasOutcome()) {
        return fmt::format("No engine has run a {}.", noun);
    }
    const std::string all = formatCount(matrix.rows.size(), noun);
    if (matrix.engines.size() == 1) {
        const auto count = [&](ProbeOutcome outcome) {
            return std::ranges::count_if(matrix.rows, [&](const BehaviourRow& row) {
                return row.squares.front() && row.squares.front()->outcome == outcome;
            });
        };
        return fmt::format("Of {}, {} accepts {}, changes {} and rejects {}.", all, matrix.engines.front(),
                           count(ProbeOutcome::Accepted), count(ProbeOutcome::Changed), count(ProbeOutcome::Rejected));
    }
    return fmt::format("The {} engines differ on {} of {}.", matrix.engines.size(),
                       std::ranges::count_if(matrix.rows, [](const BehaviourRow& row) { return row.differs(); }), all);
}

void addEngineFindings(const BehaviourMatrix& matrix, std::size_t engine, const std::string& noun,
                       std::vector<std::string>& findings) {
    const std::string& name = matrix.engines[engine];
    const auto shared = std::ranges::count_if(matrix.rows, [&](const BehaviourRow& row) {
        return ran(row.squares[engine]) && ran(row.squares[matrix.baseline]);
    });
    if (!matrix.scores.empty() && matrix.scores[engine].total() > 0) {
        findings.push_back(fmt::format("{} passes {} of the {} files that have a right answer.", name,
                                       matrix.scores[engine].passed(), matrix.scores[engine].total()));
    } else if (engine != matrix.baseline && shared > 0) {
        const auto ids = idsWhere(matrix, [&](const auto& row) { return row.differs(matrix.baseline, engine); });
        findings.push_back(fmt::format("A switch from {} to {} changes {} of the {} that both ran{}.",
                                       matrix.engines[matrix.baseline], name,
                                       ids.empty() ? "none" : formatCount(ids.size()), formatCount(shared, noun),
                                       ids.empty() ? "" : ": " + firstFew(ids)));
    }
    const auto crashes = idsWhere(matrix, [&](const BehaviourRow& row) {
        return row.squares[engine] && row.squares[engine]->outcome == ProbeOutcome::Crashed;
    });
    if (!crashes.empty()) {
        findings.push_back(fmt::format("{} crashes or hangs on {}.", name, firstFew(crashes)));
    }
}

}  // namespace

bool BehaviourRow::differs(std::size_t one, std::size_t other) const {
    const std::optional<ProbeResult>& first = squares.at(one);
    const std::optional<ProbeResult>& second = squares.at(other);
    return ran(first) && ran(second) &&
           (first->outcome != second->outcome || first->fingerprint != second->fingerprint);
}

bool BehaviourRow::differs() const {
    const std::size_t first = std::ranges::find_if(squares, ran) - squares.begin();
    for (std::size_t other = first + 1; other < squares.size(); ++other) {
        if (differs(first, other)) {
            return true;
        }
    }
    return false;
}

bool BehaviourMatrix::hasOutcome() const {
    return std::ranges::any_of(rows, [](const BehaviourRow& row) { return std::ranges::any_of(row.squares, ran); });
}

BehaviourMatrix behaviourOf(const Run& run) {
    BehaviourMatrix matrix;
    for (const ProbeInfo& probe : run.probes) {
        matrix.rows.push_back({.probe = probe, .squares = std::vector<std::optional<ProbeResult>>(run.cells.size())});
    }
    const bool isScored = !run.probes.empty() && run.probes.front().demand != Demand::None;
    for (std::size_t engine = 0; engine < run.cells.size(); ++engine) {
        const auto& [cell, evidence] = run.cells[engine];
        matrix.engines.push_back(cell.series);
        matrix.baseline = cell.baseline ? engine : matrix.baseline;
        for (const ProbeResult& result : evidence.probes) {
            matrix.rows.at(result.probe).squares[engine] = result;
        }
        if (isScored) {
            matrix.scores.push_back(scoreOf(matrix, engine));
        }
    }
    return matrix;
}

std::vector<std::string> findingsOf(const BehaviourMatrix& matrix) {
    const std::string noun = matrix.scores.empty() ? "probe" : "file";
    std::vector<std::string> findings{headlineOf(matrix, noun)};
    for (std::size_t engine = 0; engine < matrix.engines.size(); ++engine) {
        addEngineFindings(matrix, engine, noun, findings);
    }
    return findings;
}

}  // namespace jsongauge
