#include "ui/views/findings_bar.h"

#include <QApplication>
#include <QKeyEvent>

#include "ui/views/finding_list.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int mostLines = 5;
constexpr int barMargin = 3;
constexpr int buttonWidth = 58;
/// About as many as fit on a line in a window of the usual width.
constexpr std::size_t lineLength = 130;

int linesFor(const std::vector<Finding>& findings) {
    int lines = 0;
    for (const Finding& finding : findings) {
        lines += finding.text.size() > lineLength ? 2 : 1;
    }
    return lines;
}

/// Enough for any of its groups.
int linesFor(const Report& report) {
    int most = 0;
    for (const Group& group : report.groups) {
        most = std::max(most, linesFor(group.findings));
    }
    return report.summary.state == RunState::Running
               ? mostLines
               : std::min(mostLines,
                          most + linesFor(report.conclusions) + (report.method() && !report.notices.empty() ? 1 : 0));
}

void layOut(QFrame& frame, QWidget* list, QPushButton* button) {
    frame.setProperty("look", "findings");
    button->setFixedSize(buttonWidth, FindingList::lineHeight);
    QHBoxLayout* row = makeRow({list}, 2);
    row->setStretch(0, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    row->setContentsMargins(barMargin, barMargin, barMargin, barMargin);
    frame.setLayout(row);
}

}  // namespace

FindingsBar::FindingsBar(const Menus& menus, QWidget* host)
    : top_(new FindingList(mostLines)),
      all_(new FindingList(0)),
      placeholder_(makeLabel({}, "small")),
      toggle_(addCommand(menus.view, "All &Findings", "Alt+I", [this] { setOpen(sheet_->isHidden()); })),
      more_(makeButton(toggle_, {}, "link")),
      sheet_(new QFrame(host)) {
    setAccessibleName("Findings");
    layOut(*this, top_, more_);
    placeholder_->setParent(top_);
    placeholder_->setGeometry(4, 0, 600, FindingList::lineHeight);
    hide();

    sheet_->setAccessibleName("All findings");
    scroller_->setWidget(all_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->viewport()->setAutoFillBackground(false);
    all_->setAutoFillBackground(false);
    layOut(*sheet_, scroller_, makeButton(toggle_, "close", "link"));
    sheet_->setProperty("raised", true);
    sheet_->hide();
    sheet_->installEventFilter(this);
    toggle_->setEnabled(false);

    for (const FindingList* list : {top_, all_}) {
        connect(list, &FindingList::followed, this, [this](const FindingLink& link) {
            sheet_->hide();
            emit followed(link);
        });
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (now != nullptr && sheet_->isAncestorOf(now)) {
            scroller_->ensureWidgetVisible(now, 0, 0);
        } else if (now != nullptr && now->window() == window()) {
            sheet_->hide();
        }
    });
}

void FindingsBar::setSubject(const Subject& subject) {
    const Report& report = *subject.report;
    std::vector<Finding> findings = subject.group->findings;
    findings.insert(findings.end(), report.conclusions.begin(), report.conclusions.end());
    // An import's have a bar of their own.
    for (const std::string& notice : report.method() ? report.notices : std::vector<std::string>()) {
        findings.push_back({.text = notice});
    }
    // A doubt about the whole run outranks a detail of one group.
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    const bool sameRun = std::exchange(run_, report.summary.id) == report.summary.id;
    lines_ = std::max(sameRun ? lines_ : 0, linesFor(report));
    setFixedHeight(lines_ * FindingList::lineHeight + 2 * barMargin);
    setVisible(lines_ > 0);
    placeholder_->setText(report.summary.state == RunState::Running ? "Findings appear here as their evidence comes in."
                                                                    : "There is nothing to add about this group.");
    placeholder_->setVisible(findings.empty());
    more_->setText(QString("all %1").arg(findings.size()));
    toggle_->setEnabled(!findings.empty());
    if (findings.empty() || !sameRun) {
        sheet_->hide();
    }
    top_->setFindings(findings);
    all_->setFindings(std::move(findings));
    placeSheet();
}

void FindingsBar::setOpen(bool open) {
    sheet_->setVisible(open && isVisible());
    if (sheet_->isVisible()) {
        placeSheet();
        sheet_->raise();
        all_->focusFirst();
    }
}

void FindingsBar::placeSheet() {
    // The list's height follows from its width, so that is set first.
    sheet_->setGeometry(x(), y(), width(), sheet_->height());
    const int wanted = std::max(height(), all_->minimumHeight() + 2 * barMargin + 4);
    sheet_->resize(width(), std::min(wanted, sheet_->parentWidget()->height() - y()));
}

bool FindingsBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        placeSheet();
    }
    return QFrame::event(event);
}

bool FindingsBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return false;
    }
    // Accepting the override keeps the key from cancelling a run.
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        sheet_->hide();
    }
    return true;
}

}  // namespace jsongauge::ui
