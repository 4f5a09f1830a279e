#include "ui/window/banner.h"

#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

Banner::Banner(Session& session)
    : text_(makeFittedText("Messages", 6)),
      dismiss_(session.commands.on(Command::DismissMessages, this, [this] { dismiss(); })) {
    setProperty("look", "banner");
    QHBoxLayout* row = makeRow({text_});
    row->addWidget(makeButton(dismiss_, "Dismiss", "link"), 0, Qt::AlignVCenter);
    row->setContentsMargins(10, 4, 10, 4);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&session, &Session::failed, this, &Banner::add);
    connect(&session.queue, &RunQueue::woke, this, &Banner::dismiss);
    dismiss();
}

void Banner::add(const QString& message) {
    if (!messages_.contains(message)) {
        QTextCursor end(text_->document());
        end.movePosition(QTextCursor::End);
        end.insertText(messages_.isEmpty() ? message : "\n" + message);
        messages_ << message;
    }
    dismiss_->setEnabled(true);
    show();
}

void Banner::dismiss() {
    messages_.clear();
    text_->clear();
    dismiss_->setEnabled(false);
    hide();
}

}  // namespace jsongauge::ui
