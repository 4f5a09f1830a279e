#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

#include <stop_token>

#include "ui/charts/chart_list.h"
#include "ui/control/job_lane.h"
#include "ui/export/banded_image.h"
#include "ui/export/image_export.h"
#include "ui/export/image_formats.h"

namespace jsongauge::ui {

/// Saves or copies an image of the charts, with a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `subject` and `views` are what the window showed when the dialog opened.
    ExportDialog(Subject subject, AxisViews views, const std::string& chart, QWidget* parent);

    /// Abandons an image that is not written yet.
    void reject() override;

signals:
    void announced(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeForm(const std::string& chart);
    QLayout* makeFileRow();
    ImageOptions options() const;
    /// The typed name as an absolute path, with the format's extension if it has none.
    QString fileName() const;
    /// Says which run, group and chart it is.
    QString stem() const;
    void followPreset();
    void followChart();
    void followFormat();
    void followFileName();
    void showPreview();
    void showProblem(const QString& message);
    void browse();
    void copy();
    void save();
    bool busy() const;
    /// Throws Error, or starts drawing.
    void drawPixels(BandedImage::Done done);
    void write(const QString& name, Encoder encode);

    Subject subject_;
    AxisViews views_;
    QComboBox* chart_ = new QComboBox;
    QComboBox* preset_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QDoubleSpinBox* scale_ = new QDoubleSpinBox;
    QCheckBox* dark_ = new QCheckBox("&Dark background");
    QCheckBox* footnotes_ = new QCheckBox("Versions and foot&notes");
    QLineEdit* file_ = new QLineEdit;
    QLabel* preview_;
    QLabel* size_;
    QLabel* problem_;
    /// A file that the user has agreed to replace.
    QString replaceable_;
    /// The stem that was last offered.
    QString offered_;
    QTimer previewDelay_;
    std::optional<BandedImage> pixels_;
    std::stop_source stop_;
    JobLane writer_;
};

}  // namespace jsongauge::ui
