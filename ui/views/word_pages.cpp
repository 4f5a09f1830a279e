#include "ui/views/word_pages.h"

#include <QFrame>
#include <QTextEdit>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/words.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// Each thing that is done to the data, and the engines that do it. An empty one stands for those that do nothing.
std::map<std::string, std::vector<std::string>> enginesByChange(const Report& report) {
    std::map<std::string, std::vector<std::string>> byChange;
    std::map<std::string, bool> changes;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            std::vector<std::string> found;
            if (result.outcome && result.outcome->verdict != Verdict::Exact &&
                result.outcome->verdict < Verdict::Unsupported) {
                found.push_back(group.name + " – " + outcomeText(result).toStdString());
            }
            std::ranges::transform(result.differences, std::back_inserter(found),
                                   [&](const Difference& each) { return group.name + " – " + differenceText(each); });
            for (const std::string& skip : result.throughput ? result.skips : std::vector<std::string>()) {
                found.push_back(
                    (result.cell.is(Op::Decode) ? "When decoding any file – " : "When encoding any file – ") + skip);
            }
            if (result.throughput || !found.empty()) {
                changes[titleOf(result)] |= !found.empty();
            }
            for (const std::string& change : found) {
                if (std::ranges::count(byChange[change], titleOf(result)) == 0) {
                    byChange[change].push_back(titleOf(result));
                }
            }
        }
    }
    for (const auto& [engine, any] : changes) {
        if (!any) {
            byChange[""].push_back(engine);
        }
    }
    return byChange;
}

QString dataHtml(const Report& report) {
    QString html;
    for (const auto& [change, engines] : enginesByChange(report)) {
        html += "<p style='margin:10px 0 0 0'><b>" +
                literalHtml(change.empty() ? "Same values, and no work left out" : oneLine(change)) + "</b><br>" +
                literalHtml(oneLine(listed(engines))) + "</p>";
    }
    return html;
}

QWidget* makeWordPage(QWidget* words, std::initializer_list<QWidget*> buttons) {
    auto* page = new QFrame;
    page->setProperty("look", "card");
    QVBoxLayout* column = makeColumn({words}, 12);
    column->addLayout(makeRow(buttons));
    column->addStretch(0);
    column->setContentsMargins(16, 10, 16, 12);
    page->setLayout(column);
    return page;
}

}  // namespace

QWidget* makeDataPage(Session& session) {
    auto* text = new QTextEdit;
    text->setAccessibleName("Data changes");
    text->setReadOnly(true);
    QObject::connect(&session, &Session::reportChanged, text, [text, &session, shown = QString()]() mutable {
        const Report& report = *session.report();
        if (const QString html = report.measured() != nullptr ? dataHtml(report) : QString();
            std::exchange(shown, html) != html) {
            text->setHtml(html);
        }
    });
    QWidget* page =
        makeWordPage(text, {makeButton(session.commands[Command::Probe], "Probe with odd inputs"), nullptr});
    static_cast<QBoxLayout*>(page->layout())->setStretch(0, 1);
    return page;
}

QWidget* makeLoadPage(Session& session) {
    QLabel* words = makeWrappingLabel("");
    words->setText(
        "A server also spends time on HTTP and in the kernel, so it gains less than its codec does, and the ranking "
        "can flip.\n\n"
        "The check serves and posts your largest file of up to 1 MB on this machine, with today's codec and with the "
        "pick. It uses generic values, unless you have named a Go type. The result is a run of its own.");
    QWidget* page =
        makeWordPage(words, {makeButton(session.commands[Command::CheckUnderLoad], "Check under load…", "primary"),
                             makeButton(session.commands[Command::LoadTest], "Another load test…"), nullptr});
    static_cast<QBoxLayout*>(page->layout())->setStretch(2, 1);
    return page;
}

}  // namespace jsongauge::ui
