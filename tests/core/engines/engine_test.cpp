#include <gmock/gmock.h>

#include "core/engines/catalogue.h"
#include "core/engines/engine_process.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

TEST(Catalogue, ABadEngineIsListedWithItsCauseAndHarmsNoOther) {
    const test::TempDir folder;
    test::writeScriptedEngine(folder, "good", 1);
    test::writeScriptedEngine(folder, "future", 1, R"(hello) reply '"protocol": 2' ;;)");
    folder.write("unbuilt.json", R"({"id": "unbuilt", "order": 4, "unavailable": "install Go"})");
    folder.write("missing.json", R"({"id": "missing", "command": ["./gone"]})");
    folder.write("garbled.json", "{\n oops");
    const Catalogue catalogue({folder.path(), folder.path() / "absent", folder.path()});

    EXPECT_EQ(catalogue.engines().size(), 5);
    EXPECT_EQ(catalogue.engines()[0].info.unavailable, "install Go");
    EXPECT_EQ(catalogue.engines()[1].info.order, 5);
    EXPECT_EQ(catalogue.at("good").info.unavailable, "");
    Cell cell;
    cell.set(Op::Decode, Model::Generic, Io::Buffer);
    EXPECT_TRUE(findCapability(catalogue.at("good").info.capabilities, cell));
    EXPECT_THAT(catalogue.at("future").info.unavailable, HasSubstr("it speaks version 2"));
    EXPECT_THAT(catalogue.at("missing").info.unavailable, HasSubstr((folder.path() / "gone").string()));
    EXPECT_THAT(catalogue.at("garbled").info.unavailable, HasSubstr("garbled.json:2:"));
    EXPECT_THAT([&] { catalogue.at("god"); }, testing::ThrowsMessage<InputError>(HasSubstr("good")));
}

struct Misbehaviour {
    const char* script;
    Verdict verdict;
    const char* reason;
};

TEST(EngineProcess, EveryMisbehaviourBecomesAVerdictWithAReason) {
    for (const Misbehaviour& each : std::initializer_list<Misbehaviour>{
             {"echo gibberish >&3", Verdict::Failed, "its reply to sample breaks the protocol"},
             {"echo [] >&3", Verdict::Failed, "breaks the protocol"},
             {"reply", Verdict::Failed, "elapsed_ns"},
             {"type=verify; reply", Verdict::Failed, "it has the type verify"},
             {R"(reply '"elapsed_ns": 5, "each_ns": [5]')", Verdict::Failed, "1 durations for 2 operations"},
             {R"(type=error; reply '"message": "too deep"')", Verdict::Failed, "too deep"},
             {"cat /dev/zero >&3", Verdict::Failed, "over the limit of 16 MB"},
             {"echo out of luck >&2; kill -KILL $$", Verdict::Crashed,
              "was killed by SIGKILL during sample; it printed: out of luck"},
             {"exit 0", Verdict::Crashed, "exited with status 0"}}) {
        const test::TempDir folder;
        test::writeScriptedEngine(folder, "bad", 1, std::string("sample) ") + each.script + " ;;");
        try {
            EngineProcess(Catalogue({folder.path()}).at("bad").launch, Seconds(60), {}).sample({2, EachBy::Wall});
            ADD_FAILURE() << each.script;
        } catch (const EngineFailure& failure) {
            EXPECT_EQ(failure.outcome().verdict, each.verdict) << each.script;
            EXPECT_THAT(failure.what(), HasSubstr(each.reason));
        }
    }
}

TEST(EngineProcess, AFloodOfOutputDoesNotPutOffTheTimeout) {
    EngineProcess engine({.command = {"yes"}}, Seconds(0.05), {});
    EXPECT_THAT([&] { engine.hello(); }, testing::ThrowsMessage<EngineFailure>(HasSubstr("no reply to hello")));
}

}  // namespace
}  // namespace jsongauge
