// paste_target FILE: saves the PNG that is on the clipboard, and fails if there is none.

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QMimeData>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
    const QByteArray png = offered != nullptr ? offered->data("image/png") : QByteArray();
    QFile file(QGuiApplication::arguments().at(1));
    return !png.isEmpty() && file.open(QIODevice::WriteOnly) && file.write(png) == png.size() ? 0 : 1;
}
