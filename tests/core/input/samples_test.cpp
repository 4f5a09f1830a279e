#include "core/input/samples.h"

#include <gmock/gmock.h>

#include "core/input/load.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

TEST(Samples, AreOneValidDocumentOfAboutTheSize) {
    for (const BuiltInSample& sample : builtInSamples()) {
        for (const std::size_t bytes : {100, 300, 1000, 30'000, 300'000}) {
            for (std::uint64_t seed = 1; seed <= 10; ++seed) {
                const CorpusInfo info = corpusFromBytes("f", generateSample(sample.name, bytes, seed)).info;
                EXPECT_EQ(info.documents, 1);
                EXPECT_NEAR(info.bytes, bytes, 75) << sample.name;
                EXPECT_THAT(info.notices, testing::IsEmpty());
            }
        }
    }
}

TEST(Samples, DependOnlyOnTheSeed) {
    for (const BuiltInSample& sample : builtInSamples()) {
        EXPECT_EQ(generateSample(sample.name, 2000, 5), generateSample(sample.name, 2000, 5));
        EXPECT_NE(generateSample(sample.name, 2000, 5), generateSample(sample.name, 2000, 6));
    }
}

// A stored run finds its sample again by digest, so a change to a generator orphans such runs.
TEST(Samples, AreTheSameOnEveryMachine) {
    EXPECT_EQ(loadCorpus("sample:notes").info.digest, "xxh3-128:38978c1064192936f64b8f4eff09e7dd");
    EXPECT_EQ(loadCorpus("sample:records").info.digest, "xxh3-128:1f31373d8b28c00d16605d46704b3b4c");
    EXPECT_EQ(loadCorpus("sample:floats").info.digest, "xxh3-128:258f470038086173b5ecd0a6fcff0d4a");
    EXPECT_EQ(loadCorpus("sample:unicode").info.digest, "xxh3-128:1a3e1868dce482fac1e4db7f1b77f107");
}

TEST(Samples, NotesAreAHundredByDefault) {
    const Corpus corpus = loadCorpus("sample:notes");
    EXPECT_EQ(corpus.info.name, "notes (sample)");
    EXPECT_EQ(corpus.info.counts.objects, 100);
    EXPECT_NEAR(corpus.info.bytes, 25'000, 1000);
    EXPECT_THAT(corpus.text->substr(0, 256),
                testing::MatchesRegex(R"(\[\{"id":1,"title":".+","body":"\\"[a-z]+\\" café 東京\\n.+","tags":\[".+"\],)"
                                      R"("done":(true|false),"created_at":"2025-..-..T..:..:..Z"\},)"));
    EXPECT_EQ(reloadCorpus(corpus.info).info, corpus.info);
}

TEST(Samples, RefuseAnUnknownNameOrAnAbsurdSize) {
    EXPECT_THROW(generateSample("nothing", 100), InputError);
    EXPECT_THROW(generateSample("notes", SIZE_MAX), InputError);
}

}  // namespace
}  // namespace jsongauge
