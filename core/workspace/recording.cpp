#include "core/workspace/recording.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/model/ascii.h"
#include "core/model/conditions.h"
#include "core/store/store.h"
#include "core/system/condition_watch.h"
#include "core/system/file_lock.h"
#include "core/system/machine.h"
#include "core/workspace/relative_variants.h"

namespace jsongauge {
namespace {

/// Of a run in several sittings, the most disturbed one counts.
Properties withActivity(Properties machine, const Properties& activity) {
    for (const auto& [name, value] : activity) {
        if (numberOf(machine, name) < numberOf(activity, name)) {
            machine[name] = value;
        }
    }
    return machine;
}

std::filesystem::path lockOf(const std::filesystem::path& database) {
    std::error_code unreachable;
    return std::filesystem::weakly_canonical(database, unreachable).concat(".lock");
}

/// Two measurements at once would disturb each other.
Descriptor awaitTurn(const std::filesystem::path& database, const ProgressListener& listener,
                     const std::stop_token& stop) {
    const auto waiting = [&] {
        listener(
            {.activity = "waiting", .notice = "another measurement is using this database; waiting for it to end"});
    };
    return lockFile(lockOf(database), waiting, stop);
}

/// `ifStopped` is the state in which it leaves a run that it does not finish.
void measureInto(Store& store, Run run, RunState ifStopped, const ProgressListener& listener,
                 const std::stop_token& stop, const std::function<void(Measurement&)>& measure) {
    const RunId id = run.summary.id;
    listener({.run = id, .activity = "starting"});

    const ConditionWatch watch;
    const auto commit = [&](std::size_t cell, const Evidence& evidence) { store.record(id, cell, evidence); };
    const auto keep = [&](const std::vector<std::string>& notices) { store.setNotices(id, notices); };
    Measurement measurement(std::move(run), {.evidence = commit, .progress = listener, .notices = keep}, stop);
    RunState state = RunState::Complete;
    try {
        measure(measurement);
    } catch (const Cancelled&) {
        state = ifStopped;
    } catch (...) {
        try {
            store.finish(id, ifStopped, unixMs());
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the first failure is the one to report.
        }
        throw;
    }
    store.setMachine(id, withActivity(measurement.run().machine, watch.activity()));
    store.finish(id, state, unixMs());
}

}  // namespace

std::int64_t unixMs() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

Descriptor awaitOthers(const std::filesystem::path& database, const ProgressListener& listener,
                       const std::stop_token& stop) {
    return access(lockOf(database).c_str(), W_OK) == 0 ? awaitTurn(database, listener, stop) : Descriptor();
}

RunId record(const std::filesystem::path& database, Run run, const ProgressListener& listener,
             const std::stop_token& stop, const std::function<void(Measurement&)>& measure) {
    Store store(database);
    const Descriptor turn = awaitTurn(database, listener, stop);
    run.summary.startedUnixMs = unixMs();
    run.machine = describeMachine();
    run.machine.merge(ConditionWatch().settings());
    run.machine[machine::application] = JSONGAUGE_VERSION;
    if (const Study* study = studyOfPlan(run.plan)) {
        run.summary.title = fmt::format("Study {}: {}", ascii::uppered(study->id), study->title);
    }
    noteRelativeVariants(run);
    const RunId id = run.summary.id = store.add(run);
    measureInto(store, std::move(run), RunState::Interrupted, listener, stop, measure);
    return id;
}

void recordMore(const std::filesystem::path& database, Run run, const ProgressListener& listener,
                const std::stop_token& stop, const std::function<void(Measurement&)>& measure) {
    Store store(database);
    const RunId id = run.summary.id;
    // A running run is refused, so there is nothing to wait for.
    const Descriptor turn = run.summary.state == RunState::Running ? Descriptor() : awaitTurn(database, listener, stop);
    // Another process may have added to it since the caller read it.
    run = store.load(id).value_or(run);
    const RunState ifStopped = run.summary.state == RunState::Complete ? RunState::Complete : RunState::Interrupted;
    if (!turn || !store.reopen(id)) {
        throw InputError(fmt::format("run {} is being measured", id));
    }
    measureInto(store, std::move(run), ifStopped, listener, stop, measure);
}

}  // namespace jsongauge
