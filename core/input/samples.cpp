#include "core/input/samples.h"

#include <fmt/core.h>

#include <array>
#include <random>

#include "core/input/limits.h"
#include "core/model/error.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

constexpr std::array plainWords{"anchor", "basket", "copper", "draft",  "engine", "field",  "garden", "harbor",
                                "island", "ladder", "marble", "number", "orbit",  "pencil", "quiet",  "river",
                                "signal", "timber", "under",  "valley", "window", "yellow", "check",  "move"};
constexpr std::array tagWords{"work", "home", "idea", "later", "travel", "urgent", "books", "shop"};
constexpr std::array cities{"Lisbon", "Zürich", "Nairobi", "Osaka", "São Paulo", "Kraków", "Perth", "Québec"};
constexpr std::array statuses{"open", "paid", "shipped", "returned"};
/// Characters of two, three and four bytes, and some written as escapes.
constexpr std::array worldWords{
    "θάλασσα",       "облако", "שלום", "نافذة",   "पहाड़", "แม่น้ำ", "図書館", "ひまわり", "구름", "森林",
    "cầu",           "🌍",     "🚲🎈", "smörgås", "𝄞",    "€",    "żółw",   "ღამე",     "ሰላም",  "\\u00e9t\\u00e9",
    "\\ud83c\\udf19"};

/// The standard fixes mt19937_64's output but not its distributions', so this uses none. Nor does it fix the order in
/// which arguments are evaluated, so each draw below has a statement of its own.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t below(std::uint64_t bound) { return engine_() % bound; }
    /// From -1 to 1, and exact, so that no platform rounds it differently.
    double signedFraction() { return static_cast<double>(engine_() >> 11) * 0x1p-52 - 1; }
    const char* boolean() { return below(2) == 0 ? "false" : "true"; }
    const char* pick(std::span<const char* const> words) { return words[below(words.size())]; }

    std::string phrase(std::span<const char* const> words, std::size_t count, std::string_view separator = " ") {
        std::string text = pick(words);
        while (--count > 0) {
            text += separator;
            text += pick(words);
        }
        return text;
    }

    std::string timestamp() {
        const std::uint64_t day = below(12 * 28);
        const std::uint64_t second = below(86400);
        return fmt::format("2025-{:02}-{:02}T{:02}:{:02}:{:02}Z", day / 28 + 1, day % 28 + 1, second / 3600,
                           second / 60 % 60, second % 60);
    }

    std::string price() {
        const std::uint64_t cents = below(50000);
        return fmt::format("{}.{:02}", cents / 100, cents % 100);
    }

private:
    std::mt19937_64 engine_;
};

// Each of these writes one element of a sample's array. A brief one has the same fields with the least in them, for
// sizes that a usual element would overshoot.

std::string note(Dice& dice, std::size_t id, bool brief) {
    constexpr std::size_t usualBytes = 254;
    std::string text = fmt::format(R"({{"id":{},"title":"{}",)", id, dice.phrase(plainWords, brief ? 1 : 3));
    text += fmt::format(R"("body":"\"{}\" café 東京\n)", dice.pick(plainWords));
    std::string rest = fmt::format(R"(","tags":["{}"],)", dice.phrase(tagWords, brief ? 1 : 1 + id % 3, "\",\""));
    rest += fmt::format(R"("done":{},)", dice.boolean());
    rest += fmt::format(R"("created_at":"{}"}})", dice.timestamp());
    // Notes are of one length, so that a size in bytes is also a known number of notes.
    if (!brief) {
        text += dice.phrase(plainWords, 30).substr(0, usualBytes - text.size() - rest.size());
    }
    return text + rest;
}

std::string record(Dice& dice, std::size_t id, bool brief) {
    std::string text = fmt::format(R"({{"id":{},"status":"{}",)", id, dice.pick(statuses));
    text += fmt::format(R"("gift":{},)", dice.boolean());
    text += fmt::format(R"("total":{},)", dice.price());
    if (brief) {
        return text + R"("coupon":null,"customer":null,"items":[]})";
    }
    text += dice.below(4) == 0 ? fmt::format(R"("coupon":"{:08X}",)", dice.below(1ULL << 32)) : R"("coupon":null,)";
    text += fmt::format(R"("customer":{{"name":"{}",)", dice.phrase(plainWords, 2));
    text += fmt::format(R"("email":"{}@example.com",)", dice.phrase(plainWords, 2, "."));
    text += fmt::format(R"("since":"{}",)", dice.timestamp());
    text += fmt::format(R"("address":{{"street":"{} road",)", dice.phrase(plainWords, 2));
    text += fmt::format(R"("city":"{}",)", dice.pick(cities));
    text += fmt::format(R"("postcode":"{:05}"}}}},"items":[)", dice.below(100000));
    for (std::uint64_t left = 1 + dice.below(4); left > 0; --left) {
        text += fmt::format(R"({{"sku":{},)", dice.below(10'000'000'000));
        text += fmt::format(R"("name":"{}",)", dice.phrase(plainWords, 3));
        text += fmt::format(R"("quantity":{},)", 1 + dice.below(9));
        text += fmt::format(R"("price":{}}}{})", dice.price(), left > 1 ? "," : "");
    }
    return text + "]}";
}

std::string point(Dice& dice, std::size_t /*id*/, bool /*brief*/) {
    const double longitude = dice.signedFraction() * 180;
    const double latitude = dice.signedFraction() * 90;
    return fmt::format("[{},{}]", longitude, latitude);
}

std::string message(Dice& dice, std::size_t id, bool brief) {
    const std::string author = dice.pick(worldWords);
    const std::size_t words = brief ? 2 : 8 + dice.below(24);
    return fmt::format(R"({{"id":{},"author":"{}","text":"{}"}})", id, author, dice.phrase(worldWords, words));
}

constexpr std::array samples{
    BuiltInSample{"notes", "100 short notes, as a small API returns them", 25'500},
    BuiltInSample{"records", "Orders with nested customers and items", 500'000},
    BuiltInSample{"floats", "Coordinates at full double precision", 500'000},
    BuiltInSample{"unicode", "Messages in many scripts, with emoji and escapes", 250'000},
};
/// In the order of `samples`.
constexpr std::array elementWriters{note, record, point, message};
static_assert(samples.size() == elementWriters.size());

}  // namespace

std::span<const BuiltInSample> builtInSamples() {
    return samples;
}

const BuiltInSample& builtInSample(std::string_view name) {
    std::string known;
    for (const BuiltInSample& sample : samples) {
        if (sample.name == name) {
            return sample;
        }
        known += fmt::format("{}{}", known.empty() ? "" : ", ", sample.name);
    }
    throw InputError(fmt::format("sample:{}: no such sample; there are {}", excerpt(name), known));
}

std::string generateSample(std::string_view name, std::size_t bytes, std::uint64_t seed) {
    const auto writeElement = elementWriters.at(&builtInSample(name) - samples.data());
    if (bytes > maxCorpusBytes) {
        throw InputError(fmt::format("sample:{}: larger than the limit of {} MB", name, maxCorpusBytes / 1'000'000));
    }
    Dice dice(seed);
    std::string text = "[";
    text.reserve(bytes + 1024);
    for (std::size_t id = 1;; ++id) {
        std::string element = writeElement(dice, id, false);
        if (text.size() + element.size() > bytes) {
            element = writeElement(dice, id, true);
            // Stop on whichever side of the size is nearer.
            if (id > 1 && text.size() + element.size() / 2 > bytes) {
                break;
            }
        }
        text += element;
        text += ',';
    }
    text.back() = ']';
    return text;
}

}  // namespace jsongauge
