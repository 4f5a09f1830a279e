#pragma once

#include <string>

namespace jsongauge {

/// The user's own Go type, for typed cells.
struct GoType {
    /// The absolute path of the module's folder.
    std::string module;
    /// Such as "Order" or "api/v2.Order". Empty means that types are inferred from the corpus.
    std::string name;

    bool operator==(const GoType&) const = default;
};

}  // namespace jsongauge
