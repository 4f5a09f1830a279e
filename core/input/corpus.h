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

/// One request of a HAR file, without its headers and the query values that look secret.
struct Exchange {
    std::string method;
    /// The path and the query, percent-encoded. Empty where the entry has no usable request.
    std::string resource;
    /// Each is empty unless it is JSON.
    std::string body;
    std::string reply;
    /// Whether it failed, was redirected or came from a cache, so that no server did its work.
    bool failed = false;
    std::string site;
};

/// Valid UTF-8 JSON, as one or more documents. It is a snapshot: what happens to the file later does not change it.
/// Copies are cheap and share the content.
struct Corpus {
    CorpusInfo info;
    std::shared_ptr<const std::string> text;
    std::shared_ptr<const std::vector<DocumentSpan>> documents;
    /// Of a HAR file: all its entries. Of one of its routes: that of each document, without the bodies. Never stored.
    std::shared_ptr<const std::vector<Exchange>> exchanges;

    std::string_view document(std::size_t index) const {
        return std::string_view(*text).substr((*documents)[index].offset, (*documents)[index].length);
    }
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
