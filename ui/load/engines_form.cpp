#include "ui/load/engines_form.h"

#include "core/model/error.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

QString EnginesForm::Servers::noteOf(const EngineInfo& engine) const {
    return engine.available() ? oneLine(engine.httpStack) : EngineModel::noteOf(engine);
}

EnginesForm::EnginesForm() {
    baseline_->setToolTip("Each HTTP stack is a group of its own. In the others, the first engine stands in.");
    QFormLayout* form = makeFormLayout();
    form->addRow("Toda&y", baseline_);
    form->addRow("Writing", makeRow({stream_, buffer_, nullptr}));
    QVBoxLayout* column = makeColumn({makeList("Engines that serve", engines_, "Asking the engines…")});
    column->addLayout(form);
    setLayout(column);
}

void EnginesForm::setEngines(std::vector<EngineInfo> engines) {
    std::erase_if(engines, [](const EngineInfo& engine) { return engine.available() && engine.httpStack.empty(); });
    engines_.setEngines(std::move(engines));
}

void EnginesForm::choose(const std::vector<std::string>& ids) {
    engines_.choose(std::set(ids.begin(), ids.end()));
    engines_.setBaseline(ids.front());
}

void EnginesForm::setPlan(const LoadPlan& plan) {
    choose(plan.engines);
    stream_->setChecked(std::ranges::count(plan.ios, Io::Stream) > 0);
    buffer_->setChecked(std::ranges::count(plan.ios, Io::Buffer) > 0);
}

void EnginesForm::fill(LoadPlan& plan) const {
    plan.engines = engines_.checked();
    std::ranges::stable_partition(plan.engines,
                                  [baseline = engines_.baseline()](const std::string& id) { return id == baseline; });
    std::erase_if(plan.ios, [this](Io io) { return !(io == Io::Stream ? stream_ : buffer_)->isChecked(); });
    if (plan.engines.empty() || plan.ios.empty()) {
        throw InputError(plan.engines.empty() ? "Check at least one engine." : "Check stream, buffer or both.");
    }
}

}  // namespace jsongauge::ui
