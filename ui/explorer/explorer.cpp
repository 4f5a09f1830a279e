#include "ui/explorer/explorer.h"

#include <QFileDialog>

#include "core/analysis/profile/write.h"
#include "core/system/files.h"
#include "ui/explorer/explorer_bar.h"
#include "ui/explorer/flame_graph.h"
#include "ui/explorer/function_view.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// A stored profile only ever grows, so its count of samples stands for its content.
std::string signatureOf(const FlameRequest& request, const Group& group) {
    std::vector<const Result*> results = profiledResults(group);
    results.insert(results.end(), {request.result, request.against});
    std::string text;
    for (const Result* result : results) {
        text += result != nullptr ? result->cell.label + '\n' + std::to_string(result->cpu->samples) + '\n' : "\n";
    }
    text += request.options.bottomUp ? "up " : "down ";
    text += request.perOperation ? "time " : "share ";
    return text + (request.options.category ? std::to_string(static_cast<int>(*request.options.category)) : "");
}

}  // namespace

Explorer::Explorer(Session& session)
    : session_(session),
      highlight_(session.highlight),
      menu_(session.commands[Menu::Explorer]),
      bar_(new ExplorerBar(session)),
      summary_(makeWrappingLabel("small")),
      graph_(new FlameGraph),
      table_(new FunctionView) {
    setAccessibleName("CPU explorer");
    summary_->setAccessibleDescription("Samples");
    summary_->setToolTip(
        "± is how far a share can be off at 95%, from the number of samples. Brackets hold 95% intervals.");
    QVBoxLayout* column = makeColumn({bar_, summary_}, 3);
    column->addWidget(makeSplitter("explorer", Qt::Vertical, graph_, table_, {270, 170}), 1);
    setLayout(column);

    session_.commands.on(Command::ZoomToFunction, this, [this] { graph_->zoomToPicked(); });
    session_.commands.on(Command::ZoomToCaller, this, [this] { graph_->zoomOut(); });
    session_.commands.on(Command::SaveProfile, this, [this] { askToSave(); });
    graph_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(graph_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { menu_.popup(graph_->mapToGlobal(position)); });
    enableCommands();

    connect(&highlight_, &Highlight::selectionChanged, this, [this] {
        if (subject_) {
            present(Subject(*subject_));
        }
    });
    connect(bar_, &ExplorerBar::seriesChosen, this, [this](const std::string& series) { highlight_.select(series); });
    connect(bar_, &ExplorerBar::changed, this, &Explorer::build);
    connect(bar_, &ExplorerBar::queryChanged, this, &Explorer::search);
    connect(graph_, &FlameGraph::functionChosen, table_, &FunctionView::select);
    connect(table_, &FunctionView::functionChosen, graph_, &FlameGraph::pick);
    connect(table_, &FunctionView::functionActivated, graph_, &FlameGraph::zoomToPicked);
    session.watch(builder_);
    session.watch(writer_);
    session.commands.on(Command::ResetZoom, this, [this] { graph_->zoomTo(CallTree::root); });
    session.commands.onToggle(Command::FillWindow, this, [this](bool filled) { table_->setHidden(filled); });
}

void Explorer::present(const Subject& subject) {
    if (std::exchange(run_, subject.report->summary.id) != subject.report->summary.id && !pending_) {
        prepareFor({});
    }
    subject_ = subject;
    // The engine list selects an engine, which under load stands for two series.
    const std::vector<const Result*> results = profiledResults(*subject.group);
    const auto selected =
        std::ranges::find_if(results, [&](const Result* each) { return highlight_.selects(each->cell.series); });
    enableCommands();
    bar_->setSubject(subject, selected != results.end() ? (*selected)->cell.series : "");
    build();
}

void Explorer::rest() {
    subject_.reset();
    enableCommands();
}

void Explorer::prepareFor(const FindingLink& link) {
    rest();
    builder_.replace([] { return nullptr; });
    built_.clear();
    pending_ = link;
    bar_->choose(link.against, link.category);
    graph_->clear();
    table_->setFigures(std::make_shared<FunctionFigures>());
    table_->setQuery({});
    table_->select(link.function);
    describe();
}

void Explorer::build() {
    if (!subject_) {
        return;
    }
    const FlameRequest request = bar_->request();
    if (const std::string signature = signatureOf(request, *subject_->group);
        std::exchange(built_, signature) == signature) {
        return;
    }
    builder_.replace([this, request, group = subject_->group, query = bar_->query(), function = table_->selected()] {
        Flame flame(request);
        flame.search(query);
        flame.pick(function);
        auto figures = std::make_shared<const FunctionFigures>(flame, *group);
        return [this, flame, figures] {
            graph_->setFlame(flame);
            graph_->search(bar_->query());
            table_->setFigures(figures);
            const std::optional<FindingLink> link = std::exchange(pending_, std::nullopt);
            if (link && link->category) {
                graph_->reveal(*link->category);
            }
            if (link && !link->function.empty()) {
                graph_->pick(link->function);
                table_->select(link->function);
            }
            describe();
        };
    });
}

void Explorer::search(const QString& text) {
    graph_->search(text);
    table_->setQuery(text);
    describe();
}

void Explorer::describe() {
    summary_->setText(graph_->flame() ? graph_->flame()->summary() : " ");
}

void Explorer::focusGraph() {
    graph_->setFocus();
}

std::shared_ptr<const Flame> Explorer::flame() const {
    return graph_->flame() ? std::make_shared<const Flame>(*graph_->flame()) : nullptr;
}

void Explorer::askToSave() {
    static const QRegularExpression separators("[^\\p{L}\\p{N}_.]+");
    const QString stem = toQt(bar_->request().result->cell.series).left(60).replace(separators, "-");
    auto* dialog = new QFileDialog(this, "Save the Profile", exportFolder().path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({"pprof (*.pprof *.pb.gz)", "Folded stacks (*.folded)"});
    dialog->setDefaultSuffix("pprof");
    dialog->selectFile(stem.endsWith(".pprof") ? stem : stem + ".pprof");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains(".folded") ? "folded" : "pprof");
    });
    connect(dialog, &QFileDialog::fileSelected, this, &Explorer::saveProfile);
    dialog->open();
}

void Explorer::saveProfile(const QString& file) {
    const ProfileWriter write = profileWriterFor(file.toStdString());
    if (write == nullptr) {
        emit session_.failed(file + ": a profile's name must end in .pprof, .pb.gz or .folded");
    } else if (subject_) {
        writer_.add([this, file, write, profile = bar_->request().result->profile] {
            writeFileAtomically(toPath(file), write(*profile));
            return [this, file] {
                rememberExportFolder(file);
                emit session_.announced("Saved " + file);
            };
        });
    }
}

void Explorer::enableCommands() {
    for (QAction* action : menu_.actions()) {
        action->setEnabled(subject_.has_value());
    }
}

}  // namespace jsongauge::ui
