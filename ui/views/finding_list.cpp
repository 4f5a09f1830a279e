#include "ui/views/finding_list.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QTextLayout>

#include "ui/charts/marks.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr int markRoom = 16;
constexpr int linkRoom = 64;
constexpr int roomyGap = 5;
constexpr int mostRecommendations = 2;

QString linkText(FindingLink::View view) {
    switch (view) {
        case FindingLink::View::Chart:
            return "chart ›";
        case FindingLink::View::Details:
            return "details ›";
        case FindingLink::View::Profile:
            return "profile ›";
        case FindingLink::View::ProfileDifference:
            return "profiles ›";
        case FindingLink::View::Run:
            break;
    }
    return "run ›";
}

bool recommends(const Finding& finding) {
    return finding.kind == Finding::Kind::Recommendation;
}

/// How many of `budget` lines each finding gets, of those that it needs.
std::vector<int> shareLines(const std::vector<Finding>& findings, const std::vector<int>& needed, int budget) {
    std::vector<int> lines(findings.size());
    const auto grant = [&](bool recommendations, int most, int mostFindings) {
        for (std::size_t index = 0; index < findings.size() && mostFindings > 0; ++index) {
            if (recommends(findings[index]) == recommendations) {
                const int more = std::clamp(std::min(needed[index], most) - lines[index], 0, budget);
                lines[index] += more;
                budget -= more;
                --mostFindings;
            }
        }
    };
    const auto all = static_cast<int>(findings.size());
    grant(true, 1, mostRecommendations);
    grant(false, 2, all);
    grant(true, 2, all);
    return lines;
}

}  // namespace

class FindingButton : public QAbstractButton {
public:
    explicit FindingButton(QWidget* parent) : QAbstractButton(parent) {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

    const Finding& finding() const { return finding_; }

    void setFinding(const Finding& finding) {
        finding_ = finding;
        sentence_ = oneLine(finding.text);
        setAccessibleName(sentence_);
        setToolTip(tooltipHtml(sentence_));
        update();
    }

    /// Where each line of the sentence starts.
    std::vector<int> lineStarts(int width) const {
        QTextLayout layout(sentence_, chartFont(11));
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        std::vector<int> starts;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(100, width - markRoom - linkRoom - 6));
            starts.push_back(line.textStart());
        }
        layout.endLayout();
        return starts;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        if (underMouse() || hasFocus()) {
            painter.fillRect(rect(), blend(theme.selection, theme.accent, hasFocus() ? 0.22 : 0.1));
        }
        const bool warns = finding_.kind == Finding::Kind::Doubt || finding_.kind == Finding::Kind::DataChange;
        QRectF line(0, height() % FindingList::lineHeight / 2.0, markRoom, FindingList::lineHeight);
        drawLabel(painter, line,
                  recommends(finding_) ? "✓"
                  : warns              ? "!"
                                       : "•",
                  chartFont(11, true),
                  recommends(finding_) ? theme.accent
                  : warns              ? theme.warning
                                       : theme.mutedText,
                  Qt::AlignHCenter);
        line.setRight(width() - 4);
        drawLabel(painter, line, linkText(finding_.link.view), chartFont(11), theme.accent, Qt::AlignRight);
        line.setLeft(markRoom);
        line.setRight(width() - linkRoom);
        const std::vector<int> starts = lineStarts(width());
        const std::size_t count = std::min<std::size_t>(starts.size(), height() / FindingList::lineHeight);
        for (std::size_t index = 0; index < count; ++index) {
            // The last line takes the rest, and is elided if that is too much.
            const int length = index + 1 < count ? starts[index + 1] - starts[index] : -1;
            drawLabel(painter, line, sentence_.mid(starts[index], length).trimmed(), chartFont(11), theme.text);
            line.translate(0, FindingList::lineHeight);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    Finding finding_;
    QString sentence_;
};

FindingList::FindingList(int mostLines) : mostLines_(mostLines) {}

void FindingList::setFindings(std::vector<Finding> findings) {
    if (findings == findings_) {
        return;
    }
    findings_ = std::move(findings);
    while (buttons_.size() < findings_.size()) {
        auto* button = new FindingButton(this);
        // By value, because following a link may bring other findings.
        connect(button, &QAbstractButton::clicked, this,
                [this, button] { emit followed(FindingLink(button->finding().link)); });
        buttons_.push_back(button);
    }
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        buttons_[index]->setFinding(findings_[index]);
    }
    arrange();
}

void FindingList::focusFirst() {
    if (!findings_.empty()) {
        buttons_.front()->setFocus();
    }
}

void FindingList::arrange() {
    std::vector<int> lines(findings_.size());
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        lines[index] = static_cast<int>(buttons_[index]->lineStarts(width()).size());
    }
    if (mostLines_ > 0) {
        lines = shareLines(findings_, lines, std::min(mostLines_, height() / lineHeight));
    }
    lines.resize(buttons_.size());
    int top = 0;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const int room = lines[index] * lineHeight + (mostLines_ == 0 && lines[index] > 0 ? roomyGap : 0);
        buttons_[index]->setGeometry(0, top, width(), room);
        buttons_[index]->setVisible(room > 0);
        top += room;
    }
    if (mostLines_ == 0) {
        setMinimumHeight(top);
    }
}

void FindingList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

}  // namespace jsongauge::ui
