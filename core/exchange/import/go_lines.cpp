#include "core/exchange/import/go_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/analysis/profile/lines.h"
#include "core/analysis/report/units.h"
#include "core/exchange/import/readers.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr std::string_view benchmarkWord = "Benchmark";
constexpr std::size_t mostListedLines = 20;
constexpr std::size_t mostSettings = 32;

struct Unit {
    std::string_view name;
    const char* metric = nullptr;
    double factor = 1;
};

constexpr std::array goUnits{Unit{"ns/op", metric::nsPerOp},       Unit{"MB/s", imported::mbPerS},
                             Unit{"B/op", metric::bytesPerOp},     Unit{"allocs/op", metric::allocsPerOp},
                             Unit{"sec/op", metric::nsPerOp, 1e9}, Unit{"B/s", imported::mbPerS, 1e-6}};

/// The toolchain's and the runtime's own messages, which look like settings.
constexpr std::array<std::string_view, 4> notSettings{"go", "panic", "signal", "testing"};

bool isBlank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

bool isLower(char character) {
    return character >= 'a' && character <= 'z';
}

std::string_view takeField(std::string_view& line) {
    const auto start = std::ranges::find_if_not(line, isBlank);
    const auto end = std::find_if(start, line.end(), isBlank);
    line = {end, line.end()};
    return {start, end};
}

bool isCount(std::string_view field) {
    return !field.empty() && std::ranges::all_of(field, [](char each) { return each >= '0' && each <= '9'; });
}

}  // namespace

void GoLines::take(std::string_view line, std::size_t number) {
    if (line.starts_with(benchmarkWord)) {
        explained_.reset();
        takeResult(line, number);
    } else if (takeVerdict(line)) {
        return;
    } else if (explained_ && line.starts_with("    ")) {
        // The message of b.Fatal or b.Skip is the last one, and those before it are logs.
        if (line.find(".go:") != std::string_view::npos) {
            file_.results[*explained_].failure->reason = excerpt(withoutOuterBlanks(line), 200);
        }
    } else {
        explained_.reset();
        takeSetting(line);
    }
}

void GoLines::takeUnfinished(std::string_view line, std::size_t number) {
    const std::string_view last = line.substr(line.find_last_of(" \t") + 1);
    const auto continues = [&](const Unit& unit) { return unit.name != last && unit.name.starts_with(last); };
    if (line.starts_with(benchmarkWord) && !last.empty() && std::ranges::any_of(goUnits, continues)) {
        leaveOut(number, "the file ends in the middle of it");
    } else {
        take(line, number);
    }
}

void GoLines::takeResult(std::string_view line, std::size_t number) {
    const std::string_view name = takeField(line);
    std::string_view rest = line;
    const std::string_view iterations = takeField(rest);
    const bool isWord = name.size() > benchmarkWord.size() && isLower(name[benchmarkWord.size()]);
    // With -v, a name stands alone when its benchmark starts.
    if ((iterations.empty() && line.find('\t') == std::string_view::npos) || (isWord && !isCount(iterations))) {
        return;
    }
    if (!isCount(iterations)) {
        if (!takeVerdict(line)) {
            leaveOut(number, iterations.empty() ? excerpt(name, 80) + " has no figures"
                                                : fmt::format("{} is followed by \"{}\" in place of its figures",
                                                              excerpt(name, 80), excerpt(withoutOuterBlanks(line))));
        }
        return;
    }
    figures_.clear();
    for (std::string_view field = takeField(rest); !field.empty() || figures_.empty(); field = takeField(rest)) {
        const std::optional<double> value = numberIn(field.substr(field.starts_with('+') ? 1 : 0));
        const std::string_view unit = takeField(rest);
        if (!value || unit.empty()) {
            leaveOut(number,
                     fmt::format("{} has \"{}\" in place of a number and its unit", excerpt(name, 80), excerpt(field)));
            return;
        }
        figures_.emplace_back(*value, unit);
    }
    ForeignResult& result = file_.results[indexOf(name)];
    result.add(metric::iterations, numberIn(iterations));
    for (const auto& [value, unit] : figures_) {
        if (const auto known = std::ranges::find(goUnits, unit, &Unit::name); known != goUnits.end()) {
            result.add(known->metric, value * known->factor);
        } else {
            result.add(metric_.assign(imported::otherPrefix).append(validUtf8(unit)), value);
        }
    }
}

bool GoLines::takeVerdict(std::string_view line) {
    if (takeField(line) != "---") {
        return false;
    }
    const std::string_view word = takeField(line);
    const std::string_view name = takeField(line);
    explained_.reset();
    if ((word == "FAIL:" || word == "SKIP:") && name.starts_with(benchmarkWord)) {
        explained_ = indexOf(name);
        file_.results[*explained_].failure = word == "FAIL:" ? Outcome{Verdict::Failed, "go test reported a failure"}
                                                             : Outcome{Verdict::Skipped, "go test skipped it"};
    }
    return true;
}

void GoLines::takeSetting(std::string_view line) {
    const std::string_view key = line.substr(0, line.find(':'));
    const auto forbidden = [](char each) { return isBlank(each) || (each >= 'A' && each <= 'Z'); };
    if (key.empty() || key.size() == line.size() || !isLower(key.front()) || std::ranges::any_of(key, forbidden) ||
        (key.size() + 1 < line.size() && !isBlank(line[key.size() + 1])) || std::ranges::count(notSettings, key) > 0) {
        return;
    }
    const std::string_view value = withoutOuterBlanks(line.substr(key.size() + 1));
    if (key == "pkg") {
        setPackage(value);
        return;
    }
    currentSettings_ = nullptr;
    if (value.empty()) {
        settings_.erase(excerpt(key));
    } else if (settings_.size() < mostSettings || settings_.contains(key)) {
        settings_[excerpt(key)] = excerpt(value, 100);
    }
}

void GoLines::setPackage(std::string_view package) {
    package_ = package;
}

std::size_t GoLines::indexOf(std::string_view name) {
    if (currentSettings_ == nullptr) {
        currentSettings_ = &*settingsNumbers_.try_emplace(settings_, settingsNumbers_.size()).first;
    }
    key_.assign(name).append(1, ' ').append(package_).append(1, ' ').append(std::to_string(currentSettings_->second));
    const auto [entry, added] = indexByKey_.try_emplace(key_, file_.results.size());
    if (added) {
        addResult(file_, name, package_);
        settingsOfResult_.push_back(&currentSettings_->first);
    }
    return entry->second;
}

void GoLines::leaveOut(std::size_t number, std::string_view why) {
    if (leftOut_++ == 0) {
        firstLeftOut_ = fmt::format("line {}: {}", number, why);
    }
    if (leftOut_ <= mostListedLines) {
        file_.notices.push_back(fmt::format("line {} was left out: {}.", number, why));
    }
}

/// As in benchstat, results of one name under different settings are different results.
void GoLines::nameVariants() {
    std::set<std::string> differing;
    std::map<std::pair<std::string_view, std::string_view>, const Properties*> firstSettings;
    for (std::size_t index = 0; settingsNumbers_.size() > 1 && index < file_.results.size(); ++index) {
        const ForeignResult& result = file_.results[index];
        const Properties* own = settingsOfResult_[index];
        const Properties* first = firstSettings.try_emplace({result.package, result.name}, own).first->second;
        for (const Properties* settings : {own, first}) {
            for (const auto& [key, value] : *settings) {
                if (valueOf(*own, key) != valueOf(*first, key)) {
                    differing.insert(key);
                }
            }
        }
    }
    for (std::size_t index = 0; !differing.empty() && index < file_.results.size(); ++index) {
        std::vector<std::string> parts;
        for (const auto& [key, value] : *settingsOfResult_[index]) {
            if (differing.contains(key)) {
                parts.push_back(fmt::format("{}: {}", key, value));
            }
        }
        file_.results[index].variant = fmt::format("{}", fmt::join(parts, ", "));
    }
}

/// A benchmark fails along with any of its sub-benchmarks, and is then no result of its own.
void GoLines::dropFailedParents() {
    std::set<std::string> failed;
    for (const ForeignResult& result : file_.results) {
        if (result.failure) {
            failed.insert(result.name);
        }
    }
    std::erase_if(file_.results, [&](const ForeignResult& result) {
        const auto next = result.values.empty() ? failed.lower_bound(result.name + '/') : failed.end();
        return next != failed.end() && next->starts_with(result.name + '/');
    });
}

ResultFile GoLines::finish() && {
    if (file_.results.empty()) {
        throw Refusal("it holds no benchmark results" + (leftOut_ > 0 ? "; " + firstLeftOut_ : ""));
    }
    if (leftOut_ > mostListedLines) {
        file_.notices.push_back(formatCount(leftOut_ - mostListedLines) + " more broken lines were left out.");
    }
    for (const auto& [ours, theirs] : {std::pair{machine::cpu, "cpu"}, {machine::os, "goos"}, {"arch", "goarch"}}) {
        if (const std::string& value = valueOf(*settingsOfResult_.front(), theirs); !value.empty()) {
            file_.machine[ours] = value;
        }
    }
    nameVariants();
    dropFailedParents();
    return std::move(file_);
}

}  // namespace jsongauge
