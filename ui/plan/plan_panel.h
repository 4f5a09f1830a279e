#pragma once

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QListView>
#include <QPushButton>
#include <QWidget>

#include <map>

#include "core/analysis/report/report.h"
#include "ui/charts/highlight.h"
#include "ui/models/corpus_model.h"
#include "ui/models/engine_model.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class MatrixForm;

/// What the next run measures: the corpora, the engines and the options.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    PlanPanel(const Menus& menus, Highlight& highlight);

    CorpusModel& corpora() { return corpora_; }
    EngineModel& engines() { return engines_; }

    /// Absent while no engine or no operation is checked, or the form has a problem.
    std::optional<CodecPlan> plan() const;
    /// Why there is no plan, or empty.
    QString problem() const;
    /// What to scale the corpora to; empty for as they are.
    std::vector<std::uint64_t> sizes() const;
    /// The type of typed cells; empty for an inferred one.
    const GoType& goType() const;
    void useGoType(const GoType& type);
    /// Sets everything so that Run repeats that codec run.
    void adopt(const Report& report);
    /// Goes back to what the user last chose, here or before a restart. Looking at an old run is not a choice.
    void restoreChoices();

signals:
    void changed();
    /// The user changed what is checked, or an option.
    void edited();

private:
    QWidget* makeCorpusList(const Menus& menus);
    QWidget* makeOptions(const Menus& menus);
    void setPlan(const CodecPlan& plan, const QString& sizes);
    void forgetStudy();
    void rememberChoices();

    CorpusModel corpora_;
    EngineModel engines_;
    std::map<Op, QCheckBox*> operations_;
    QDoubleSpinBox* budget_ = new QDoubleSpinBox;
    MatrixForm* matrix_ = nullptr;
    /// Of a reopened study, until the user changes anything.
    std::string study_;
    std::vector<Properties> only_;
    bool settingPlan_ = false;
    bool adopted_ = false;
};

}  // namespace jsongauge::ui
