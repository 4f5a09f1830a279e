#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

/// Reads the Go benchmark format (go.dev/design/14313-benchmark-format) line by line, with the failures and skips
/// that `go test` prints among it.
class GoLines {
public:
    /// `number` is what a notice calls the line.
    void take(std::string_view line, std::size_t number);
    /// For a last line that has no line break, and so may end in the middle of a unit.
    void takeUnfinished(std::string_view line, std::size_t number);
    /// As a "pkg:" line does.
    void setPackage(std::string_view package);
    /// Lists a line as left out.
    void leaveOut(std::size_t number, std::string_view why);
    /// Throws Refusal when no line held a result.
    ResultFile finish() &&;

private:
    void takeResult(std::string_view line, std::size_t number);
    bool takeVerdict(std::string_view line);
    void takeSetting(std::string_view line);
    std::size_t indexOf(std::string_view name);
    void dropFailedParents();
    void nameVariants();

    ResultFile file_{.tool = imported::goTest};
    std::string package_;
    Properties settings_;
    /// Each combination of settings gets a number when a result first has it.
    std::map<Properties, std::size_t> settingsNumbers_;
    const std::pair<const Properties, std::size_t>* currentSettings_ = nullptr;
    std::vector<const Properties*> settingsOfResult_;
    std::unordered_map<std::string, std::size_t> indexByKey_;
    /// The result whose reason the indented lines after a verdict give.
    std::optional<std::size_t> explained_;
    std::size_t leftOut_ = 0;
    std::string firstLeftOut_;
    // Kept for their memory.
    std::string key_;
    std::string metric_;
    std::vector<std::pair<double, std::string_view>> figures_;
};

}  // namespace jsongauge
