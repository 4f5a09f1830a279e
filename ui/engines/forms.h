#pragma once

#include "core/engines/toolchains/go_build.h"
#include "core/model/go_type.h"
#include "ui/engines/task_log.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

/// A page of the engines dialog: a few words, the fields and the buttons. Enter presses the last button.
class EngineForm : public QWidget {
protected:
    EngineForm(TaskLog& log, const QString& introduction);

    QFormLayout& fields() { return *fields_; }
    TaskLog& log() { return log_; }
    void addButton(const QString& text, const std::function<void()>& press);
    void keyPressEvent(QKeyEvent* event) override;

private:
    TaskLog& log_;
    QFormLayout* fields_ = makeFormLayout();
    QHBoxLayout* buttons_;
    QAbstractButton* primary_ = nullptr;
};

/// Registers a program that speaks the protocol.
class ProgramForm : public EngineForm {
public:
    explicit ProgramForm(TaskLog& log);

private:
    /// Only fills the fields, so that the user sees the command before anything starts.
    void readManifestFile();
    void add();

    QLineEdit* id_ = makeLine("Engine id", "my-codec");
    QLineEdit* command_ = makeLine("Engine command", "python3 /path/to/engine.py");
    QPlainTextEdit* environment_ = makeLines("Engine environment", "NAME=VALUE, one a line");
};

/// Builds and registers variants of one engine.
class VariantForm : public EngineForm {
public:
    /// `compare` gets the engines to measure, the baseline first.
    VariantForm(TaskLog& log, std::function<void(const std::vector<std::string>&)> compare);

    void setEngines(const std::vector<EngineInfo>& engines);

private:
    void add(bool thenCompare);

    std::function<void(const std::vector<std::string>&)> compare_;
    QComboBox* base_ = makeComboBox("Engine to vary");
    QPlainTextEdit* changes_ = makeLines("Variants", "v0.10.5\nlatest");
    QCheckBox* withBase_ = makeCheckBox("with the engine itself as the baseline", "Otherwise the first variant is");
};

/// Chooses the Go type of typed cells.
class GoTypeForm : public EngineForm {
public:
    /// `use` gets an empty type when types are to be inferred again.
    GoTypeForm(TaskLog& log, std::function<void(const GoType&)> use);

    /// `files` are those that need a type.
    void setType(const GoType& type, const std::vector<Corpus>& files);

private:
    /// Gives each file a list of the module's types, with the best chosen.
    void propose();
    void offer(const std::string& file, const std::vector<RankedType>& ranking);
    void forgetOffers();
    void apply();

    std::function<void(const GoType&)> use_;
    QLineEdit* module_ = makeLine("Go module", "the folder with go.mod");
    QLineEdit* name_ = makeLine("Go type", "Order, api/v2.Order or map[string]Order; or leave it to be proposed");
    std::vector<Corpus> files_;
    /// By the file's name.
    std::map<std::string, QComboBox*> offers_;
};

}  // namespace jsongauge::ui
