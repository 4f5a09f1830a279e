#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "core/model/corpus_info.h"

namespace jsongauge {

struct DocumentSpan {
    std::size_t offset = 0;
    std::size_t length = 0;
};

/// Valid UTF-8 JSON, as one or more documents. It is a snapshot: what happens to the file later does not change it.
/// Copies are cheap and share the content.
struct Corpus {
    CorpusInfo info;
    std::shared_ptr<const std::string> text;
    std::shared_ptr<const std::vector<DocumentSpan>> documents;
};

/// The protocol's list of documents.
inline std::string documentIndex(const Corpus& corpus) {
    std::string index;
    for (const DocumentSpan& document : *corpus.documents) {
        index += std::to_string(document.offset) + ' ' + std::to_string(document.length) + '\n';
    }
    return index;
}

}  // namespace jsongauge
