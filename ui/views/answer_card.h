#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "ui/session/session.h"

namespace jsongauge::ui {

/// The answer, with its gain, what it does to the user's data, and why not the next codec. Without one, a sentence.
class AnswerCard : public QFrame {
public:
    explicit AnswerCard(Session& session);

    /// Where `answer` is null, it shows `sentence`.
    void present(const Answer* answer, const QString& sentence);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Column {
        QLabel* title = nullptr;
        QLabel* text = nullptr;
    };

    void fitParts();
    void offerToContinue();
    void checkWithHeap();

    Session& session_;
    QLabel* headline_;
    std::array<Column, 3> columns_;
    QWidget* body_;
    QLabel* remark_;
    QPushButton* copy_;
    QPushButton* load_;
    QPushButton* heap_;
    QPushButton* worth_;
    QPushButton* continue_;
    std::vector<Answer::Part> parts_;
};

}  // namespace jsongauge::ui
