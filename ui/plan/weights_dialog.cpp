#include "ui/plan/weights_dialog.h"

#include <QHeaderView>
#include <QTableWidget>

#include "core/analysis/report/units.h"
#include "ui/style/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr std::array<std::pair<int, Op>, 2> weightColumns{{{2, Op::Decode}, {3, Op::Encode}}};

QTableWidget* makeWeightTable(const Choices& choices) {
    const std::vector<Corpus> files = choices.files.all();
    auto* table = new QTableWidget(static_cast<int>(files.size()), 4);
    table->setAccessibleName("Files and weights");
    table->setHorizontalHeaderLabels({"File or route", "Size", "Decoded", "Encoded"});
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    for (int row = 0; row < table->rowCount(); ++row) {
        const CorpusInfo& file = files[row].info;
        table->setItem(row, 0, new QTableWidgetItem(oneLine(file.name)));
        table->item(row, 0)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        table->item(row, 0)->setData(Qt::CheckStateRole, choices.files.index(row).data(Qt::CheckStateRole));
        table->setItem(row, 1, new QTableWidgetItem(toQt(formatBytes(static_cast<double>(file.bytes)))));
        table->item(row, 1)->setFlags(Qt::ItemIsEnabled);
        for (const auto& [column, op] : weightColumns) {
            table->setItem(row, column, new QTableWidgetItem);
            table->item(row, column)->setData(Qt::EditRole, weightOf(choices.options().weights, file, op));
            if (file.route && file.route->op != op) {
                table->item(row, column)->setData(Qt::EditRole, QVariant());
                table->item(row, column)->setFlags(Qt::NoItemFlags);
            }
        }
    }
    // What a route is sent and what it replies are the same requests.
    QObject::connect(table, &QTableWidget::itemChanged, table, [table, files](const QTableWidgetItem* item) {
        const std::optional<RouteInfo>& route = files[item->row()].info.route;
        for (int row = 0; route && item->column() > 1 && row < table->rowCount(); ++row) {
            if (const std::optional<RouteInfo>& other = files[row].info.route; other && other->name == route->name) {
                table->item(row, weightColumns[other->op == Op::Decode ? 0 : 1].first)
                    ->setData(Qt::EditRole, item->data(Qt::EditRole));
            }
        }
    });
    return table;
}

void applyWeights(const QTableWidget& table, const std::vector<Corpus>& files, Choices& choices) {
    std::vector<Corpus> checked;
    std::vector<Weight> weights;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (table.item(row, 0)->checkState() == Qt::Checked) {
            checked.push_back(files[row]);
        }
        for (const auto& [column, op] : weightColumns) {
            if (const double times =
                    std::clamp(table.item(row, column)->data(Qt::EditRole).toDouble(), 0.0, largestWeight);
                times != weightOf({}, files[row].info, op)) {
                weights.push_back({files[row].info.name, op, times});
            }
        }
    }
    choices.files.choose(checked);
    choices.edit([&](CodecPlan& plan) { plan.weights = weights; });
}

}  // namespace

void weighFiles(Choices& choices, QWidget& window) {
    QDialog* dialog = makeDialog(window, "Files and Their Weights", {600, 320});
    QLabel* meaning = makeWrappingLabel("muted");
    meaning->setText(
        "How often does your program decode and encode each file, or serve each route? The answer goes by the total "
        "time, so only the "
        "proportions matter.");
    QTableWidget* table = makeWeightTable(choices);
    QPushButton* use = makeDialogButton("&Use These", true);
    QObject::connect(use, &QPushButton::clicked, dialog, [=, &choices, files = choices.files.all()] {
        // Ends an edit that is under way.
        use->setFocus();
        applyWeights(*table, files, choices);
        dialog->accept();
    });
    openDialog(*dialog, widgetOf(makeColumn({meaning, table})), "Cancel", {use});
}

}  // namespace jsongauge::ui
