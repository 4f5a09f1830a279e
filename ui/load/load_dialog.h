#pragma once

#include <QDialog>
#include <QLabel>
#include <QTabBar>
#include <QTimer>

#include <optional>
#include <stop_token>

#include "ui/control/job_lane.h"
#include "ui/control/load_request.h"
#include "ui/load/traffic_form.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class EnginesForm;
class ServiceForm;

/// The form for a load test. Start is offered only for a plan that the workspace has just accepted.
class LoadDialog : public QDialog {
    Q_OBJECT

public:
    LoadDialog(Workspace& workspace, QWidget* parent);
    ~LoadDialog() override;

    void setEngines(const std::vector<EngineInfo>& engines);
    /// Checks just these. The first is the one in use today.
    void chooseEngines(const std::vector<std::string>& ids);
    /// Offers these as payloads.
    void setCorpora(std::vector<Corpus> corpora);
    /// Offers them as one workload, unless there are none.
    void setMix(std::vector<Corpus> files, std::vector<Weight> weights);
    /// Offers it as the type of a corpus, unless it is empty.
    void setGoType(const GoType& type);
    void setRequest(const LoadRequest& request);
    /// Throws InputError for a form that is incomplete.
    LoadRequest request() const;

signals:
    void requested(const jsongauge::ui::LoadRequest& request);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeWorkloadColumn();
    QLayout* makeServerColumn();
    void watchFields();
    void chooseWorkload(Workload workload, const std::optional<Corpus>& payload);
    Workload workload() const;
    std::optional<Corpus> payload() const;
    void formChanged();
    void estimate();
    void showVerdict(const QString& text, bool accepted);

    Workspace& workspace_;
    std::vector<Corpus> corpora_;
    std::vector<Corpus> mix_;
    std::vector<Weight> weights_;
    QComboBox* preset_ = makeComboBox("Preset");
    QComboBox* workload_ = makeComboBox("Workload");
    QCheckBox* served_ = makeCheckBox("served", "GET: the server encodes it");
    QCheckBox* posted_ = makeCheckBox("posted", "POST: the server decodes it");
    QCheckBox* typed_ = makeCheckBox("as your Go type", "");
    QCheckBox* generic_ =
        makeCheckBox("as generic values", "Otherwise each route of a mix gets structs, where the engines have them");
    GoType goType_;
    std::optional<TrafficForm> traffic_;
    QTabBar* servers_;
    EnginesForm* engines_;
    ServiceForm* service_;
    QLabel* verdict_;
    QPushButton* start_;
    /// Enter was pressed before the estimate came.
    bool startWhenAccepted_ = false;
    QTimer typingPause_;
    std::stop_source stop_;
    JobLane estimator_;
};

}  // namespace jsongauge::ui
