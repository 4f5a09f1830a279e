#include "core/model/cell.h"

namespace jsongauge {

const std::string& valueOf(const Properties& properties, std::string_view name) {
    static const std::string absent;
    const auto found = properties.find(name);
    return found == properties.end() ? absent : found->second;
}

}  // namespace jsongauge
