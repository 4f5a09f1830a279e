// paste_target FILE: saves the clipboard's PNG, or for a .txt file its text, and fails if there is none.

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QMimeData>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QFile file(QGuiApplication::arguments().at(1));
    const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
    const char* type = file.fileName().endsWith(".txt") ? "text/plain" : "image/png";
    const QByteArray bytes = offered != nullptr ? offered->data(type) : QByteArray();
    return !bytes.isEmpty() && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? 0 : 1;
}
