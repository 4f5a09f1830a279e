#pragma once

#include <string>
#include <vector>

#include "core/model/corpus_info.h"

namespace jsongauge::test {

inline std::vector<std::string> noticeTextsOf(const CorpusInfo& corpus) {
    std::vector<std::string> texts;
    texts.reserve(corpus.notices.size());
    for (const Remark& notice : corpus.notices) {
        texts.push_back(notice.text());
    }
    return texts;
}

}  // namespace jsongauge::test
