#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/exchange/import/readers.h"

namespace jsongauge {

/// What one tool wrote, in a file of its own or within a log.
struct Passage {
    const Reader* reader = nullptr;
    /// Its lines have the numbers that they have in the file.
    std::shared_ptr<const std::string> text;
    /// The job or container that a log names.
    std::string source;
    /// What was undone to get at it.
    std::vector<std::string> notices;
};

struct Passages {
    /// The file, with its compression and encoding undone.
    std::shared_ptr<const std::string> whole;
    std::vector<Passage> found;
    /// Whether the file can also be measured as a corpus.
    bool isJson = false;
};

/// Throws Refusal or Cancelled.
Passages findPassages(std::string bytes, const std::stop_token& stop);

/// The results of each passage; at least one. Throws InputError, which does not name the file, or Cancelled.
std::vector<ResultFile> readResults(std::string bytes, const std::stop_token& stop);

}  // namespace jsongauge
