#include <gmock/gmock.h>

#include <atomic>
#include <fstream>
#include <thread>

#include "core/input/load.h"
#include "core/model/error.h"
#include "tests/core/input/refusals.h"
#include "tests/support/files.h"
#include "tests/support/remarks.h"

namespace jsongauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string archiveOf(std::initializer_list<std::string> contents) {
    std::string entries;
    for (const std::string& content : contents) {
        entries += entries.empty() ? "" : ",";
        entries += R"({"request": {"postData": {"text": "[0]"}}, "response": {"content": {)" + content + "}}}";
    }
    return R"({ "log": {"version": "1.2", "creator": {"name": "a browser"}, "entries": [)" + entries + "]}}";
}

TEST(Archive, EachJsonResponseIsADocument) {
    const Corpus corpus = corpusFromBytes(
        "a.har", archiveOf({R"("mimeType": "application/json; charset=utf-8", "text": "{\"a\": \"\u00e9\"}")",
                            R"("text": "<html>", "mimeType": "text/html")", R"("mimeType": "application/json")",
                            R"("text": "WzEsMl0=", "encoding": "base64", "mimeType": "application/ld+json")",
                            R"("text": "WzEyXQ==", "encoding": "base64", "mimeType": "text/plain")",
                            R"("text": "iVBORw0KGgo=", "encoding": "base64", "mimeType": "image/png")",
                            R"("text": "{ a(); }", "mimeType": "text/javascript")",
                            R"("text": "\ufeff7", "mimeType": "application/json")",
                            R"("text": "[1, 2", "mimeType": "application/json")"}));
    EXPECT_EQ(*corpus.text, "{\"a\": \"é\"}\n[1,2]\n[12]\n7\n");
    EXPECT_EQ(corpus.info.documents, 4);
    EXPECT_THAT(test::noticeTextsOf(corpus.info).at(0), HasSubstr("4 of its 9 responses"));
    EXPECT_THAT(test::noticeTextsOf(corpus.info).at(1), HasSubstr("response 9:1:6: cut short"));
}

TEST(Archive, OneWithoutBodiesIsRefusedAndAnOrdinaryLogIsNone) {
    EXPECT_THAT([] { corpusFromBytes("a.har", archiveOf({R"("size": 12)"})); },
                ThrowsMessage<InputError>(HasSubstr("a.har: it is a HAR file with no JSON response")));
    const std::string log = R"({"log": {"entries": [{"level": "info"}]}})";
    EXPECT_EQ(*corpusFromBytes("log.json", log).text, log);
}

TEST(Archive, NamesWhatAResponseIsInPlaceOfJson) {
    const auto refusalOfBody = [](const std::string& type, const std::string& body) {
        return test::refusalOf(archiveOf({R"("mimeType": ")" + type + R"(", "text": ")" + body + '"'}));
    };
    EXPECT_THAT(refusalOfBody("application/json", ")]}'\\n[1]"),
                AllOf(HasSubstr("response 1: "), HasSubstr("anti-hijacking prefix; remove the )]}' at")));
    EXPECT_THAT(refusalOfBody("text/javascript", "for (;;);[1]"), HasSubstr("remove the for (;;); at"));
    EXPECT_THAT(refusalOfBody("application/json", "<html>"), HasSubstr("an HTML page"));
}

TEST(EventStream, EachEventsJsonIsADocument) {
    for (const std::string lineEnd : {"\n", "\r\n", "\r"}) {
        std::string stream;
        for (const char* line : {": hello", "", "event: delta", "id: 1", "data: {\"a\":", "data:  1}", "", "data: ping",
                                 "", "data:[2]", "", "data: [DONE]"}) {
            stream += line + lineEnd;
        }
        const Corpus corpus = corpusFromBytes("f", stream);
        EXPECT_EQ(*corpus.text, "{\"a\":\n 1}\n[2]\n");
        EXPECT_EQ(corpus.info.documents, 2);
        EXPECT_THAT(test::noticeTextsOf(corpus.info), ElementsAre(HasSubstr("2 of its 4 events")));
    }
}

TEST(EventStream, NamesWhatItLeavesOutOrRefuses) {
    EXPECT_THAT(test::noticeTextsOf(corpusFromBytes("f", "data: [1]\n\ndata: [1, 2").info).at(1),
                HasSubstr("event 2:1:6: cut short"));
    EXPECT_THAT(test::refusalOf("data: hello\n\ndata: [DONE]\n\n"), HasSubstr("events with no valid JSON"));
    EXPECT_THAT(test::refusalOf("data: [1]\n\ncurl: (18) closed\n"), HasSubstr("f:3:1: it is a stream"));
    EXPECT_THAT(test::refusalOf("data:\n  size: 1\n"), HasSubstr("plain text"));
}

TEST(EventStream, IsFoundAgain) {
    const test::TempDir folder;
    EXPECT_EQ(*reloadCorpus(loadCorpus(folder.write("a.sse", "data: [1]\n\n")).info).text, "[1]\n");
}

TEST(Archive, IsFoundAgainInTheFormInWhichItWasMeasured) {
    const test::TempDir folder;
    const std::string archive = archiveOf({R"("text": "[1]")"});
    const std::filesystem::path file = folder.write("a.har", archive);
    EXPECT_EQ(*reloadCorpus(loadCorpus(file).info).text, "[1]\n");
    CorpusInfo whole = corpusFromCopy("a.har", archive).info;
    whole.source = file;
    EXPECT_EQ(*reloadCorpus(whole).text, archive);
}

TEST(Folder, IsOneCorpusOnRequestAndNamesWhatItLeavesOut) {
    const test::TempDir folder;
    folder.write("all/b.json", "2");
    folder.write("all/a.json",
                 "\xef\xbb\xbf"
                 "1");
    folder.write("all/c/bad.json", "[1,]");
    const std::filesystem::path all = folder.path() / "all";
    EXPECT_EQ(loadCorpora({all}, {}, 3).corpora.size(), 2);

    const LoadedCorpora joined = loadCorpora({all, all / "."}, {}, 2);
    ASSERT_EQ(joined.corpora.size(), 1);
    EXPECT_EQ(*joined.corpora[0].text, "1\n2\n");
    EXPECT_EQ(joined.corpora[0].info.name, "all/");
    EXPECT_THAT(joined.errors, ElementsAre(HasSubstr("bad.json:1:")));
    EXPECT_THAT(test::noticeTextsOf(reloadCorpus(joined.corpora[0].info).info),
                ElementsAre(HasSubstr("2 of its 3"), HasSubstr("such as a.json"), HasSubstr("bad.json:1:")));

    folder.write("all/d.json", "3");
    EXPECT_THAT([&] { reloadCorpus(joined.corpora[0].info); }, ThrowsMessage<InputError>(HasSubstr("has changed")));
    EXPECT_THAT([&] { loadCorpus(all / "c"); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("none of its files loads"), HasSubstr("trailing comma"))));
}

TEST(ChangingFile, IsRefusedWhileItIsWritten) {
    // The writer appends whole documents, so a read that ignored it would always succeed.
    const test::TempDir folder;
    const std::filesystem::path file = folder.write("a.json", std::string("[0]").append(30'000'000, ' '));
    std::atomic<int> written = 0;
    const std::jthread writer([&](const std::stop_token& stop) {
        for (std::ofstream output(file, std::ios::app); !stop.stop_requested(); ++written) {
            output << "[1]" << std::flush;
        }
    });
    while (written == 0) {
        std::this_thread::yield();
    }
    // The writer may be off the CPU for a whole read, so one refusal in many tries is what is asked.
    std::string refusal;
    for (int attempt = 0; attempt < 200 && refusal.empty(); ++attempt) {
        try {
            loadCorpus(file);
        } catch (const InputError& error) {
            refusal = error.what();
        }
    }
    EXPECT_THAT(refusal, HasSubstr("keeps changing while it is read"));
}

}  // namespace
}  // namespace jsongauge
