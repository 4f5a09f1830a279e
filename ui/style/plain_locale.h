#pragma once

#include <QLocale>

#include <clocale>

namespace jsongauge::ui {

/// A QApplication adopts the user's locale, in which 1.5 may be "1,5" and "I" have no "i". Call this right after one
/// is made, so that numbers read and print as they do on the command line.
inline void usePlainLocale() {
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_CTYPE, "C.UTF-8");
    QLocale::setDefault(QLocale::c());
}

}  // namespace jsongauge::ui
