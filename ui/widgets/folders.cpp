#include "ui/widgets/folders.h"

#include <QSettings>

namespace jsongauge::ui {

QDir exportFolder() {
    const QDir folder(QSettings().value("export/folder", QDir::homePath()).toString());
    return folder.exists() ? folder : QDir::home();
}

void rememberExportFolder(const QString& file) {
    QSettings().setValue("export/folder", QFileInfo(file).path());
}

QString withHome(const QString& path) {
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

}  // namespace jsongauge::ui
