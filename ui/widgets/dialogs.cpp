#include "ui/widgets/dialogs.h"

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

QDialog* makeDialog(QWidget& window, const QString& title, const QSize& size) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setAccessibleName(title);
    dialog->resize(size);
    return dialog;
}

QPushButton* makeDialogButton(const QString& text, bool primary) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(QString(text).remove('&'));
    button->setProperty("look", primary ? "primary" : "");
    button->setAutoDefault(primary);
    return button;
}

QLabel* openDialog(QDialog& dialog, QWidget* body, const QString& closing,
                   std::initializer_list<QPushButton*> buttons) {
    QLabel* problem = makeWrappingLabel("problem");
    problem->setAccessibleDescription("Problem");
    QPushButton* close = makeDialogButton(closing);
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::reject);
    QHBoxLayout* row = makeRow({problem, close});
    row->setStretch(0, 1);
    auto* whole = new QVBoxLayout(&dialog);
    whole->addWidget(body, 1);
    whole->addLayout(row);
    for (QPushButton* button : buttons) {
        row->addWidget(button);
        button->setDefault(button->autoDefault());
    }
    dialog.open();
    return problem;
}

}  // namespace jsongauge::ui
