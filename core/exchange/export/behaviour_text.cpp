#include "core/exchange/export/behaviour_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// In the order of ProbeOutcome.
constexpr std::array outcomeMarks{"✓", "~", "✗", "!", "·"};

/// The names stand on a staircase, since a column as wide as each would not fit a terminal.
std::string gridText(const BehaviourMatrix& matrix) {
    std::size_t width = 0;
    for (const BehaviourRow& row : matrix.rows) {
        width = std::max(width, displayWidth(printable(row.probe.title)) + 2);
    }
    std::string text;
    std::string lines(width, ' ');
    for (const std::string& engine : matrix.engines) {
        text += lines + printable(engine) + '\n';
        lines += "│  ";
    }
    for (const BehaviourRow& row : matrix.rows) {
        std::string line = printable(row.probe.title);
        line.append(width - displayWidth(line), ' ');
        for (const std::optional<ProbeResult>& square : row.squares) {
            line += fmt::format("{}  ", square ? outcomeMarks.at(static_cast<std::size_t>(square->outcome)) : " ");
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    text += '\n';
    for (std::size_t outcome = 0; outcome < outcomeMarks.size(); ++outcome) {
        text += fmt::format("{} {}{}", outcomeMarks.at(outcome), nameOf(static_cast<ProbeOutcome>(outcome)),
                            outcome + 1 < outcomeMarks.size() ? "   " : "\n");
    }
    return text;
}

std::string scoresText(const BehaviourMatrix& matrix) {
    constexpr auto right = Table::Align::Right;
    Table table{
        .columns = {
            {"engine"}, {"y_ accepted", right}, {"n_ rejected", right}, {"i_ accepted", right}, {"crashed", right}}};
    const auto tallyText = [](ConformanceScore::Tally tally) { return fmt::format("{}/{}", tally.count, tally.of); };
    for (std::size_t engine = 0; engine < matrix.scores.size(); ++engine) {
        const ConformanceScore& score = matrix.scores[engine];
        table.rows.push_back({matrix.engines[engine], tallyText(score.validAccepted), tallyText(score.invalidRejected),
                              tallyText(score.optionalAccepted), std::to_string(score.crashes)});
    }
    return aligned(table);
}

std::string rowDetails(const BehaviourRow& row, const std::vector<std::string>& engines) {
    std::vector<std::pair<std::string, std::vector<std::string>>> answers;
    for (std::size_t engine = 0; engine < engines.size(); ++engine) {
        const std::optional<ProbeResult>& square = row.squares[engine];
        if (!square || square->outcome == ProbeOutcome::Unsupported) {
            continue;
        }
        const std::string answer = fmt::format("{:<8}  {}{}", nameOf(square->outcome), square->returned,
                                               square->reason.empty() ? "" : "  (" + square->reason + ")");
        auto known = std::ranges::find_if(answers, [&](const auto& each) { return each.first == answer; });
        if (known == answers.end()) {
            known = answers.insert(known, {answer, {}});
        }
        known->second.push_back(engines[engine]);
    }
    std::string text = fmt::format("\n{}\n  input     {}\n", printable(row.probe.title), printable(row.probe.input));
    for (const auto& [answer, names] : answers) {
        text += fmt::format("  {}\n{:12}{}\n", printable(answer), "",
                            printable(fmt::format("from {}", fmt::join(names, ", "))));
    }
    return text;
}

}  // namespace

std::string toText(const BehaviourMatrix& matrix) {
    return (matrix.rows.empty() ? "" : '\n' + gridText(matrix)) +
           (matrix.scores.empty() ? "" : '\n' + scoresText(matrix));
}

std::string detailsText(const BehaviourMatrix& matrix) {
    std::string text;
    for (const BehaviourRow& row : matrix.rows) {
        text += rowDetails(row, matrix.engines);
    }
    return text;
}

}  // namespace jsongauge
