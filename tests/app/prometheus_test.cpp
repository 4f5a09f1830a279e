#include <regex>
#include <thread>

#include "tests/app/command_line.h"

namespace jsongauge::test {
namespace {

/// A real Prometheus, which listens on loopback and scrapes only the load test.
class Prometheus : public CommandLine {
protected:
    /// Polls. The limit only ends a test that has failed.
    static bool eventually(const std::function<bool()>& condition) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(4);
        while (!condition()) {
            if (std::chrono::steady_clock::now() > limit) {
                return false;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
        }
        return true;
    }

    /// Starts it, and returns the address that its log gives after `lead`.
    std::string start(std::optional<ChildProcess>& child, const std::string& command, const std::string& lead) const {
        const std::filesystem::path log = folder.write(command.substr(0, command.find(' ')) + ".log", "");
        child.emplace(Launch{.command = {"bash", "-c", path + "cd; PATH=${0%/*}:$PATH; exec " + command + " &>\"$1\"",
                                         JSONGAUGE_PROGRAM, log},
                             .environment = {{"HOME", folder.path()}}});
        std::string text;
        std::smatch match;
        const std::regex pattern(lead + R"((127\.0\.0\.1:[1-9]\d*)\D)");
        EXPECT_TRUE(eventually([&] { return std::regex_search(text = contentOf(log), match, pattern); })) << text;
        return match.str(1);
    }

    /// Of an expression that gives one number. 0 while there is none.
    double valueOf(const std::string& query) const {
        const Finished asked = shell(path + "promtool query instant -o json http://" + address + " '" + query + "'");
        const Json vector = asked.status == 0 ? asked.json() : Json::array();
        return vector.empty() ? 0 : std::stod(vector[0]["value"][1].get<std::string>());
    }

    const std::string path = "PATH='" JSONGAUGE_SOURCE_DIR "/build/tools/prometheus':$PATH; ";
    std::string address;
    std::optional<ChildProcess> load;
    std::optional<ChildProcess> server;
};

TEST_F(Prometheus, SeesTheSameSeriesThroughAHundredThousandNoteIds) {
    if (shell(path + "command -v prometheus && command -v promtool").status != 0) {
        GTEST_SKIP() << "there is no Prometheus; packaging/fetch-prometheus gets it";
    }
    // The server numbers its notes upwards, so within one round each DELETE is for another id.
    const std::string target = start(load,
                                     "jsongauge load notes-write --db runs.db --engine simdjson --io buffer --rounds 1 "
                                     "--warmup 0 --duration 600 --metrics 0",
                                     "serving http://");
    ASSERT_FALSE(target.empty());
    folder.write("prometheus.yml",
                 "scrape_configs: [{job_name: load, scrape_interval: 500ms, static_configs: [{targets: ['" + target +
                     "']}]}]\n");
    address = start(server,
                    "prometheus --config.file=prometheus.yml --storage.tsdb.path=data --web.listen-address=127.0.0.1:0",
                    "address=");
    ASSERT_FALSE(address.empty());

    const std::string route = R"({route="DELETE /notes/{id}"})";
    const std::string deletions = "jsongauge_requests_total" + route;
    double atFirst = 0;
    ASSERT_TRUE(eventually([&] { return (atFirst = valueOf(deletions)) > 0; }));
    ASSERT_TRUE(eventually([&] { return valueOf(deletions) >= atFirst + 100'000; }));

    // Two routes with 1 total, 7 kinds of error, 18 buckets, a sum and a count; and 3 for the cell.
    constexpr int series = 2 * (1 + 7 + 18 + 2) + 3;
    EXPECT_EQ(valueOf(R"(count({__name__=~"jsongauge_.*"}))"), series);
    EXPECT_EQ(valueOf("max_over_time(scrape_samples_scraped[1h])"), series);
    EXPECT_EQ(valueOf("sum_over_time(scrape_series_added[1h])"), series);
    EXPECT_EQ(valueOf("count(jsongauge_request_errors_total == 0)"), 14);
    EXPECT_EQ(valueOf(deletions + " / jsongauge_request_duration_seconds_count"), 1);
    EXPECT_GT(valueOf("histogram_quantile(0.99, rate(jsongauge_request_duration_seconds_bucket" + route + "[1m]))"), 0);
    EXPECT_GT(valueOf("rate(jsongauge_server_cpu_seconds_total[1m])"), 0);

    const Finished taken = shell("jsongauge load --db other.db --engine simdjson --metrics " + target.substr(10));
    EXPECT_EQ(taken.status, 2);
    EXPECT_THAT(taken.err, testing::HasSubstr("cannot serve /metrics on " + target));
}

}  // namespace
}  // namespace jsongauge::test
