#include "ui/engines/forms.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QProcess>

#include "core/analysis/report/units.h"
#include "core/engines/variant.h"
#include "core/workspace/own_engines.h"
#include "ui/control/inputs.h"
#include "ui/engines/engine_list.h"
#include "ui/style/text.h"
#include "ui/widgets/folders.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// As QProcess::splitCommand reads it back.
QString commandText(const std::vector<std::string>& command) {
    QStringList words;
    for (const std::string& word : command) {
        const QString escaped = toQt(word).replace('"', R"(""")");
        words << (escaped.contains(' ') ? '"' + escaped + '"' : escaped);
    }
    return words.join(' ');
}

}  // namespace

EngineForm::EngineForm(TaskLog& log, const QString& introduction) : log_(log), buttons_(makeRow({nullptr})) {
    QLabel* words = makeWrappingLabel("muted");
    words->setText(introduction);
    QVBoxLayout* column = makeColumn({words}, 10);
    column->addLayout(fields_);
    column->addStretch();
    column->addLayout(buttons_);
    setLayout(column);
}

void EngineForm::addButton(const QString& text, const std::function<void()>& press) {
    if (primary_ != nullptr) {
        primary_->setProperty("look", "");
    }
    primary_ = new QPushButton(text);
    primary_->setAccessibleName(QString(text).remove('&'));
    primary_->setProperty("look", "primary");
    buttons_->addWidget(primary_);
    connect(primary_, &QPushButton::clicked, this, press);
}

void EngineForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        primary_->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

ProgramForm::ProgramForm(TaskLog& log)
    : EngineForm(log,
                 "Any program that speaks the engine protocol can be measured. It runs with your rights, now and "
                 "whenever jsongauge starts.") {
    fields().addRow("&Id", id_);
    fields().addRow("&Command", command_);
    fields().addRow("E&nvironment", environment_);
    addButton("Read a &manifest…", [this] { readManifestFile(); });
    addButton("&Add and check", [this] { add(); });
    setFocusProxy(id_);
}

void ProgramForm::readManifestFile() {
    const QString file = QFileDialog::getOpenFileName(this, "Read a Manifest", {}, "JSON (*.json);;All files (*)");
    if (file.isEmpty()) {
        return;
    }
    log().start([this, path = toPath(file)](Workspace&, const Task&) {
        const Manifest manifest = readManifest(path);
        if (manifest.command.empty()) {
            throw InputError(path.string() + ": it names no command");
        }
        return [this, manifest] {
            id_->setText(toQt(manifest.id));
            command_->setText(commandText(manifest.command));
            environment_->clear();
            for (const auto& [name, value] : manifest.environment) {
                environment_->appendPlainText(toQt(name) + "=" + toQt(value));
            }
        };
    });
}

void ProgramForm::add() {
    Manifest typed{.id = id_->text().trimmed().toStdString()};
    for (const QString& word : QProcess::splitCommand(command_->text())) {
        typed.command.push_back(withHome(word).toStdString());
    }
    log().start([this, typed, entries = linesIn(*environment_)](Workspace& workspace, const Task& task) {
        if (typed.id.empty() || typed.command.empty()) {
            throw InputError("Give an id and a command.");
        }
        Manifest manifest = typed;
        manifest.environment = environmentOf(entries);
        anchorPaths(manifest, std::filesystem::current_path());
        addEngine(workspace, manifest, task);
        task.listener({.notice = "Added " + manifest.id + "."});
        return checkJob(log(), manifest.id)(workspace, task);
    });
}

VariantForm::VariantForm(TaskLog& log, std::function<void(const std::vector<std::string>&)> compare)
    : EngineForm(log,
                 "Each line is a variant: a version (v0.10.5, latest), a checkout (~/src/go-json), a Go toolchain "
                 "(go1.26.8) or a setting (GOGC=400, LD_PRELOAD=libjemalloc.so.2). Join several changes with @."),
      compare_(std::move(compare)) {
    fields().addRow("E&ngine", base_);
    fields().addRow("Var&iants", changes_);
    fields().addRow("Compare", withBase_);
    withBase_->setChecked(true);
    addButton("&Add", [this] { add(false); });
    addButton("Add and &compare", [this] { add(true); });
    setFocusProxy(base_);
}

void VariantForm::setEngines(const std::vector<EngineInfo>& engines) {
    const QString chosen = base_->count() > 0 ? base_->currentText() : "goccy";
    base_->clear();
    for (const EngineInfo& engine : engines) {
        if (!engine.origin.starts_with("variant")) {
            base_->addItem(toQt(engine.id));
        }
    }
    base_->setCurrentText(chosen);
}

void VariantForm::add(bool thenCompare) {
    log().start([this, thenCompare, base = base_->currentText().toStdString(), changes = linesIn(*changes_),
                 withBase = withBase_->isChecked()](Workspace& workspace, const Task& task) {
        if (changes.empty()) {
            throw InputError("Write at least one variant.");
        }
        std::vector<std::string> ids(withBase ? 1 : 0, base);
        for (const std::string& change : changes) {
            const EngineInfo added = addEngine(workspace, parseVariant(std::string(base).append("@" + change)), task);
            task.listener({.notice = "Added " + added.id + ", version " + added.version + "."});
            ids.push_back(added.id);
        }
        return [this, thenCompare, ids] {
            if (thenCompare) {
                compare_(ids);
            }
        };
    });
}

GoTypeForm::GoTypeForm(TaskLog& log, std::function<void(const GoType&)> use)
    : EngineForm(log,
                 "Typed cells then decode into this very type, and the run reports where the Go codecs disagree on "
                 "it. Each run builds the module's code and runs it. Nothing is written into the module."),
      use_(std::move(use)) {
    auto* browse = new QPushButton("&Browse…");
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, "Go Module", module_->text());
            !folder.isEmpty()) {
            module_->setText(folder);
            propose();
        }
    });
    fields().addRow("Module", makeRow({module_, browse}));
    fields().addRow("Ty&pe", name_);
    addButton("&Infer types again", [this] { use_({}); });
    addButton("P&ropose types", [this] { propose(); });
    connect(module_, &QLineEdit::textChanged, this, &GoTypeForm::forgetOffers);
    connect(name_, &QLineEdit::textEdited, this, &GoTypeForm::forgetOffers);
    addButton("&Use and run", [this] { apply(); });
    setFocusProxy(module_);
}

void GoTypeForm::setType(const GoType& type, const std::vector<Corpus>& files) {
    files_ = onePerSource(files);
    forgetOffers();
    if (!type.name.empty()) {
        module_->setText(toQt(type.module));
        name_->setText(toQt(type.name));
    }
    for (const auto& [file, name] : type.byFile) {
        offer(file, {{name}});
    }
}

void GoTypeForm::forgetOffers() {
    for (const auto& [file, box] : std::exchange(offers_, {})) {
        fields().removeRow(box);
    }
}

void GoTypeForm::offer(const std::string& file, const std::vector<RankedType>& ranking) {
    constexpr std::size_t mostShown = 8;
    QComboBox* box = offers_[file] = makeComboBox("Type of " + oneLine(file));
    for (const auto& [name, coverage] : ranking) {
        box->addItem(oneLine(name + (coverage > 0 ? ", which covers " + formatPercent(coverage) : "")), toQt(name));
    }
    box->addItem("the type above");
    fields().addRow(makeLabel(fontMetrics().elidedText(oneLine(file), Qt::ElideMiddle, 160)), box);
    fields().setRowVisible(box, offers_.size() <= mostShown);
}

void GoTypeForm::propose() {
    log().start([this, folder = toPath(withHome(module_->text().trimmed())), files = files_](Workspace& workspace,
                                                                                             const Task& task) {
        const std::vector<Corpus> corpora = load({.listed = files}, task.stop).corpora;
        if (folder.empty() || corpora.empty()) {
            throw InputError("Open your files and give a module's folder, and a type is proposed for each.");
        }
        return [this, corpora, rankings = rankTypes(workspace, folder, corpora, task)] {
            forgetOffers();
            for (std::size_t index = 0; index < corpora.size(); ++index) {
                if (!offers_.contains(corpora[index].info.fileName())) {
                    offer(corpora[index].info.fileName(), rankings[index]);
                }
            }
        };
    });
}

void GoTypeForm::apply() {
    GoType type{.name = name_->text().trimmed().toStdString()};
    if (type.name.empty() && offers_.empty() && !files_.empty() && !module_->text().trimmed().isEmpty()) {
        propose();
        return;
    }
    for (const auto& [file, box] : offers_) {
        if (const std::string chosen = box->currentData().toString().toStdString(); !chosen.empty()) {
            type.name = type.name.empty() ? chosen : type.name;
            type.byFile[file] = chosen;
        }
    }
    std::erase_if(type.byFile, [&](const auto& entry) { return entry.second == type.name; });
    log().start([this, folder = toPath(withHome(module_->text().trimmed())), type](Workspace&, const Task&) mutable {
        if (folder.empty() || type.name.empty()) {
            throw InputError("Give a module's folder and a type's name.");
        }
        type.module = allowGoModule(folder);
        return [this, type] { use_(type); };
    });
}

}  // namespace jsongauge::ui
