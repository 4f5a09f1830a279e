#include "ui/widgets/fields.h"

#include <QRegularExpression>
#include <QTimer>

#include <cmath>

#include "core/model/error.h"
#include "core/model/method.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

OptionalNumber::OptionalNumber(const QString& name, double least, double most, int decimals, const QString& suffix) {
    setAccessibleName(name);
    setDecimals(decimals);
    setRange(least - std::pow(10.0, -decimals), most);
    setSingleStep(decimals > 0 ? 0.1 : 1);
    setSuffix(suffix);
    setSpecialValueText("automatic");
    setValue(minimum());
}

void OptionalNumber::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    // No digit can be typed into the word. This waits for the click that gave the focus.
    if (value() == minimum()) {
        QTimer::singleShot(0, this, &QAbstractSpinBox::selectAll);
    }
}

HeapField::HeapField() : OptionalNumber("Live heap", 1, static_cast<double>(largestHeapBytes) / 1e6, 0, " MB") {
    setSpecialValueText("none");
    setToolTip("What your service keeps in memory. Engines with a garbage collector then hold as much");
}

QLineEdit* makeLine(const QString& name, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setPlaceholderText(placeholder);
    return line;
}

QPlainTextEdit* makeLines(const QString& name, const QString& placeholder) {
    auto* lines = new QPlainTextEdit;
    lines->setAccessibleName(name);
    lines->setPlaceholderText(placeholder);
    lines->setTabChangesFocus(true);
    lines->setFixedHeight(3 * lines->fontMetrics().lineSpacing() + 14);
    return lines;
}

QCheckBox* makeCheckBox(const QString& text, const QString& tooltip) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setToolTip(tooltip);
    return box;
}

QComboBox* makeComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QFormLayout* makeFormLayout() {
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setSpacing(9);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

std::vector<double> numbersIn(const QLineEdit& line) {
    static const QRegularExpression separators("[,\\s]+");
    const std::string name = line.accessibleName().toStdString();
    std::vector<double> numbers;
    for (const QString& word : line.text().split(separators, Qt::SkipEmptyParts)) {
        bool valid = false;
        numbers.push_back(word.toDouble(&valid));
        if (!valid || !std::isfinite(numbers.back())) {
            throw InputError(name + ": '" + word.toStdString() + "' is not a number");
        }
    }
    if (numbers.empty()) {
        throw InputError(name + ": give a number, or several for a sweep");
    }
    return numbers;
}

std::vector<std::string> linesIn(const QPlainTextEdit& lines) {
    std::vector<std::string> texts;
    for (const QString& line : lines.toPlainText().split('\n')) {
        if (const QString text = line.trimmed(); !text.isEmpty()) {
            texts.push_back(text.toStdString());
        }
    }
    return texts;
}

void setLines(QPlainTextEdit& lines, const std::vector<std::string>& texts) {
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), toQt);
    lines.setPlainText(all.join('\n'));
}

}  // namespace jsongauge::ui
