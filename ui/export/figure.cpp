#include "ui/export/figure.h"

#include <QTextLayout>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/front_matter.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "ui/charts/chart.h"
#include "ui/charts/flame.h"
#include "ui/charts/imported_charts.h"
#include "ui/export/footnotes.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr int figureMargin = 24;
/// The charts bring some padding of their own.
constexpr int chartMargin = figureMargin - Chart::sidePadding;
constexpr int naturalRowHeight = 30;
constexpr int smallestRowHeight = 20;
constexpr std::size_t mostFindings = 3;

/// Wraps `text` to the width of `box`, from its top. Returns the height; a null painter only measures.
int paragraph(QPainter* painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color) {
    QTextLayout layout(text, font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    const int lineHeight = qRound(font.pixelSize() * 1.45);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.width());
        if (painter != nullptr) {
            drawLabel(*painter,
                      {box.left(), box.top() + height, box.width() + figureMargin, static_cast<double>(lineHeight)},
                      text.mid(line.textStart(), line.textLength()), font, color);
        }
        height += lineHeight;
    }
    layout.endLayout();
    return height;
}

QRectF textColumn(int width, int top) {
    return QRect(figureMargin, top, width - 2 * figureMargin, 1);
}

/// A group for each side, with only that result, since the footnotes are about what is drawn.
std::vector<Group> groupsOf(const Flame& flame) {
    std::vector<Group> groups;
    for (const Flame::Side& side : flame.sides) {
        const Group& whole = *std::ranges::find(flame.request.report->groups, side.result->cell.group, &Group::name);
        groups.push_back({.corpus = whole.corpus, .results = {*side.result}, .ranking = {0}});
    }
    return groups;
}

}  // namespace

Figure::Figure(const Report& report, const Group& group, const ImageOptions& options, const AxisViews& views)
    : theme_(Theme::of(options.dark)), bare_(options.bare), charts_(options.chart) {
    Subject subject = Subject::borrowing(report, group, options.p99LimitNs);
    const ChartTab& tab = tabOf(options.chart);
    if (!tab.applies(subject)) {
        throw InputError("run " + std::to_string(report.summary.id) + " has no " + options.chart +
                         " chart: that needs " + tab.needs);
    }
    if (&tab == &tabOf("flame")) {
        subject.flame =
            options.flame
                ? options.flame
                : std::make_shared<const Flame>(FlameRequest{.report = subject.report,
                                                             .result = profiledResults(group).front(),
                                                             .options = {.fromCodec = startsAtCodec(report)}});
    }
    caption_ = tab.caption(subject);
    charts_.setSubject(subject);
    for (const auto& [kind, chart] : charts_.members()) {
        chart->setTheme(theme_);
        if (const auto view = views.find(kind->name); view != views.end()) {
            chart->setView(view->second);
        } else if (options.logScale && kind->logAxis != LogAxis::Never) {
            chart->setView({.logScale = true});
        }
    }
    if (report.answer && &tab == &chartTabs().front() && !bare_) {
        // The traffic has all of a load group's name but its workload.
        const bool isLoad = report.summary.kind == RunKind::Load;
        const QString workload =
            joinParts({oneLine(report.summary.title), toQt(valueOf(group.parameters, parameter::op))});
        caption_.headline = joinParts({isLoad ? workload : caption_.title, caption_.conditions});
        caption_.title = oneLine(report.answer->headline);
        caption_.conditions = oneLine(joined({report.answer->doubt, joined(report.answer->caveats, " ")}, " "));
    }
    options.footnotes ? addFootnotes(subject) : notes_.append(oneLine(provenanceOf(report)));
    chooseSize(options);
}

Figure::Figure(std::unique_ptr<Chart> chart, Caption caption, QStringList notes, const ImageOptions& options)
    : theme_(Theme::of(options.dark)),
      bare_(options.bare),
      charts_(std::move(chart)),
      caption_(std::move(caption)),
      notes_(std::move(notes)) {
    charts_.members().front().chart->setTheme(theme_);
    chooseSize(options);
}

void Figure::addCredits(const Group& group) {
    for (const std::size_t index : group.ranking) {
        const Result& result = group.results[index];
        // Under load an engine has two series, and the user's own service has no engine.
        const QString name = oneLine(result.load() ? result.engine.id : result.cell.series);
        if (!name.isEmpty() && !isImported(group) && std::ranges::count(credits_, name, &Credit::series) == 0) {
            credits_.push_back({theme_.seriesColor(result), name,
                                joinParts({versionText(result.engine), oneLine(result.engine.caveat)})});
        }
    }
}

void Figure::addFootnotes(const Subject& subject) {
    const Report& report = *subject.report;
    const std::vector<Group> sides = subject.flame ? groupsOf(*subject.flame) : std::vector<Group>();
    std::vector<const Group*> groups = caption_.spanned;
    std::ranges::transform(sides, std::back_inserter(groups), [](const Group& side) { return &side; });
    if (groups.empty()) {
        groups.push_back(subject.group.get());
    }
    for (const Group* each : groups) {
        addCredits(*each);
    }
    notes_ = resultNotes(groups);
    caption_.findings.resize(std::min(caption_.findings.size(), mostFindings));
    std::ranges::transform(caption_.findings, std::back_inserter(notes_), oneLine);
    notes_ << runNotes(report) << corpusNote(groups);
    notes_.removeAll(QString());
    const RunSummary& run = report.summary;
    if (run.kind == RunKind::Import) {
        notes_ << joinParts({"Imported from " + oneLine(run.title), oneLine(formatMachine(report.machine)),
                             "unverified, and not interleaved"});
        return;
    }
    notes_ << joinParts({"Machine: " + oneLine(formatMachine(report.machine)),
                         oneLine("jsongauge " + valueOf(report.machine, machine::application)).trimmed(),
                         toQt(formatTime(run.startedUnixMs)),
                         run.state == RunState::Complete ? "" : "incomplete run (" + toQt(nameOf(run.state)) + ")"});
}

void Figure::chooseSize(const ImageOptions& options) {
    for (const int side : {options.width, options.height}) {
        if (side != 0 && (side < smallestSide || side > largestSide)) {
            throw InputError("an image's width and height must be from " + formatCount(smallestSide) + " to " +
                             formatCount(largestSide) + " pixels, not " + std::to_string(side));
        }
    }
    int count = 0;
    for (const ChartRow::Member& member : charts_.members()) {
        count += qRound(member.kind->weight);
    }
    const int least = charts_.leastWidth() + 2 * chartMargin;
    const int width = options.width > 0 ? options.width : std::clamp(least, 560 + 240 * count, largestSide);
    int canvasWidth =
        options.largeType ? std::max(least, 460 + 190 * count) : std::max({width, least, 320 + 230 * count});
    if (options.height == 0) {
        canvas_ = {canvasWidth, heightFor(canvasWidth, naturalRowHeight)};
        size_ = {width, qRound(static_cast<double>(canvas_.height()) * width / canvasWidth)};
        return;
    }
    size_ = {width, options.height};
    const auto canvasHeight = [&] { return qRound(static_cast<double>(options.height) * canvasWidth / width); };
    while (canvasHeight() < heightFor(canvasWidth, options.largeType ? naturalRowHeight - 4 : smallestRowHeight)) {
        canvasWidth += canvasWidth / 20;
    }
    canvas_ = {canvasWidth, canvasHeight()};
}

int Figure::heightFor(int width, int rowHeight) {
    charts_.arrange(width - 2 * chartMargin);
    return layOutHeader(nullptr, width) + charts_.heightFor(rowHeight) + layOutFooter(nullptr, width);
}

int Figure::layOutHeader(QPainter* painter, int width) const {
    if (bare_) {
        return 0;
    }
    int y = figureMargin - 6;
    y += paragraph(painter, textColumn(width, y), caption_.title, chartFont(19, true), theme_.text);
    y += paragraph(painter, textColumn(width, y), caption_.headline, chartFont(14), theme_.text);
    if (!caption_.conditions.isEmpty()) {
        y += 2 + paragraph(painter, textColumn(width, y + 2), caption_.conditions, chartFont(11), theme_.mutedText);
    }
    return y + 10;
}

int Figure::layOutFooter(QPainter* painter, int width) const {
    if (bare_) {
        return 0;
    }
    const QFont font = chartFont(10);
    int y = 8;
    if (painter != nullptr) {
        painter->fillRect(textColumn(width, y), theme_.border);
    }
    y += 10;

    double seriesWidth = 0;
    for (const Credit& credit : credits_) {
        seriesWidth = std::clamp(textWidth(credit.series, font), seriesWidth, 260.0);
    }
    const std::size_t columns = width >= 1000 ? 2 : 1;
    const std::size_t rows = (credits_.size() + columns - 1) / columns;
    const double columnWidth = textColumn(width, y).width() / static_cast<double>(columns);
    int bottom = y;
    int rowTop = y;
    for (std::size_t index = 0; index < credits_.size(); ++index) {
        const Credit& credit = credits_[index];
        const std::size_t column = index / rows;
        rowTop = index % rows == 0 ? y : rowTop;
        QRectF box(figureMargin + static_cast<double>(column) * columnWidth + 16, rowTop, seriesWidth, 15);
        if (painter != nullptr) {
            drawSwatch(*painter, {box.left() - 11, box.center().y()}, credit.color);
        }
        // In full, because the chart may have shortened it.
        const int nameHeight = paragraph(painter, box.adjusted(0, 0, 2, 0), credit.series, font, theme_.text);
        box = {box.right() + 10, box.top(), columnWidth - seriesWidth - 40, 1};
        rowTop += std::max(nameHeight, paragraph(painter, box, credit.version, font, theme_.mutedText));
        bottom = std::max(bottom, rowTop);
    }

    y = credits_.empty() ? y : bottom + 8;
    for (const QString& note : notes_) {
        y += paragraph(painter, textColumn(width, y), note, font, theme_.mutedText);
    }
    return y + figureMargin - 6;
}

void Figure::paint(QCPPainter& painter) {
    painter.fillRect(QRect({}, size_), theme_.surface);
    const double shrink = static_cast<double>(size_.width()) / canvas_.width();
    painter.scale(shrink, shrink);
    // Without this, QCustomPlot's thin lines would not grow with the scale.
    painter.setMode(QCPPainter::pmNonCosmetic);

    const int top = layOutHeader(&painter, canvas_.width());
    const int footerTop = canvas_.height() - layOutFooter(nullptr, canvas_.width());
    const std::vector<int> widths = charts_.arrange(canvas_.width() - 2 * chartMargin);
    int left = chartMargin;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        painter.save();
        painter.translate(left, top);
        charts_.members()[index].chart->toPainter(&painter, widths[index], footerTop - top);
        painter.restore();
        left += widths[index];
    }
    painter.translate(0, footerTop);
    painter.setRenderHint(QPainter::Antialiasing);
    layOutFooter(&painter, canvas_.width());
}

}  // namespace jsongauge::ui
