#include "core/exchange/import/series.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/import/benchmark_name.h"
#include "core/model/error.h"
#include "core/model/imported.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

/// A chart of more rows cannot be read, so a larger group is split.
constexpr std::size_t mostInGroup = 100;
constexpr std::size_t mostPartsOffered = 12;
constexpr std::array libraryKeys{"engine", "lib", "library", "codec", "impl", "parser", "package", "pkg"};
constexpr std::array libraryWords{"sonic",    "goccy",    "gojson",  "go-json", "jsoniter", "segmentio",
                                  "easyjson", "simdjson", "yyjson",  "glaze",   "nlohmann", "rapidjson",
                                  "boost",    "stdlib",   "stdjson", "jsonv2"};

struct Slot {
    std::string group;
    std::string series;
};

/// The benchmarks of an import, and the parts in which they differ.
class Names {
public:
    explicit Names(const std::vector<const Cell*>& cells) {
        std::unordered_map<std::string, std::string_view> procsByFile;
        std::unordered_map<std::string, const Cell*> firstByName;
        for (const Cell* cell : cells) {
            if (imported::kindOf(*cell) != imported::Kind::Benchmark) {
                continue;
            }
            const BenchmarkName& name = entries_.emplace_back(cell, benchmarkNameOf(*cell)).second;
            const Cell& first = *firstByName.try_emplace(joined(name.parts, "/"), cell).first->second;
            sharedByFiles_ = sharedByFiles_ || first[imported::file] != (*cell)[imported::file];
            sharedByPackages_ = sharedByPackages_ || first[imported::package] != (*cell)[imported::package];
        }
        std::set<std::string> bare;
        for (const auto& [cell, name] : entries_) {
            if (name.procs.empty()) {
                bare.insert((*cell)[imported::file] + '\n' + (*cell)[imported::name]);
            }
        }
        // A name without a suffix says little alone: one that failed at once has none. It tells when it has a twin.
        for (const auto& [cell, name] : entries_) {
            if (!name.procs.empty()) {
                const std::string& file = (*cell)[imported::file];
                const std::string& whole = (*cell)[imported::name];
                procsVary_ = procsVary_ || procsByFile.try_emplace(file, name.procs).first->second != name.procs ||
                             bare.contains(file + '\n' + whole.substr(0, whole.rfind('-')));
            }
        }
    }

    std::size_t size() const { return entries_.size(); }

    /// Absent where the name has no such part.
    std::optional<std::string> partOf(std::size_t index, const std::string& by) const {
        const auto& [cell, name] = entries_[index];
        if (by == imported::byFile || by == imported::byPackage) {
            return (*cell)[by];
        }
        if (by == imported::byProcs) {
            return name.procs.empty() ? "1" : name.procs;
        }
        const std::size_t position = positionOf(name, by);
        if (position >= name.parts.size()) {
            return std::nullopt;
        }
        const std::string& part = name.parts[position];
        const bool keyed =
            keyOfPart(part) == by && part.find_first_not_of("0123456789", by.size() + 1) != std::string::npos;
        return keyed ? part.substr(by.size() + 1) : part;
    }

    Slot slotOf(std::size_t index, const std::string& by) const {
        const auto& [cell, name] = entries_[index];
        std::vector<std::string> rest = name.parts;
        const std::string suffix = procsVary_ && by != imported::byProcs && !name.procs.empty() ? '-' + name.procs : "";
        Slot slot;
        if (by == imported::byName) {
            slot.group = rest.size() > 1 ? std::exchange(rest.front(), "") : "benchmarks";
            slot.series = joined(rest, "/") + suffix;
        } else {
            slot.series = partOf(index, by).value_or("");
            if (const std::size_t position = positionOf(name, by); position < rest.size()) {
                rest[position].clear();
            }
            slot.group = joined(rest, "/");
            slot.group = (slot.group.empty() ? "benchmarks" : slot.group) + suffix;
        }
        slot.series = slot.series.empty() ? "(none)" : slot.series;
        slot.group =
            joined({slot.group, sharedByPackages_ && by != imported::byPackage ? (*cell)[imported::package] : "",
                    sharedByFiles_ && by != imported::byFile ? (*cell)[imported::file] : ""},
                   " · ");
        return slot;
    }

    /// The first few different ones, in the order of the files.
    std::vector<std::string> valuesOf(const std::string& by, std::size_t most) const {
        std::vector<std::string> values;
        for (std::size_t index = 0; index < size() && values.size() < most; ++index) {
            if (const auto value = partOf(index, by); value && std::ranges::count(values, *value) == 0) {
                values.push_back(*value);
            }
        }
        return values;
    }

    /// The keys and positions in which the names differ. A part that has a key goes by that.
    std::vector<std::string> differingParts() const {
        std::vector<std::string> ids;
        for (const auto& [cell, name] : entries_) {
            for (std::size_t position = 0; position < name.parts.size() && ids.size() < mostPartsOffered; ++position) {
                const std::string key(keyOfPart(name.parts[position]));
                const std::string id = positionOf(name, key) == position ? key : std::to_string(position + 1);
                if (std::ranges::count(ids, id) == 0) {
                    ids.push_back(id);
                }
            }
        }
        std::erase_if(ids, [&](const std::string& id) { return valuesOf(id, 2).size() < 2; });
        return ids;
    }

    bool procsVary() const { return procsVary_; }

    /// The files where they share benchmarks, or else a part that names libraries. Otherwise nothing is compared.
    std::string likeliest() const {
        if (sharedByFiles_) {
            return imported::byFile;
        }
        for (const std::string& id : differingParts()) {
            if (std::ranges::count(libraryKeys, id) > 0 || (namesLibraries(id) && groupsShareWork(id))) {
                return id;
            }
        }
        return imported::byName;
    }

private:
    /// Beyond the parts where there is none.
    static std::size_t positionOf(const BenchmarkName& name, const std::string& by) {
        if (by.empty() || by == imported::byFile || by == imported::byPackage || by == imported::byProcs ||
            by == imported::byName) {
            return name.parts.size();
        }
        if (by.find_first_not_of("0123456789") == std::string::npos) {
            return std::strtoull(by.c_str(), nullptr, 10) - 1;
        }
        return std::ranges::find(name.parts, by, keyOfPart) - name.parts.begin();
    }

    bool namesLibraries(const std::string& by) const {
        std::string values = joined(valuesOf(by, mostInGroup), " ");
        std::ranges::transform(values, values.begin(),
                               [](char each) { return each >= 'A' && each <= 'Z' ? each + 32 : each; });
        return std::ranges::any_of(libraryWords,
                                   [&](const char* word) { return values.find(word) != std::string::npos; });
    }

    /// Going by their sizes. Without those, a name of one part may as well name another operation.
    bool groupsShareWork(const std::string& by) const {
        std::unordered_map<std::string, double> bytesByGroup;
        for (std::size_t index = 0; index < size(); ++index) {
            const auto& [cell, name] = entries_[index];
            if (const std::optional<double> bytes = cell->number(imported::inputBytes)) {
                const double first = bytesByGroup.try_emplace(slotOf(index, by).group, *bytes).first->second;
                if (*bytes > first * 1.5 || first > *bytes * 1.5) {
                    return false;
                }
            } else if (name.parts.size() == 1) {
                return false;
            }
        }
        return true;
    }

    std::vector<std::pair<const Cell*, BenchmarkName>> entries_;
    bool sharedByFiles_ = false;
    bool sharedByPackages_ = false;
    /// Within a file. Otherwise the suffix tells nothing apart, and files from different machines still match.
    bool procsVary_ = false;
};

std::vector<SeriesChoice> choicesOf(const Names& names) {
    std::vector<std::string> ids{imported::byFile, imported::byPackage};
    std::ranges::move(names.differingParts(), std::back_inserter(ids));
    if (names.procsVary()) {
        ids.emplace_back(imported::byProcs);
    }
    std::vector<SeriesChoice> choices;
    for (const std::string& id : ids) {
        if (std::vector<std::string> values = names.valuesOf(id, 3); values.size() > 1) {
            const bool isPosition = id.find_first_not_of("0123456789") == std::string::npos;
            choices.push_back({id, fmt::format("{}{} ({}, {}{})", isPosition ? "part " : "", id, excerpt(values[0], 24),
                                               excerpt(values[1], 24), values.size() > 2 ? ", …" : "")});
        }
    }
    choices.push_back({imported::byName, "name (a list, with nothing compared)"});
    return choices;
}

void requireKnown(const Names& names, const std::string& by) {
    if (by == imported::byName || (names.size() > 0 && !names.valuesOf(by, 1).empty())) {
        return;
    }
    std::vector<std::string> titles;
    std::ranges::transform(choicesOf(names), std::back_inserter(titles), &SeriesChoice::title);
    throw InputError(names.size() == 0 ? "only benchmarks have a choice of series, and these files hold none"
                                       : fmt::format("no benchmark has a part \"{}\"; the series can be {}",
                                                     excerpt(by), fmt::join(titles, "; ")));
}

/// Makes each series unique in its group, and splits large groups. The first series of each kind is the baseline.
void settle(const std::vector<Cell*>& cells) {
    std::unordered_map<std::string, std::vector<Cell*>> groups;
    std::map<imported::Kind, std::string> baselines;
    for (Cell* cell : cells) {
        groups[cell->group].push_back(cell);
        baselines.try_emplace(imported::kindOf(*cell), cell->series);
    }
    for (const auto& [name, members] : groups) {
        std::map<std::string, int> uses;
        for (std::size_t index = 0; index < members.size(); ++index) {
            Cell& cell = *members[index];
            const std::string plain = cell.series;
            while (uses[cell.series]++ > 0) {
                cell.series = fmt::format("{} ({})", plain, uses[plain]);
            }
            cell.baseline =
                cell[imported::seriesBy] != imported::byName && cell.series == baselines[imported::kindOf(cell)];
            if (const std::size_t first = index - index % mostInGroup; members.size() > mostInGroup) {
                cell.group += fmt::format(" · {} to {}", formatCount(first + 1),
                                          formatCount(std::min(first + mostInGroup, members.size())));
            }
        }
    }
}

}  // namespace

std::vector<SeriesChoice> seriesChoices(const std::vector<const Cell*>& cells) {
    const Names names(cells);
    return names.size() == 0 ? std::vector<SeriesChoice>() : choicesOf(names);
}

void arrangeCells(const std::vector<Cell*>& cells, const std::string& seriesBy) {
    const Names names({cells.begin(), cells.end()});
    if (!seriesBy.empty()) {
        requireKnown(names, seriesBy);
    }
    const std::string by = seriesBy.empty() ? names.likeliest() : seriesBy;
    std::map<std::string, int> loadTestsByFile;
    for (const Cell* cell : cells) {
        loadTestsByFile[(*cell)[imported::file]] += imported::kindOf(*cell) == imported::Kind::Load ? 1 : 0;
    }
    std::size_t benchmark = 0;
    for (Cell* cell : cells) {
        const imported::Kind kind = imported::kindOf(*cell);
        const std::string& file = (*cell)[imported::file];
        const Slot slot = kind == imported::Kind::Benchmark ? names.slotOf(benchmark++, by)
                          : kind == imported::Kind::Profile
                              ? Slot{"CPU profiles", file}
                              : Slot{"HTTP load", loadTestsByFile[file] > 1 ? cell->label : file};
        cell->group = slot.group;
        cell->series = slot.series;
        if (kind == imported::Kind::Benchmark) {
            cell->parameters[imported::seriesBy] = by;
        }
    }
    settle(cells);
}

}  // namespace jsongauge
