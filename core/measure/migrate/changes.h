#pragma once

#include <array>

#include "core/measure/migrate/reactions.h"

namespace jsongauge {

/// How one engine departs from today's, over all the inputs.
struct Departures {
    struct Entry : Change {
        /// As in shape::Field.
        std::string retag;
        /// Of an error, which has no field: which way it goes, and its payload or its type.
        std::string scope;
    };

    /// Each once, as the first input that shows it does. The cause is empty where no convention explains a payload's.
    std::vector<Entry> entries;
    /// Less is better: the inputs that only one of the two takes, the changed fields, the causes of other bytes, and
    /// their places.
    std::array<std::size_t, 4> harm{};

    /// Whether it has that change. Those of the bytes alone go by their cause, since the order of keys is left to
    /// chance.
    bool has(const Entry& change) const;
};

/// Payloads must come before the made-up inputs.
Departures departuresOf(const std::vector<Reactions>& before, const std::vector<Reactions>& after,
                        const std::vector<MigrationInput>& inputs);

}  // namespace jsongauge
