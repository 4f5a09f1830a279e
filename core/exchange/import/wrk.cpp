#include <fmt/core.h>

#include <array>

#include "core/analysis/profile/lines.h"
#include "core/exchange/import/load_test.h"
#include "core/exchange/import/readers.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

using Words = std::vector<std::string_view>;

bool isWrk(const Glance& glance) {
    return glance.hasLineStarting("Requests/sec:") ||
           (glance.hasLineStarting("Running ") && glance.bytes.find(" test @ ") != std::string_view::npos);
}

/// Without the commas that follow some.
Words wordsOf(std::string_view line) {
    Words words;
    while (!(line = withoutOuterBlanks(line)).empty()) {
        const std::string_view word = takeUntil(line, ' ');
        words.push_back(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
    }
    return words;
}

/// "812.00us", "1.20s" or "2.00m".
std::optional<double> nanosecondsIn(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, double>, 5> units{
        {{"us", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}}};
    for (const auto& [unit, factor] : units) {
        if (word.ends_with(unit)) {
            const std::optional<double> value = numberIn(word.substr(0, word.size() - unit.size()));
            return value ? std::optional(*value * factor) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// What wrk or wrk2 printed for one test, up to its "Requests/sec:" line.
struct Test {
    std::size_t firstLine = 0;
    std::string url;
    std::string planned;
    std::string connections;
    std::optional<double> requests;
    std::string elapsed;
    std::size_t elapsedLine = 0;
    double badStatus = 0;
    std::map<std::string, double> socketErrors;
    std::map<std::string, double> latencyNs;
    bool isWrk2 = false;
    /// With --u_latency, wrk2 adds a table that leaves out how long each request waited to be sent.
    bool inUncorrectedTable = false;
    bool hasPercentiles = false;
    std::size_t zeroPercentileLine = 0;

    void take(const Words& words, std::size_t number) {
        const auto setLatency = [&](const std::string& name, std::string_view word) {
            if (const std::optional<double> value = nanosecondsIn(word); value > 0) {
                latencyNs[name] = *value;
            }
        };
        if (words.size() == 5 && words[1] == "threads" && words[4] == "connections" && numberIn(words[3])) {
            connections = words[3];
        } else if (words.size() > 4 && (words[1] == "calibration:" || words[2] == "(HdrHistogram")) {
            isWrk2 = true;
            inUncorrectedTable = words[4] == "Uncorrected";
        } else if (words.size() == 5 && words[0] == "Req/Sec" && words[1].ends_with("nan")) {
            // wrk2 samples its rate only after a calibration of ten seconds.
            isWrk2 = true;
        } else if (words.size() == 5 && words[0] == "Latency") {
            setLatency("mean", words[1]);
            setLatency("max", words[3]);
        } else if (words.size() == 2 && words[0].ends_with('%') && !inUncorrectedTable) {
            // wrk2 writes "50.000%".
            if (const std::optional<double> percent = numberIn(words[0].substr(0, words[0].size() - 1))) {
                setLatency(fmt::format("p{}", *percent), words[1]);
                hasPercentiles = true;
                zeroPercentileLine =
                    zeroPercentileLine == 0 && nanosecondsIn(words[1]) == 0 ? number : zeroPercentileLine;
            }
        } else if (words.size() > 3 && words[1] == "requests" && words[2] == "in") {
            requests = numberIn(words[0]);
            elapsed = words[3];
            elapsedLine = number;
        } else if (words.size() > 1 && words[0] == "Non-2xx") {
            badStatus = numberIn(words.back()).value_or(0);
        } else if (words.size() > 1 && words[0] == "Socket" && words[1] == "errors:") {
            for (std::size_t index = 2; index + 1 < words.size(); index += 2) {
                socketErrors[excerpt(words[index])] = numberIn(words[index + 1]).value_or(0);
            }
        }
    }
};

class Tests {
public:
    void take(std::string_view line, std::size_t number) {
        const Words words = wordsOf(line);
        if (words.size() == 5 && words[0] == "Running" && words[3] == "@") {
            leaveOutUnfinished();
            test_ = {.firstLine = number, .url = std::string(words[4]), .planned = std::string(words[1])};
        } else if (words.size() == 2 && words[0] == "Requests/sec:") {
            finishTest(numberIn(words[1]), number);
        } else {
            test_.take(words, number);
        }
    }

    ResultFile finish() && {
        if (file_.results.empty()) {
            throw firstLeftOut_.value_or(
                Refusal("wrk's output ends before its \"Requests/sec:\" line, so it holds no results"));
        }
        leaveOutUnfinished();
        return std::move(file_);
    }

private:
    void leaveOutUnfinished() {
        if (test_.firstLine != 0) {
            addNotice(file_, fmt::format("The test at line {} has no result.", test_.firstLine));
        }
    }

    /// wrk times a test by the time of day, in unsigned numbers. It rounds the planned time to whole units.
    bool checkClock() {
        constexpr double yearNs = 365 * 24 * 3600e9;
        const double elapsedNs = nanosecondsIn(test_.elapsed).value_or(0);
        const std::optional<double> plannedNs = nanosecondsIn(test_.planned);
        if (elapsedNs > 2 * plannedNs.value_or(yearNs) + 10e9) {
            const std::string cause = fmt::format(
                "wrk took {} for the length of the test, so its rate is wrong: the system's clock jumped {}",
                excerpt(test_.elapsed), elapsedNs > yearNs ? "back" : "ahead, or the machine slept");
            addNotice(file_, fmt::format("line {} was left out: {}.", test_.elapsedLine, cause));
            firstLeftOut_ = firstLeftOut_.value_or(Refusal(cause, Place{.line = test_.elapsedLine}));
            return false;
        }
        if (elapsedNs < 0.7 * plannedNs.value_or(0)) {
            addNotice(
                file_,
                fmt::format("line {}: wrk ran for {} of the planned {}; it was interrupted, or the clock was set back.",
                            test_.elapsedLine, excerpt(test_.elapsed), excerpt(test_.planned)));
        }
        return true;
    }

    void qualifyLatencies() {
        // wrk's correction for stalls adds samples below its minimum, which it counts and then does not visit.
        if (test_.zeroPercentileLine != 0 && test_.latencyNs.contains("max")) {
            std::erase_if(test_.latencyNs, [](const auto& each) { return each.first != "max"; });
            addNotice(file_, fmt::format(
                                 "line {}: wrk printed a percentile of zero, as it does when its correction for stalls "
                                 "loses samples. That test's percentiles and mean are left out.",
                                 test_.zeroPercentileLine));
        }
        if (!test_.hasPercentiles) {
            addNotice(file_, "It has no percentiles, which wrk prints with --latency.");
        }
        if (test_.badStatus > 0) {
            addNotice(file_, "wrk's latencies include the replies with a bad status.");
        }
        if (test_.socketErrors["timeout"] > 0 && !test_.isWrk2) {
            addNotice(file_, "wrk leaves the requests that timed out out of its latencies.");
        }
        if (test_.isWrk2) {
            addNotice(
                file_,
                "wrk2 sends at a fixed rate, so its throughput is not the service's limit. Its latencies count from "
                "when each request was due.");
        }
    }

    void finishTest(std::optional<double> rate, std::size_t number) {
        if (!rate || !test_.requests) {
            throw Refusal("this wrk result lacks its rate, or its count of requests", Place{.line = number});
        }
        if (checkClock()) {
            qualifyLatencies();
            addTest(*rate);
        }
        test_ = {};
    }

    /// Tests of one address with the same connections are samples of one result. Those of wrk2 are not, because it
    /// does not print the rate that was asked for.
    void addTest(double rate) {
        const std::size_t next = file_.results.size();
        const std::size_t index =
            test_.isWrk2 ? next : indices_.try_emplace({test_.url, test_.connections}, next).first->second;
        ForeignResult& result = index == next ? addResult(file_, test_.url) : file_.results[index];
        result.parameters = {{parameter::url, result.name},
                             {parameter::connections, test_.connections},
                             {imported::tool, test_.isWrk2 ? imported::wrk2 : ""}};
        std::erase_if(result.parameters, [](const auto& each) { return each.second.empty(); });
        addRequests(result, *test_.requests, test_.badStatus, rate);
        addErrors(result, "status", test_.badStatus);
        for (const auto& [kind, count] : test_.socketErrors) {
            addErrors(result, kind, count);
        }
        for (const auto& [name, nanoseconds] : test_.latencyNs) {
            addLatency(result, name, nanoseconds);
        }
    }

    ResultFile file_{.tool = imported::wrk};
    Test test_;
    std::map<std::pair<std::string, std::string>, std::size_t> indices_;
    std::optional<Refusal> firstLeftOut_;
};

ResultFile readWrk(std::string_view text, const std::stop_token& stop) {
    Tests tests;
    for (std::size_t number = 1; !text.empty(); ++number) {
        throwIfStopped(stop);
        tests.take(takeUntil(text, '\n'), number);
    }
    return std::move(tests).finish();
}

}  // namespace

Reader wrkReader() {
    return {.title = "wrk, wrk2", .recognises = isWrk, .read = readWrk};
}

}  // namespace jsongauge
