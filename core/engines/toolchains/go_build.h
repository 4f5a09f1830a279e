#pragma once

#include "core/engines/task.h"
#include "core/engines/toolchains/go_recipe.h"
#include "core/input/corpus.h"

namespace jsongauge {

/// No other engine would find the type either.
class UnknownGoType : public InputError {
public:
    using InputError::InputError;
};

/// Gets the program, and the version of a checkout, while no other process can build there.
using GoBuilt = std::function<void(const std::filesystem::path& program, const std::string& version)>;

/// Builds in `folder`, and writes nowhere else but in Go's own caches. Go itself tells what has changed since the last
/// time. Throws ToolFailure, Error or Cancelled.
void buildGoEngine(const std::string& id, const GoRecipe& recipe, const std::filesystem::path& folder, const Task& task,
                   const GoBuilt& built);

struct RankedType {
    std::string name;
    /// The share of a corpus's members that it has fields for.
    double coverage = 0;
};

// These two only parse the module of the recipe's type, and throw as a build does.

/// For each corpus, the types that cover any of it, the best first.
std::vector<std::vector<RankedType>> rankGoTypes(const GoRecipe& recipe, const std::vector<Corpus>& corpora,
                                                 const Task& task);

/// The change of its retagged fields, for `git apply` in the module's folder.
std::string goTagPatch(const GoRecipe& recipe, const Task& task);

/// Throws InputError unless `folder` has a go.mod.
void checkIsGoModule(const std::filesystem::path& folder);

}  // namespace jsongauge
