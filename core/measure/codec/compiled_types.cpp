#include "core/measure/codec/compiled_types.h"

#include <fmt/ranges.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "core/engines/engine_process.h"
#include "core/engines/toolchains/records.h"
#include "core/system/machine.h"

namespace jsongauge {
namespace {

/// Of a compiler's complaints, those that a cell's reason keeps.
constexpr std::size_t mostComplaintsKept = 6;
/// Each may take a gigabyte.
constexpr std::size_t mostCompilersAtOnce = 4;

std::vector<MeasuredCell*> typedCellsOf(Run& run, const std::string& engine, const std::string& corpus) {
    std::vector<MeasuredCell*> cells;
    for (MeasuredCell& each : run.cells) {
        if (each.cell.is(Model::Typed) && each.evidence.sound() && each.cell[parameter::engine] == engine &&
            each.cell[parameter::corpus] == corpus) {
            cells.push_back(&each);
        }
    }
    return cells;
}

/// Whether it comes with the types of all the run's corpora, as C++ does for the built-in samples.
bool hasAllTypes(const EngineInfo& engine, const Run& run) {
    const auto typed = std::ranges::find(engine.capabilities, Model::Typed, &Capability::model);
    return typed != engine.capabilities.end() && std::ranges::all_of(run.corpora, [&](const CorpusInfo& corpus) {
               return std::ranges::count(typed->types, corpus.sampleName()) > 0;
           });
}

/// Builds one engine for each corpus in turn. It touches only that engine's own parts of the run.
void compileFor(Engine& engine, Run& run, const Task& task) {
    for (const CorpusInfo& corpus : run.corpora) {
        const auto types = corpus.engineTypes.find(engine.info.id);
        if (types == corpus.engineTypes.end()) {
            continue;
        }
        Remark reason;
        try {
            const Launch launch = engine.toolchain->builtWith(types->second, engine, task);
            // With a shape, its code to copy and its compiler may be other ones.
            const EngineInfo hello = EngineProcess(launch, Seconds(30), task.stop).hello();
            EngineInfo& stored = *std::ranges::find(run.engines, engine.info.id, &EngineInfo::id);
            stored.capabilities = hello.capabilities;
            stored.toolchain = hello.toolchain;
            engine.typedLaunches[corpus.name] = launch;
            continue;
        } catch (const Cancelled&) {
            return;
        } catch (const ToolFailure& failure) {
            task.listener({.notice = failure.what()});
            const std::span lines =
                std::span(failure.lines()).first(std::min(failure.lines().size(), mostComplaintsKept));
            reason = {failure.summary() + ": ", fmt::to_string(fmt::join(lines, " "))};
        } catch (const std::exception& error) {
            reason = Remark::quoting(error.what());
        }
        static std::mutex cellsMutex;
        const std::scoped_lock lock(cellsMutex);
        for (MeasuredCell* cell : typedCellsOf(run, engine.info.id, corpus.name)) {
            cell->evidence.outcome = Outcome{Verdict::Failed, reason};
        }
    }
}

/// Returns whether there is something to compile.
bool declareFor(const Engine& engine, Run& run, const CodecInputs& inputs) {
    const bool compiles = engine.info.compilesTypes;
    if (compiles && (hasAllTypes(engine.info, run) || !engine.info.lackForTypes.empty())) {
        return false;
    }
    for (CorpusInfo& corpus : run.corpora) {
        const auto type = inputs.types.find(corpus.name);
        if (type == inputs.types.end() || typedCellsOf(run, engine.info.id, corpus.name).empty()) {
            continue;
        }
        const FittedShape fitted = compiles ? fitForCompilers(type->second) : FittedShape();
        if (std::string source = engine.toolchain->declare(compiles ? fitted.type : type->second); !source.empty()) {
            corpus.engineTypes[engine.info.id] = std::move(source);
            corpus.compiledLevels = compiles ? fitted.levels : corpus.compiledLevels;
        }
    }
    return compiles;
}

}  // namespace

Catalogue compileTypes(Run& run, const CodecInputs& inputs, const Catalogue& catalogue, const Task& task) {
    std::vector<Engine> engines = catalogue.engines();
    std::vector<Engine*> compiled;
    for (Engine& engine : engines) {
        if (std::ranges::count(run.engines, engine.info.id, &EngineInfo::id) > 0 && declareFor(engine, run, inputs)) {
            compiled.push_back(&engine);
        }
    }
    std::mutex listening;
    const Task shared{[&](const Progress& progress) {
                          const std::scoped_lock lock(listening);
                          task.listener(progress);
                      },
                      task.stop};
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> builders(std::min({allowedCpus().size(), compiled.size(), mostCompilersAtOnce}));
    for (std::jthread& builder : builders) {
        builder = std::jthread([&] {
            for (std::size_t index = next++; index < compiled.size(); index = next++) {
                compileFor(*compiled[index], run, shared);
            }
        });
    }
    builders.clear();
    throwIfStopped(task.stop);
    return Catalogue::of(std::move(engines));
}

}  // namespace jsongauge
