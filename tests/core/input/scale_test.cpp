#include "core/input/scale.h"

#include <gmock/gmock.h>

#include "core/input/samples.h"
#include "core/model/error.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

TEST(Scale, RepeatsOrCutsWholeElements) {
    const std::string element = R"({"text": "a, ] and a \" that are no syntax", "n": 1e400})";
    const Corpus corpus = corpusFromBytes("a.json", "[ " + element + " ,\n 123456789012345678901234567890 ]");
    EXPECT_EQ(*scaleCorpus(corpus, 140).text, "[" + element + ",123456789012345678901234567890," + element + "]");
    const Corpus large = scaleCorpus(corpus, 100'000);
    EXPECT_NEAR(static_cast<double>(large.info.bytes), 100'000, 60);
    EXPECT_EQ(large.info.name, "a.json, 100 kB");
    EXPECT_EQ(scaleCorpus(corpusFromBytes("b.json", *large.text), 100).info.counts.objects, 1);
}

TEST(Scale, AStreamStaysAStream) {
    EXPECT_EQ(scaleCorpus(corpusFromBytes("lines", "{\"a\":123}\n{\"b\":456}"), 1000).info.documents, 100);
}

TEST(Scale, EverySampleComesAtAnySize) {
    for (const BuiltInSample& sample : builtInSamples()) {
        for (const double bytes : {100.0, 1000.0, 1e5}) {
            const Corpus scaled =
                scaleCorpus(loadCorpus("sample:" + std::string(sample.name)), static_cast<std::uint64_t>(bytes));
            EXPECT_NEAR(static_cast<double>(scaled.info.bytes), bytes, 50 + bytes / 20) << sample.name;
            EXPECT_EQ(scaled.info.sampleName(), sample.name);
        }
    }
}

TEST(Scale, AScaledCorpusIsFoundAgainUnlessItsFileChanged) {
    const test::TempDir folder;
    const Corpus scaled = scaleCorpus(loadCorpus(folder.write("a.json", "[1, 2]")), 500);
    EXPECT_EQ(reloadCorpus(scaled.info).info, scaled.info);
    folder.write("a.json", "[1, 3]");
    EXPECT_THROW(reloadCorpus(scaled.info), InputError);
}

TEST(Scale, WhatCannotBeScaledIsNamedAndTheRestGoOn) {
    const LoadedCorpora scaled = scaleCorpora(
        {.corpora = {corpusFromBytes("object", "{}"), corpusFromBytes("empty", "[]"), corpusFromBytes("good", "[0]")}},
        {100, 200});
    EXPECT_EQ(scaled.corpora.size(), 2);
    EXPECT_THAT(scaled.errors,
                testing::ElementsAre(testing::StartsWith("object: only an array"), testing::StartsWith("empty: ")));
}

TEST(Scale, SizesAreInPowersOfAThousand) {
    for (const auto& [text, bytes] :
         {std::pair{"100", 100}, {"100B", 100}, {"10kB", 10'000}, {"2.9 mb", 2'900'000}, {"1G", 1'000'000'000}}) {
        EXPECT_EQ(parseSize(text), bytes) << text;
    }
    for (const char* text : {"", "MB", "-1", "1MiB", "1e3", "nan", "1TB"}) {
        EXPECT_THROW(parseSize(text), InputError) << text;
    }
}

}  // namespace
}  // namespace jsongauge
