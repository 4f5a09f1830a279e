#include "ui/views/findings_panel.h"

#include <QScrollBar>

#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

FindingsPanel::FindingsPanel() : text_(makeFittedText("Findings", 3)) {
    setProperty("look", "findings");
    QHBoxLayout* row = makeRow({text_});
    row->setContentsMargins(7, 1, 2, 1);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void FindingsPanel::setFindings(const std::vector<std::string>& findings) {
    QStringList lines;
    for (const std::string& finding : findings) {
        lines << (findings.size() > 1 ? "• " : "") + oneLine(finding);
    }
    // A live run must not take the reader's place or selection away.
    if (const QString text = lines.join('\n'); text != text_->toPlainText()) {
        const int place = text_->verticalScrollBar()->value();
        text_->setPlainText(text);
        text_->verticalScrollBar()->setValue(place);
    }
    setVisible(!findings.empty());
}

}  // namespace jsongauge::ui
