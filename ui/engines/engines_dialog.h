#pragma once

#include <QDialog>
#include <QStackedWidget>
#include <QTabBar>

#include "ui/engines/engine_list.h"
#include "ui/engines/forms.h"

namespace jsongauge::ui {

/// Where the user adds, sets up, checks and removes engines, and names a Go type.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page { List, Program, Variants, Type };

    EnginesDialog(Workspace& workspace, QWidget* parent);
    ~EnginesDialog() override;

    void openAt(Page page);
    void setEngines(const std::vector<EngineInfo>& engines);
    void setGoType(const GoType& type, const std::vector<Corpus>& files) { type_->setType(type, files); }
    /// A build would disturb a measurement, so the pages wait for its end.
    void setMeasuring(bool measuring);
    /// Cancels the job if there is one, and otherwise closes.
    void reject() override;

signals:
    void enginesListed(const std::vector<jsongauge::EngineInfo>& engines);
    /// The baseline is the first.
    void comparisonChosen(const std::vector<std::string>& engines);
    void goTypeChosen(const jsongauge::GoType& type);

private:
    void enablePages();

    TaskLog* log_;
    QTabBar* tabs_;
    QStackedWidget* pages_ = new QStackedWidget;
    EngineList* list_;
    VariantForm* variants_;
    GoTypeForm* type_;
    QLabel* waiting_;
    QPushButton* close_ = new QPushButton;
    bool measuring_ = false;
};

}  // namespace jsongauge::ui
