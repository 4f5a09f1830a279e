#include <gmock/gmock.h>
#include <zlib.h>
#include <zstd.h>

#include "core/input/decompress.h"
#include "core/input/encoding.h"
#include "core/input/samples.h"
#include "tests/core/input/refusals.h"
#include "tests/support/files.h"
#include "tests/support/remarks.h"

namespace jsongauge {
namespace {

using test::refusalBy;
using test::refusalOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

template <typename Unit>
std::string bytesOf(const std::basic_string<Unit>& units, bool bigEndian) {
    std::string bytes;
    for (const Unit unit : units) {
        for (std::size_t index = 0; index < sizeof(Unit); ++index) {
            bytes += static_cast<char>(unit >> 8 * (bigEndian ? sizeof(Unit) - 1 - index : index));
        }
    }
    return bytes;
}

std::string gzip(const std::string& bytes) {
    const test::TempDir folder;
    const std::filesystem::path path = folder.path() / "packed";
    gzFile file = gzopen(path.c_str(), "wb");
    gzwrite(file, bytes.data(), bytes.size());
    gzclose(file);
    return test::contentOf(path);
}

std::string zstd(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

void expectUnwrapped(const std::string& bytes, const std::string& text, const std::string& notice) {
    const Corpus corpus = corpusFromBytes("f", bytes);
    EXPECT_TRUE(*corpus.text == text) << notice;
    EXPECT_EQ(corpus.info.bytes, text.size());
    EXPECT_THAT(test::noticeTextsOf(corpus.info), testing::Contains(HasSubstr(notice)));
}

TEST(Encoding, DropsAByteOrderMark) {
    expectUnwrapped("\xef\xbb\xbf[1]", "[1]", "byte order mark");
}

TEST(Encoding, ConvertsWideTextWithOrWithoutAMark) {
    const std::u16string utf16 = u"\ufeff\"Āé🌍\"";
    const std::u32string utf32 = U"\ufeff\"Āé🌍\"";
    for (const bool bigEndian : {false, true}) {
        for (const std::size_t start : {0, 1}) {
            expectUnwrapped(bytesOf(utf16.substr(start), bigEndian), "\"Āé🌍\"", bigEndian ? "UTF-16BE" : "UTF-16LE");
            expectUnwrapped(bytesOf(utf32.substr(start), bigEndian), "\"Āé🌍\"", bigEndian ? "UTF-32BE" : "UTF-32LE");
        }
    }
}

TEST(Encoding, ConvertsLongText) {
    expectUnwrapped(bytesOf(u'"' + std::u16string(100'000, u'a') + u'"', false), '"' + std::string(100'000, 'a') + '"',
                    "UTF-16LE");
}

TEST(Encoding, RefusesDamagedWideTextWithItsPlace) {
    std::u16string text = u"\ufeff[\n\"ab\"]";
    EXPECT_THAT(refusalOf(bytesOf(text, false).substr(0, 11)), StartsWith("f:2:3: cut short"));
    text[4] = 0xd800;
    EXPECT_THAT(refusalOf(bytesOf(text, false)), StartsWith("f:2:2: not valid UTF-16LE"));
}

TEST(Encoding, StopsAtTheSizeLimit) {
    std::vector<std::string> notices;
    const std::string bytes = bytesOf(u'"' + std::u16string(400'000, u'東') + u'"', false);
    EXPECT_EQ(refusalBy([&] { toUtf8(bytes, notices, {}, 1'000'000); }), "larger than the limit of 1 MB as UTF-8");
}

TEST(Compression, IsUndoneWithANotice) {
    const std::string text = generateSample("floats", 1'000'000);
    expectUnwrapped(gzip(text), text, "gzip");
    expectUnwrapped(zstd(text), text, "zstd");
}

TEST(Compression, KeepsEveryMember) {
    expectUnwrapped(gzip("[1]\n") + gzip("[2]\n") + std::string(9, '\0'), "[1]\n[2]\n", "gzip");
    expectUnwrapped(zstd("[1]\n") + zstd("[2]\n"), "[1]\n[2]\n", "zstd");
}

TEST(Compression, ComesOffBeforeTheEncoding) {
    const Corpus corpus = corpusFromBytes("f", gzip(zstd(bytesOf(std::u16string(u"\ufeff[1]"), false))));
    EXPECT_EQ(*corpus.text, "[1]");
    EXPECT_THAT(test::noticeTextsOf(corpus.info),
                ElementsAre(HasSubstr("gzip"), HasSubstr("zstd"), HasSubstr("UTF-16LE")));
    EXPECT_THAT(refusalOf(gzip(gzip(gzip(gzip(gzip("1")))))), HasSubstr("more than 4 times"));
}

TEST(Compression, RefusesDataThatIsCutOrDamaged) {
    const std::string text = generateSample("notes", 5000);
    EXPECT_EQ(refusalOf(gzip(text).substr(0, 200)), "f: the gzip data is cut short");
    EXPECT_EQ(refusalOf(zstd(text).substr(0, 200)), "f: the zstd data is cut short");
    EXPECT_THAT(refusalOf(gzip(text).replace(200, 4, "oops")), StartsWith("f: the gzip data is damaged"));
    EXPECT_THAT(refusalOf(zstd(text) + "and more"), StartsWith("f: the zstd data is damaged"));
}

TEST(Compression, CountsALargeFileBeforeItKeepsIt) {
    constexpr std::size_t size = 70'000'000;
    const std::string text = std::string(size - 1, ' ') + '7';
    const std::string packed = gzip(text);
    std::vector<std::string> notices;
    EXPECT_TRUE(decompress(packed, notices, {}, size) == text);
    EXPECT_TRUE(decompress(zstd(text), notices, {}, size) == text);
    const auto refusalWithin = [&](const std::string& bytes, std::size_t limitBytes) {
        return refusalBy([&] { decompress(bytes, notices, {}, limitBytes); });
    };
    EXPECT_THAT(refusalWithin(packed + gzip("1"), size), HasSubstr("larger than the limit"));

    std::string badSum = packed;
    badSum[badSum.size() - 6] ^= 1;
    EXPECT_THAT(refusalWithin(badSum, size), HasSubstr("damaged"));
    // The damage is not reached where the stated size is past the limit, and the ratio agrees.
    EXPECT_THAT(refusalWithin(packed + std::string(20'000, '\xff'), 80'000'000), HasSubstr("larger than the limit"));
    // Where it does not, the last bytes are no size.
    EXPECT_THAT(refusalWithin(packed + "\x1f\x8b\x08\x08\xff\xff\xff\xff", 80'000'000), HasSubstr("cut short"));
}

TEST(Compression, StopsAtTheSizeLimit) {
    std::vector<std::string> notices;
    for (const auto pack : {gzip, zstd}) {
        EXPECT_EQ(decompress(pack(std::string(1'000'000, ' ')), notices, {}, 1'000'000).size(), 1'000'000);
        EXPECT_EQ(refusalBy([&] { decompress(pack(std::string(1'000'001, ' ')), notices, {}, 1'000'000); }),
                  "larger than the limit of 1 MB once decompressed");
    }
}

}  // namespace
}  // namespace jsongauge
