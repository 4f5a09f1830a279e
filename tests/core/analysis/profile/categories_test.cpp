#include "core/analysis/profile/categories.h"

#include <gtest/gtest.h>

#include "core/analysis/profile/category_rules.h"
#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

std::string_view categoryOf(const std::string& stack) {
    const CpuShare share = cpuShareOf(readFolded(stack + " 1")).value();
    return nameOf(*std::ranges::find_if(cpuCategories, [&](CpuCategory each) { return share.fraction(each) == 1; }));
}

TEST(Categories, TheInnermostFrameThatNamesOneDecides) {
    EXPECT_EQ(categoryOf("net/http.(*conn).serve;encoding/json/v2.MarshalWrite"), "codec");
    EXPECT_EQ(categoryOf("encoding/json/v2.MarshalWrite;net/http.(*response).Write;bufio.(*Writer).Write"), "http");
    EXPECT_EQ(categoryOf("encoding/json/v2.MarshalWrite;net.(*conn).Write;syscall.write"), "kernel");
    EXPECT_EQ(categoryOf("encoding/json.Unmarshal;runtime.mapassign;runtime.mallocgc;runtime.memclrNoHeapPointers"),
              "memory");
    EXPECT_EQ(categoryOf("nlohmann::basic_json::~basic_json;free;[libc.so.6]"), "memory");
    EXPECT_EQ(categoryOf("boost::asio::io_context::run;boost::beast::http::write;sendmsg"), "kernel");
    EXPECT_EQ(categoryOf("main;boost::beast::http::basic_parser::put"), "http");
    EXPECT_EQ(categoryOf("rapidjson::Writer::String;jsongauge::server::BeastExchange::replyPiece"), "http");
    EXPECT_EQ(categoryOf("jsongauge::server::Fiber::suspend;swapcontext"), "runtime");
}

TEST(Categories, HelpersBelongToTheirCaller) {
    EXPECT_EQ(categoryOf("runtime.main;encoding/json.Marshal;strconv.AppendFloat;runtime.memmove"), "codec");
    EXPECT_EQ(categoryOf("rapidjson::Writer::String;[libc.so.6]"), "codec");
    EXPECT_EQ(categoryOf("runtime.gcBgMarkWorker;runtime.systemstack;runtime.findObject"), "memory");
}

TEST(Categories, WhatNothingClaimsIsRuntimeOrOther) {
    EXPECT_EQ(categoryOf("runtime.mstart;runtime.nanotime"), "runtime");
    EXPECT_EQ(categoryOf("runtime.main;main.main;sort.Strings"), "other");
}

TEST(Categories, AProfileWithoutSamplesHasNoShare) {
    EXPECT_FALSE(cpuShareOf({}));
}

TEST(Categories, ExplainARealServer) {
    const auto file = test::sharedPath("results/notes-v2.pprof");
    SKIP_UNLESS_EXISTS(file);
    const CpuShare share = cpuShareOf(readPprof(decompressed(test::contentOf(file)))).value();
    // `go tool pprof` gives 21% beneath syscall.Syscall.
    EXPECT_NEAR(share.fraction(CpuCategory::Kernel), 0.21, 0.02);
    EXPECT_GT(share.fraction(CpuCategory::Codec), 0.6);
    EXPECT_GT(share.fraction(CpuCategory::Http), 0.01);
    EXPECT_LT(share.fraction(CpuCategory::Other), 0.01);
}

TEST(CategoryRules, MatchWholeNamesAndTheFirstWins) {
    const CategoryRules rules("# note\n= neutral\na.skip\n= codec\na.*\nab*ba\n*x*y\n= memory\nfree\na.b\n");
    EXPECT_EQ(rules.roleOf("a.b").category, CpuCategory::Codec);
    EXPECT_EQ(rules.roleOf("abba").category, CpuCategory::Codec);
    EXPECT_EQ(rules.roleOf("1x2y").category, CpuCategory::Codec);
    EXPECT_EQ(rules.roleOf("free").category, CpuCategory::Memory);
    for (const char* name : {"a.skip", "aba", "yx", "freeze", ""}) {
        EXPECT_FALSE(rules.roleOf(name).category) << name;
    }
}

TEST(CategoryRules, RefuseAMissingOrUnknownHeading) {
    EXPECT_THROW(CategoryRules("malloc\n"), InputError);
    EXPECT_THROW(CategoryRules("= codec\na\n= memry\nb\n"), InputError);
}

}  // namespace
}  // namespace jsongauge
