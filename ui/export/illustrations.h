#pragma once

#include <vector>

#include "core/exchange/export/writers.h"

namespace jsongauge::ui {

/// Draws the charts of an HTML report one at a time, so that a window can answer in between.
class Illustrator {
public:
    /// The report must outlive it.
    explicit Illustrator(const Report& report);

    /// Returns false when none was left. It needs a QApplication, and runs on its thread.
    bool drawNext();
    std::vector<Illustration> take() { return std::move(charts_); }

private:
    struct Planned {
        const Group* group = nullptr;
        const char* tab = nullptr;
    };

    const Report& report_;
    std::vector<Planned> planned_;
    std::vector<Illustration> charts_;
};

}  // namespace jsongauge::ui
