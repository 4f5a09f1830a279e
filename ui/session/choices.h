#pragma once

#include <QObject>

#include "core/analysis/report/report.h"
#include "ui/models/corpus_model.h"
#include "ui/models/engine_model.h"

namespace jsongauge::ui {

/// What the next run measures. The question and the whole form are two views of it.
class Choices : public QObject {
    Q_OBJECT

public:
    /// Those that were last made, here or before a restart.
    Choices();

    CorpusModel files;
    EngineModel engines;

    /// Without a remembered question, it then asks about Go with structs.
    void setEngines(const std::vector<EngineInfo>& all);
    /// Of every engine, also those that are not set up.
    std::vector<std::string> languages() const;
    /// That of the checked engines, or empty where they have several.
    std::string language() const;
    /// Checks its engines, with the usual one as today's and structs where it can. False if none is available.
    bool askAbout(const std::string& language);
    bool offersStructs() const;
    /// Turns to Go and to structs. An empty one is inferred.
    void useGoType(const GoType& type);

    /// All of a plan but its engines.
    const CodecPlan& options() const { return options_; }
    void edit(const std::function<void(CodecPlan&)>& change);
    /// What to scale the files to; empty for as they are.
    const std::vector<std::uint64_t>& sizes() const { return sizes_; }
    /// `problem` says why what was typed makes no plan, or is empty.
    void setLists(std::vector<int> threads, std::vector<std::uint64_t> sizes, const QString& problem);

    /// Absent while there is a problem.
    std::optional<CodecPlan> plan() const;
    QString problem() const;

    /// Shows that run's files, so that they can be measured again.
    void adoptFiles(const Report& report);
    /// And its plan, if it is a codec run.
    void adopt(const Report& report);
    /// Makes what is on show the user's own question: it is remembered, and no longer a study.
    void settle();

signals:
    void changed();

private:
    void setPlan(const CodecPlan& plan);
    bool anyChecked(const std::function<bool(const EngineInfo&)>& holds) const;
    void followEngines();

    CodecPlan options_;
    std::vector<std::uint64_t> sizes_;
    QString listProblem_;
    bool hasQuestion_ = false;
    bool settingPlan_ = false;
};

}  // namespace jsongauge::ui
