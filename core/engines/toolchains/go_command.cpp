#include "core/engines/toolchains/go_command.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "core/system/locations.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

constexpr int oldestSeries = 24;

fs::path programFor(const std::string& toolchain) {
    if (!toolchain.starts_with('/')) {
        fs::path go = findProgram("go", "/usr/local/go/bin");
        if (go.empty()) {
            throw InputError(
                "Go is not installed; install Go 1.21 or later (https://go.dev/dl) and put it on the PATH");
        }
        return go;
    }
    fs::path go = fs::path(toolchain) / "bin/go";
    if (std::error_code missing; !fs::exists(go, missing)) {
        throw InputError(toolchain + ": there is no bin/go in it; a Go checkout must be built with make.bash first");
    }
    return go;
}

}  // namespace

GoCommand::GoCommand(const GoRecipe& recipe, const BuildFolder& buildFolder)
    : buildFolder_(buildFolder), launch_{.command = {programFor(recipe.toolchain)}} {
    // An empty variable would fall back to what `go env -w` stored. "," is an empty list of experiments.
    launch_.environment = {
        {"CGO_ENABLED", "0"}, {"GO111MODULE", "on"},
        {"GOAMD64", "v1"},    {"GOEXPERIMENT", ","},
        {"GOFIPS140", "off"}, {"GOFLAGS", "-buildvcs=false"},
        {"GOROOT", ""},       {"GOTOOLCHAIN", recipe.toolchain.starts_with('/') ? "local" : recipe.toolchain},
        {"GOWORK", "off"}};
    buildFolder.say("finding " + recipe.toolchain);
    const std::vector<std::string> facts = run("/", {"env", "GOROOT", "GOVERSION", "GOHOSTOS", "GOHOSTARCH"});
    if (facts.size() < 4) {
        throw InputError(launch_.command.front() + " does not tell its version; install Go 1.21 or later");
    }
    const std::string& release = facts.end()[-3];
    launch_.environment["GOOS"] = facts.end()[-2];
    launch_.environment["GOARCH"] = facts.back();
    if (const std::size_t start = release.find("go1."); start != std::string::npos) {
        series_ = static_cast<int>(std::strtol(&release[start + 4], nullptr, 10));
    }
    if (series_ < oldestSeries) {
        throw InputError(fmt::format("the engines need Go 1.{} or later, not {}", oldestSeries, release));
    }
    // An older go would stop at an experiment that it does not know, before it hands over to the toolchain.
    if (std::exchange(launch_.environment["GOTOOLCHAIN"], "local") != "local") {
        launch_.command = {programFor(facts.end()[-4])};
    }
    for (const auto& [name, value] : recipe.settings) {
        launch_.environment[name] = name == "GOFLAGS" ? "-buildvcs=false " + value : value;
    }
}

std::vector<std::string> GoCommand::run(const fs::path& where, const std::vector<std::string>& arguments) const {
    Launch launch = launch_;
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    return buildFolder_.run(std::move(launch), where);
}

}  // namespace jsongauge
