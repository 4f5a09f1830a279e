#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"
#include "core/exchange/run_json.h"
#include "core/input/corpus.h"

namespace jsongauge {

/// A drawn chart. Its texts are plain.
struct Illustration {
    /// As in Group::name. Empty for a chart that spans several.
    std::string group;
    std::string title;
    std::string caption;
    /// An <svg> element, in which users' text is already escaped.
    std::string svg;
};

/// What a writer draws on.
struct Document {
    const Report& report;
    /// Set for a writer that needs samples.
    const Run* run = nullptr;
    CorpusContents contents;
    /// For a writer that needs the payloads of a load test.
    std::vector<Corpus> corpora;
    std::vector<Illustration> charts;
};

struct Writer {
    enum class Needs { Figures, Charts, Samples, Everything, Payloads };

    const char* title = nullptr;
    const char* extension = nullptr;
    Needs needs = Needs::Figures;
    /// Throws InputError for a run that the format cannot hold.
    std::string (*write)(const Document&) = nullptr;

    /// A comparison of two runs has no samples of its own.
    bool takesComparisons() const { return needs == Needs::Figures || needs == Needs::Charts; }
};

std::span<const Writer> writers();

/// By the extension, or null.
const Writer* writerFor(const std::filesystem::path& file);

std::string toHtml(const Document& document);
std::string toMarkdown(const Report& report);
std::string toCsv(const Report& report);
std::string toGoBenchmarks(const Run& run);
std::string toK6Script(const Document& document);

}  // namespace jsongauge
