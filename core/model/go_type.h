#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/model/corpus_info.h"

namespace jsongauge {

/// The user's own Go types, for typed cells.
struct GoType {
    /// The absolute path of the module's folder.
    std::string module;
    /// Such as "Order" or "api/v2.Order". Empty means that types are inferred from the corpus.
    std::string name;
    /// In place of that for some files, by CorpusInfo::fileName.
    Properties byFile;
    /// As in Remedies. Only the build of a remedied engine has any.
    std::vector<std::string> retagged;

    /// Each once, with `name` first. An engine knows a type by its place here.
    std::vector<std::string> names() const {
        std::vector<std::string> all{name};
        for (const auto& [file, other] : byFile) {
            if (std::ranges::count(all, other) == 0) {
                all.push_back(other);
            }
        }
        return all;
    }

    const std::string& nameFor(const CorpusInfo& corpus) const {
        const auto own = byFile.find(corpus.fileName());
        return own != byFile.end() ? own->second : name;
    }

    bool operator==(const GoType&) const = default;
};

}  // namespace jsongauge
