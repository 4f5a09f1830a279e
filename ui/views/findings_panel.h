#pragma once

#include <QFrame>
#include <QTextEdit>

#include <string>
#include <vector>

namespace jsongauge::ui {

/// The sentences that explain the result on show. Hidden while there are none.
class FindingsPanel : public QFrame {
public:
    FindingsPanel();

    void setFindings(const std::vector<std::string>& findings);

private:
    QTextEdit* text_;
};

}  // namespace jsongauge::ui
