#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/analysis/report/lookup.h"
#include "core/exchange/export/front_matter.h"
#include "core/exchange/export/migration_text.h"
#include "core/exchange/export/tables.h"
#include "core/exchange/export/writers.h"
#include "core/model/ascii.h"

namespace jsongauge {
namespace {

/// One line that renders as it is written, also in a table, and that notifies nobody on GitHub.
std::string markdownText(std::string_view plain) {
    const std::string text = printable(plain);
    const auto isWord = [&](std::size_t at) { return at < text.size() && ascii::isAlphanumeric(text[at]); };
    std::string markdown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        const bool afterWord = at > 0 && isWord(at - 1);
        if (each == '<' || each == '&') {
            markdown += each == '<' ? "&lt;" : "&amp;";
            continue;
        }
        const bool isMarkup = std::string_view("\\`*[]|~$").find(each) != std::string_view::npos ||
                              (each == '_' && !(afterWord && isWord(at + 1))) || (each == '#' && !afterWord) ||
                              (at == 0 && std::string_view(">+-=").find(each) != std::string_view::npos);
        markdown.append(isMarkup ? 1 : 0, '\\').append(1, each);
        if ((each == '@' || each == '#') && !afterWord && isWord(at + 1)) {
            markdown += "&#8203;";
        }
    }
    return markdown;
}

std::string markdownList(const std::vector<std::string>& items) {
    std::string text = items.empty() ? "" : "\n";
    for (const std::string& item : items) {
        text += fmt::format("- {}\n", markdownText(item));
    }
    return text;
}

std::string markdownRow(const std::vector<std::string>& cells) {
    std::string text = "|";
    for (const std::string& cell : cells) {
        text += fmt::format(" {} |", markdownText(cell));
    }
    return text + '\n';
}

std::string sectionOf(const Table& table) {
    std::vector<std::string> headings;
    std::string rule = "|";
    for (const Table::Column& column : table.columns) {
        headings.push_back(column.heading);
        rule += column.align == Table::Align::Right ? " ---: |" : " --- |";
    }
    std::string text = fmt::format("\n### {}\n\n{}{}\n", markdownText(table.title), markdownRow(headings), rule);
    for (const std::vector<std::string>& row : table.rows) {
        text += markdownRow(row);
    }
    return text + markdownList(table.notes);
}

std::string migrationMarkdown(const Report& report) {
    std::string text;
    for (const Table& table : changeTables(report)) {
        text += sectionOf(table);
    }
    for (const auto& [title, source] : handOverOf(report.migration.value_or(Switch()))) {
        std::string fence = "```";
        while (source.find(fence) != std::string::npos) {
            fence += '`';
        }
        text += fmt::format("\n### {}\n\n{}\n{}\n{}\n", title, fence,
                            source.substr(0, source.find_last_not_of('\n') + 1), fence);
    }
    return text;
}

std::string versionsOf(const Report& report) {
    std::vector<std::string> versions;
    for (const EngineInfo& engine : enginesOnShow(report)) {
        if (!engine.version.empty()) {
            versions.push_back(fmt::format("{} {}", engine.id, engine.version));
        }
    }
    return versions.empty() || report.comparedWith() ? "" : fmt::format(" · {}", fmt::join(versions, ", "));
}

}  // namespace

std::string toMarkdown(const Report& report) {
    std::string text = fmt::format("## {}\n", markdownText(report.answer ? report.answer->headline : titleOf(report)));
    std::istringstream note(report.summary.note);
    for (std::string line; std::getline(note >> std::ws, line);) {
        text += fmt::format("\n{}\n", markdownText(line));
    }
    if (report.answer) {
        text += markdownList(answerLines(*report.answer)) + migrationMarkdown(report) +
                "\n<details>\n<summary>Tables and notes</summary>\n";
    }
    std::vector<std::string> findings = leadingFindings(report);
    findings.insert(findings.end(), report.notices.begin(), report.notices.end());
    text += markdownList(findings);
    for (const Table& table : runTables(report, Breadth::Brief)) {
        text += sectionOf(table);
    }
    for (const Group& group : report.groups) {
        if (isListed(group)) {
            continue;
        }
        Table table = tableOf(group, Breadth::Brief);
        // A reviewer needs what casts doubt on a figure, how a server writes, and why the ratios of two runs are not
        // those of their figures.
        for (const Finding& finding : group.findings) {
            const bool serving = report.summary.kind == RunKind::Load &&
                                 (finding.kind == Finding::Kind::Writes || finding.kind == Finding::Kind::Note);
            if ((finding.kind == Finding::Kind::Doubt || serving || report.comparedWith()) &&
                std::ranges::count(findings, finding.text) == 0) {
                table.notes.push_back(finding.text);
            }
        }
        text += sectionOf(table);
    }
    for (const Table& table : summaryTables(report)) {
        text += sectionOf(table);
    }
    return text + fmt::format("{}\n<sub>{}</sub>\n", report.answer ? "\n</details>\n" : "",
                              markdownText((report.answer ? titleOf(report) + " · " : "") + originOf(report) +
                                           versionsOf(report)));
}

}  // namespace jsongauge
