#include "core/workspace/recording.h"

#include <fmt/core.h>

#include "core/store/store.h"
#include "core/system/machine.h"

namespace jsongauge {

std::int64_t unixMs() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

RunId record(const std::filesystem::path& database, Run run, const ProgressListener& listener,
             const std::stop_token& stop, const std::function<void(Measurement&)>& measure) {
    run.summary.startedUnixMs = unixMs();
    run.machine = describeMachine();
    run.machine[machine::application] = JSONGAUGE_VERSION;
    if (const Study* study = studyOfPlan(run.plan)) {
        run.summary.title =
            fmt::format("Study {}: {}", static_cast<char>(std::toupper(study->id.front())), study->title);
    }
    Store store(database);
    const RunId id = run.summary.id = store.add(run);
    listener({.run = id, .activity = "starting"});

    const auto commit = [&](std::size_t cell, const Evidence& evidence) { store.record(id, cell, evidence); };
    Measurement measurement(std::move(run), {.evidence = commit, .progress = listener}, stop);
    RunState state = RunState::Complete;
    try {
        measure(measurement);
    } catch (const Cancelled&) {
        state = RunState::Interrupted;
    } catch (...) {
        try {
            store.finish(id, RunState::Interrupted, unixMs());
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the first failure is the one to report.
        }
        throw;
    }
    store.finish(id, state, unixMs());
    return id;
}

}  // namespace jsongauge
