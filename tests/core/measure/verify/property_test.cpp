#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "core/measure/verify/compare.h"
#include "core/measure/verify/text_digest.h"
#include "core/model/value_digest.h"

namespace jsongauge {
namespace {

/// Writes random values as JSON, and feeds the same to a digest. One seed chooses the values and another their
/// spelling, so two writers can spell the same values differently.
class RandomWriter {
public:
    enum class Change { None, NudgeFloats, ReplaceOneLeaf };

    RandomWriter(unsigned valueSeed, unsigned spellingSeed, Change change = Change::None)
        : values_(valueSeed), spelling_(spellingSeed), change_(change), leafToReplace_(valueSeed % 5) {
        text = container("", 0, valueSeed % 2 == 0);
    }

    std::string text;
    ValueDigest digest;
    /// The pointers of the values that were changed.
    std::vector<std::string> changed;

private:
    std::string container(const std::string& pointer, int depth, bool isObject) {
        isObject ? digest.beginObject() : digest.beginArray();
        std::vector<std::string> parts(values_() % 6);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            std::string step = std::to_string(index);
            if (isObject) {
                step.insert(0, letters());
                digest.key(step);
                parts[index] = quoted(step) + ":";
            }
            const std::string child = fmt::format("{}/{}", pointer, step);
            parts[index] +=
                depth < 4 && values_() % 3 == 0 ? container(child, depth + 1, values_() % 2 == 0) : leaf(child);
        }
        isObject ? digest.endObject() : digest.endArray();
        if (isObject) {
            std::ranges::shuffle(parts, spelling_);
        }
        std::string joined;
        for (const std::string& part : parts) {
            joined += fmt::format("{}{}{}", joined.empty() ? "" : ",", spelling_() % 4 == 0 ? "\n " : "", part);
        }
        return isObject ? "{" + joined + "}" : "[" + joined + "]";
    }

    std::string leaf(const std::string& pointer) {
        std::string written = scalar(pointer);
        if (change_ == Change::ReplaceOneLeaf && leaves_++ == leafToReplace_) {
            changed.push_back(pointer);
            return "\"replaced!\"";
        }
        return written;
    }

    std::string scalar(const std::string& pointer) {
        const std::uint64_t bits = values_();
        switch (values_() % 8) {
            case 0:
                digest.null();
                return "null";
            case 1:
                digest.boolean(bits % 2 == 0);
                return bits % 2 == 0 ? "true" : "false";
            case 2:
                digest.integer(static_cast<std::int32_t>(bits));
                return fmt::format("{}{}", static_cast<std::int32_t>(bits), spelling_() % 2 == 0 ? "" : ".0");
            case 3:
                digest.unsignedInteger(bits);
                return std::to_string(bits);
            case 4: {
                std::string digits = fmt::format("-1{:020}", bits);
                digest.bigInteger(digits);
                return digits;
            }
            case 5: {
                const std::string word = letters();
                digest.string(word);
                return quoted(word);
            }
            default:
                return real(std::ldexp(static_cast<double>(bits), static_cast<int>(bits % 1800) - 950), pointer);
        }
    }

    std::string real(double value, const std::string& pointer) {
        if (change_ == Change::NudgeFloats) {
            value = std::nextafter(value, 0);
            changed.push_back(pointer);
        }
        digest.real(value);
        return fmt::format("{:.{}e}", value, 16 + spelling_() % 20);
    }

    std::string letters() {
        std::string word(values_() % 5, ' ');
        std::ranges::generate(word, [this] { return "abc \"\\"[values_() % 6]; });
        return word;
    }

    std::string quoted(std::string_view word) {
        std::string written = "\"";
        for (const char letter : word) {
            const bool escape = letter == '"' || letter == '\\' || spelling_() % 4 == 0;
            written += escape ? fmt::format("\\u{:04x}", static_cast<int>(letter)) : std::string(1, letter);
        }
        return written + '"';
    }

    std::mt19937_64 values_;
    std::mt19937_64 spelling_;
    Change change_;
    unsigned leafToReplace_;
    unsigned leaves_ = 0;
};

constexpr unsigned rounds = 500;

TEST(Property, TheDigestOfTextIsTheDigestOfItsValues) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        const RandomWriter written(seed, seed);
        ASSERT_EQ(digestOfText(written.text), written.digest.hex()) << written.text;
    }
}

TEST(Property, AnySpellingOfTheSameValuesIsExact) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        ASSERT_EQ(compareValues(RandomWriter(seed, 1).text, RandomWriter(seed, 2).text), Outcome{}) << seed;
    }
}

TEST(Property, EveryNudgedFloatIsCounted) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        const RandomWriter nudged(seed, 2, RandomWriter::Change::NudgeFloats);
        const Outcome outcome = compareValues(RandomWriter(seed, 1).text, nudged.text);
        ASSERT_EQ(outcome.verdict, nudged.changed.empty() ? Verdict::Exact : Verdict::Lossy) << seed;
        if (!nudged.changed.empty()) {
            ASSERT_THAT(outcome.reason.text(), testing::StartsWith(fmt::format("{} float", nudged.changed.size())));
        }
    }
}

TEST(Property, AChangedValueIsWrongAtItsPointer) {
    unsigned checked = 0;
    for (unsigned seed = 0; seed < rounds; ++seed) {
        const RandomWriter original(seed, 1);
        const RandomWriter damaged(seed, 2, RandomWriter::Change::ReplaceOneLeaf);
        for (const std::string& pointer : damaged.changed) {
            const Outcome outcome = compareValues(original.text, damaged.text);
            ASSERT_EQ(outcome.verdict, Verdict::Wrong);
            ASSERT_THAT(outcome.reason.text(), testing::StartsWith("at " + pointer + ": "));
            ASSERT_NE(digestOfText(original.text), digestOfText(damaged.text));
            ++checked;
        }
    }
    EXPECT_GT(checked, rounds / 4);
}

}  // namespace
}  // namespace jsongauge
