#include "core/report/load_findings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/report/units.h"

namespace jsongauge {
namespace {

void addErrors(const Group& group, std::vector<std::string>& findings) {
    for (const Result& result : group.results) {
        if (result.load->errors > 0) {
            findings.push_back(fmt::format("{} had {} ({}) beside {} good replies at {}.", result.cell.series,
                                           formatCount(result.load->errors, "error"), formatErrors(*result.load),
                                           formatCount(result.load->requests), group.name));
        }
    }
}

void addUnverified(const Group& group, std::vector<std::string>& findings) {
    for (const Result& result : group.results) {
        if (result.outcome && result.outcome->verdict == Verdict::Unverified) {
            findings.push_back(
                fmt::format("{} is unverified at {}: {}.", result.cell.series, group.name, result.outcome->reason));
        }
    }
}

void addGeneratorLimit(const Group& group, std::vector<std::string>& findings) {
    std::vector<std::string> limited;
    for (const Result& result : group.results) {
        if (limitedByGenerator(result)) {
            limited.push_back(result.cell.series);
        }
    }
    if (!limited.empty()) {
        findings.push_back(fmt::format(
            "The load generator, not the server, was the limit for {} at {}, so those calls are unresolved.",
            fmt::join(limited, ", "), group.name));
    }
}

void addUnheldRate(const Group& group, std::vector<std::string>& findings) {
    std::vector<std::string> behind;
    for (const Result& result : group.results) {
        if (result.throughput && !keepsRate(result) && !losesRequests(result)) {
            behind.push_back(fmt::format("{} ({} req/s)", result.cell.series, formatNumber(result.throughput->median)));
        }
    }
    if (!behind.empty()) {
        findings.push_back(fmt::format("{} fell behind at {}, so the latency grows with the length of a round.",
                                       fmt::join(behind, ", "), group.name));
    }
}

/// The two ways of writing, where one makes several times the calls of the other.
void addSmallWrites(const Group& group, std::vector<std::string>& findings) {
    for (const Result& many : group.results) {
        const auto few = std::ranges::find_if(group.results, [&](const Result& each) {
            return each.cell[parameter::engine] == many.cell[parameter::engine] &&
                   each.load->writeSyscallsPerResponse &&
                   many.load->writesPerResponse > 2 * each.load->writesPerResponse.value_or(1e18) &&
                   many.load->writeSyscallsPerResponse > *each.load->writeSyscallsPerResponse + 0.5;
        });
        if (few != group.results.end()) {
            findings.push_back(
                fmt::format("{} sends a response in {} writes and {} system calls, where {} takes {} and {} ({}).",
                            many.cell.series, formatAverage(*many.load->writesPerResponse),
                            formatAverage(*many.load->writeSyscallsPerResponse), few->cell.series,
                            formatAverage(*few->load->writesPerResponse),
                            formatAverage(*few->load->writeSyscallsPerResponse), group.name));
        }
    }
}

}  // namespace

void addLoadFindings(const Group& group, std::vector<std::string>& findings) {
    addErrors(group, findings);
    addUnverified(group, findings);
    addGeneratorLimit(group, findings);
    addUnheldRate(group, findings);
    addSmallWrites(group, findings);
}

}  // namespace jsongauge
