#include "ui/session/choices.h"

#include <QScopedValueRollback>
#include <QSettings>

#include "core/analysis/report/languages.h"
#include "core/model/json/values.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// The first question is about it, and only its engines take a type of the user's.
constexpr const char* goName = "Go";

}  // namespace

Choices::Choices() {
    try {
        const Json json = jsonFromText(QSettings().value("question").toString().toStdString());
        sizes_ = json.value("sizes", sizes_);
        setPlan(fromJson<CodecPlan>(json));
    } catch (const std::exception&) {
        options_ = {};
    }
    connect(&engines, &QAbstractItemModel::dataChanged, this, &Choices::followEngines);
    connect(&files, &QAbstractItemModel::modelReset, this, &Choices::changed);
    connect(&files, &QAbstractItemModel::dataChanged, this, &Choices::settle);
    connect(&files, &QAbstractItemModel::rowsRemoved, this, &Choices::settle);
}

void Choices::setEngines(const std::vector<EngineInfo>& all) {
    engines.setEngines(all);
    const std::vector<std::string> available = languagesOf(all);
    if ((!hasQuestion_ || engines.checked().empty()) && !available.empty() && !askAbout(goName)) {
        askAbout(available.front());
    }
    emit changed();
}

std::vector<std::string> Choices::languages() const {
    std::vector<EngineInfo> all = engines.all();
    for (EngineInfo& engine : all) {
        engine.unavailable.clear();
    }
    return languagesOf(all);
}

std::string Choices::language() const {
    const auto current = std::ranges::find(engines.all(), engines.baseline(), &EngineInfo::id);
    const bool isOne = current != engines.all().end() &&
                       !anyChecked([&](const EngineInfo& each) { return each.language != current->language; });
    return isOne ? current->language : "";
}

bool Choices::askAbout(const std::string& language) {
    const std::vector<EngineInfo> all = enginesIn(engines.all(), language);
    if (all.empty()) {
        return false;
    }
    CodecPlan plan = options_;
    plan.engines.clear();
    std::ranges::transform(all, std::back_inserter(plan.engines), &EngineInfo::id);
    plan.baseline = all.front().id;
    plan.models = {takesStructs(all.front()) ? Model::Typed : Model::Generic};
    setPlan(plan);
    settle();
    return true;
}

bool Choices::anyChecked(const std::function<bool(const EngineInfo&)>& holds) const {
    const std::vector<std::string> checked = engines.checked();
    return std::ranges::any_of(
        engines.all(), [&](const EngineInfo& each) { return std::ranges::count(checked, each.id) > 0 && holds(each); });
}

bool Choices::offersStructs() const {
    return anyChecked(takesStructs);
}

void Choices::useGoType(const GoType& type) {
    if (language() != goName) {
        askAbout(goName);
    }
    options_.goType = type;
    options_.models = {Model::Typed};
    settle();
}

void Choices::followEngines() {
    if (settingPlan_) {
        return;
    }
    if (options_.models == std::vector{Model::Typed} && !engines.checked().empty() && !offersStructs()) {
        options_.models = {Model::Generic};
    }
    settle();
}

void Choices::edit(const std::function<void(CodecPlan&)>& change) {
    change(options_);
    settle();
}

void Choices::setLists(std::vector<int> threads, std::vector<std::uint64_t> sizes, const QString& problem) {
    options_.threads = std::move(threads);
    sizes_ = std::move(sizes);
    listProblem_ = problem;
    settle();
}

QString Choices::problem() const {
    CodecPlan unused;
    return !engines.fill(unused)     ? "Check at least one engine under More options."
           : options_.ops.empty()    ? "Check decode, encode or both."
           : options_.models.empty() ? "Check generic values, structs or both."
           : options_.ios.empty()    ? "Check buffer, stream or both."
                                     : listProblem_;
}

std::optional<CodecPlan> Choices::plan() const {
    if (!problem().isEmpty()) {
        return std::nullopt;
    }
    CodecPlan plan = options_;
    engines.fill(plan);
    if (std::ranges::count(plan.models, Model::Typed) == 0 ||
        !anyChecked([](const EngineInfo& each) { return each.language == goName; })) {
        plan.goType = {};
    }
    plan.isQuestion = !language().empty() && engines.checked().size() > 1 && plan.study.empty() &&
                      plan.models.size() * plan.ios.size() * plan.threads.size() == 1;
    return plan;
}

void Choices::adoptFiles(const Report& report) {
    const auto* load = std::get_if<LoadPlan>(&report.plan);
    if (std::holds_alternative<CodecPlan>(report.plan) || (load != nullptr && takesFiles(load->workload))) {
        std::vector<Corpus> corpora;
        std::ranges::transform(report.corpora, std::back_inserter(corpora),
                               [](const CorpusInfo& info) { return Corpus{.info = info}; });
        files.choose(corpora);
    }
}

void Choices::adopt(const Report& report) {
    if (const auto* stored = std::get_if<CodecPlan>(&report.plan)) {
        // Its files have their sizes already.
        sizes_.clear();
        listProblem_.clear();
        setPlan(*stored);
    }
    adoptFiles(report);
}

void Choices::setPlan(const CodecPlan& plan) {
    const QScopedValueRollback setting(settingPlan_, true);
    const std::set<std::string> ids(plan.engines.begin(), plan.engines.end());
    engines.choose(ids.empty() ? std::nullopt : std::optional(ids));
    engines.setBaseline(plan.baseline.empty() && !ids.empty() ? plan.engines.front() : plan.baseline);
    // Only what the form can show.
    options_ = {.ops = plan.ops,
                .models = plan.models,
                .ios = plan.ios,
                .threads = plan.threads,
                .only = plan.only,
                .budgetSeconds = plan.budgetSeconds ? std::optional(std::ceil(*plan.budgetSeconds)) : std::nullopt,
                .latencyOperations = plan.latencyOperations,
                .study = plan.study,
                .goType = plan.goType,
                .weights = plan.weights,
                .heapBytes = plan.heapBytes};
    hasQuestion_ = true;
}

void Choices::settle() {
    options_.study.clear();
    options_.only.clear();
    if (const std::optional<CodecPlan> chosen = plan(); chosen && !engines.all().empty()) {
        Json json = toJson(*chosen);
        json["sizes"] = sizes_;
        QSettings().setValue("question", toQt(toText(json)));
    }
    emit changed();
}

}  // namespace jsongauge::ui
