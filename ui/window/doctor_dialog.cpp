#include "ui/window/doctor_dialog.h"

#include "core/analysis/report/units.h"
#include "core/workspace/doctor.h"
#include "ui/control/run_queue.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

QString paragraph(const std::string& text, const QColor& color) {
    return "<p style='margin:8px 0 0 1px; color:" + color.name() + "'>" + literalHtml(oneLine(text)) + "</p>";
}

/// All but the answer.
QString htmlOf(const Diagnosis& diagnosis) {
    const Theme& theme = Theme::current();
    Facts conditions;
    for (const Condition& each : diagnosis.conditions) {
        conditions.emplace_back(toQt(each.title), joinParts({oneLine(each.value), nameOf(each.level)}));
    }
    QString html = "<style>.label { color: " + theme.mutedText.name() + " }</style>" + factsHtml(conditions);
    for (std::size_t index = 1; index < diagnosis.findings.size(); ++index) {
        html += paragraph(diagnosis.findings[index], theme.text);
    }
    return html + paragraph(diagnosis.method, theme.mutedText) +
           paragraph(formatMachine(diagnosis.machine), theme.mutedText);
}

}  // namespace

DoctorDialog::DoctorDialog(Session& session)
    : QDialog(&session.window),
      workspace_(session.workspace),
      queue_(session.queue),
      answer_(makeWrappingLabel("headline")) {
    setWindowTitle("Doctor");
    setAccessibleName("Doctor");
    answer_->setAccessibleDescription("Doctor's answer");
    answer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    bar_->setAccessibleName("Doctor's progress");
    bar_->setRange(0, 50);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(8);
    text_->setAccessibleName("Diagnosis");
    text_->setReadOnly(true);
    text_->document()->setDocumentMargin(0);
    seconds_->setAccessibleName("Doctor's time");
    seconds_->setRange(1, 3600);
    seconds_->setValue(qRound(DoctorPlan().seconds));
    seconds_->setSuffix(" s");

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(answer_);
    column->addWidget(bar_);
    column->addWidget(text_, 1);
    column->addLayout(makeRow({again_, makeLabel("for", "muted"), seconds_, nullptr, close_}));
    close_->setDefault(true);
    resize(620, 320);

    connect(again_, &QPushButton::clicked, this, &DoctorDialog::start);
    connect(close_, &QPushButton::clicked, this, &DoctorDialog::reject);
    connect(&queue_, &RunQueue::stateChanged, this, [this] {
        // It was dropped while it waited.
        if (examining_ && !queue_.busy()) {
            setExamining(false);
            answer_->setText("The check was cancelled.");
        }
    });
    connect(&queue_, &RunQueue::progressed, this, [this](const Progress& progress) {
        // Every other measurement is stored, and so has a run.
        if (examining_ && progress.run == 0) {
            answer_->setText("Measuring an engine against itself…");
            bar_->setValue(qRound(progress.fraction * bar_->maximum()));
        }
    });
    session.commands.on(Command::Doctor, this, [this] {
        show();
        activateWindow();
        start();
    });
}

void DoctorDialog::reject() {
    stop_.request_stop();
    setExamining(false);
    QDialog::reject();
}

void DoctorDialog::start() {
    if (examining_) {
        return;
    }
    setExamining(true);
    answer_->setText(queue_.busy() ? "Waiting for the current run to end…" : "Starting…");
    text_->setPlainText(
        "Both sides run the same code, so any difference between them is this machine's noise. Leave it as busy as it "
        "would be during a run.");
    stop_ = {};
    queue_.add([this, plan = DoctorPlan{.seconds = static_cast<double>(seconds_->value())}, own = stop_](
                   const ProgressListener& listener, const std::stop_token& stop) -> JobLane::Delivery {
        std::stop_source either;
        const auto cancel = [&] { either.request_stop(); };
        const std::stop_callback byQueue(stop, cancel);
        const std::stop_callback byDialog(own.get_token(), cancel);
        JobLane::Delivery tell;
        try {
            const Diagnosis diagnosis = diagnose(compareWithItself(workspace_, plan, listener, either.get_token()));
            tell = [this, diagnosis] { present(diagnosis); };
        } catch (const Cancelled&) {
            tell = [this] { answer_->setText("The check was cancelled."); };
        } catch (const std::exception& error) {
            tell = [this, cause = oneLine(error.what())] { answer_->setText("The check failed: " + cause); };
        }
        return [this, own, tell] {
            // A later check may have taken this one's place.
            if (!own.stop_requested()) {
                setExamining(false);
                tell();
            }
        };
    });
}

void DoctorDialog::setExamining(bool examining) {
    examining_ = examining;
    bar_->setValue(0);
    bar_->setVisible(examining);
    close_->setText(examining ? "Cancel" : "Close");
    close_->setFocus();
    again_->setEnabled(!examining);
    seconds_->setEnabled(!examining);
}

void DoctorDialog::present(const Diagnosis& diagnosis) {
    answer_->setText(oneLine(diagnosis.findings.front()));
    text_->setHtml(htmlOf(diagnosis));
}

}  // namespace jsongauge::ui
