#include "ui/views/drawer.h"

#include <QScrollBar>

#include "core/analysis/report/units.h"
#include "core/exchange/export/front_matter.h"
#include "ui/style/text.h"
#include "ui/views/details_panel.h"
#include "ui/views/result_table.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

enum DrawerPage { ResultsPage, NotesPage, StudyPage };

/// In the order of FindingLink::View.
constexpr std::array linkTexts{"conditions", "chart", "details", "profile", "profiles"};

std::vector<Finding> notesOf(const Subject& subject) {
    const Report& report = *subject.report;
    std::vector<Finding> findings = subject.group->findings;
    findings.insert(findings.end(), report.conclusions.begin(), report.conclusions.end());
    // An import's have a bar of their own.
    for (const std::string& notice : report.method() ? report.notices : std::vector<std::string>()) {
        findings.push_back({.text = notice});
    }
    // A doubt about the whole run outranks a detail of one group.
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    if (report.answer) {
        std::vector<Finding> whole;
        std::ranges::transform(answerLines(*report.answer), std::back_inserter(whole),
                               [](const std::string& line) { return Finding{Finding::Kind::Answer, line}; });
        findings.insert(findings.begin(), whole.begin(), whole.end());
    }
    return findings;
}

QStringList cellsOf(const StudyRow& row) {
    return {oneLine(row.group), oneLine(row.ratio), toQt(formatPublished(row)),
            toQt(row.measured ? formatRatio(row.measured->median) : dash),
            intervalText(row.measured ? row.measured->interval : std::nullopt)};
}

}  // namespace

Drawer::Drawer(Session& session)
    : session_(session),
      handle_(widgetOf(makeRow({nullptr}, 14))),
      table_(new ResultTable(session.highlight)),
      details_(new DetailsPanel(session)),
      studyTable_(new TextTable("Published and measured")) {
    notes_->setAccessibleName("Notes");
    notes_->setOpenLinks(false);
    about_->setAccessibleName("About the study");
    about_->setReadOnly(true);
    for (QTextEdit* text : {static_cast<QTextEdit*>(notes_), about_}) {
        text->setProperty("look", "card");
    }
    addPage(Command::Details, "Table and details",
            makeSplitter("details", Qt::Horizontal, table_, details_, {758, 290}));
    addPage(Command::Notes, "Notes", notes_);
    addPage(Command::StudyTable, "Published and measured",
            makeSplitter("study", Qt::Horizontal, studyTable_, about_, {820, 192}));
    // By value, because following a link may bring other findings.
    connect(notes_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit followed(FindingLink(findings_.at(link.fragment().toUInt()).link)); });
    follow();
}

void Drawer::addPage(Command command, const QString& title, QWidget* page) {
    addWidget(page);
    QAction* action = session_.commands.onToggle(command, this, [this, page](bool open) {
        for (int index = 0; open && index < count(); ++index) {
            pages_[index].action->setChecked(widget(index) == page);
        }
        follow();
        if (open && page == notes_) {
            notes_->setFocus();
        }
    });
    QToolButton* button = makeChip(action);
    button->setProperty("look", "fold");
    static_cast<QBoxLayout*>(handle_->layout())->insertWidget(count() - 1, button);
    pages_.push_back({action, button, title});
}

void Drawer::follow() {
    for (const Page& page : pages_) {
        page.action->setIconText((page.action->isChecked() ? "▾ " : "▸ ") + page.title);
        page.button->setVisible(page.action->isEnabled());
    }
    const auto open = std::ranges::find_if(pages_, [](const Page& page) { return page.action->isChecked(); });
    setCurrentIndex(static_cast<int>(open - pages_.begin()));
    setVisible(open != pages_.end());
}

void Drawer::fold() {
    for (const Page& page : pages_) {
        page.action->setChecked(false);
    }
}

void Drawer::showResults() {
    pages_[ResultsPage].action->setChecked(true);
    table_->setFocus();
    table_->scrollTo(table_->currentIndex());
}

void Drawer::setSubject(const Subject& subject) {
    const Report& report = *subject.report;
    table_->setGroup(subject.group);
    details_->setGroup(subject.group, report.machine);
    showNotes(subject);
    pages_[StudyPage].action->setEnabled(report.study() != nullptr);
    if (std::exchange(run_, report.summary.id) != report.summary.id || report.study() == nullptr) {
        pages_[StudyPage].action->setChecked(report.study() != nullptr);
    }
    if (report.study() != nullptr) {
        showStudy(*report.study());
    }
    follow();
}

void Drawer::showNotes(const Subject& subject) {
    // A live run must not take the reader's place or selection away.
    if (const std::vector<Finding> findings = notesOf(subject); std::exchange(findings_, findings) == findings) {
        return;
    }
    QString html;
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        const Finding& finding = findings_[index];
        const QString link = QString(" <a href='#%1'>%2&nbsp;›</a>")
                                 .arg(index)
                                 .arg(linkTexts.at(static_cast<std::size_t>(finding.link.view)));
        html += "<p style='margin:3px 6px'>" + literalHtml(oneLine(finding.text)) +
                (finding.kind == Finding::Kind::Answer && finding.link.group.empty() ? QString() : link) + "</p>";
    }
    const int place = notes_->verticalScrollBar()->value();
    notes_->setHtml(html);
    notes_->verticalScrollBar()->setValue(place);
    pages_[NotesPage].title = findings_.empty() ? "Notes" : toQt(formatCount(findings_.size(), "note"));
}

void Drawer::showStudy(const StudyComparison& study) {
    std::vector<QStringList> rows;
    std::ranges::transform(study.rows, std::back_inserter(rows), cellsOf);
    studyTable_->setTexts({"Group", "Ratio", "Published", "Measured", "95% interval"}, rows);
    const QString about = toQt(study.title + "\n\n" + study.note + "\n\nSource: " + study.source);
    if (about != about_->toPlainText()) {
        about_->setPlainText(about);
    }
}

}  // namespace jsongauge::ui
