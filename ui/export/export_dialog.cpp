#include "ui/export/export_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QSettings>

#include "core/model/error.h"
#include "core/system/files.h"
#include "ui/charts/imported_charts.h"
#include "ui/export/figure.h"
#include "ui/style/text.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ExportDialog::ExportDialog(Subject subject, AxisViews views, const std::string& chart, QWidget* parent)
    : QDialog(parent),
      subject_(std::move(subject)),
      views_(std::move(views)),
      preview_(makeLabel({}, "card")),
      size_(makeLabel({}, "muted")),
      problem_(makeLabel({}, "problem")) {
    setWindowTitle("Export Image");
    preview_->setAccessibleName("Preview");
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setMinimumSize(400, 280);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    problem_->setWordWrap(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* copyButton = new QPushButton("&Copy to clipboard");
    auto* cancelButton = new QPushButton("Cancel");
    auto* saveButton = new QPushButton("&Save");
    saveButton->setProperty("look", "primary");
    connect(copyButton, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, &ExportDialog::save);

    QHBoxLayout* upper = makeRow({}, 14);
    upper->addWidget(preview_, 1);
    upper->addLayout(makeForm(chart));
    QHBoxLayout* buttons = makeRow({problem_, copyButton, cancelButton, saveButton});
    buttons->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(upper, 1);
    column->addLayout(makeFileRow());
    column->addLayout(buttons);
    saveButton->setDefault(true);

    previewDelay_.setSingleShot(true);
    previewDelay_.setInterval(60);
    connect(&previewDelay_, &QTimer::timeout, this, &ExportDialog::showPreview);
    connect(&writer_, &JobLane::failed, this, &ExportDialog::showProblem);
    resize(1000, 560);
    file_->setFocus();
}

QLayout* ExportDialog::makeForm(const std::string& chart) {
    chart_->addItem(isImported(*subject_.group) ? "Summary" : "All three", "all");
    if (tabOf("memory").applies(subject_)) {
        chart_->addItem("All of memory", "memory");
    }
    for (const ChartKind& kind : chartKinds()) {
        // The flame graph is offered as the explorer has built it.
        if (tabOf(kind.name).applies(subject_) && suits(kind.name, *subject_.group) &&
            (subject_.flame || kind.name != std::string_view("flame"))) {
            chart_->addItem(kind.title, kind.name);
        }
    }
    chart_->setCurrentIndex(chart_->findData(toQt(chart)));
    for (const ImageFormat& format : imageFormats()) {
        format_->addItem(format.name, format.extension);
    }
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(0, Figure::largestSide);
        side->setSingleStep(Figure::smallestSide);
        side->setSuffix(" px");
        side->setSpecialValueText("to fit");
        connect(side, &QSpinBox::valueChanged, this, [this] { previewDelay_.start(); });
    }
    scale_->setRange(0.5, 8);
    scale_->setSingleStep(0.5);
    scale_->setDecimals(1);
    scale_->setSuffix("×");

    const QSettings settings;
    format_->setCurrentText(settings.value("export/format").toString());
    width_->setValue(settings.value("export/width").toInt());
    height_->setValue(settings.value("export/height").toInt());
    scale_->setValue(settings.value("export/scale", ImageOptions().scale).toDouble());
    dark_->setChecked(Theme::current().dark);

    preset_->addItem("Any size");
    for (const ImagePreset& preset : imagePresets) {
        preset_->addItem(preset.title);
    }
    preset_->setCurrentText(settings.value("export/preset").toString());
    footnotes_->setChecked(settings.value("export/footnotes").toBool());
    connect(preset_, &QComboBox::currentIndexChanged, this, &ExportDialog::followPreset);
    connect(footnotes_, &QCheckBox::toggled, this, [this] { previewDelay_.start(); });
    connect(chart_, &QComboBox::currentIndexChanged, this, &ExportDialog::followChart);
    connect(format_, &QComboBox::currentIndexChanged, this, [this] { previewDelay_.start(); });
    connect(scale_, &QDoubleSpinBox::valueChanged, this, [this] { previewDelay_.start(); });
    connect(dark_, &QCheckBox::toggled, this, [this] { previewDelay_.start(); });
    connect(format_, &QComboBox::activated, this, &ExportDialog::followFormat);

    auto* form = new QFormLayout;
    form->addRow("Fo&r", preset_);
    form->addRow("Ch&art", chart_);
    form->addRow("F&ormat", format_);
    form->addRow("&Width", width_);
    form->addRow("&Height", height_);
    form->addRow("Sca&le", scale_);
    form->addRow(dark_);
    form->addRow(footnotes_);
    form->addRow(size_);
    return form;
}

QLayout* ExportDialog::makeFileRow() {
    file_->setText(exportFolder().filePath((offered_ = stem()) + format_->currentData().toString()));
    file_->selectAll();
    connect(file_, &QLineEdit::textChanged, this, &ExportDialog::followFileName);
    auto* label = new QLabel("&File");
    label->setBuddy(file_);
    auto* browseButton = new QPushButton("&Browse…");
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    return makeRow({label, file_, browseButton});
}

ImageOptions ExportDialog::options() const {
    return {.chart = chart_->currentData().toString().toStdString(),
            .width = width_->value(),
            .height = height_->value(),
            .scale = scale_->value(),
            .dark = dark_->isChecked(),
            .p99LimitNs = subject_.p99LimitNs,
            .flame = subject_.flame,
            .largeType = preset_->currentIndex() > 0,
            .footnotes = footnotes_->isChecked()};
}

QString ExportDialog::fileName() const {
    QString name = withHome(file_->text());
    if (QFileInfo(name).fileName().isEmpty()) {
        name += stem();
    }
    if (QFileInfo(name).suffix().isEmpty()) {
        name += format_->currentData().toString();
    }
    return exportFolder().absoluteFilePath(name);
}

QString ExportDialog::stem() const {
    static const QRegularExpression separators("[^\\p{L}\\p{N}_]+");
    const Report& report = *subject_.report;
    const QString chart = chart_->currentData().toString();
    const QStringList parts{"run", report.comparedWith() != nullptr ? QString::number(report.comparedWith()->id) : "",
                            QString::number(report.summary.id),
                            report.answer ? toQt(report.answer->language).replace('+', 'p') : "",
                            // The end of a long name has the operation.
                            toQt(subject_.group->name).right(80), chart == "all" ? "" : chart,
                            chart == "flame" && subject_.flame ? subject_.flame->title().left(60) : ""};
    return parts.join(' ').split(separators, Qt::SkipEmptyParts).join('-');
}

void ExportDialog::followPreset() {
    const int index = preset_->currentIndex() - 1;
    const ImagePreset preset = index < 0 ? ImagePreset() : imagePresets.at(index);
    width_->setValue(preset.width);
    height_->setValue(preset.height);
    if (const int first = chart_->findData("throughput"); index >= 0 && first >= 0 && chart_->currentData() == "all") {
        chart_->setCurrentIndex(first);
    }
    previewDelay_.start();
}

void ExportDialog::followChart() {
    // A name of the user's own stays.
    if (QFileInfo(file_->text()).completeBaseName() == std::exchange(offered_, stem())) {
        file_->setText(QFileInfo(file_->text()).dir().filePath(offered_ + format_->currentData().toString()));
    }
    previewDelay_.start();
}

void ExportDialog::followFormat() {
    file_->setText(toQt(toPath(file_->text()).replace_extension(toPath(format_->currentData().toString())).string()));
}

void ExportDialog::followFileName() {
    problem_->clear();
    if (const int index = format_->findData("." + QFileInfo(file_->text()).suffix().toLower()); index >= 0) {
        format_->setCurrentIndex(index);
    }
}

void ExportDialog::showPreview() {
    const bool raster = imageFormats()[format_->currentIndex()].raster;
    scale_->setEnabled(raster);
    try {
        Figure figure(*subject_.report, *subject_.group, options(), views_);
        const QSize room = figure.size().scaled(preview_->size() - QSize(8, 8), Qt::KeepAspectRatio);
        const double fit = std::min(1.0, static_cast<double>(room.width()) / figure.size().width());
        QImage image = renderImage(figure, fit * devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(QPixmap::fromImage(image));
        const QSize pixels = figure.size() * (raster ? scale_->value() : 1);
        size_->setText(busy() ? size_->text() : QString("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height()));
    } catch (const Error& error) {
        preview_->setText(toQt(error.what()));
        size_->clear();
    }
}

void ExportDialog::showProblem(const QString& message) {
    problem_->setText(message);
    previewDelay_.start();
}

void ExportDialog::browse() {
    const QString filter = format_->currentText() + " (*" + format_->currentData().toString() + ")";
    const QString name = QFileDialog::getSaveFileName(this, windowTitle(), fileName(), filter);
    if (!name.isEmpty()) {
        file_->setText(name);
        replaceable_ = name;
        save();
    }
}

bool ExportDialog::busy() const {
    return writer_.busy() || (pixels_ && pixels_->drawing());
}

void ExportDialog::drawPixels(BandedImage::Done done) {
    pixels_.emplace(std::make_unique<Figure>(*subject_.report, *subject_.group, options(), views_), scale_->value(),
                    std::move(done));
    size_->setText("Drawing…");
}

void ExportDialog::copy() {
    if (busy()) {
        return;
    }
    try {
        drawPixels([this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            emit announced("Copied the image");
            accept();
        });
    } catch (const Error& error) {
        showProblem(toQt(error.what()));
    }
}

void ExportDialog::save() {
    const QString name = fileName();
    if (busy()) {
        return;
    }
    if (QFileInfo::exists(name) && std::exchange(replaceable_, name) != name) {
        showProblem(QFileInfo(name).fileName() + " exists. Save again to replace it.");
        return;
    }
    try {
        if (const ImageFormat format = imageFormatOf(toPath(name)); format.raster) {
            drawPixels([this, name](QImage image) { write(name, pngEncoder(std::move(image))); });
        } else {
            Figure figure(*subject_.report, *subject_.group, options(), views_);
            write(name, format.draw(figure, scale_->value()));
        }
    } catch (const Error& error) {
        showProblem(toQt(error.what()));
    }
}

void ExportDialog::write(const QString& name, Encoder encode) {
    size_->setText("Saving…");
    writer_.add([this, name, encode = std::move(encode), stop = stop_.get_token()]() -> JobLane::Delivery {
        const QByteArray bytes = encode();
        if (stop.stop_requested()) {
            return {};
        }
        writeFileAtomically(toPath(name), bytes.toStdString());
        return [this, name] {
            QSettings settings;
            rememberExportFolder(name);
            settings.setValue("export/format", format_->currentText());
            settings.setValue("export/preset", preset_->currentText());
            settings.setValue("export/footnotes", footnotes_->isChecked());
            settings.setValue("export/width", width_->value());
            settings.setValue("export/height", height_->value());
            settings.setValue("export/scale", scale_->value());
            emit announced("Saved " + name);
            accept();
        };
    });
}

void ExportDialog::reject() {
    pixels_.reset();
    stop_.request_stop();
    // Deleting the dialog now would wait for the encoder, which can take seconds.
    if (writer_.busy() && testAttribute(Qt::WA_DeleteOnClose)) {
        setAttribute(Qt::WA_DeleteOnClose, false);
        connect(&writer_, &JobLane::finished, this, &QObject::deleteLater);
    }
    QDialog::reject();
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    previewDelay_.start();
}

}  // namespace jsongauge::ui
