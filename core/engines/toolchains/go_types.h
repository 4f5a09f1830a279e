#pragma once

#include <stop_token>
#include <string>

#include "core/input/corpus.h"
#include "core/input/shape/type.h"

namespace jsongauge {

struct InferredShape {
    /// The protocol's shape file.
    std::string json;
    /// Type declarations to copy, laid out as gofmt would.
    std::string goSource;
    /// The share of all values that lie in or under an `any`.
    double anyShare = 0;
    /// For the emitters of other languages.
    shape::Type type;
};

/// The one type that every document of the corpus fits, by the rules in docs/own-types.md. Throws Cancelled.
InferredShape inferShape(const Corpus& corpus, const std::stop_token& stop = {});

/// Declarations in which a record that holds its like is one recursive type. Empty where none does. No engine can
/// build those at run time, so inferShape unrolls them. Throws Cancelled.
std::string recursiveGoSourceOf(const Corpus& corpus, const std::stop_token& stop = {});

}  // namespace jsongauge
