// drag_source FILE: a small window at the screen's corner from which FILE can be dragged, as from a file manager.
// It says "ready", "dragging", "accepted" and then "dropped" or "refused" in the lines of the channel to its parent.

#include <QDrag>
#include <QGuiApplication>
#include <QMimeData>
#include <QRasterWindow>
#include <QUrl>

#include "core/system/child_process.h"
#include "core/system/files.h"

namespace {

void say(const std::string& word) {
    jsongauge::writeAll(jsongauge::ChildProcess::channelNumber, word + "\n");
}

class DragSource : public QRasterWindow {
protected:
    void paintEvent(QPaintEvent* /*event*/) override { say("ready"); }

    void mousePressEvent(QMouseEvent* /*event*/) override {
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(QGuiApplication::arguments().at(1))});
        auto* drag = new QDrag(this);
        drag->setMimeData(data);
        connect(drag, &QDrag::actionChanged, [](Qt::DropAction action) {
            if (action == Qt::CopyAction) {
                say("accepted");
            }
        });
        say("dragging");
        say(drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction) == Qt::CopyAction ? "dropped" : "refused");
    }
};

}  // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    DragSource window;
    window.setGeometry(0, 0, 60, 60);
    window.show();
    return QGuiApplication::exec();
}
