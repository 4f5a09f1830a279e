#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/analysis/report/units.h"
#include "core/engines/catalogue.h"
#include "core/engines/toolchains/go_types.h"
#include "core/engines/toolchains/records.h"
#include "core/exchange/export/text_table.h"
#include "core/input/load.h"

namespace jsongauge::cli {
namespace {

std::string typesFor(const Engine& engine, const Corpus& corpus, const std::stop_token& stop) {
    InferredShape shape = inferShape(corpus, stop);
    const Toolchain& toolchain = *engine.toolchain;
    if (toolchain.withType({})) {
        return shape.goSource;
    }
    std::string types =
        toolchain.declare(toolchain.compilesTypes() ? fitForCompilers(shape.type).type : std::move(shape.type));
    if (types.empty()) {
        throw InputError(engine.info.id + " has no structs");
    }
    return types;
}

Reply inspect(const Invocation& invocation) {
    const Corpus loaded = loadCorpus(invocation.arguments.paths().front(), invocation.stop);
    const CorpusInfo& corpus = loaded.info;
    notifyOfNotices(corpus);
    Reply reply{.text = fmt::format("{} ({}, {})\n", printable(corpus.name),
                                    formatBytes(static_cast<double>(corpus.bytes)), corpus.digest),
                .json = shownJson(corpus)};
    for (const auto& [name, value] : reply.json.items()) {
        if (value.is_number()) {
            reply.text += fmt::format("  {:<15}{:>14}\n", name == "minified_bytes" ? "minified bytes" : name,
                                      formatCount(value.get<std::uint64_t>()));
        }
    }
    if (const std::optional<std::string> id = invocation.arguments.text("engine")) {
        reply.json["types"] = reply.text = typesFor(invocation.workspace.catalogue()->at(*id), loaded, invocation.stop);
    } else if (invocation.arguments.has("shape")) {
        const InferredShape shape = inferShape(loaded, invocation.stop);
        reply.text =
            fmt::format("// {:.2f}% of the values are left as `any`.\n{}", shape.anyShare * 100, shape.goSource);
        reply.json.update({{"any_share", shape.anyShare}, {"go_types", shape.goSource}});
        if (const std::string recursive = recursiveGoSourceOf(loaded, invocation.stop); !recursive.empty()) {
            reply.text = fmt::format(
                "// To measure these recursive types, put them in a module and use --go-type Document.\n"
                "// Go cannot build them at run time: --model typed unrolls them, and leaves {:.2f}% of the values as "
                "`any`.\n{}",
                shape.anyShare * 100, recursive);
            reply.json["recursive_go_types"] = recursive;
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
            .suggest = suggestCorpora,
            .summary = "describe a corpus",
            .options = {{"shape", nullptr, "print the Go types that typed cells decode into"},
                        {"engine", "ID", "print the types of that engine instead", suggestEngines}},
            .perform = inspect};
}

}  // namespace jsongauge::cli
