#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/exchange/plan/plan_file.h"
#include "core/input/corpus_folder.h"
#include "core/input/read.h"
#include "core/input/scale.h"
#include "core/measure/generator/target.h"
#include "core/model/error.h"
#include "core/model/json/values.h"
#include "core/model/text.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

std::string relativeTo(const fs::path& file, const fs::path& source) {
    if (source.native().starts_with(samplePrefix)) {
        return source;
    }
    std::error_code error;
    if (isStandardInput(source) || !(fs::is_regular_file(source, error) || fs::is_directory(source, error))) {
        throw InputError(fmt::format("{}: a plan can name only files, folders and samples that exist",
                                     isStandardInput(source) ? "standard input" : source.string()));
    }
    // Only the folders are resolved, so that a link keeps the name that the user knows.
    const fs::path absolute = fs::absolute(source);
    const fs::path whole = fs::is_directory(source, error)
                               ? fs::canonical(absolute)
                               : fs::canonical(absolute.parent_path()) / absolute.filename();
    const std::string path = whole.lexically_relative(fs::weakly_canonical(fs::absolute(file).parent_path()));
    if (validUtf8(path) != path) {
        throw InputError(validUtf8(source.string()) + ": a plan file cannot hold a name that is not UTF-8");
    }
    return path.starts_with(samplePrefix) ? "./" + path : path;
}

void addService(Json& json, const ServicePlan& service) {
    for (const auto& [key, urls] : {std::pair{"urls", &service.urls}, {"pprof_urls", &service.pprofUrls}}) {
        for (const std::string& url : *urls) {
            // One that comes from the store is masked already, and would not parse.
            json[key].push_back(url.find(maskedValue) != std::string::npos ? url
                                                                           : "http://" + parseTarget(url, true).shown);
        }
    }
    json["method"] = service.method;
    for (const std::string& header : service.headers) {
        const std::string name = header.substr(0, header.find(':'));
        if (name == header || name.empty() || name.find_first_of(" \t\r\n") != std::string::npos) {
            throw InputError("a header is not of the form 'Name: value'");
        }
        json["header_names"].push_back(name);
    }
}

/// A member on each line, so that a change to one makes a diff of one line.
std::string layOut(const Json& json) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : json.items()) {
        if (value.empty() || (value.is_string() && value.get<std::string>().empty())) {
            continue;
        }
        std::vector<std::string> elements;
        for (const Json& element : value) {
            elements.push_back(toText(element));
        }
        lines.push_back(fmt::format("  \"{}\": {}", key,
                                    value.is_array() ? fmt::format("[{}]", fmt::join(elements, ", ")) : toText(value)));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

}  // namespace

void writePlanFile(const fs::path& file, const SavedPlan& saved) {
    const auto* load = std::get_if<LoadPlan>(&saved.plan);
    Json json{{"jsongauge_plan", 1}, {"kind", load != nullptr ? "load" : "codec"}};
    for (const fs::path& source : saved.sources) {
        if (std::error_code absent; fs::equivalent(source, file, absent)) {
            throw InputError(file.string() + ": the plan would replace its own corpus");
        }
        if (isInCorpusFolder(file, source)) {
            throw InputError(fmt::format("{}: the plan would become a corpus of its own folder {}; save it elsewhere",
                                         file.string(), source.string()));
        }
        json["corpora"].push_back(relativeTo(file, source));
    }
    if (saved.asOne && (load == nullptr || load->workload == Workload::Mix)) {
        json["as_one"] = true;
    }
    if (saved.byRoutes && load == nullptr) {
        json["by_route"] = true;
    }
    for (const std::uint64_t bytes : saved.sizes) {
        json["sizes"].push_back(sizeText(bytes));
    }
    std::visit(
        [&](const auto& plan) {
            json.update(toJson(plan));
            // A study's published figures belong to its own plan, which this file lets anyone change.
            json.erase("study");
            json.erase("go_type");
            if (!plan.goType.name.empty()) {
                json.update({{"go_module", relativeTo(file, plan.goType.module)},
                             {"go_type", plan.goType.name},
                             {"go_type_by_file", Json(plan.goType.byFile)}});
            }
        },
        saved.plan);
    if (load != nullptr) {
        addService(json, load->service);
        json["body"] = saved.bodyFile.empty() ? "" : relativeTo(file, saved.bodyFile);
        if (!takesFiles(load->workload)) {
            json.erase("ops");
        }
        if (load->findsRate) {
            json.erase("rates");
        }
    }
    writeFileAtomically(file, layOut(json));
}

void nameCorpora(SavedPlan& saved, const std::vector<Corpus>& corpora) {
    saved.sources.clear();
    saved.sizes.clear();
    std::set<std::pair<std::string, std::uint64_t>> distinct;
    for (const Corpus& each : corpora) {
        const CorpusInfo& corpus = each.info;
        if (corpus.source.empty()) {
            throw InputError(corpus.name +
                             ": it was pasted or piped, so a plan cannot name it; save it as a file first");
        }
        distinct.emplace(corpus.source, corpus.scaledTo);
        if (std::ranges::count(saved.sources, fs::path(corpus.source)) == 0) {
            saved.sources.emplace_back(corpus.source);
        }
        if (std::ranges::count(saved.sizes, corpus.scaledTo) == 0) {
            saved.sizes.push_back(corpus.scaledTo);
        }
    }
    saved.asOne = std::ranges::any_of(saved.sources, isFolder);
    saved.byRoutes = std::ranges::any_of(corpora, [](const Corpus& each) { return each.info.route.has_value(); });
    const bool asTheyAre = std::erase(saved.sizes, 0) > 0;
    if (asTheyAre ? !saved.sizes.empty() : distinct.size() != saved.sources.size() * saved.sizes.size()) {
        throw InputError("a plan file scales all its corpora to the same sizes, and these have sizes of their own");
    }
}

}  // namespace jsongauge
