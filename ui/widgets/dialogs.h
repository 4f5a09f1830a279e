#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace jsongauge::ui {

/// As yet empty and closed. It deletes itself when it closes.
QDialog* makeDialog(QWidget& window, const QString& title, const QSize& size);

/// Enter presses the primary one.
QPushButton* makeDialogButton(const QString& text, bool primary = false);

/// Lays out `body` above `buttons` and one that closes the dialog. Returns a label there for what went wrong.
QLabel* openDialog(QDialog& dialog, QWidget* body, const QString& closing, std::initializer_list<QPushButton*> buttons);

}  // namespace jsongauge::ui
