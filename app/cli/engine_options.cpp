#include "app/cli/engine_options.h"

#include <fmt/ranges.h>

#include <set>

#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "core/analysis/report/languages.h"
#include "core/analysis/report/units.h"
#include "core/engines/provision.h"
#include "core/measure/lineup.h"
#include "core/workspace/own_engines.h"

namespace jsongauge::cli {
namespace {

void proposeTypes(const Invocation& invocation, const std::vector<Corpus>& corpora, GoType& type) {
    constexpr std::size_t mostSaid = 3;
    std::vector<std::vector<RankedType>> rankings;
    withProgress(invocation,
                 [&](const Task& task) { rankings = rankTypes(invocation.workspace, type.module, corpora, task); });
    for (std::size_t index = 0; index < corpora.size(); ++index) {
        const std::string& file = corpora[index].info.fileName();
        if (rankings[index].empty()) {
            throw InputError(fmt::format(
                "{}: no type of {} has a field for any of its members; name one with --go-type", file, type.module));
        }
        std::vector<std::string> said;
        for (const auto& [name, coverage] :
             std::span(rankings[index]).first(std::min(rankings[index].size(), mostSaid))) {
            said.push_back(fmt::format("{} covers {}", name, formatPercent(coverage)));
        }
        type.byFile[file] = rankings[index].front().name;
        notify(fmt::format("{} is decoded into {} ({})", file, type.byFile[file], fmt::join(said, ", ")));
    }
}

}  // namespace

void acceptEngines(const Invocation& invocation) {
    if (const std::vector<std::string> ids = invocation.arguments.list("engine"); !ids.empty()) {
        withProgress(invocation, [&](const Task& task) { requestEngines(invocation.workspace, ids, task); });
    }
}

Model modelFor(const Invocation& invocation, const CodecPlan& plan, const std::vector<std::string>& engines) {
    if (const std::optional<std::string> asked = invocation.arguments.text("model")) {
        return named<Model>("model", *asked);
    }
    const auto hasStructs = [&](const std::string& id) {
        return takesStructs(engineNamed(*invocation.workspace.catalogue(), id).info);
    };
    return !plan.goType.name.empty() || std::ranges::all_of(engines, hasStructs) ? Model::Typed : Model::Generic;
}

const CorpusInfo& fileNamed(const char* option, const std::string& file, const std::vector<Corpus>& corpora) {
    const std::array<std::function<bool(const CorpusInfo&)>, 3> ways{
        [&](const CorpusInfo& each) {
            std::error_code absent;
            return !each.route && (each.source == file || std::filesystem::equivalent(each.source, file, absent));
        },
        [&](const CorpusInfo& each) { return each.fileName() == file; },
        [&](const CorpusInfo& each) { return each.route && each.route->name == file; }};
    for (const auto& isNamed : ways) {
        if (const auto found = std::ranges::find_if(corpora, isNamed, &Corpus::info); found != corpora.end()) {
            return found->info;
        }
    }
    std::set<std::string> routes;
    for (const Corpus& each : corpora) {
        if (each.info.route) {
            routes.insert(each.info.route->name);
        }
    }
    throw UsageError(fmt::format("--{} names '{}', which is not among the files{}{}", option, file,
                                 routes.empty() ? "" : " or the routes: ", fmt::join(routes, ", ")));
}

void acceptGoType(const Invocation& invocation, std::vector<Corpus> corpora, GoType& type) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.has(goTypeOption.name) && !arguments.has(goModuleOption.name)) {
        return;
    }
    nameUniquely(corpora);
    if (arguments.has(goTypeOption.name)) {
        type = {.module = type.module};
    }
    for (const std::string& word : arguments.all(goTypeOption.name)) {
        const std::size_t sign = word.rfind('=');
        std::string& name = sign == std::string::npos
                                ? type.name
                                : type.byFile[fileNamed(goTypeOption.name, word.substr(0, sign), corpora).fileName()];
        name = word.substr(sign + 1);
        if (name.empty()) {
            throw UsageError("name the type with --go-type");
        }
    }
    // A module that only a plan names is not the user's own choice.
    if (arguments.has(goModuleOption.name) || type.module.empty()) {
        type.module = allowGoModule(arguments.text(goModuleOption.name).value_or("."));
    }
    std::erase_if(corpora, [&](const Corpus& each) { return !type.nameFor(each.info).empty(); });
    if (!corpora.empty()) {
        proposeTypes(invocation, corpora, type);
    }
    if (type.name.empty() && type.byFile.empty()) {
        throw UsageError("name the type with --go-type");
    }
    type.name = type.name.empty() ? type.byFile.begin()->second : type.name;
    std::erase_if(type.byFile, [&](const auto& entry) { return entry.second == type.name; });
}

}  // namespace jsongauge::cli
