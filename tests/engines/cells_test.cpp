// Every cell that an engine declares: typed, stream, parallel, and the memory pass.

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "core/input/samples.h"
#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;
using testing::HasSubstr;

json::object scalar(const char* kind, bool nullable = false) {
    return {{"kind", kind}, {"nullable", nullable}};
}

json::object sliceOf(const json::object& element) {
    return {{"kind", "slice"}, {"element", element}};
}

json::object structOf(const std::vector<std::pair<std::string, json::object>>& members, bool nullable = false) {
    json::array fields;
    for (const auto& [key, type] : members) {
        fields.push_back(json::object{{"key", key}, {"name", "F" + key}, {"type", type}});
    }
    return {{"kind", "struct"}, {"fields", fields}, {"nullable", nullable}};
}

json::object shapeOf(std::string_view builtin) {
    const json::object text = scalar("string");
    const json::object integer = scalar("int64");
    if (builtin == "notes") {
        return sliceOf(structOf({{"id", integer},
                                 {"title", text},
                                 {"body", text},
                                 {"tags", sliceOf(text)},
                                 {"done", scalar("bool")},
                                 {"created_at", text}}));
    }
    const json::object address = structOf({{"street", text}, {"city", text}, {"postcode", text}});
    const json::object customer =
        structOf({{"name", text}, {"email", text}, {"since", text}, {"address", address}}, true);
    const json::object item =
        structOf({{"sku", integer}, {"name", text}, {"quantity", integer}, {"price", scalar("float64")}});
    return sliceOf(structOf({{"id", integer},
                             {"status", text},
                             {"gift", scalar("bool")},
                             {"total", scalar("float64")},
                             {"coupon", scalar("string", true)},
                             {"customer", customer},
                             {"items", sliceOf(item)}}));
}

/// Some codecs read a float a little off, and each spells it in its own way.
void roundNumbers(json::value& value) {
    if (value.is_number()) {
        value = std::stod(fmt::format("{:.13g}", value.to_number<double>()));
    } else if (value.is_array()) {
        std::ranges::for_each(value.get_array(), roundNumbers);
    } else if (value.is_object()) {
        for (auto& member : value.get_object()) {
            roundNumbers(member.value());
        }
    }
}

json::value valuesOf(const std::vector<std::string>& documents) {
    json::value values = json::array();
    for (const std::string& document : documents) {
        values.get_array().push_back(json::parse(document));
    }
    roundNumbers(values);
    return values;
}

class Cells : public EngineTest {
protected:
    json::array declared() { return require({{"type", "hello"}}).at("cells").as_array(); }

    static std::string nameOf(const json::value& cell) {
        return fmt::format("{} {} {}", textOf(cell.at("op")), textOf(cell.at("model")), textOf(cell.at("io")));
    }

    static bool isParallel(const json::value& cell) {
        return cell.as_object().contains("parallel") && cell.at("parallel") == true;
    }

    void prepare(const json::value& cell, const std::vector<std::string>& documents, int threads = 1,
                 const std::string& builtin = "records") {
        json::object request = prepareRequest(textOf(cell.at("op")), documents);
        request["model"] = cell.at("model");
        request["io"] = cell.at("io");
        request["threads"] = threads;
        if (cell.at("model") == "typed") {
            request["builtin"] = builtin;
            request["shape"] = folder.write("shape", json::serialize(shapeOf(builtin))).string();
        }
        require(request);
    }

    json::object sample(int iterations) { return require({{"type", "sample"}, {"iterations", iterations}}); }

    void expectResult(const json::value& cell, const std::vector<std::string>& documents) {
        json::object request{{"type", "verify"}, {"values", pathOf("values")}};
        if (cell.at("op") == "encode") {
            request["output"] = pathOf("output");
        }
        require(request);
        EXPECT_EQ(valuesIn("values"), valuesOf(documents));
        if (cell.at("op") == "encode") {
            EXPECT_EQ(valuesIn("output"), valuesOf(documents));
        }
    }

    json::value valuesIn(const char* file) {
        std::vector<std::string> documents;
        std::istringstream lines(contentOf(pathOf(file)));
        for (std::string line; std::getline(lines, line);) {
            if (!line.empty()) {
                documents.push_back(line);
            }
        }
        return valuesOf(documents);
    }

    bool isParseMany(const json::value& cell) const { return GetParam() == "simdjson" && cell.at("io") == "stream"; }

    const std::string records = generateSample("records", 20'000);
};

TEST_P(Cells, AreThoseThatTheLibraryHas) {
    const json::array cells = declared();
    for (const json::value& cell : cells) {
        SCOPED_TRACE(nameOf(cell));
        const bool lazy = GetParam() == "simdjson-ondemand" && cell.at("model") == "generic";
        EXPECT_EQ(cell.as_object().contains("caveat"), lazy || isParseMany(cell));
        if (!isGo()) {
            EXPECT_TRUE(isParallel(cell));
            EXPECT_TRUE(cell.at("model") == "generic" || cell.at("types") == json::array({"notes", "records"}));
            EXPECT_TRUE(cell.at("io") == "buffer" || isParseMany(cell) ||
                        textOf(cell.at("code")).find("4096 bytes") != std::string::npos);
        }
    }
    if (!isGo()) {
        const std::map<std::string, std::size_t> fewer{{"simdjson", 5}, {"simdjson-ondemand", 2}, {"yyjson", 4}};
        EXPECT_EQ(cells.size(), fewer.contains(GetParam()) ? fewer.at(GetParam()) : 8);
    }
}

TEST_P(Cells, HoldTheValuesOfBothBuiltInTypes) {
    for (const json::value& cell : declared()) {
        for (const std::string builtin : {"notes", "records"}) {
            // The smallest record has no customer and no items.
            for (const std::size_t bytes : {100, 10'000}) {
                SCOPED_TRACE(fmt::format("{} {} {}", nameOf(cell), builtin, bytes));
                const std::string corpus = generateSample(builtin, bytes);
                prepare(cell, {corpus}, 1, builtin);
                sample(3);
                expectResult(cell, {corpus});
            }
        }
    }
}

TEST_P(Cells, TakeManyDocuments) {
    const std::vector<std::string> typed{records, "[]", generateSample("records", 100), generateSample("records", 900)};
    std::vector<std::string> generic{"1", R"("two")", "null", records, "{}", "true"};
    // Five bytes each with their separator, so that a document ends at every place around a piece's edge.
    generic.insert(generic.end(), 4200, "[7]");
    generic.emplace_back("2.5");
    if (GetParam().starts_with("sonic")) {
        generic.erase(generic.begin());  // Its stream cell loses its place after a document that is a bare number.
    }
    for (const json::value& cell : declared()) {
        SCOPED_TRACE(nameOf(cell));
        const auto& documents = cell.at("model") == "typed" ? typed : generic;
        prepare(cell, documents);
        sample(2);
        expectResult(cell, documents);
    }
}

TEST_P(Cells, RefuseAValueOfAnotherType) {
    for (const json::value& cell : declared()) {
        if (cell.at("model") == "typed" && cell.at("op") == "decode") {
            prepare(cell, {R"([{"id":1,"items":[{"price":"free"}]}])"});
            EXPECT_EQ(ask({{"type", "sample"}, {"iterations", 1}}).at("type"), "error") << nameOf(cell);
        }
    }
}

TEST_P(Cells, RunOnSeveralThreads) {
    for (const json::value& cell : declared()) {
        if (!isParallel(cell)) {
            continue;
        }
        SCOPED_TRACE(nameOf(cell));
        prepare(cell, {records}, 3);
        sample(3);
        const json::object timed = require({{"type", "sample"}, {"iterations", 6}, {"time_each", true}});
        EXPECT_EQ(timed.at("each_ns").as_array().size(), 6);
        for (const json::value& duration : timed.at("each_ns").as_array()) {
            EXPECT_LE(duration.as_int64(), timed.at("elapsed_ns").as_int64());
        }
        EXPECT_GT(timed.at("clock_ns").to_number<double>(), 0);
        expectResult(cell, {records});
    }
}

TEST_P(Cells, CountTheStreamCallsOfEachSample) {
    for (const json::value& cell : declared()) {
        SCOPED_TRACE(nameOf(cell));
        const char* counted = cell.at("op") == "decode" ? "reads" : "writes";
        prepare(cell, {records}, isParallel(cell) ? 2 : 1);
        const json::object first = sample(4);
        ASSERT_EQ(first.contains(counted), cell.at("io") == "stream");
        if (isParseMany(cell)) {
            EXPECT_EQ(first.at(counted), 0);
        } else if (cell.at("io") == "stream") {
            const std::int64_t calls = first.at(counted).as_int64();
            EXPECT_GE(calls, 4);
            // A Go codec's pooled buffer grows, and so changes the count.
            if (!isGo()) {
                EXPECT_THAT(calls / 4, testing::AllOf(testing::Ge(5), testing::Le(9))) << "20 KB in pieces of 4 KiB";
                EXPECT_EQ(sample(2).at(counted), calls / 2);
            }
        }
    }
}

TEST_P(Cells, MeasureMemoryAndKeepTheirResult) {
    for (const json::value& cell : declared()) {
        SCOPED_TRACE(nameOf(cell));
        prepare(cell, {records});
        const json::object memory = require({{"type", "memory"}, {"warmup", 2}, {"iterations", 4}});
        EXPECT_GE(memory.at("peak_rss_bytes").as_int64(), 0);
        if (cell.at("op") == "decode" && cell.at("model") == "typed") {
            EXPECT_GE(memory.at("allocations").as_int64(), 4);
            EXPECT_GT(memory.at("bytes").as_int64(), records.size());
        } else if (isParseMany(cell)) {
            EXPECT_LT(memory.at("bytes").as_int64(), records.size());
        } else if (cell.at("op") == "decode" && GetParam().starts_with("simdjson")) {
            EXPECT_EQ(memory.at("allocations"), 0) << "its buffers are reused";
        } else if (cell.at("op") == "decode") {
            EXPECT_GT(memory.at("bytes").as_int64(), records.size());
        }
        expectResult(cell, {records});
    }
}

TEST_P(Cells, LeaveBadInputToTheCodec) {
    for (const char* text : {"", "[1,", "\"\xff\"", "{\"\xc3\":\xff}", "[1] x", "nul"}) {
        require(prepareRequest("decode", {text}));
        // Accepted or refused, the reply must be valid JSON, and the engine must live.
        if (ask({{"type", "sample"}, {"iterations", 1}}).at("type") == "sample") {
            EXPECT_STRNE(text, "[1,");
            ask({{"type", "verify"}, {"values", pathOf("values")}});
        }
    }
    if (GetParam() == "rapidjson") {
        run("decode", {"\"\xff\""});
        EXPECT_EQ(contentOf(pathOf("values")), "\"\xff\"\n");
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Cells, testing::ValuesIn(shippedEngines()), testNameOf);

class OneBadThread : public Cells {
    std::filesystem::path manifestFolder() const override { return JSONGAUGE_BROKEN_ENGINE_DIR; }
};

TEST_P(OneBadThread, IsTheOneThatVerifyReportsOn) {
    for (const json::value& cell : declared()) {
        prepare(cell, {"[1,2]"});
        sample(1);
        expectResult(cell, {"[1,2]"});
        prepare(cell, {"[1,2]"}, 3);
        sample(3);
        expectResult(cell, {"[1]"});
        EXPECT_THAT(textOf(ask({{"type", "sample"}, {"iterations", 4}}).at("message")), HasSubstr("multiple"));
    }
}

INSTANTIATE_TEST_SUITE_P(Broken, OneBadThread, testing::Values("one-bad-thread"), testNameOf);

}  // namespace
}  // namespace jsongauge::test
