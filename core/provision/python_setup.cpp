#include "core/provision/python_setup.h"

#include <fmt/core.h>

#include "core/engine/cache.h"
#include "core/provision/workshop.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

void provideEnvironment(const Workshop& workshop) {
    const fs::path environment = cachedPython().parent_path().parent_path();
    // A cancelled set-up leaves an interpreter without pip.
    const fs::path finished = environment / "finished";
    // After an upgrade, the environment's link leads to another Python.
    if (fs::exists(cachedPython()) && fs::exists(finished) && readFile(finished) == fs::canonical(cachedPython())) {
        return;
    }
    const fs::path python = findProgram("python3");
    if (python.empty()) {
        throw InputError("Python is not installed; on Debian, install python3-venv");
    }
    workshop.say("making a virtual environment");
    workshop.run({{python, "-m", "venv", "--clear", environment}}, workshop.folder());
    writeFileAtomically(finished, fs::canonical(cachedPython()).string());
}

}  // namespace

void setUpPythonEngine(const Engine& engine, const Task& task) {
    const PythonRecipe& recipe = *engine.python;
    const fs::path packages = cacheFolderOf(engine);
    const Workshop workshop("setting up " + engine.info.id, packages.parent_path(), task);
    try {
        provideEnvironment(workshop);
        const fs::path draft = workshop.folder() / "tmp/packages";
        fs::create_directory(draft);
        if (!recipe.version.empty()) {
            const std::string requirement = recipe.library + (recipe.version == "latest" ? "" : "==" + recipe.version);
            workshop.say("installing " + requirement);
            // Only wheels: nothing is compiled, and what is measured is what users install.
            workshop.run({{cachedPython(), "-m", "pip", "install", "--disable-pip-version-check", "--no-input",
                           "--no-cache-dir", "--only-binary=:all:", "--target", draft, requirement}},
                         workshop.folder());
        }
        fs::remove_all(packages);
        fs::rename(draft, packages);
    } catch (const fs::filesystem_error& error) {
        throw Error(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    }
}

}  // namespace jsongauge
