#include "ui/engines/engines_dialog.h"

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

EnginesDialog::EnginesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      log_(new TaskLog(workspace)),
      tabs_(makeTabBar("Engine pages")),
      list_(new EngineList(*log_)),
      variants_(new VariantForm(*log_,
                                [this](const std::vector<std::string>& engines) {
                                    accept();
                                    emit comparisonChosen(engines);
                                })),
      type_(new GoTypeForm(*log_,
                           [this](const GoType& type) {
                               accept();
                               emit goTypeChosen(type);
                           })),
      waiting_(makeLabel({}, "problem")) {
    setWindowTitle("Engines");
    for (const auto& [title, page] : {std::pair<const char*, QWidget*>{"All &engines", list_},
                                      {"Add a pr&ogram", new ProgramForm(*log_)},
                                      {"&Variants", variants_},
                                      {"Your &Go type", type_}}) {
        tabs_->addTab(title);
        pages_->addWidget(page);
    }
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(makeRow({tabs_, nullptr}));
    whole->addWidget(pages_, 2);
    whole->addWidget(log_, 1);
    whole->addLayout(makeRow({waiting_, nullptr, close_}));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(760, 600);

    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(close_, &QPushButton::clicked, this, &EnginesDialog::reject);
    connect(log_, &TaskLog::busyChanged, this, &EnginesDialog::enablePages);
    connect(log_, &TaskLog::enginesListed, this, &EnginesDialog::enginesListed);
    enablePages();
}

EnginesDialog::~EnginesDialog() {
    // Its job uses the pages.
    delete log_;
}

void EnginesDialog::openAt(Page page) {
    tabs_->setCurrentIndex(static_cast<int>(page));
    open();
    pages_->currentWidget()->setFocus();
}

void EnginesDialog::setEngines(const std::vector<EngineInfo>& engines) {
    list_->setEngines(engines);
    variants_->setEngines(engines);
}

void EnginesDialog::setMeasuring(bool measuring) {
    measuring_ = measuring;
    enablePages();
}

void EnginesDialog::reject() {
    if (log_->busy()) {
        log_->cancel();
    } else {
        QDialog::reject();
    }
}

void EnginesDialog::enablePages() {
    const bool wasEnabled = pages_->isEnabled();
    pages_->setEnabled(!log_->busy() && !measuring_);
    if (!wasEnabled && pages_->isEnabled()) {
        pages_->currentWidget()->setFocus();
    }
    waiting_->setText(measuring_ ? "A run is being measured. Engines can be changed when it ends." : "");
    close_->setText(log_->busy() ? "Cancel" : "Close");
}

}  // namespace jsongauge::ui
