#include "core/json/values.h"
#include "core/store/store.h"

namespace jsongauge {

void Store::regroup(const Run& run) {
    Transaction transaction(database_, Transaction::Kind::Write);
    Statement update(
        database_,
        "UPDATE cells SET comparison = ?, series = ?, parameters = ?, baseline = ? WHERE run = ? AND position = ?");
    for (std::size_t position = 0; position < run.cells.size(); ++position) {
        const Cell& cell = run.cells[position].cell;
        update.with(cell.group, cell.series, toText(toJson(cell.parameters)), cell.baseline, run.summary.id, position)
            .step();
    }
    transaction.commit();
}

}  // namespace jsongauge
