#include <fmt/ranges.h>

#include <cstdlib>

#include "core/engines/engine.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/records.h"
#include "core/model/json/fields.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {

extern const Language cppLanguage;

namespace {

namespace fs = std::filesystem;

/// In camel case, no name is one of the C library's many macros with an underscore.
constexpr Dialect cppDialect{
    .scalars = {"Any", "bool", "std::int64_t", "std::uint64_t", "double", "std::string"},
    .slice = "std::vector<{}>",
    .map = "std::map<std::string, {}>",
    .nullable = "std::optional<{}>",
    .isCamelCase = true,
    .reserved =
        " alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const consteval "
        "constexpr constinit continue decltype default delete do double else enum errno explicit export extern false "
        "fields float for friend goto if inline int linux long mutable namespace new noexcept not nullptr operator or "
        "private protected public register requires return short signed sizeof static stderr stdin stdout struct "
        "switch template this throw true try typedef typeid typename typeof union unix unsigned using virtual void "
        "volatile while xor "};

/// Clang refuses RapidJSON 1.1.0, and the engines that ship are built by GCC.
fs::path cppCompiler() {
    const char* chosen = std::getenv("CXX");
    return findProgram(chosen != nullptr && *chosen != '\0' ? chosen : "g++");
}

/// Its engines are built with the application. Types are compiled into a shared object, which the engine loads.
class CppToolchain : public Toolchain {
public:
    CppToolchain(const Json& recipe, const fs::path& folder)
        : include_(folder / recipe.value("include", "")),
          source_(recipe.contains("shape") ? folder / recipe.value("shape", "") : ""),
          package_(recipe.value("package", "")),
          flags_(recipe.value("flags", std::vector<std::string>())) {}

    const Language* language() const override { return &cppLanguage; }
    bool compilesTypes() const override { return !source_.empty(); }

    std::string lackForTypes() const override {
        return compilesTypes() && cppCompiler().empty() ? "structs need a C++ compiler; " + mend() : "";
    }

    std::string declare(const shape::Type& document) const override {
        const Records records = recordsOf(document, cppDialect);
        std::string source = "namespace jsongauge::codecs {\ninline namespace shape {\n\n";
        for (const auto& [name, members] : records.all) {
            std::vector<std::string> uses;
            source += fmt::format("struct {} {{\n", name);
            for (const Records::Member& member : members) {
                source += fmt::format("    {} {}{{}};\n", member.type, member.name);
                uses.push_back(fmt::format("use(\"{}\", self.{})", member.key, member.name));
            }
            source +=
                fmt::format("\n    static bool fields(auto& self, auto use) {{\n        return {};\n    }}\n}};\n\n",
                            fmt::join(uses, " ||\n               "));
        }
        if (!records.alias.empty()) {
            source += fmt::format("using {} = {};\n\n", Records::rootName, records.alias);
        }
        return source + "}  // namespace shape\n}  // namespace jsongauge::codecs\n";
    }

    Launch builtWith(const std::string& types, const Engine& engine, const Task& task) const override {
        const BuildFolder work(compilingFor(engine.info.id),
                               engineCacheFolder() / "cpp" / fs::path(engine.launch.command.front()).filename(), task);
        std::vector<std::string> command{cppCompiler()};
        const std::string key =
            fmt::format("{}", std::tuple(types, flags_, engine.info.version, digestOfSources(include_),
                                         work.run({{command.front(), "--version"}}, work.path())));
        const fs::path folder = folderOfShape(work, key, [&](const fs::path& draft) {
            writeFileAtomically(draft / "types.h", types);
            command.insert(command.end(), flags_.begin(), flags_.end());
            command.insert(command.end(), {"-I", include_, "-I", ".", source_, "-o", "types.so"});
            work.say("running the compiler");
            try {
                work.run({command}, draft);
            } catch (const ToolFailure& failure) {
                throw ToolFailure(fmt::format("{} (if a header is missing, {})", failure.summary(), mend()),
                                  failure.lines());
            }
        });
        Launch launch = engine.launch;
        launch.command.push_back(folder / "types.so");
        return launch;
    }

private:
    std::string mend() const { return fmt::format("run `sudo apt install g++ {}`", package_); }

    fs::path include_;
    fs::path source_;
    std::string package_;
    std::vector<std::string> flags_;
};

void checkCppSetting(const std::string& name, const std::string& value, bool isOurs) {
    if (isOurs && (name == "MALLOC_MMAP_THRESHOLD_" || name == "MALLOC_TRIM_THRESHOLD_" ||
                   (name == "GLIBC_TUNABLES" && value.find("_threshold=") != std::string::npos))) {
        throw Error(name + " has no effect, because the C++ engines set malloc's thresholds themselves");
    }
}

}  // namespace

const Language cppLanguage{.key = "cpp",
                           .name = "C++",
                           .read = [](const Json& recipe, const fs::path& folder) -> Toolchain::Shared {
                               return std::make_shared<CppToolchain>(recipe, folder);
                           },
                           .checkSetting = checkCppSetting};

}  // namespace jsongauge
