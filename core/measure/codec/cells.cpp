#include "core/measure/codec/cells.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/engines/toolchains/go_types.h"
#include "core/measure/behave/skipped_work.h"
#include "core/measure/lineup.h"
#include "core/measure/own_type.h"
#include "core/model/error.h"
#include "core/system/memory.h"

namespace jsongauge {
namespace {

void check(const CodecPlan& plan, const std::vector<Corpus>& corpora) {
    if (corpora.empty()) {
        throw InputError("there is no corpus to measure");
    }
    checkChoices("op", plan.ops);
    checkChoices("model", plan.models);
    checkChoices("io", plan.ios);
    if (plan.threads.empty() || std::ranges::any_of(plan.threads, [&](int threads) {
            return threads < 1 || threads > mostThreads || std::ranges::count(plan.threads, threads) > 1;
        })) {
        throw InputError(fmt::format("threads must be different numbers from 1 to {}", mostThreads));
    }
    checkWeights(plan.weights, corpora);
    bool anyWeight = false;
    for (const Corpus& corpus : corpora) {
        anyWeight =
            anyWeight || std::ranges::any_of(plan.ops, [&](Op op) { return plan.weightOf(corpus.info, op) > 0; });
    }
    if (!anyWeight) {
        throw InputError("at least one weight must be above zero");
    }
    if (plan.budgetSeconds && !(*plan.budgetSeconds > 0)) {
        throw InputError("the budget must be above zero");
    }
}

/// A group's cell, as yet without an engine. Its name leaves out what is usual and does not vary.
Cell groupTemplate(const CodecPlan& plan, const std::string& corpus, Op op, Model model, Io io, int threads) {
    const CodecPlan usual;
    std::vector<std::string> name{corpus, std::string(nameOf(op))};
    if (plan.isQuestion || plan.isMigration ? plan.models.size() > 1 : plan.models != usual.models) {
        name.emplace_back(nameOf(model));
    }
    if (plan.ios != usual.ios) {
        name.emplace_back(nameOf(io));
    }
    if (plan.threads != usual.threads) {
        name.push_back(fmt::format("{} thread{}", threads, threads == 1 ? "" : "s"));
    }
    Cell cell{.group = fmt::format("{}", fmt::join(name, " · ")),
              .parameters = {{parameter::corpus, corpus}, {parameter::threads, std::to_string(threads)}}};
    cell.set(op, model, io);
    return cell;
}

/// The leanest codecs peak at three times the corpus, and an encoder's output is copied twice for its check. A cell
/// that needs more than there is meets the MemoryGuard.
std::optional<Outcome> lackOfMemory(const Cell& cell, const CorpusInfo& corpus, std::uint64_t room) {
    const std::uint64_t least =
        corpus.bytes * ((cell.is(Op::Encode) ? 3 : 1) + 2 * std::stoull(cell[parameter::threads]));
    if (least <= room) {
        return std::nullopt;
    }
    return Outcome{Verdict::Skipped, fmt::format("it would need at least {} MB of memory, and {} MB can be had",
                                                 least / 1'000'000, room / 1'000'000)};
}

std::optional<Outcome> obstacle(const EngineInfo& engine, const Cell& cell, const CorpusInfo& corpus,
                                std::uint64_t room) {
    if (!engine.available()) {
        return skippedAsUnavailable(engine);
    }
    const std::string& op = cell[parameter::op];
    const Capability* capability = findCapability(engine.capabilities, cell);
    if (std::ranges::count(engine.capabilities, *cell.get<Op>(), &Capability::op) == 0) {
        return Outcome{Verdict::Unsupported, "it does not " + op};
    }
    if (capability == nullptr) {
        return Outcome{Verdict::Unsupported,
                       fmt::format("it has no {} {} {}", cell[parameter::model], cell[parameter::io], op)};
    }
    if (!capability->types.empty() && std::ranges::count(capability->types, corpus.sampleName()) == 0) {
        if (!engine.compilesTypes) {
            return Outcome{Verdict::Unsupported, fmt::format("its types are compiled in, for the built-in {} only",
                                                             fmt::join(capability->types, " and "))};
        }
        if (!engine.lackForTypes.empty()) {
            return Outcome{Verdict::Unsupported, engine.lackForTypes};
        }
    }
    if (cell[parameter::threads] != "1" && !capability->parallel) {
        return Outcome{Verdict::Unsupported, "it runs on one thread only"};
    }
    return lackOfMemory(cell, corpus, room);
}

void addGroup(Run& run, const CodecPlan& plan, const Cell& group, const std::vector<Entrant>& entrants,
              std::uint64_t room) {
    if (!plan.only.empty() &&
        std::ranges::none_of(plan.only, [&](const auto& wanted) { return group.matches(wanted); })) {
        return;
    }
    for (const Entrant& entrant : entrants) {
        Cell cell = group;
        cell.label = fmt::format("{} · {}", entrant.series, group.group);
        cell.series = entrant.series;
        cell.baseline = entrant.baseline;
        cell.parameters[parameter::engine] = entrant.engine->id;
        const std::optional<Outcome> lack = giveHeap(cell, *entrant.engine, plan.heapBytes);
        run.cells.push_back(
            {.cell = cell,
             .evidence = {.outcome = lack ? lack : obstacle(*entrant.engine, cell, run.corpora.back(), room)}});
    }
}

}  // namespace

CodecInputs prepareInputs(const CodecPlan& plan, std::vector<Corpus> corpora, const std::stop_token& stop) {
    CodecInputs inputs{.corpora = std::move(corpora)};
    nameUniquely(inputs.corpora);
    for (Corpus& corpus : inputs.corpora) {
        if (!plan.goType.name.empty()) {
            inputs.shapes[corpus.info.name] = ownShapeOf(plan.goType, corpus.info);
        } else if (std::ranges::count(plan.models, Model::Typed) > 0) {
            InferredShape shape = inferShape(corpus, stop);
            corpus.info.goTypes = std::move(shape.goSource);
            corpus.info.anyShare = shape.anyShare;
            inputs.shapes[corpus.info.name] = std::move(shape.json);
            inputs.types[corpus.info.name] = std::move(shape.type);
        }
    }
    return inputs;
}

Run planCodecRun(const CodecPlan& plan, const std::vector<Corpus>& corpora, const Catalogue& catalogue) {
    check(plan, corpora);
    const std::vector<Entrant> entrants = lineUp(catalogue, plan.engines, plan.baseline);
    Run run{.summary = {.kind = RunKind::Codec, .title = titleOf(corpora)},
            .seed = chooseSeed(plan.seed),
            .plan = plan,
            .method = methodFor(plan.precisionPercent, plan.limitPercent),
            .engines = enginesOf(entrants)};
    std::get<CodecPlan>(run.plan).limitPercent.reset();
    if (plan.isQuestion) {
        run.method.claims = Claims::None;
        run.method.errorRateIsPerGroup = true;
    }
    noteUnusedHeap(run);
    // On a machine that is short already, a small corpus makes no difference.
    const std::uint64_t spare = std::max(spareMemory(), blamelessBytes);
    for (const Corpus& corpus : corpora) {
        run.corpora.push_back(corpus.info);
        // The engines read a copy that the host keeps in memory.
        const std::uint64_t room = std::min(spare - std::min(spare, corpus.info.bytes), engineMemoryLimit());
        for (const Op op : plan.ops) {
            if (corpus.info.route && corpus.info.route->op != op) {
                continue;
            }
            for (const Model model : plan.models) {
                for (const Io io : plan.ios) {
                    for (const int threads : plan.threads) {
                        addGroup(run, plan, groupTemplate(plan, corpus.info.name, op, model, io, threads), entrants,
                                 room);
                    }
                }
            }
        }
    }
    return run;
}

void addSkippedWork(Run& run, const CodecPlan& plan, const Catalogue& catalogue, const std::stop_token& stop) {
    for (EngineInfo& engine : run.engines) {
        for (const Op op : plan.ops) {
            if (engine.available()) {
                engine.skips[op] = skippedWork(catalogue.at(engine.id), op, stop);
            }
        }
    }
}

}  // namespace jsongauge
