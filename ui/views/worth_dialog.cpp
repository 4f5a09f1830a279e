#include "ui/views/worth_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

#include "core/analysis/report/decision/worth.h"
#include "core/analysis/report/words.h"
#include "core/workspace/service_profile.h"
#include "ui/style/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

class WorthForm : public QWidget {
public:
    explicit WorthForm(std::shared_ptr<const Report> report) : report_(std::move(report)) {
        rate_->setSpecialValueText("not known");
        rate_->set(std::optional(QSettings().value("serviceRate", 1000).toDouble()));
        words_->setAccessibleDescription("What it is worth");
        words_->setAlignment(Qt::AlignTop);
        words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        choose_->setAutoDefault(false);
        QFormLayout* form = makeFormLayout();
        form->addRow("Your service's &requests a second", rate_);
        form->addRow("Its CPU &profile", choose_);
        QVBoxLayout* column = makeColumn({words_}, 14);
        column->insertLayout(0, form);
        column->setStretch(1, 1);
        setLayout(column);
        connect(rate_, &QDoubleSpinBox::valueChanged, this, [this] {
            QSettings().setValue("serviceRate", rate_->value());
            say();
        });
        connect(choose_, &QPushButton::clicked, this, [this] { askForProfile(); });
        connect(&lane_, &JobLane::failed, words_, &QLabel::setText);
        say();
    }

    QString text() const { return words_->text(); }

private:
    void askForProfile() {
        const QString file = QFileDialog::getOpenFileName(this, "CPU Profile of Your Service");
        if (file.isEmpty()) {
            return;
        }
        lane_.add([this, file] {
            return [this, file, profile = std::make_shared<const Profile>(readServiceProfile(toPath(file), {}))] {
                profile_ = profile;
                choose_->setText(withoutMnemonic(QFileInfo(file).fileName()));
                say();
            };
        });
    }

    void say() {
        lane_.replace([this, rate = rate_->get<double>(), profile = profile_] {
            const Worth worth = worthOf(*report_, {rate, profile ? std::optional(*profile) : std::nullopt});
            return [this, text = toQt(jsongauge::joined(worth.sentences, "\n"))] { words_->setText(text); };
        });
    }

    std::shared_ptr<const Report> report_;
    std::shared_ptr<const Profile> profile_;
    OptionalNumber* rate_ = new OptionalNumber("Requests a second", 1, highestRate, 0);
    QPushButton* choose_ = new QPushButton("Choose a pprof file…");
    QLabel* words_ = makeWrappingLabel("");
    JobLane lane_;
};

}  // namespace

void askWhatItIsWorth(Session& session) {
    QDialog* dialog = makeDialog(session.window, "What It Is Worth", {640, 280});
    auto* form = new WorthForm(session.report());
    QPushButton* copy = makeDialogButton("&Copy");
    QObject::connect(copy, &QPushButton::clicked, form,
                     [form] { QGuiApplication::clipboard()->setText(form->text()); });
    openDialog(*dialog, form, "Close", {copy});
}

}  // namespace jsongauge::ui
