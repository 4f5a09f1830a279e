#include "core/engines/toolchains/go_build.h"

#include <fmt/format.h>

#include "core/engines/short_digest.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/go_command.h"
#include "core/engines/toolchains/go_surroundings.h"
#include "core/model/json/values.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// The `go` line of the engines' modules.
constexpr int sourceSeries = 26;
constexpr const char* harnessModule = "jsongauge/engines";

class GoBuild {
public:
    GoBuild(const std::string& job, const GoRecipe& recipe, const fs::path& folder, const Task& task)
        : recipe_(recipe), buildFolder_(job, folder, task), go_(recipe_, buildFolder_) {
        copySources();
    }

    /// `request` is that of the command locate, less the module.
    Json askAboutModule(Json request) const {
        buildFolder_.say("reading " + recipe_.type.module);
        const fs::path locate = buildFolder_.path() / "locate";
        go_.run(harness_, {"build", "-trimpath", "-o", locate, "./cmd/locate"});
        request["module"] = fs::canonical(recipe_.type.module).string();
        writeFileAtomically(work_ / "request.json", toText(request));
        try {
            return jsonFromText(buildFolder_.run({{locate, work_ / "request.json"}}, "/").back());
        } catch (const ToolFailure& failure) {
            throw UnknownGoType(fmt::to_string(fmt::join(failure.lines(), "; ")));
        }
    }

    std::vector<std::vector<RankedType>> rank(const std::vector<Corpus>& corpora) const {
        std::vector<std::string> files;
        for (const Corpus& corpus : corpora) {
            files.push_back(buildFolder_.path() / "tmp" / std::to_string(files.size()));
            writeFileAtomically(files.back(), *corpus.text, Readers::Owner);
        }
        const Json reply = askAboutModule({{"rank", files}});
        std::ranges::for_each(files, [](const fs::path& file) { fs::remove(file); });
        std::vector<std::vector<RankedType>> rankings;
        for (const Json& ranking : reply) {
            std::ranges::transform(ranking, std::back_inserter(rankings.emplace_back()),
                                   [](const Json& each) { return RankedType{each.at("name"), each.at("coverage")}; });
        }
        return rankings;
    }

    void perform(const GoBuilt& built) const {
        // Another version of the library may lack the options.
        if (!recipe_.version.empty() || !recipe_.checkout.empty()) {
            fs::remove(module_ / recipe_.package / "remedies.go");
        }
        chooseLibrary(module_, {});
        if (recipe_.type.name.empty()) {
            compile(module_, {"./" + recipe_.package});
        } else {
            compileForType();
        }
        keepProgram(built);
    }

private:
    void copySources() const {
        fs::remove_all(work_);
        for (const fs::path& folder : {harness_, module_}) {
            if (!fs::exists(folder)) {
                copyFolder(recipe_.sources / folder.filename(), folder);
            }
            if (go_.series() < sourceSeries) {
                go_.run("/", {"mod", "edit", fmt::format("-go=1.{}", go_.series()), folder / "go.mod"});
            }
        }
    }

    void chooseLibrary(const fs::path& where, const std::vector<std::string>& flags) const {
        const auto run = [&](std::vector<std::string> words, const std::string& last) {
            words.insert(words.end(), flags.begin(), flags.end());
            words.push_back(last);
            go_.run(where, words);
        };
        if (!recipe_.checkout.empty()) {
            run({"mod", "edit"}, fmt::format("-replace={}={}", recipe_.library, recipe_.checkout.string()));
        } else if (!recipe_.version.empty()) {
            buildFolder_.say(fmt::format("fetching {}@{}", recipe_.library, recipe_.version));
            run({"mod", "edit"}, "-dropreplace=" + recipe_.library);
            run({"get"}, fmt::format("{}@{}", recipe_.library, recipe_.version));
        }
    }

    void compile(const fs::path& where, const std::vector<std::string>& rest) const {
        buildFolder_.say("compiling");
        std::vector<std::string> words{"build", "-v", "-trimpath", "-mod=mod", "-o", output_};
        words.insert(words.end(), rest.begin(), rest.end());
        go_.run(where, words);
    }

    /// The user's module is the main one, so that its own replacements hold and its internal packages can be imported.
    /// The go command gets a copy of its go.mod, and sees the engine's command in it through an overlay.
    void compileForType() const {
        const fs::path theirs = fs::canonical(recipe_.type.module);
        const Json located = askAboutModule({{"types", recipe_.type.names()}, {"retag", recipe_.type.retagged}});
        const fs::path command = located.at("command").get<std::string>();
        GoSurroundings around = surroundingsOf(theirs, module_, go_);

        const std::string modfile = "-modfile=" + (work_ / "go.mod").string();
        writeFileAtomically(work_ / "go.mod", readFile(theirs / "go.mod"));
        writeFileAtomically(work_ / "go.sum", around.sums);
        std::vector<std::string> edit{"mod", "edit", modfile};
        for (const fs::path& folder : {harness_, module_}) {
            const std::string path = harnessModule + (folder == harness_ ? "" : "/" + recipe_.module);
            edit.push_back(fmt::format("-require={}@v0.0.0", path));
            around.replacements[path] = folder;
        }
        for (const auto& [path, replacement] : around.replacements) {
            edit.push_back(fmt::format("-replace={}={}", path, replacement));
        }
        go_.run(theirs, edit);

        around.files.merge(located.at("files").get<Environment>());
        for (const fs::directory_entry& entry : fs::directory_iterator(module_ / recipe_.package)) {
            if (entry.path().extension() == ".go") {
                around.files[command / entry.path().filename()] = readFile(entry.path());
            }
        }
        const std::string overlay = "-overlay=" + writeOverlay(around.files).string();
        chooseLibrary(theirs, {modfile, overlay});
        compile(theirs, {modfile, overlay, command});
    }

    fs::path writeOverlay(const Environment& files) const {
        Json replaced = Json::object();
        for (const auto& [path, content] : files) {
            const fs::path file = work_ / fmt::format("{}-{}", replaced.size(), fs::path(path).filename().string());
            writeFileAtomically(file, content);
            replaced[path] = file.string();
        }
        writeFileAtomically(work_ / "overlay.json", toText({{"Replace", replaced}}));
        return work_ / "overlay.json";
    }

    /// A checkout has no version, so it goes by its commit. The digest also tells uncommitted changes apart.
    std::string versionOfCheckout(const std::string& digest) const {
        std::string commit;
        try {
            for (const std::string& line :
                 buildFolder_.run({{"git", "rev-parse", "--short", "HEAD"}}, recipe_.checkout)) {
                commit = " at " + line;
            }
        } catch (const ToolFailure&) {
            commit.clear();
        }
        return fmt::format("checkout{}, build {}", commit, digest.substr(0, 8));
    }

    /// Under a name of its own, so that a later build never changes the program of a run that is still going.
    void keepProgram(const GoBuilt& built) const {
        const std::string digest = shortDigest(readFile(output_));
        const fs::path program = buildFolder_.path() / ("engine-" + digest);
        if (!fs::exists(program)) {
            fs::copy_file(output_, work_ / "draft");
            fs::rename(work_ / "draft", program);
        }
        const auto now = fs::file_time_type::clock::now();
        fs::last_write_time(program, now);
        for (const fs::directory_entry& entry : fs::directory_iterator(buildFolder_.path())) {
            if (entry.path().filename().string().starts_with("engine-") && entry.last_write_time() < now - 24h) {
                fs::remove(entry.path());
            }
        }
        built(program, recipe_.checkout.empty() ? "" : versionOfCheckout(digest));
    }

    const GoRecipe& recipe_;
    BuildFolder buildFolder_;
    GoCommand go_;
    fs::path work_ = buildFolder_.path() / "work";
    fs::path harness_ = work_ / "go";
    fs::path module_ = work_ / recipe_.module;
    /// It stays, so that Go need not link again when nothing has changed.
    fs::path output_ = buildFolder_.path() / "latest";
};

}  // namespace

void checkIsGoModule(const fs::path& folder) {
    std::error_code missing;
    if (!fs::is_regular_file(folder / "go.mod", missing)) {
        throw InputError(folder.string() + (fs::is_directory(folder, missing)
                                                ? ": there is no go.mod in it; name the top folder of a Go module"
                                                : ": there is no such folder"));
    }
}

void buildGoEngine(const std::string& id, const GoRecipe& recipe, const fs::path& folder, const Task& task,
                   const GoBuilt& built) {
    if (!recipe.checkout.empty()) {
        checkIsGoModule(recipe.checkout);
    }
    const std::string types =
        recipe.type.name.empty() ? "" : fmt::format(" for {}", fmt::join(recipe.type.names(), ", "));
    GoBuild("building " + id + types, recipe, folder, task).perform(built);
}

std::vector<std::vector<RankedType>> rankGoTypes(const GoRecipe& recipe, const std::vector<Corpus>& corpora,
                                                 const Task& task) {
    return GoBuild("ranking the module's types", recipe, engineCacheFolder() / "go/reading", task).rank(corpora);
}

std::string goTagPatch(const GoRecipe& recipe, const Task& task) {
    return GoBuild("writing the patch", recipe, engineCacheFolder() / "go/reading", task)
        .askAboutModule({{"retag", recipe.type.retagged}})
        .at("patch");
}

}  // namespace jsongauge
