#pragma once

#include <QDoubleSpinBox>
#include <QFrame>
#include <QLineEdit>

#include "ui/session/session.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

/// The whole form, under More options: the files, the engines, and all that a plan can say.
class PlanPanel : public QFrame {
public:
    explicit PlanPanel(Session& session);

private:
    QLayout* makeFileList();
    QLayout* makeEngineList();
    QLayout* makeOptions();
    /// A box for one value of one of the plan's lists.
    template <typename Choice>
    QCheckBox* makeChoice(Command command, const char* text, std::vector<Choice> CodecPlan::* list, Choice choice);
    void takeLists();
    void follow();

    Session& session_;
    Choices& choices_;
    QLineEdit* threads_;
    QLineEdit* sizes_;
    QDoubleSpinBox* budget_ = new QDoubleSpinBox;
    HeapField* heap_ = new HeapField;
    /// While it is set, the form and the choices do not answer each other.
    bool updating_ = false;
};

}  // namespace jsongauge::ui
