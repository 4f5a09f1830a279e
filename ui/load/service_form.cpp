#include "ui/load/service_form.h"

#include <QFileDialog>

#include "core/model/error.h"
#include "ui/style/text.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ServiceForm::ServiceForm() {
    // A refusal names the option of the command line.
    allowRemote_->setText(allowRemote_->text() + " (--allow-remote)");
    browse_->setAutoDefault(false);
    connect(browse_, &QPushButton::clicked, this, [this] {
        if (const QString file = QFileDialog::getOpenFileName(this, "Body of the Request"); !file.isEmpty()) {
            body_->setText(file);
        }
    });
    QFormLayout* form = makeFormLayout();
    form->addRow("&URLs", urls_);
    form->addRow("&Method", method_);
    form->addRow("&Headers", headers_);
    form->addRow("Body file", makeRow({body_, browse_}));
    form->addRow("ppro&f", pprof_);
    form->addRow(allowRemote_);
    form->addRow(allowWrites_);
    setLayout(form);
}

void ServiceForm::setService(const ServicePlan& service, const std::filesystem::path& bodyFile) {
    setLines(*urls_, service.urls);
    method_->setText(toQt(service.method));
    setLines(*headers_, service.headers);
    body_->setText(QFile::decodeName(bodyFile.c_str()));
    setLines(*pprof_, service.pprofUrls);
    forbidRemote();
}

void ServiceForm::setOwnRequest(bool own) {
    for (QWidget* field : std::initializer_list<QWidget*>{method_, body_, browse_}) {
        field->setEnabled(own);
    }
}

void ServiceForm::fill(LoadRequest& request) const {
    const bool own = request.plan.workload == Workload::Request;
    request.plan.service = {.urls = linesIn(*urls_),
                            .method = own ? method_->text().trimmed().toStdString() : std::string(),
                            .headers = linesIn(*headers_),
                            .pprofUrls = linesIn(*pprof_),
                            .allowRemote = allowRemote_->isChecked(),
                            .allowWrites = allowWrites_->isChecked()};
    request.bodyFile = toPath(own ? withHome(body_->text()) : QString());
    if (request.plan.service.urls.empty()) {
        throw InputError("Give the URL of your service.");
    }
}

}  // namespace jsongauge::ui
