#include <fmt/format.h>

#include <sstream>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/front_matter.h"
#include "core/exchange/export/method.h"
#include "core/exchange/export/migration_text.h"
#include "core/exchange/export/writers.h"

namespace jsongauge {
namespace {

constexpr std::string_view styleSheet =
#include "resources/report.css.inc"
    ;

/// The page has no script and fetches nothing, and tells the browser so.
constexpr std::string_view policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

std::string htmlText(std::string_view plain) {
    std::string html;
    for (const char each : printable(plain)) {
        html += each == '<'   ? "&lt;"
                : each == '>' ? "&gt;"
                : each == '&' ? "&amp;"
                : each == '"' ? "&quot;"
                              : std::string_view(&each, 1);
    }
    return html;
}

std::string htmlList(const std::vector<std::string>& items, std::string_view look) {
    std::string html;
    for (const std::string& item : items) {
        html += fmt::format("<li>{}</li>\n", htmlText(item));
    }
    return items.empty() ? "" : fmt::format("<ul class=\"{}\">\n{}</ul>\n", look, html);
}

std::string htmlOf(const Table& table, std::string_view look = "figures") {
    const auto cellOf = [&](std::string_view tag, std::size_t column, const std::string& text) {
        const bool numeric = table.columns[column].align == Table::Align::Right;
        return fmt::format("<{0}{1}>{2}</{0}>", tag, numeric ? " class=\"number\"" : "", htmlText(text));
    };
    std::string html =
        fmt::format("<div class=\"{}\"><table aria-label=\"{}\">\n<thead><tr>", look, htmlText(table.title));
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        html += cellOf("th", column, table.columns[column].heading);
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const std::vector<std::string>& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            html += cellOf("td", column, row[column]);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n" + htmlList(table.notes, "notes");
}

std::string chartsOf(const Document& document, const std::string& group) {
    std::string html;
    for (const Illustration& chart : document.charts) {
        if (chart.group == group) {
            html += fmt::format("<figure>\n<figcaption><b>{}</b> {}</figcaption>\n{}</figure>\n", htmlText(chart.title),
                                htmlText(chart.caption), chart.svg);
        }
    }
    return html;
}

/// Sections, and the list that links to them.
class Page {
public:
    /// Those of a page that has an answer are folded, and need no links.
    explicit Page(bool folded) : folded_(folded) {}

    void add(const std::string& title, const std::string& html) {
        if (html.empty()) {
            return;
        }
        if (folded_) {
            sections_ += fmt::format("<details>\n<summary>{}</summary>\n{}</details>\n", htmlText(title), html);
            return;
        }
        ++count_;
        links_ += fmt::format("<a href=\"#s{}\">{}</a>\n", count_, htmlText(title));
        sections_ += fmt::format("<section id=\"s{}\">\n<h2>{}</h2>\n{}</section>\n", count_, htmlText(title), html);
    }

    std::string html(const std::string& lead) const {
        return fmt::format("{}<main>\n{}{}</main>\n", folded_ ? "" : "<nav>\n" + links_ + "</nav>\n", lead, sections_);
    }

private:
    bool folded_;
    int count_ = 0;
    std::string links_;
    std::string sections_;
};

void addGroups(Page& page, const Document& document) {
    std::size_t undrawn = 0;
    for (const Group& group : document.report.groups) {
        const std::string charts = chartsOf(document, group.name);
        undrawn += charts.empty() ? 1 : 0;
        if (!charts.empty() || !isListed(group)) {
            page.add(group.name, fmt::format("<p class=\"answer\">{}</p>\n{}{}{}", htmlText(group.headline),
                                             htmlList(sentencesOf(group.findings), "findings"),
                                             isListed(group) ? "" : htmlOf(tableOf(group)), charts));
        }
    }
    if (undrawn > 0 && !document.charts.empty()) {
        page.add("More charts", fmt::format("<p>{} more groups are only in the tables. <code>jsongauge export RUN "
                                            "--group N -o FILE.png</code> draws any of them.</p>\n",
                                            undrawn));
    }
}

/// With the charts of the group that the window opens on.
std::string answerHtml(const Document& document) {
    const Answer& answer = *document.report.answer;
    std::string html = "<div class=\"parts\">\n";
    for (const Answer::Part& part : answer.parts) {
        html += fmt::format("<div><h3>{}</h3><p>{}</p></div>\n", htmlText(part.title),
                            htmlText(joined(part.sentences, " ")));
    }
    html += "</div>\n" + htmlList(answerLines({.doubt = answer.doubt, .caveats = answer.caveats}), "notes");
    for (const Table& table : changeTables(document.report)) {
        html += fmt::format("<h3>{}</h3>\n{}", htmlText(table.title), htmlOf(table, "facts"));
    }
    for (const auto& [title, source] : handOverOf(document.report.migration.value_or(Switch()))) {
        html += fmt::format("<h3>{}</h3>\n<pre>{}</pre>\n", title, byLines(source, htmlText));
    }
    const std::string& group = document.report.groups[leadingGroupOf(document.report)].name;
    const auto chart = std::ranges::find(document.charts, group, &Illustration::group);
    return chart == document.charts.end()
               ? html
               : html + fmt::format("<figure>\n<figcaption><b>{}</b></figcaption>\n{}</figure>\n", htmlText(group),
                                    chart->svg);
}

std::string methodHtml(const Report& report) {
    std::string html;
    for (const std::string& paragraph : methodOf(report)) {
        html += fmt::format("<p>{}</p>\n", htmlText(paragraph));
    }
    for (const Table& table : setupTables(report)) {
        html += fmt::format("<h3>{}</h3>\n{}", htmlText(table.title), htmlOf(table, "facts"));
    }
    return html;
}

}  // namespace

std::string toHtml(const Document& document) {
    const Report& report = document.report;
    Page page(report.answer.has_value());
    page.add(report.answer ? "Notes" : "Findings",
             htmlList(leadingFindings(report), "findings") + htmlList(report.notices, "notes"));
    if (const std::string charts = chartsOf(document, ""); !charts.empty()) {
        page.add("Across groups", charts);
    }
    for (const std::vector<Table>& tables : {summaryTables(report), runTables(report)}) {
        for (const Table& table : tables) {
            page.add(table.title, htmlOf(table));
        }
    }
    addGroups(page, document);
    page.add("Method", methodHtml(report));

    std::string note;
    std::istringstream lines(report.summary.note);
    for (std::string line; std::getline(lines, line);) {
        note += fmt::format("<p>{}</p>\n", htmlText(line));
    }
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{0}\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{1} – jsongauge</title>\n<style>\n{2}</style>\n</head>\n<body>\n"
        "<header>\n<h1>{6}</h1>\n<p class=\"origin\">{3}</p>\n{4}</header>\n{5}</body>\n</html>\n",
        policy, htmlText(titleOf(report)), styleSheet,
        htmlText((report.answer ? titleOf(report) + " · " : "") + originOf(report)), note,
        page.html(report.answer ? answerHtml(document) : ""),
        htmlText(report.answer ? report.answer->headline : titleOf(report)));
}

}  // namespace jsongauge
