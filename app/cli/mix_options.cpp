#include "app/cli/mix_options.h"

#include <fmt/core.h>

#include "app/cli/engine_options.h"
#include "core/input/scale.h"

namespace jsongauge::cli {

void acceptWeights(const Arguments& arguments, const std::vector<Corpus>& corpora, std::vector<Weight>& weights) {
    for (const std::string& word : arguments.all(weightOption.name)) {
        const std::size_t equals = word.rfind('=');
        if (equals == std::string::npos) {
            throw UsageError(fmt::format("--weight needs FILE=N or FILE:OP=N, not '{}'", word));
        }
        Weight weight{.file = word.substr(0, equals),
                      .times = parseNumber("--weight", word.substr(equals + 1), 0, largestWeight)};
        if (const std::size_t colon = weight.file.rfind(':'); colon != std::string::npos) {
            weight.op = fromName<Op>(weight.file.substr(colon + 1));
            weight.file.resize(weight.op ? colon : weight.file.size());
        }
        const CorpusInfo& file = fileNamed(weightOption.name, weight.file, corpora);
        weight.file = file.route ? file.route->name : file.name;
        weights.push_back(weight);
    }
}

std::uint64_t heapOf(const Arguments& arguments, std::uint64_t planned) {
    const std::optional<std::string> size = arguments.text(heapOption.name);
    const std::uint64_t bytes = !size ? planned : size == "0" ? 0 : parseSize(*size);
    if (bytes > largestHeapBytes) {
        throw UsageError("--heap takes at most " + sizeText(largestHeapBytes));
    }
    return bytes;
}

}  // namespace jsongauge::cli
