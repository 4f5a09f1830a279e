#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/analysis/report/words.h"
#include "core/engines/variant.h"
#include "core/exchange/export/text_table.h"
#include "core/workspace/own_engines.h"

namespace jsongauge::cli {
namespace {

using Words = std::vector<std::string>;

std::string operationsOf(const EngineInfo& engine) {
    const auto offered = [&](Op op) {
        return std::string(std::ranges::count(engine.capabilities, op, &Capability::op) > 0 ? nameOf(op) : "");
    };
    return joined({offered(Op::Decode), offered(Op::Encode)}, ", ");
}

Reply listEngines(const Invocation& invocation) {
    Table table{.columns = {{"engine"}, {"language"}, {"library"}, {"version"}, {"operations"}}};
    Json list = Json::array();
    for (const EngineInfo& engine : invocation.workspace.engines()) {
        list.push_back(toJson(engine));
        if (engine.available()) {
            table.rows.push_back({engine.id, engine.language, engine.library, engine.version, operationsOf(engine)});
        } else {
            table.rows.push_back({engine.id, "unavailable: " + engine.unavailable});
        }
    }
    return {.text = aligned(table), .json = {{"engines", list}}};
}

/// From `ID COMMAND...`, a variant that is spelled out, or a file.
Manifest manifestOf(const Words& words, const Arguments& arguments) {
    Manifest manifest;
    std::error_code missing;
    if (words.size() > 1) {
        manifest = {.id = words.front(), .command = {words.begin() + 1, words.end()}};
    } else if (spellsVariant(words.front()) && !std::filesystem::exists(words.front(), missing)) {
        manifest = parseVariant(words.front());
    } else {
        manifest = readManifest(words.front());
    }
    manifest.id = arguments.text("as").value_or(manifest.id);
    if (arguments.has("env") && spellsVariant(manifest.id)) {
        throw UsageError("a variant with --env needs an id of its own; give it with --as");
    }
    for (const auto& [name, value] : environmentOf(arguments.all("env"))) {
        manifest.environment[name] = value;
    }
    anchorPaths(manifest, std::filesystem::current_path());
    return manifest;
}

Reply add(const Invocation& invocation, const Words& words) {
    const Manifest manifest = manifestOf(words, invocation.arguments);
    EngineInfo added;
    withProgress(invocation, [&](const Task& task) { added = addEngine(invocation.workspace, manifest, task); });
    if (!added.available()) {
        notify(fmt::format("{} does not work yet: {}", added.id, added.unavailable));
    }
    return {.text = printable(fmt::format("Added {0}{1}. `jsongauge engines check {0}` tests it.", added.id,
                                          added.available() ? ", version " + added.version : "")) +
                    '\n',
            .json = {{"engines", Json::array({toJson(added)})}}};
}

Reply check(const Invocation& invocation, const Words& words) {
    std::vector<CheckStep> steps;
    withProgress(invocation, [&](const Task& task) { steps = checkEngine(invocation.workspace, words.front(), task); });
    Table table{.columns = {{"check"}, {"result"}, {""}}};
    Json list = Json::array();
    for (const CheckStep& step : steps) {
        table.rows.push_back({step.name, nameOf(step.status), step.detail});
        list.push_back({{"name", step.name}, {"result", nameOf(step.status)}, {"detail", step.detail}});
    }
    const auto failed = std::ranges::count(steps, CheckStep::Status::Failed, &CheckStep::status);
    Reply reply{.text = aligned(table), .json = {{"engine", words.front()}, {"passed", failed == 0}, {"checks", list}}};
    if (failed > 0) {
        reply.status = ExitStatus::NoFigure;
        reply.error = fmt::format("{} failed {} of {} checks", words.front(), failed, steps.size());
    }
    return reply;
}

Reply setUp(const Invocation& invocation, const Words& ids) {
    Reply reply;
    withProgress(invocation, [&](const Task& task) {
        for (const std::string& id : ids) {
            const EngineInfo engine = setUpEngine(invocation.workspace, id, task);
            reply.text += printable(fmt::format("{} is ready, version {}.", id, engine.version)) + '\n';
            reply.json["engines"].push_back(toJson(engine));
        }
    });
    return reply;
}

Reply remove(const Invocation& invocation, const Words& words) {
    removeEngine(invocation.workspace, words.front());
    return {.text = "Removed " + printable(words.front()) + ".\n", .json = {{"removed", words.front()}}};
}

Reply allow(const Invocation& /*invocation*/, const Words& words) {
    const std::string module = allowGoModule(words.front());
    return {.text = "Plans may now build " + printable(module) + ".\n", .json = {{"allowed", module}}};
}

struct Action {
    const char* name;
    const char* operands;
    bool takesSeveral;
    Suggest suggest;
    Reply (*perform)(const Invocation&, const Words&);
};

Suggestions suggestAdditions(const Typed& typed) {
    return {.words = suggestEngines(typed).words, .paths = Suggestions::Paths::Files};
}

constexpr std::array actions{Action{"add", "MANIFEST, ENGINE@CHANGE, or ID -- COMMAND...", true, suggestAdditions, add},
                             Action{"check", "one ID", false, suggestEngines, check},
                             Action{"setup", "ID...", true, suggestEngines, setUp},
                             Action{"remove", "one ID", false, suggestEngines, remove},
                             Action{"allow", "one FOLDER of a Go module", false, suggestFolders, allow}};

Suggestions suggestForEngines(const Typed& typed) {
    Suggestions names;
    for (const Action& action : actions) {
        if (typed.operands.empty()) {
            names.words.push_back({action.name, action.operands});
        } else if (typed.operands.front() == action.name && (typed.operands.size() == 1 || action.takesSeveral)) {
            return action.suggest(typed);
        }
    }
    return names;
}

Reply engines(const Invocation& invocation) {
    const Words& words = invocation.arguments.operands();
    const std::string name = words.empty() ? "" : words.front();
    if (name != "add" && (invocation.arguments.has("as") || invocation.arguments.has("env"))) {
        throw UsageError("--as and --env belong to `engines add`");
    }
    if (words.empty()) {
        return listEngines(invocation);
    }
    const auto* action = std::ranges::find(actions, name, &Action::name);
    if (action == actions.end()) {
        throw UsageError(fmt::format("engines cannot '{}'; choose from add, check, setup, remove, allow", name));
    }
    if (words.size() < 2 || (words.size() > 2 && !action->takesSeveral)) {
        throw UsageError(fmt::format("engines {} takes {}", name, action->operands));
    }
    return action->perform(invocation, {words.begin() + 1, words.end()});
}

}  // namespace

Command enginesCommand() {
    return {.name = "engines",
            .operands = "[ACTION]",
            .mostOperands = anyNumber,
            .suggest = suggestForEngines,
            .summary = "list the engines; or add, check, setup or remove one",
            .actions = {{"add MANIFEST", "register the program that a manifest file describes"},
                        {"add ID -- COMMAND...", "register a program that speaks the engine protocol"},
                        {"add ENGINE@CHANGE",
                         "build and register a variant: @v0.10.5, @latest, @./checkout,\n"
                         "@go1.26.8 or @GOGC=400; --engine takes these too"},
                        {"check ID", "test an engine against the protocol"},
                        {"setup ID...", "install Python engines, or build variants again"},
                        {"remove ID", "forget an engine that was added"},
                        {"allow FOLDER", "let plan files build the types of this Go module"}},
            .options = {{"as", "ID", "for add: the id to register it under"},
                        {"env", "NAME=VALUE", "for add: a variable to set; repeatable"}},
            .perform = engines};
}

}  // namespace jsongauge::cli
