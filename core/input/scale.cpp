#include "core/input/scale.h"

#include <fmt/core.h>
#include <simdjson.h>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/input/limits.h"
#include "core/input/samples.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

constexpr std::uint64_t leastBytes = 100;
constexpr std::array units{"B", "kB", "MB", "GB"};

std::string sizeName(std::uint64_t bytes) {
    auto value = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; value >= 1000 && unit + 1 < units.size(); ++unit) {
        value /= 1000;
    }
    return fmt::format("{:.10g} {}", value, units[unit]);
}

/// Takes `pieces` in turn, round and round, and stops on whichever side of the size is nearer.
std::string repeatToSize(const std::vector<std::string_view>& pieces, char separator, std::uint64_t bytes) {
    std::string text;
    text.reserve(bytes + 2);
    for (std::size_t index = 0;; ++index) {
        const std::string_view piece = pieces[index % pieces.size()];
        if (index > 0 && text.size() + piece.size() / 2 >= bytes) {
            return text;
        }
        text.append(piece).push_back(separator);
    }
}

std::string scaleArray(const Corpus& corpus, std::uint64_t bytes) {
    const simdjson::padded_string padded(*corpus.text);
    simdjson::ondemand::parser parser;
    std::vector<std::string_view> elements;
    try {
        simdjson::ondemand::document document = parser.iterate(padded);
        for (simdjson::ondemand::value element : document.get_array()) {
            const std::string_view text = simdjson::to_json_string(element);
            elements.push_back(text.substr(0, text.find_last_not_of(jsonWhitespace) + 1));
        }
    } catch (const simdjson::simdjson_error&) {
        elements.clear();
    }
    if (elements.empty()) {
        throw InputError(corpus.info.name + ": only an array with elements, or a stream of documents, can be scaled");
    }
    std::string text = repeatToSize(elements, ',', bytes);
    text.back() = ']';
    return text.insert(0, "[");
}

std::string scaledText(const Corpus& corpus, std::uint64_t bytes) {
    if (const std::string_view sample = corpus.info.sampleName(); !sample.empty()) {
        return generateSample(sample, bytes);
    }
    if (corpus.info.documents == 1) {
        return scaleArray(corpus, bytes);
    }
    std::vector<std::string_view> documents;
    for (const DocumentSpan& document : *corpus.documents) {
        documents.push_back(std::string_view(*corpus.text).substr(document.offset, document.length));
    }
    return repeatToSize(documents, '\n', bytes);
}

}  // namespace

Corpus scaleCorpus(const Corpus& corpus, std::uint64_t bytes, const std::stop_token& stop) {
    if (bytes < leastBytes || bytes > maxCorpusBytes) {
        throw InputError(fmt::format("a size must be from {} to {}, not {}", sizeName(leastBytes),
                                     sizeName(maxCorpusBytes), sizeName(bytes)));
    }
    if (corpus.info.scaledTo != 0) {
        throw InputError(corpus.info.name + ": it is scaled already; scale " + corpus.info.scaledFrom + " itself");
    }
    const std::string_view sample = corpus.info.sampleName();
    const std::string family = sample.empty() ? corpus.info.name : std::string(sample);
    Corpus scaled = corpusFromBytes(fmt::format("{}, {}", family, sizeName(bytes)), scaledText(corpus, bytes), stop);
    scaled.info.source = corpus.info.source;
    scaled.info.route = corpus.info.route;
    scaled.info.scaledFrom = family;
    scaled.info.scaledTo = bytes;
    return scaled;
}

LoadedCorpora scaleCorpora(LoadedCorpora loaded, const std::vector<std::uint64_t>& sizes, const std::stop_token& stop) {
    if (sizes.empty()) {
        return loaded;
    }
    for (const Corpus& corpus : std::exchange(loaded.corpora, {})) {
        try {
            for (const std::uint64_t bytes : sizes) {
                loaded.corpora.push_back(scaleCorpus(corpus, bytes, stop));
            }
        } catch (const InputError& error) {
            loaded.errors.emplace_back(error.what());
        }
    }
    return loaded;
}

std::string sizeText(std::uint64_t bytes) {
    std::size_t unit = 0;
    for (; bytes % 1000 == 0 && unit < 3; ++unit) {
        bytes /= 1000;
    }
    return fmt::format("{}{}", bytes, std::array{"B", "kB", "MB", "GB"}[unit]);
}

std::uint64_t parseSize(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
    std::string unit = ascii::uppered({end, text.data() + text.size()});
    std::erase(unit, ' ');
    if (unit.ends_with('B')) {
        unit.pop_back();
    }
    const std::size_t power = unit.empty() ? 0 : unit.size() == 1 ? std::string_view("KMG").find(unit) + 1 : 0;
    if (error != std::errc() || !(value > 0 && value < 1e10) || (power == 0 && !unit.empty())) {
        throw InputError(fmt::format("'{}' is not a size such as 100B, 10kB or 2.5MB", excerpt(text)));
    }
    return static_cast<std::uint64_t>(std::round(value * std::pow(1000.0, static_cast<double>(power))));
}

}  // namespace jsongauge
