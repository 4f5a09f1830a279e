#pragma once

#include <QPushButton>
#include <QWidget>

#include "ui/control/load_request.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

/// The user's own service. Nothing in it is ever written to the settings, since any field may hold a secret.
class ServiceForm : public QWidget {
public:
    ServiceForm();

    /// Never allows remote hosts or writes: that takes a click each time.
    void setService(const ServicePlan& service, const std::filesystem::path& bodyFile);
    void forbidRemote() {
        allowRemote_->setChecked(false);
        allowWrites_->setChecked(false);
    }
    /// Only the user's own request has a method and a body; a workload brings its own.
    void setOwnRequest(bool own);
    /// Throws InputError while there is no URL.
    void fill(LoadRequest& request) const;

private:
    QPlainTextEdit* urls_ = makeLines("URLs", "localhost:8080/orders, one a line. The first is the baseline");
    QLineEdit* method_ = makeLine("Method", "GET, or POST with a body");
    QPlainTextEdit* headers_ = makeLines("Headers", "Name: value, one a line. The values are never stored");
    QLineEdit* body_ = makeLine("Body file", "none");
    QPushButton* browse_ = new QPushButton("Browse…");
    QPlainTextEdit* pprof_ =
        makeLines("pprof addresses", "Optional, for the CPU share: each URL's net/http/pprof address");
    QCheckBox* allowRemote_ =
        makeCheckBox("Allow hosts that are not on loopback", "Only for a service that is yours and may take the load.");
    QCheckBox* allowWrites_ = makeCheckBox("Let a mix write (--allow-writes)",
                                           "Its POST, PUT, PATCH and DELETE requests are then sent again and again.");
};

}  // namespace jsongauge::ui
