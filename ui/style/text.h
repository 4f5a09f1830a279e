#pragma once

#include <QString>

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge::ui {

// File names, reasons and pointers come from users' files. These functions keep Qt from reading them as markup.

QString toQt(std::string_view utf8);
std::filesystem::path toPath(const QString& name);

/// With a visible sign in place of each line break and control character, which XML could not hold either.
QString oneLine(std::string_view utf8);
/// For a button, tab or menu entry, where "&" would mark a key.
QString withoutMnemonic(QString text);
/// HTML that shows `text` as it is.
QString literalHtml(const QString& text);

/// Labels and values, as plain text.
using Facts = std::vector<std::pair<QString, QString>>;

/// A table of the facts that have a value.
QString factsHtml(const Facts& facts);
QString tooltipHtml(const QString& title, const Facts& facts = {});

/// The parts that are not empty, with a dot between them.
QString joinParts(const QStringList& parts);

/// "12,500" or "0.25": all its digits, and no more.
QString plainNumber(double value);
QString durationOrDash(std::optional<double> nanoseconds);
/// "380 to 412", or a dash.
QString intervalText(const std::optional<Interval>& interval);
/// In the reader's words: "same values", "changes values", "failed".
QString verdictText(Verdict verdict);
/// "3.1×", "too close" or "about 2.3×". Empty without a comparison.
QString shortRatioText(const std::optional<Comparison>& comparison);
/// "changes values: REASON", "same values", or a dash for a cell that was not reached.
QString outcomeText(const Result& result);
/// The call against the baseline, "reference", or a dash. In an open loop it is about p99: "1.30× lower".
QString comparisonText(const Result& result);
/// The library, its version and the toolchain.
QString versionText(const EngineInfo& engine);

}  // namespace jsongauge::ui
