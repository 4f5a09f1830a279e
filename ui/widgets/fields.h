#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <optional>
#include <string>
#include <vector>

namespace jsongauge::ui {

/// A number that may be left to the program, which its lowest step then says.
class OptionalNumber : public QDoubleSpinBox {
public:
    OptionalNumber(const QString& name, double least, double most, int decimals, const QString& suffix = {});

    template <typename Number>
    std::optional<Number> get() const {
        return value() == minimum() ? std::nullopt : std::optional(static_cast<Number>(value()));
    }

    template <typename Number>
    void set(const std::optional<Number>& number) {
        setValue(number ? static_cast<double>(*number) : minimum());
    }

protected:
    void focusInEvent(QFocusEvent* event) override;
};

/// The live heap of a run, in megabytes.
class HeapField : public OptionalNumber {
public:
    HeapField();

    std::uint64_t bytes() const { return static_cast<std::uint64_t>(get<double>().value_or(0) * 1e6); }
    void setBytes(std::uint64_t bytes) {
        set(bytes == 0 ? std::nullopt : std::optional(static_cast<double>(bytes) / 1e6));
    }
};

QLineEdit* makeLine(const QString& name, const QString& placeholder);
/// A few lines, which Tab leaves.
QPlainTextEdit* makeLines(const QString& name, const QString& placeholder);
QCheckBox* makeCheckBox(const QString& text, const QString& tooltip);
QComboBox* makeComboBox(const QString& name);
QFormLayout* makeFormLayout();

/// The numbers between commas or spaces. Throws InputError, which names the field, for anything else or for none.
std::vector<double> numbersIn(const QLineEdit& line);
/// The lines that are not blank.
std::vector<std::string> linesIn(const QPlainTextEdit& lines);
void setLines(QPlainTextEdit& lines, const std::vector<std::string>& texts);

template <typename Number>
void setNumbers(QLineEdit& line, const std::vector<Number>& numbers) {
    QStringList texts;
    for (const Number number : numbers) {
        texts << QString::number(static_cast<double>(number), 'g', 12);
    }
    line.setText(texts.join(", "));
}

}  // namespace jsongauge::ui
