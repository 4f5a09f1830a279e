#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/input/corpus.h"

namespace jsongauge::ui {

/// A study as the user asked for it, before anything is read.
struct StudyRequest {
    std::string id;
    bool quick = false;
    /// Of the listed corpora. The study's files are looked for among them, and then beside them.
    std::vector<std::filesystem::path> sources;
};

/// Reads or generates them. Blocks, and throws Error or Cancelled.
std::vector<Corpus> corporaOf(const StudyRequest& request, const std::stop_token& stop);

}  // namespace jsongauge::ui
