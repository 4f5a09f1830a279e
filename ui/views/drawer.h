#pragma once

#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

#include "ui/charts/subject.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

class DetailsPanel;
class ResultTable;
class TextTable;

/// What lies folded under the charts: the table and details, the notes, and a study's published figures.
class Drawer : public QStackedWidget {
    Q_OBJECT

public:
    explicit Drawer(Session& session);

    /// The line that opens and closes it. The caller places it.
    QWidget* handle() const { return handle_; }
    void setSubject(const Subject& subject);
    void showResults();
    void fold();

signals:
    void followed(const jsongauge::FindingLink& link);

private:
    void addPage(Command command, const QString& title, QWidget* page);
    void follow();
    void showNotes(const Subject& subject);
    void showStudy(const StudyComparison& study);

    struct Page {
        QAction* action = nullptr;
        QToolButton* button = nullptr;
        QString title;
    };

    Session& session_;
    QWidget* handle_;
    std::vector<Page> pages_;
    ResultTable* table_;
    DetailsPanel* details_;
    QTextBrowser* notes_ = new QTextBrowser;
    TextTable* studyTable_;
    QTextEdit* about_ = new QTextEdit;
    std::vector<Finding> findings_;
    RunId run_ = 0;
};

}  // namespace jsongauge::ui
