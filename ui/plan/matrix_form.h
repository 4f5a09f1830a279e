#pragma once

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>

#include <cstdint>
#include <map>
#include <vector>

#include "core/model/plan.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// A popup with the plan's rarer choices: models, kinds of I/O, thread counts, sizes and the latency's tail.
class MatrixForm : public QFrame {
    Q_OBJECT

public:
    MatrixForm(const Menus& menus, QWidget* parent);

    /// Does nothing while there is a problem.
    void fill(CodecPlan& plan) const;
    /// Empty for the corpora as they are, and while there is a problem.
    std::vector<std::uint64_t> sizes() const;
    QString sizesText() const { return sizes_->text(); }
    /// Why these choices make no plan, or empty.
    QString problem() const;
    /// A few words on what is not as usual.
    QString summary() const;

    void setChoices(const CodecPlan& plan, const QString& sizes);
    /// Checks typed, and for a type of the user's nothing else. An empty one is inferred.
    void useGoType(const GoType& type);
    const GoType& goType() const { return goType_; }
    void popUpAt(const QWidget& anchor);

signals:
    void changed();

private:
    std::map<Model, QCheckBox*> models_;
    std::map<Io, QCheckBox*> ios_;
    QLineEdit* threads_ = new QLineEdit;
    QLineEdit* sizes_ = new QLineEdit;
    QCheckBox* tail_;
    QLabel* problem_;
    GoType goType_;
};

}  // namespace jsongauge::ui
