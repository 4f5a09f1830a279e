#include "ui/models/engine_model.h"

#include "ui/models/roles.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {

void EngineModel::setEngines(std::vector<EngineInfo> engines) {
    beginResetModel();
    engines_ = std::move(engines);
    endResetModel();
}

void EngineModel::choose(std::optional<std::set<std::string>> ids) {
    chosen_ = std::move(ids);
    announceChange();
}

void EngineModel::setBaseline(const std::string& id) {
    chosenBaseline_ = id;
    if (chosen_ && !id.empty()) {
        chosen_->insert(id);
    }
    announceChange();
}

bool EngineModel::isChecked(const EngineInfo& engine) const {
    return engine.available() && (!chosen_ || chosen_->contains(engine.id));
}

std::vector<std::string> EngineModel::checked() const {
    std::vector<std::string> ids;
    for (const EngineInfo& engine : engines_) {
        if (isChecked(engine)) {
            ids.push_back(engine.id);
        }
    }
    return ids;
}

std::string EngineModel::baseline() const {
    const EngineInfo* best = nullptr;
    const auto claim = [&](const EngineInfo& each) {
        return std::tuple(each.id == chosenBaseline_, each.defaultBaseline, each.usual);
    };
    for (const EngineInfo& engine : engines_) {
        if (isChecked(engine) && (best == nullptr || claim(engine) > claim(*best))) {
            best = &engine;
        }
    }
    return best != nullptr ? best->id : std::string();
}

bool EngineModel::fill(CodecPlan& plan) const {
    if (engines_.empty()) {
        // The catalogue has yet to arrive, so the choices stand as they were made.
        plan.engines = chosen_ ? std::vector(chosen_->begin(), chosen_->end()) : std::vector<std::string>();
        plan.baseline = chosenBaseline_;
        return !chosen_ || !chosen_->empty();
    }
    const std::vector<std::string> ids = checked();
    const bool all = std::ssize(ids) == std::ranges::count_if(engines_, &EngineInfo::available);
    const bool leaveToCatalogue = all && chosenBaseline_.empty();
    plan.engines = leaveToCatalogue ? std::vector<std::string>() : ids;
    plan.baseline = leaveToCatalogue ? std::string() : baseline();
    return all || !ids.empty();
}

QString EngineModel::noteOf(const EngineInfo& engine) const {
    return !engine.available() ? "unavailable"
                               : joinParts({engine.title.empty() ? "" : oneLine(engine.id),
                                            engine.id == baseline() ? "today" : oneLine(engine.language)});
}

int EngineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(engines_.size());
}

QVariant EngineModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const EngineInfo& engine = engines_[index.row()];
    switch (itemRole) {
        case Qt::DisplayRole:
            return oneLine(engine.shownTitle());
        case role::series:
            return toQt(engine.id);
        case role::swatch:
            return engine.available() ? Theme::current().engineColor(engine.order) : Theme::current().border;
        case role::note:
            return noteOf(engine);
        case Qt::ToolTipRole:
            return tooltipHtml(toQt(engine.id), {{"Unavailable", toQt(engine.unavailable)},
                                                 {"Version", versionText(engine)},
                                                 {"Settings", toQt(engine.settings)},
                                                 {"Note", toQt(engine.caveat)}});
        case Qt::CheckStateRole:
            return isChecked(engine) ? Qt::Checked : Qt::Unchecked;
        default:
            return {};
    }
}

bool EngineModel::setData(const QModelIndex& index, const QVariant& value, int itemRole) {
    if (!flags(index).testFlag(Qt::ItemIsUserCheckable) || itemRole != Qt::CheckStateRole) {
        return false;
    }
    const std::vector<std::string> before = checked();
    std::set<std::string> ids(before.begin(), before.end());
    if (value.toInt() == Qt::Checked) {
        ids.insert(engines_[index.row()].id);
    } else {
        ids.erase(engines_[index.row()].id);
    }
    choose(std::move(ids));
    return true;
}

Qt::ItemFlags EngineModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || !engines_[index.row()].available()) {
        return Qt::NoItemFlags;
    }
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

void EngineModel::announceChange() {
    if (!engines_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

}  // namespace jsongauge::ui
