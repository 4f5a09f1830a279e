#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "ui/control/forecaster.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The question in one line, and the buttons that measure it and export its answer.
class QuestionBar : public QWidget {
public:
    explicit QuestionBar(Session& session);

private:
    void addCommands();
    void offerLanguages();
    void chooseModel(int index);
    void follow();
    void followModel();
    void showForecast(double seconds, const QString& remark);
    void enableCommands();

    Session& session_;
    Choices& choices_;
    QComboBox* language_;
    QComboBox* current_;
    QComboBox* model_;
    QPushButton* files_;
    QPushButton* measure_;
    QPushButton* cancel_;
    QLabel* remark_;
    std::vector<std::string> languages_;
    bool refused_ = false;
    Forecaster forecaster_;
};

}  // namespace jsongauge::ui
