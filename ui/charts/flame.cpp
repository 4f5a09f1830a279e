#include "ui/charts/flame.h"

#include "core/analysis/profile/function_rows.h"
#include "core/analysis/report/units.h"
#include "core/model/names.h"

namespace jsongauge::ui {
namespace {

constexpr double thinnestFrame = 2;

QString countOf(std::int64_t count, const std::string& noun) {
    return toQt(formatCount(static_cast<std::uint64_t>(count), noun));
}

}  // namespace

Flame::Flame(FlameRequest wanted) : request(std::move(wanted)) {
    const Result* against = request.against;
    const bool oneGroup = against == nullptr || against->cell.group == request.result->cell.group;
    for (const Result* result : {request.result, against}) {
        if (result != nullptr) {
            sides.push_back({result, oneLine(oneGroup ? result->cell.series : result->cell.label),
                             ProfileScale(*result, request.perOperation)});
        }
    }
    tree = std::make_shared<const CallTree>(buildCallTree(
        *request.result->profile, against != nullptr ? against->profile.get() : nullptr, request.options));
}

void Flame::search(const QString& text) {
    const NameQuery wanted(text.toStdString());
    query = text;
    found = wanted.empty() ? nullptr : std::make_shared<const TreeMatches>(findFunctions(*tree, wanted));
}

void Flame::pick(const std::string& function) {
    const auto isIt = [&](std::string_view name) { return name == function; };
    picked = function.empty() ? nullptr : std::make_shared<const TreeMatches>(findFunctions(*tree, isIt));
}

SampleWeights Flame::weights() const {
    return {sides.front().scale.unit(), sides.back().scale.unit()};
}

std::vector<FlameBox> Flame::layOut(double width) const {
    return layOutFlame(*tree, zoom, weights(), thinnestFrame / std::max(width, 1.0));
}

bool Flame::differs(const SampleCounts& samples) const {
    return sides.front().scale.differs(samples[0], sides.back().scale, samples[1]);
}

QString Flame::figures(const SampleCounts& samples) const {
    const QString first = toQt(sides.front().scale.text(samples[0]));
    return differential() ? first + " vs " + toQt(sides.back().scale.text(samples[1])) : first;
}

QString Flame::title() const {
    return differential() ? sides.front().name + " against " + sides.back().name : sides.front().name;
}

QString Flame::meaning() const {
    const QString measure =
        request.perOperation ? "CPU time per " + toQt(operationNoun(*request.result)) : "share of the CPU time";
    return "width: " + measure + (differential() ? ", both added" : "") +
           (request.options.bottomUp ? "; callers below" : "; callees below");
}

QString Flame::summary() const {
    const auto share = [&](const SampleCounts& samples) {
        return differential() ? figures(samples) : toQt(sides.front().scale.textWithInterval(samples[0]));
    };
    QStringList parts;
    if (found) {
        parts << "“" + oneLine(query.toStdString()) + "” matches " +
                     countOf(std::ranges::count(found->functions, true), "function") + ": " + share(found->samples);
    }
    if (const std::optional<CpuCategory> category = request.options.category) {
        parts << toQt(jsongauge::nameOf(*category)) + ": " + share(tree->nodes.front().samples);
    }
    QStringList counts;
    QStringList times;
    for (const Side& side : sides) {
        counts << toQt(side.scale.precisionText());
        if (knowsCpuPerOperation(*side.result)) {
            times << toQt(ProfileScale(*side.result, true).text(side.scale.samples()));
        }
    }
    parts << counts.join(" vs ");
    if (times.size() == counts.size()) {
        parts << times.join(" vs ") + " of CPU per " + toQt(operationNoun(*request.result));
    }
    return joinParts(parts);
}

QString Flame::nameOf(const FlameBox& box) const {
    return box.thin.empty() ? oneLine(tree->nameOf(box.node)) : countOf(std::ssize(box.thin), "thin frame");
}

Facts Flame::factsOf(const FlameBox& box) const {
    const bool isFrame = box.thin.empty() && box.node != CallTree::root;
    Facts facts;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const ProfileScale& scale = sides[side].scale;
        facts.emplace_back(differential() ? sides[side].name : "Cumulative",
                           toQt(scale.textWithInterval(box.samples[side])) + ", " +
                               toQt(formatCount(static_cast<std::uint64_t>(box.samples[side]))) + " of " +
                               countOf(scale.samples(), "sample"));
    }
    if (differential()) {
        facts.emplace_back("Change",
                           toQt(sides.front().scale.changeText(box.samples[0], sides.back().scale, box.samples[1])) +
                               (differs(box.samples) ? "" : ", within sampling noise"));
    }
    if (isFrame) {
        facts.emplace_back("Self", request.options.bottomUp ? "" : figures(tree->selfOf(box.node)));
        facts.emplace_back("Category", toQt(jsongauge::nameOf(tree->nodes[box.node].category)));
    }
    return facts;
}

}  // namespace jsongauge::ui
