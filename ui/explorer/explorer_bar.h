#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include "ui/charts/flame.h"
#include "ui/charts/subject.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The explorer's choices: which profile, against which, and how it is shown.
class ExplorerBar : public QWidget {
    Q_OBJECT

public:
    explicit ExplorerBar(Session& session);

    /// Lists the group's profiles, and those of the whole run to compare with. The group must have one.
    /// Shows `series` where it has a profile, and keeps the other choices where they still apply.
    void setSubject(const Subject& subject, const std::string& series);
    /// Sets all that a link names, without a signal. `against` is a series of the same group, or any cell's label.
    void choose(const std::string& against, std::optional<CpuCategory> category);
    FlameRequest request() const;
    QString query() const { return search_->text(); }

signals:
    void seriesChosen(const std::string& series);
    /// Any other part of the request.
    void changed();
    void queryChanged(const QString& text);

private:
    void addCommands();
    void chooseAgainst(int index);
    void enablePerOperation();

    Subject subject_;
    /// In the order of the two lists. The first of `others_` is null.
    std::vector<const Result*> profiles_;
    std::vector<const Result*> others_;
    /// A series, which follows the group on show, or the label of a cell of another group.
    std::string againstName_;
    Session& session_;
    QComboBox* profile_;
    QComboBox* against_;
    QComboBox* category_;
    QCheckBox* bottomUp_;
    QCheckBox* perOperation_;
    QAction* compare_ = nullptr;
    QLineEdit* search_ = new QLineEdit;
};

}  // namespace jsongauge::ui
