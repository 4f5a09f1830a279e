#include "ui/views/behaviour_view.h"

#include <QEvent>
#include <QHeaderView>

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int probeColumnWidth = 200;

/// The first entry is "any engine".
std::optional<std::size_t> engineIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional<std::size_t>(box.currentIndex() - 1) : std::nullopt;
}

QString answerOf(const ProbeResult& square) {
    return toQt(nameOf(square.outcome)) + (square.reason.empty() ? "" : ": " + toQt(square.reason));
}

QString htmlOf(const BehaviourMatrix& matrix, const BehaviourRow& row, std::size_t engine, std::size_t reference) {
    const ProbeInfo& probe = row.probe;
    Facts facts{{"Input", probe.input.empty() ? "(empty)" : toQt(probe.input)},
                {"Decoded into", toQt(probe.goType)},
                {"Unchanged is", toQt(probe.unchanged)}};
    const auto describe = [&](std::size_t column) {
        const std::optional<ProbeResult>& square = row.squares[column];
        facts.emplace_back(oneLine(matrix.engines[column]), square ? answerOf(*square) : "not run");
        facts.emplace_back("Came back", square ? toQt(square->returned) : QString());
    };
    describe(engine);
    if (row.differs(engine, reference)) {
        describe(reference);
    }
    if (!matrix.scores.empty()) {
        facts.emplace_back("Score of " + oneLine(matrix.engines[engine]), scoreText(matrix.scores[engine]));
    }
    return "<style>.label { color: " + Theme::current().mutedText.name() + " }</style><b>" +
           literalHtml(joinParts({toQt(probe.title), toQt(nameOf(probe.op))})) + "</b>" + factsHtml(facts);
}

}  // namespace

BehaviourView::BehaviourView(Session& session)
    : session_(session),
      headline_(makeLabel({}, "headline")),
      findings_(makeFittedText("Findings", 3)),
      onlyDifferences_(session_.commands.checkBox(Command::OnlyDifferences, "Only the rows where")),
      count_(makeLabel({}, "muted")) {
    headline_->setWordWrap(true);
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    onlyDifferences_->setAccessibleName("Only the rows that differ");
    one_->setAccessibleName("One engine");
    other_->setAccessibleName("The other engine");
    count_->setAccessibleDescription("Rows on show");
    square_->setAccessibleName("Selected square");
    square_->setProperty("look", "card");
    square_->setReadOnly(true);
    setUpTable();

    QVBoxLayout* column = makeColumn({headline_, findings_});
    column->addLayout(makeRow({onlyDifferences_, one_, makeLabel("differs from"), other_, nullptr, count_}));
    column->addWidget(makeSplitter("behaviour", Qt::Vertical, table_, square_, {420, 130}), 1);
    setLayout(column);

    connect(onlyDifferences_, &QCheckBox::toggled, this, &BehaviourView::applyFilter);
    for (QComboBox* box : {one_, other_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, [this] {
            onlyDifferences_->setChecked(true);
            applyFilter();
        });
    }
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &BehaviourView::showSquare);
    connect(&session, &Session::reportChanged, this, [this] { setReport(session_.report()); });
    setReport(session.report());
}

void BehaviourView::setUpTable() {
    table_->setModel(&filter_);
    table_->setAccessibleName("Behaviour");
    table_->setProperty("look", "matrix");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setCornerButtonEnabled(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    table_->verticalHeader()->setFixedWidth(probeColumnWidth);
    table_->verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    table_->verticalHeader()->setMinimumSectionSize(itemHeight);
    table_->verticalHeader()->setDefaultSectionSize(itemHeight);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
    }
}

void BehaviourView::setReport(const std::shared_ptr<const Report>& report) {
    const std::vector<std::string> enginesBefore = model_.matrix().engines;
    model_.setMatrix(report->behaviour() ? std::shared_ptr<const BehaviourMatrix>(report, report->behaviour())
                                         : std::make_shared<const BehaviourMatrix>());
    session_.commands[Command::OnlyDifferences]->setEnabled(report->behaviour() != nullptr);
    if (!report->behaviour()) {
        return;
    }
    const std::vector<std::string> findings = findingsOf(model_.matrix());
    headline_->setText(findings.empty() ? "No probe has an outcome yet." : oneLine(findings.front()));
    QStringList rest;
    std::ranges::transform(findings, std::back_inserter(rest), oneLine);
    // A live run must not take the reader's place or selection away.
    if (const QString text = rest.mid(1).join('\n'); text != findings_->toPlainText()) {
        findings_->setPlainText(text);
    }
    findings_->setVisible(rest.size() > 1);
    if (enginesBefore != model_.matrix().engines) {
        offerEngines();
    }
    fitColumns();
    applyFilter();
}

void BehaviourView::offerEngines() {
    for (QComboBox* box : {one_, other_}) {
        const QString before = box->currentText();
        box->clear();
        box->addItem("any engine");
        for (const std::string& engine : model_.matrix().engines) {
            box->addItem(oneLine(engine));
        }
        box->setCurrentText(before);
    }
}

void BehaviourView::fitColumns() {
    table_->ensurePolished();
    const QFontMetrics metrics = table_->fontMetrics();
    const int word = metrics.horizontalAdvance(toQt(nameOf(ProbeOutcome::Accepted))) + 8;
    const int roomy = model_.columnCount() <= 8 ? 96 : 0;
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QString title = filter_.headerData(column, Qt::Horizontal).toString();
        table_->setColumnWidth(column, std::max({word, roomy, metrics.size(0, title).width() + 10}));
    }
}

void BehaviourView::applyFilter() {
    filter_.setPair(onlyDifferences_->isChecked() ? std::optional(EnginePair{engineIn(*one_), engineIn(*other_)})
                                                  : std::nullopt);
    const QString all = toQt(formatCount(model_.rowCount(), model_.matrix().scores.empty() ? "probe" : "file"));
    count_->setText(onlyDifferences_->isChecked() ? toQt(formatCount(filter_.rowCount())) + " of " + all : all);
    showSquare();
}

void BehaviourView::showSquare() {
    const BehaviourMatrix& matrix = model_.matrix();
    const QModelIndex index = filter_.mapToSource(table_->currentIndex());
    QString html = "Select a square to see its input and what came back.";
    if (index.isValid()) {
        const auto engine = static_cast<std::size_t>(index.column());
        // Beside it stands the other engine of the chosen pair, or else the baseline.
        const std::optional<std::size_t> partner = engineIn(engineIn(*one_) == engine ? *other_ : *one_);
        const std::size_t reference = partner && *partner < matrix.engines.size() ? *partner : matrix.baseline;
        html = htmlOf(matrix, matrix.rows[index.row()], engine, reference);
    }
    if (std::exchange(html_, html) != html) {
        square_->setHtml(html);
    }
}

void BehaviourView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && layout() != nullptr) {
        showSquare();
    }
    QWidget::changeEvent(event);
}

}  // namespace jsongauge::ui
