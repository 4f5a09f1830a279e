#include "ui/style/text.h"

#include <QFile>
#include <QLocale>
#include <QStringList>

#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/style/load_text.h"

namespace jsongauge::ui {

namespace {

bool isClose(const Comparison& comparison) {
    return comparison.speedup.interval &&
           std::max(comparison.speedup.median, 1 / comparison.speedup.median) <= findings::clearGap;
}

}  // namespace

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::filesystem::path toPath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

QString oneLine(std::string_view utf8) {
    QString text = toQt(utf8);
    for (QChar& character : text) {
        if (character == u'\n' || character == QChar::LineSeparator || character == QChar::ParagraphSeparator) {
            character = u'↵';
        } else if (character == u'\t') {
            character = u'⇥';
        } else if (character.category() == QChar::Other_Control || character.isNonCharacter()) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QString literalHtml(const QString& text) {
    return "<span style='white-space:pre-wrap'>" + text.toHtmlEscaped().replace('\n', "<br>") + "</span>";
}

QString factsHtml(const Facts& facts) {
    QString rows;
    for (const auto& [label, value] : facts) {
        if (!value.isEmpty()) {
            rows += "<tr><td class='label' style='white-space:nowrap; padding-right:10px'>" + label.toHtmlEscaped() +
                    "</td><td>" + literalHtml(value) + "</td></tr>";
        }
    }
    return rows.isEmpty() ? rows : "<table cellspacing='0' cellpadding='1'>" + rows + "</table>";
}

QString tooltipHtml(const QString& title, const Facts& facts) {
    const QString table = factsHtml(facts);
    return "<qt>" + (table.isEmpty() ? literalHtml(title) : "<b>" + literalHtml(title) + "</b>" + table) + "</qt>";
}

QString joinParts(const QStringList& parts) {
    QStringList present = parts;
    present.removeAll(QString());
    return present.join(" · ");
}

QString plainNumber(double value) {
    return QLocale(QLocale::English).toString(value, 'g', 10);
}

QString durationOrDash(std::optional<double> nanoseconds) {
    return toQt(nanoseconds ? formatDuration(*nanoseconds) : dash);
}

QString intervalText(const std::optional<Interval>& interval) {
    return toQt(interval ? formatNumber(interval->low) + " to " + formatNumber(interval->high) : dash);
}

QString verdictText(Verdict verdict) {
    return verdict == Verdict::Exact   ? "same values"
           : verdict == Verdict::Lossy ? "changes values"
                                       : toQt(nameOf(verdict));
}

QString shortRatioText(const std::optional<Comparison>& comparison) {
    if (!comparison) {
        return {};
    }
    const QString gain = toQt(formatGain(comparison->speedup.median));
    return comparison->call == Call::Same         ? "same"
           : comparison->call != Call::Unresolved ? gain
           : isClose(*comparison)                 ? "too close"
                                                  : "about " + gain;
}

QString outcomeText(const Result& result) {
    if (!result.outcome) {
        return dash;
    }
    const QString verdict = verdictText(result.outcome->verdict);
    return result.outcome->reason.text().empty() ? verdict : verdict + ": " + toQt(result.outcome->reason.text());
}

QString comparisonText(const Result& result) {
    if (result.isBaseline || !result.vsBaseline) {
        return result.isBaseline ? "reference" : dash;
    }
    const Comparison& comparison = *result.vsBaseline;
    const bool open = comparison.call == Call::Unresolved;
    if (open && isClose(comparison)) {
        return "too close to call";
    }
    if (comparison.call != Call::Same && rankedByP99(result)) {
        return (open ? "about " : "") + p99Ratio(comparison);
    }
    return toQt(open ? "about " + formatRatio(comparison.speedup.median) : formatComparison(comparison));
}

QString versionText(const EngineInfo& engine) {
    // A standard library's version is its toolchain's.
    const bool repeats = engine.version.starts_with(engine.toolchain);
    return joinParts(
        {oneLine(engine.library + " " + engine.version).trimmed(), repeats ? "" : oneLine(engine.toolchain)});
}

}  // namespace jsongauge::ui
