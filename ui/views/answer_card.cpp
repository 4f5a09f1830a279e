#include "ui/views/answer_card.h"

#include <QStyle>

#include "core/analysis/report/decision/worth.h"
#include "core/analysis/report/open_questions.h"
#include "core/analysis/report/words.h"
#include "core/input/scale.h"
#include "core/workspace/continuation.h"
#include "ui/style/text.h"
#include "ui/views/worth_dialog.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// Of each part. They keep that height, so that the charts keep still while the words change. The notes have the rest.
constexpr int linesOfPart = 4;
constexpr int partGap = 18;

void setLook(QLabel& label, const char* look) {
    if (label.property("look") != look) {
        label.setProperty("look", look);
        label.style()->unpolish(&label);
        label.style()->polish(&label);
    }
}

/// As many of the sentences as fit, a line each, or else the start of the first.
QString fitted(const std::vector<std::string>& sentences, const QFontMetrics& font, int width) {
    const auto fits = [&](const QString& text) {
        return font.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height() <= linesOfPart * font.lineSpacing();
    };
    QString text = oneLine(sentences.front()).left(400);
    while (!fits(text) && text.size() > 10) {
        text = text.chopped(8) + "…";
    }
    for (const std::string& sentence : std::span(sentences).subspan(1)) {
        if (const QString longer = text + '\n' + oneLine(sentence); fits(longer)) {
            text = longer;
        }
    }
    return text;
}

}  // namespace

AnswerCard::AnswerCard(Session& session)
    : session_(session),
      headline_(makeWrappingLabel("headline")),
      body_(widgetOf(makeRow({}, partGap))),
      remark_(makeWrappingLabel("caveat")),
      copy_(makeButton(session.commands[Command::CopySummary], "Copy summary")),
      load_(makeButton(session.commands[Command::CheckUnderLoad], "Check under load")),
      heap_(makeButton(session.commands[Command::CheckWithHeap], "Check with a heap", "link")),
      worth_(makeButton(session.commands[Command::Worth], "What it is worth…")),
      continue_(makeButton(session.commands[Command::Continue], {})) {
    setProperty("look", "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    headline_->setAccessibleDescription("Answer");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remark_->setAccessibleDescription("What it rests on");
    for (Column& column : columns_) {
        column = {makeLabel({}, "partTitle"), makeWrappingLabel("part")};
        column.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column.text->setAlignment(Qt::AlignTop);
        static_cast<QBoxLayout*>(body_->layout())->addLayout(makeColumn({column.title, column.text}, 1), 1);
    }
    QHBoxLayout* top = makeRow({headline_, continue_, copy_, load_, worth_});
    top->setStretch(0, 1);
    QVBoxLayout* whole = makeColumn({body_}, 3);
    QHBoxLayout* bottom = makeRow({remark_, heap_});
    bottom->setStretch(0, 1);
    whole->addLayout(bottom);
    whole->insertLayout(0, top);
    whole->setContentsMargins(14, 6, 10, 5);
    setLayout(whole);
    session.commands.on(Command::Continue, this, [this] {
        // Pasted text is not stored, but the list may still have it.
        const Continuation request{.run = session_.report()->summary.id, .corpora = session_.choices.files.all()};
        session_.queue.add(
            [&workspace = session_.workspace, request](const ProgressListener& listener, const std::stop_token& stop) {
                continueRun(workspace, request, listener, stop);
                return JobLane::Delivery();
            });
    });
    session.commands.on(Command::CheckWithHeap, this, [this] { checkWithHeap(); })
        ->setToolTip(toQt("Measures your codec and the pick again, each with a live heap of " +
                          sizeText(usualHeapBytes) + ". More options has other sizes"));
    session.commands.on(Command::Worth, this, [this] { askWhatItIsWorth(session_); });
    connect(&session.queue, &RunQueue::stateChanged, this, &AnswerCard::offerToContinue);
    present(nullptr, {});
}

void AnswerCard::present(const Answer* answer, const QString& sentence) {
    const bool running = session_.report()->summary.state == RunState::Running;
    const bool hasParts = answer != nullptr;
    parts_ = hasParts ? answer->parts : std::vector<Answer::Part>();
    setLook(*headline_, hasParts ? "answer" : "headline");
    headline_->setText(hasParts ? oneLine(answer->headline) : sentence);
    const bool doubts = hasParts && !running && !answer->doubt.empty();
    setLook(*remark_, doubts ? "doubt" : "caveat");
    remark_->setText(hasParts
                         ? oneLine(joined({doubts ? answer->doubt : "", joined(answer->caveats, " ")}, " ")).left(400)
                         : QString());
    remark_->setVisible(!remark_->text().isEmpty());
    body_->setVisible(hasParts);
    load_->setVisible(hasParts && session_.commands[Command::CheckUnderLoad]->isEnabled());
    const Report& report = *session_.report();
    session_.commands[Command::CheckWithHeap]->setEnabled(!running && report.decision && report.answer &&
                                                          report.answer->dependsOnHeap);
    heap_->setVisible(hasParts && session_.commands[Command::CheckWithHeap]->isEnabled());
    session_.commands[Command::Worth]->setEnabled(!running && hasWorth(report));
    worth_->setVisible(hasParts && !report.decision && session_.commands[Command::Worth]->isEnabled());
    // A summary that is copied too early would name a codec that may yet lose.
    copy_->setVisible(!running || (hasParts && session_.report()->decision && answer->doubt.empty()));
    fitParts();
    offerToContinue();
}

void AnswerCard::checkWithHeap() {
    const Report& report = *session_.report();
    const Decision& decision = *report.decision;
    CodecPlan plan = std::get<CodecPlan>(report.plan);
    plan.heapBytes = usualHeapBytes;
    plan.baseline = decision.current;
    plan.engines = {decision.current};
    // A heap can reorder those that are close, and a decision to stay needs its nearest rival.
    for (const Candidate& each : decision.candidates) {
        if (each.series != decision.current && each.speedup &&
            (each.series == decision.pick || (each.tied && !each.isRuledOut()) ||
             (decision.pick == decision.current && plan.engines.size() == 1))) {
            plan.engines.push_back(each.series);
        }
    }
    plan.seed.reset();
    plan.study.clear();
    session_.choices.adoptFiles(report);
    session_.queue.add({.listed = session_.choices.files.checked()}, plan);
}

void AnswerCard::fitParts() {
    const int width = std::max(100, (this->width() - 30 - 2 * partGap) / 3 - 4);
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const auto& [title, text] = columns_[index];
        const Answer::Part part = index < parts_.size() ? parts_[index] : Answer::Part{"", {""}};
        text->ensurePolished();
        text->setFixedHeight(linesOfPart * text->fontMetrics().lineSpacing() + 2);
        text->setText(fitted(part.sentences, text->fontMetrics(), width));
        text->setToolTip(part.title.empty() ? QString() : tooltipHtml(oneLine(joined(part.sentences, " "))));
        title->setText(title->fontMetrics().elidedText(oneLine(part.title), Qt::ElideRight, width));
    }
}

void AnswerCard::offerToContinue() {
    const Report& report = *session_.report();
    const bool worthIt = isWorthContinuing(report);
    session_.commands[Command::Continue]->setEnabled(worthIt && !session_.queue.busy());
    continue_->setText(report.summary.state == RunState::Complete ? "Measure more" : "Interrupted: continue");
    // Near ties that cannot change a settled answer are left to the menu.
    continue_->setVisible(
        worthIt && !(report.summary.state == RunState::Complete && report.decision && report.decision->doubts.empty()));
}

void AnswerCard::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    fitParts();
}

}  // namespace jsongauge::ui
