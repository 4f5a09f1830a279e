#include "ui/plan/baseline_box.h"

#include "ui/style/text.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

QComboBox* makeBaselineBox(const QString& name, EngineModel& engines) {
    QComboBox* box = makeComboBox(name);
    const auto follow = [box, &engines] {
        box->clear();
        for (const std::string& id : engines.checked()) {
            box->addItem(oneLine(std::ranges::find(engines.all(), id, &EngineInfo::id)->shownTitle()), toQt(id));
        }
        box->setCurrentIndex(box->findData(toQt(engines.baseline())));
    };
    QObject::connect(&engines, &QAbstractItemModel::dataChanged, box, follow);
    QObject::connect(&engines, &QAbstractItemModel::modelReset, box, follow);
    QObject::connect(box, &QComboBox::activated, &engines,
                     [box, &engines] { engines.setBaseline(box->currentData().toString().toStdString()); });
    return box;
}

}  // namespace jsongauge::ui
