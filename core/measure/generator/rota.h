#pragma once

#include <algorithm>
#include <vector>

#include "core/measure/generator/scenario.h"

namespace jsongauge {

/// The order of a mix's requests. It keeps each route within about one request of its share, so that even a short
/// round gives every server the same work.
class Rota {
public:
    explicit Rota(const Scenario& mix) : mix_(mix), credit_(mix.size()), turns_(mix.size()) {}

    Turn next() {
        for (std::size_t route = 0; route < mix_.size(); ++route) {
            credit_[route] += mix_[route].share;
        }
        const auto route = static_cast<std::size_t>(std::ranges::max_element(credit_) - credit_.begin());
        credit_[route] -= 1;
        return {route, turns_[route]++ % mix_[route].turns.size()};
    }

private:
    const Scenario& mix_;
    std::vector<double> credit_;
    std::vector<std::size_t> turns_;
};

}  // namespace jsongauge
