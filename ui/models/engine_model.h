#pragma once

#include <QAbstractListModel>

#include <optional>
#include <set>
#include <vector>

#include "core/model/engine_info.h"
#include "core/model/plan.h"

namespace jsongauge::ui {

/// The catalogue, with the engines and the baseline that the user chose. Choices may be made before it has arrived.
class EngineModel : public QAbstractListModel {
public:
    void setEngines(std::vector<EngineInfo> engines);
    /// Checks exactly these. Without a list, it checks all.
    void choose(std::optional<std::set<std::string>> ids);
    /// Checks that engine too. An empty id leaves the choice to the catalogue.
    void setBaseline(const std::string& id);

    const std::vector<EngineInfo>& all() const { return engines_; }
    /// The checked engines that are available.
    std::vector<std::string> checked() const;
    /// The engine that a run would use: the chosen one if it is checked, else the default, else the first.
    std::string baseline() const;
    /// Sets the plan's engines and baseline. Returns false when no engine is checked.
    bool fill(CodecPlan& plan) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int itemRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

protected:
    /// The text at the right end of an engine's row.
    virtual QString noteOf(const EngineInfo& engine) const;

private:
    bool isChecked(const EngineInfo& engine) const;
    void announceChange();

    std::vector<EngineInfo> engines_;
    std::optional<std::set<std::string>> chosen_;
    std::string chosenBaseline_;
};

}  // namespace jsongauge::ui
