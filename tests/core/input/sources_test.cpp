#include <gmock/gmock.h>
#include <sys/stat.h>

#include <array>
#include <fstream>
#include <thread>

#include "core/input/folder.h"
#include "core/input/read.h"
#include "core/system/descriptor.h"
#include "core/system/files.h"
#include "tests/core/input/refusals.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;
using test::refusalBy;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

std::string refusalAt(const fs::path& source) {
    return refusalBy([&] { loadCorpus(source); });
}

std::vector<std::string> namesOf(const LoadedCorpora& loaded) {
    std::vector<std::string> names;
    names.reserve(loaded.corpora.size());
    for (const Corpus& corpus : loaded.corpora) {
        names.push_back(corpus.info.name);
    }
    return names;
}

/// The reading end of a pipe whose writer has finished.
Descriptor pipeHolding(std::string_view bytes) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    EXPECT_TRUE(writeAll(Descriptor(ends[1]).get(), bytes));
    return Descriptor(ends[0]);
}

fs::path pathOf(const Descriptor& descriptor) {
    return "/dev/fd/" + std::to_string(descriptor.get());
}

class Sources : public testing::Test {
protected:
    test::TempDir folder;
};

TEST_F(Sources, AFileHasItsNameAndAnAbsolutePath) {
    const fs::path file = folder.write("50% é.json", "[1]");
    const CorpusInfo info = loadCorpus(fs::relative(file)).info;
    EXPECT_EQ(info.name, "50% é.json");
    EXPECT_EQ(info.source, fs::canonical(file));
}

TEST_F(Sources, ANameThatIsNotUtf8IsShownEscaped) {
    const CorpusInfo info = loadCorpus(folder.write("caf\xe9.json", "[1]")).info;
    EXPECT_EQ(info.name, "caf\\xE9.json");
    EXPECT_EQ(reloadCorpus(info).info, info);
    EXPECT_THAT(refusalAt(folder.write("\xff.json", "[")), HasSubstr("/\\xFF.json:1:2: "));
}

TEST_F(Sources, RefusesWhatIsNotAFile) {
    EXPECT_THAT(refusalAt(folder.path() / "gone"), EndsWith("gone: cannot read: No such file or directory"));
    EXPECT_THAT(refusalAt(folder.path()), HasSubstr("the folder holds no JSON files"));
    EXPECT_EQ(refusalAt("/dev/zero"), "/dev/zero: it is a device, not a file");
}

TEST_F(Sources, RefusesWhatIsTooLarge) {
    const fs::path sparse = folder.write("huge.json", "");
    fs::resize_file(sparse, maxCorpusBytes + 1);
    EXPECT_THAT(refusalAt(sparse), EndsWith("larger than the limit of 2000 MB"));
    EXPECT_THAT(refusalBy([] { readSource(pathOf(pipeHolding("[1,2,3]")), {}, 6); }), HasSubstr("larger than"));
}

TEST_F(Sources, ReadsAProcessSubstitution) {
    const Corpus corpus = loadCorpus(pathOf(pipeHolding("[1]")));
    EXPECT_EQ(*corpus.text, "[1]");
    EXPECT_THAT(refusalBy([&] { reloadCorpus(corpus.info); }), HasSubstr("cannot be read again"));
}

TEST_F(Sources, ReadsStandardInputOnce) {
    const Descriptor original(dup(STDIN_FILENO));
    dup2(pipeHolding("[1] [2]").get(), STDIN_FILENO);
    const LoadedCorpora loaded = loadCorpora({"-", "/dev/stdin"});
    dup2(original.get(), STDIN_FILENO);
    ASSERT_THAT(namesOf(loaded), ElementsAre("standard input"));
    EXPECT_EQ(loaded.corpora[0].info.documents, 2);
    EXPECT_THAT(loaded.errors, IsEmpty());
}

TEST_F(Sources, WaitsForTheWriterOfANamedPipe) {
    const fs::path fifo = folder.path() / "fifo";
    ASSERT_EQ(mkfifo(fifo.c_str(), 0600), 0);
    const std::jthread writer([&] { std::ofstream(fifo) << '"' << std::string(300'000, 'x') << '"'; });
    EXPECT_EQ(loadCorpus(fifo).info.bytes, 300'002);
}

TEST_F(Sources, CanBeCancelled) {
    const fs::path fifo = folder.path() / "fifo";
    ASSERT_EQ(mkfifo(fifo.c_str(), 0600), 0);
    std::stop_source stop;
    const std::jthread canceller([&] { stop.request_stop(); });
    EXPECT_THROW(loadCorpora({fifo}, stop.get_token()), Cancelled);
    EXPECT_THROW(loadCorpora({folder.path()}, stop.get_token()), Cancelled);
    EXPECT_THROW(corpusFromBytes("f", "[1]", stop.get_token()), Cancelled);
}

TEST_F(Sources, ReloadingRefusesAChangedOrMissingFile) {
    const fs::path file = folder.write("a.json", "[1]");
    CorpusInfo info = loadCorpus(file).info;
    info.name = "renamed";
    EXPECT_EQ(reloadCorpus(info).info, info);
    folder.write("a.json", "[2]");
    EXPECT_THAT(refusalBy([&] { reloadCorpus(info); }), HasSubstr("has changed"));
    fs::remove(file);
    EXPECT_THAT(refusalBy([&] { reloadCorpus(info); }), HasSubstr("No such file"));
}

TEST_F(Sources, WalksAFolderInOrder) {
    for (const char* name : {"z.JSON", "a/b/c.ndjson", "m.jsonl.gz", "notes.txt", ".hidden.json", ".git/x.json"}) {
        folder.write(name, "[1]");
    }
    fs::create_directory_symlink(folder.path(), folder.path() / "a" / "loop");
    ASSERT_EQ(mkfifo((folder.path() / "fifo.json").c_str(), 0600), 0);
    const LoadedCorpora loaded = loadCorpora({folder.path()});
    EXPECT_THAT(namesOf(loaded), ElementsAre("c.ndjson", "m.jsonl.gz", "z.JSON"));
    EXPECT_THAT(loaded.errors, IsEmpty());
}

TEST_F(Sources, RefusesAFolderWithNoneOrTooMany) {
    folder.write("notes.txt", "[1]");
    EXPECT_THAT(loadCorpora({folder.path()}).errors, ElementsAre(HasSubstr("holds no JSON files")));
    folder.write("a.json", "1");
    folder.write("b.json", "2");
    std::vector<Remark> errors;
    EXPECT_EQ(jsonFilesIn(folder.path(), errors, {}, 2).size(), 2);
    EXPECT_THAT(refusalBy([&] { jsonFilesIn(folder.path(), errors, {}, 1); }), HasSubstr("more than the limit of 1"));
}

TEST_F(Sources, ABadFileDoesNotStopTheOthers) {
    const LoadedCorpora loaded = loadCorpora({folder.write("bad", "[1,]"), "sample:none", folder.write("good", "[1]")});
    EXPECT_THAT(namesOf(loaded), ElementsAre("good"));
    EXPECT_THAT(loaded.errors, ElementsAre(HasSubstr("bad:1:3: a trailing comma"), HasSubstr("no such sample")));
}

TEST_F(Sources, TheSameFileLoadsOnce) {
    const fs::path file = folder.write("a.json", "[1]");
    fs::create_symlink(file, folder.path() / "link.json");
    EXPECT_THAT(namesOf(loadCorpora({file, fs::relative(file), folder.path()})), ElementsAre("a.json"));
}

TEST_F(Sources, EqualNamesGetTheirFolders) {
    for (const char* name : {"new/v1/a.json", "old/v1/a.json", "other/a.json", "other/b.json"}) {
        folder.write(name, "[1]");
    }
    EXPECT_THAT(namesOf(loadCorpora({folder.path()})),
                ElementsAre("new/v1/a.json", "old/v1/a.json", "other/a.json", "b.json"));
}

}  // namespace
}  // namespace jsongauge
