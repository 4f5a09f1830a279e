#include "app/cli/arguments.h"

#include <fmt/core.h>
#include <getopt.h>

#include <algorithm>
#include <charconv>

namespace jsongauge::cli {
namespace {

/// Above every letter, so that getopt's answer tells a long option from a short one.
constexpr int firstLongCode = 256;

template <typename Number>
Number parse(const std::string& what, const char* kind, const std::string& text, Number least, Number most) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || !(value >= least && value <= most)) {
        throw UsageError(fmt::format("{} needs {} from {} to {}, not '{}'", what, kind, least, most, text));
    }
    return value;
}

bool isWholeNumber(const std::string& word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

Arguments::Arguments(std::vector<std::string> words, const std::vector<Option>& options) {
    // "-" keeps operands in place, and ":" tells a missing value from an unknown option.
    std::string letters = "-:";
    std::vector<option> longOptions;
    for (const Option& each : options) {
        const int takes = each.value == nullptr ? no_argument
                          : each.mayLackValue() ? optional_argument
                                                : required_argument;
        longOptions.push_back({each.name, takes, nullptr, firstLongCode + static_cast<int>(longOptions.size())});
        if (each.letter != 0) {
            letters += each.letter + std::string(each.value != nullptr ? ":" : "");
        }
    }
    longOptions.push_back({});
    words.insert(words.begin(), "jsongauge");
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    optind = 0;
    for (int next = 1;; next = optind) {
        const int code =
            getopt_long(static_cast<int>(words.size()), argv.data(), letters.c_str(), longOptions.data(), nullptr);
        if (code == -1) {
            break;
        }
        if (code == 1) {
            operands_.emplace_back(optarg);
            continue;
        }
        const std::string spelled = words[next].substr(0, words[next].find('='));
        if (code == ':') {
            throw UsageError(spelled + " needs a value");
        }
        const auto found = code >= firstLongCode ? options.begin() + (code - firstLongCode)
                                                 : std::ranges::find(options, code, &Option::letter);
        // getopt takes abbreviations, which a later option could make ambiguous.
        if (found == options.end() || (code >= firstLongCode && spelled.substr(2) != found->name)) {
            throw UsageError("there is no option " + spelled);
        }
        // getopt takes such a value only after "=".
        if (found->mayLackValue() && optarg == nullptr && optind < std::ssize(words) && isWholeNumber(words[optind])) {
            optarg = argv[optind++];
        }
        values_[found->name].emplace_back(optarg != nullptr ? optarg : "");
    }
    operands_.insert(operands_.end(), words.begin() + optind, words.end());
}

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::vector<std::string> Arguments::list(const std::string& name, std::vector<std::string> fallback) const {
    if (!has(name)) {
        return fallback;
    }
    std::vector<std::string> items;
    for (const std::string& value : values_.at(name)) {
        for (std::size_t start = 0; start <= value.size(); start += items.back().size() + 1) {
            items.push_back(value.substr(start, value.find(',', start) - start));
        }
    }
    return items;
}

std::optional<double> Arguments::number(const std::string& name, double least, double most) const {
    return has(name) ? std::optional(parseNumber("--" + name, *text(name), least, most)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t least, std::int64_t most) const {
    return has(name) ? std::optional(parseInteger("--" + name, *text(name), least, most)) : std::nullopt;
}

std::vector<double> Arguments::numbers(const std::string& name, double least, double most) const {
    std::vector<double> numbers;
    for (const std::string& item : list(name)) {
        numbers.push_back(parseNumber("--" + name, item, least, most));
    }
    return numbers;
}

std::vector<int> Arguments::integers(const std::string& name, int least, int most, std::vector<int> fallback) const {
    if (!has(name)) {
        return fallback;
    }
    std::vector<int> numbers;
    for (const std::string& item : list(name)) {
        numbers.push_back(static_cast<int>(parseInteger("--" + name, item, least, most)));
    }
    return numbers;
}

double parseNumber(const std::string& what, const std::string& text, double least, double most) {
    return parse(what, "a number", text, least, most);
}

std::int64_t parseInteger(const std::string& what, const std::string& text, std::int64_t least, std::int64_t most) {
    return parse(what, "a whole number", text, least, most);
}

}  // namespace jsongauge::cli
