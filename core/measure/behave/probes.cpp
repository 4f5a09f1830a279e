#include "core/measure/behave/probes.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "core/engines/toolchains/go_types.h"
#include "core/input/load.h"
#include "core/input/read.h"
#include "core/model/names.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr const char* probesText =
#include "resources/probes.txt.inc"
    ;

constexpr std::size_t maxFileBytes = 1'000'000;
constexpr std::size_t maxShownCharacters = 200;

std::string withRawBytes(std::string text) {
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
        text.replace(at, 3, 1, static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16)));
    }
    return text;
}

void setInput(Probe& probe, const std::string& bytes) {
    probe.input = probe.unchanged = bytes;
    probe.info.input = displayable(bytes);
}

void setField(Probe& probe, std::string_view name, const std::string& value) {
    if (name == "title") {
        probe.info.title = value;
    } else if (name == "op") {
        probe.info.op = named<Op>(name, value);
    } else if (name == "input") {
        setInput(probe, value);
    } else if (name == "nesting") {
        setInput(probe, std::string(std::stoul(value), '[') + std::string(std::stoul(value), ']'));
    } else if (name == "like") {
        InferredShape shape = inferShape(corpusFromBytes(probe.info.id, value));
        probe.shape = std::move(shape.json);
        probe.info.goType = std::move(shape.goSource);
    } else if (name == "unchanged") {
        probe.unchanged = value;
        probe.info.unchanged = displayable(value);
    } else if (name == "keeps") {
        probe.keeps = value;
    } else if (name == "skips") {
        probe.skips = value;
    } else if (name == "skips-when" && fromName<ProbeOutcome>(value)) {
        probe.skipsWhen = *fromName<ProbeOutcome>(value);
    } else {
        throw Error(fmt::format("the probe {} has a bad field, {}", probe.info.id, name));
    }
}

std::vector<Probe> readProbes(const char* text) {
    std::vector<Probe> probes;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            probes.push_back({.info = {.id = line.substr(1, line.size() - 2)}});
        } else if (!line.empty() && !line.starts_with('#')) {
            const std::string name = line.substr(0, line.find(':'));
            setField(probes.back(), name, withRawBytes(line.erase(0, name.size() + 2)));
        }
    }
    return probes;
}

Demand demandOf(const std::filesystem::path& file) {
    const std::string prefix = file.filename().string().substr(0, 2);
    if (prefix == "i_") {
        return Demand::Either;
    }
    return prefix == "y_" ? Demand::Accept : (prefix == "n_" ? Demand::Reject : Demand::None);
}

std::vector<std::filesystem::path> conformanceFiles(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    try {
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
            if (demandOf(entry.path()) != Demand::None && entry.is_regular_file()) {
                files.push_back(entry.path());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(fmt::format("{}: {}", validUtf8(folder.string()), error.code().message()));
    }
    if (files.empty()) {
        throw InputError(validUtf8(folder.string()) + ": no file in it has a name that starts with y_, n_ or i_");
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

const std::vector<Probe>& builtInProbes() {
    static const std::vector<Probe> probes = readProbes(probesText);
    return probes;
}

std::vector<Probe> probesInFolder(const std::filesystem::path& folder, const std::stop_token& stop) {
    std::vector<Probe> probes;
    for (const std::filesystem::path& file : conformanceFiles(folder)) {
        const std::string name = excerpt(file.filename().string(), 255);
        Probe& probe = probes.emplace_back(Probe{.info = {.id = name, .title = name, .demand = demandOf(file)}});
        try {
            setInput(probe, readSource(file, stop, maxFileBytes));
        } catch (const Refusal& refusal) {
            throw InputError(refusal.messageFor(file.string()));
        }
    }
    return probes;
}

std::string displayable(std::string_view bytes) {
    // As bytes, so that they cannot be taken for a JSON escape.
    const auto spell = [](Character each, std::string_view own) {
        const bool isInvisible = each.isControl() || own == "\u2028" || own == "\u2029" || own == "\ufeff";
        return isInvisible ? hexEscapes(own) : "";
    };
    return escaped(bytes, spell, maxShownCharacters);
}

}  // namespace jsongauge
