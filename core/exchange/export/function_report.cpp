#include "core/exchange/export/function_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/analysis/profile/function_rows.h"
#include "core/analysis/report/profile_scale.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge {
namespace {

using Results = std::span<const Result* const>;

constexpr std::size_t resultsPerTable = 3;

std::vector<FunctionRow> topRows(Results results, const FunctionListing& listing) {
    std::vector<const Profile*> profiles;
    for (const Result* result : results) {
        profiles.push_back(result->profile.get());
    }
    std::vector<FunctionRow> rows = functionRowsOf(profiles, listing.category);
    const NameQuery query(listing.match);
    std::erase_if(rows, [&](const FunctionRow& row) { return !query(row.name); });
    std::ranges::stable_sort(rows, std::greater(), [&](const FunctionRow& row) {
        double self = 0;
        double cumulative = 0;
        for (std::size_t index = 0; index < results.size(); ++index) {
            const ProfileScale shares(*results[index], false);
            self = std::max(self, shares.valueOf(row.samples[index].self));
            cumulative = std::max(cumulative, shares.valueOf(row.samples[index].cumulative));
        }
        return query.empty() ? std::pair(self, cumulative) : std::pair(cumulative, self);
    });
    rows.resize(std::min(rows.size(), listing.count));
    return rows;
}

std::string tableOf(Results results, const FunctionListing& listing) {
    std::string text;
    std::vector<Table::Column> columns;
    std::vector<ProfileScale> scales;
    for (const Result* result : results) {
        const ProfileScale& scale = scales.emplace_back(*result, listing.perOperation);
        const auto letter = static_cast<char>('A' + scales.size() - 1);
        text += fmt::format("{}: {}, {}", letter, printable(result->cell.series), scale.precisionText());
        if (knowsCpuPerOperation(*result)) {
            text += fmt::format(", {} of CPU per {}", ProfileScale(*result, true).text(scale.samples()),
                                operationNoun(*result));
        }
        text += '\n';
        columns.push_back({fmt::format("{} self", letter), Table::Align::Right});
        columns.push_back({fmt::format("{} cum.", letter), Table::Align::Right});
    }
    columns.push_back({"function"});
    Table table{.columns = std::move(columns)};
    const std::vector<FunctionRow> rows = topRows(results, listing);
    for (const FunctionRow& row : rows) {
        std::vector<std::string> cells;
        for (std::size_t index = 0; index < scales.size(); ++index) {
            cells.push_back(scales[index].text(row.samples[index].self));
            cells.push_back(scales[index].text(row.samples[index].cumulative));
        }
        cells.push_back(row.name);
        table.rows.push_back(std::move(cells));
    }
    return text + (rows.empty() ? "No function matches.\n" : aligned(table));
}

Json figureJson(const Result& result, std::int64_t samples) {
    const ProfileScale shares(result, false);
    const Interval interval = shares.intervalOf(samples);
    Json json{{"samples", samples}, {"share", shares.valueOf(samples)}, {"low", interval.low}, {"high", interval.high}};
    if (knowsCpuPerOperation(result)) {
        json["ns_per_op"] = ProfileScale(result, true).valueOf(samples);
    }
    return json;
}

}  // namespace

std::string functionsText(const std::vector<const Result*>& results, const FunctionListing& listing) {
    std::string text;
    for (std::size_t first = 0; first < results.size(); first += resultsPerTable) {
        text += first > 0 ? "\n" : "";
        text += tableOf(Results(results).subspan(first, std::min(resultsPerTable, results.size() - first)), listing);
    }
    return text;
}

Json functionsJson(const Result& result, const FunctionListing& listing) {
    Json functions = Json::array();
    for (const FunctionRow& row : topRows(std::array{&result}, listing)) {
        functions.push_back({{"name", row.name},
                             {"self", figureJson(result, row.samples.front().self)},
                             {"cumulative", figureJson(result, row.samples.front().cumulative)}});
    }
    return {{"label", result.cell.label},
            {"group", result.cell.group},
            {"series", result.cell.series},
            {"samples", result.cpu->samples},
            {"functions", std::move(functions)}};
}

}  // namespace jsongauge
