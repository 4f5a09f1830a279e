#include <fmt/core.h>

#include <array>

#include "core/corpus/refusal.h"
#include "core/formats/readers/load_test.h"
#include "core/formats/readers/readers.h"
#include "core/profile/lines.h"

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

/// What wrk printed for one test, up to its "Requests/sec:" line.
struct Test {
    std::size_t firstLine = 0;
    std::string url;
    std::string connections;
    std::optional<double> requests;
    double badStatus = 0;
    std::map<std::string, double> socketErrors;
    std::map<std::string, double> latencyNs;

    void take(const Words& words) {
        const auto setLatency = [&](const std::string& name, std::string_view word) {
            if (const std::optional<double> value = nanosecondsIn(word); value > 0) {
                latencyNs[name] = *value;
            }
        };
        if (words.size() == 5 && words[1] == "threads" && words[4] == "connections" && numberIn(words[3])) {
            connections = words[3];
        } else if (words.size() == 5 && words[0] == "Latency") {
            setLatency("mean", words[1]);
            setLatency("max", words[3]);
        } else if (words.size() == 2 && words[0].ends_with('%')) {
            // wrk2 writes "50.000%".
            if (const std::optional<double> percent = numberIn(words[0].substr(0, words[0].size() - 1))) {
                setLatency(fmt::format("p{}", *percent), words[1]);
            }
        } else if (words.size() > 3 && words[1] == "requests" && words[2] == "in") {
            requests = numberIn(words[0]);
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
            test_ = {.firstLine = number, .url = std::string(words[4])};
        } else if (words.size() == 2 && words[0] == "Requests/sec:") {
            finishTest(numberIn(words[1]), number);
        } else {
            test_.take(words);
        }
    }

    ResultFile finish() && {
        if (file_.results.empty()) {
            throw Refusal("wrk's output ends before its \"Requests/sec:\" line, so it holds no results");
        }
        leaveOutUnfinished();
        if (timedOut_) {
            file_.notices.emplace_back("wrk leaves the requests that timed out out of its latencies.");
        }
        if (!file_.results.front().values.contains(imported::p50Ns)) {
            file_.notices.emplace_back("It has no percentiles, which wrk prints with --latency.");
        }
        return std::move(file_);
    }

private:
    void leaveOutUnfinished() {
        if (test_.firstLine != 0) {
            file_.notices.push_back(fmt::format("The test at line {} has no result.", test_.firstLine));
        }
    }

    /// Tests of one address with the same connections are samples of one result.
    void finishTest(std::optional<double> rate, std::size_t number) {
        if (!rate || !test_.requests) {
            throw Refusal("this wrk result lacks its rate, or its count of requests", Place{.line = number});
        }
        const auto [entry, added] = indices_.try_emplace({test_.url, test_.connections}, file_.results.size());
        ForeignResult& result = added ? addResult(file_, test_.url) : file_.results[entry->second];
        result.parameters = {{parameter::url, result.name}, {parameter::connections, test_.connections}};
        std::erase_if(result.parameters, [](const auto& each) { return each.second.empty(); });
        addRequests(result, *test_.requests, test_.badStatus, *rate);
        addErrors(result, "status", test_.badStatus);
        for (const auto& [kind, count] : test_.socketErrors) {
            addErrors(result, kind, count);
        }
        for (const auto& [name, nanoseconds] : test_.latencyNs) {
            addLatency(result, name, nanoseconds);
        }
        timedOut_ = timedOut_ || test_.socketErrors["timeout"] > 0;
        test_ = {};
    }

    ResultFile file_{.tool = imported::wrk};
    Test test_;
    std::map<std::pair<std::string, std::string>, std::size_t> indices_;
    bool timedOut_ = false;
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
    return {.title = "wrk", .recognises = isWrk, .read = readWrk};
}

}  // namespace jsongauge
