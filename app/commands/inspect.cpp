#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/corpus/load.h"
#include "core/formats/text_table.h"
#include "core/report/units.h"

namespace jsongauge::cli {
namespace {

Reply inspect(const Invocation& invocation) {
    const CorpusInfo corpus = loadCorpus(invocation.arguments.paths().front(), invocation.stop).info;
    notifyOfNotices(corpus);
    Reply reply{.text = fmt::format("{} ({}, {})\n", printable(corpus.name),
                                    formatBytes(static_cast<double>(corpus.bytes)), corpus.digest),
                .json = toJson(corpus)};
    for (const auto& [name, value] : reply.json.items()) {
        if (value.is_number()) {
            reply.text += fmt::format("  {:<15}{:>14}\n", name == "minified_bytes" ? "minified bytes" : name,
                                      formatCount(value.get<std::uint64_t>()));
        }
    }
    return reply;
}

}  // namespace

Command inspectCommand() {
    return {.name = "inspect",
            .operands = "FILE",
            .leastOperands = 1,
            .mostOperands = 1,
            .summary = "describe a corpus",
            .perform = inspect};
}

}  // namespace jsongauge::cli
