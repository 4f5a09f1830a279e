#pragma once

#include <QDir>

namespace jsongauge::ui {

/// Where the last export of any kind went, or else the home folder.
QDir exportFolder();
void rememberExportFolder(const QString& file);

/// A typed path, with the home folder in place of a leading "~".
QString withHome(const QString& path);

}  // namespace jsongauge::ui
