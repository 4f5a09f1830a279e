#include <fmt/ranges.h>

#include "core/engines/manifest.h"
#include "core/engines/short_digest.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/records.h"
#include "core/model/json/fields.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {

extern const Language javaLanguage;

namespace {

namespace fs = std::filesystem;

constexpr const char* javaMend = "run `sudo apt install default-jdk-headless maven`";

constexpr std::string_view javaKeywords =
    " abstract assert boolean break byte case catch char class const continue default do double else enum extends "
    "false "
    "final finally float for goto if implements import instanceof int interface long native new null package private "
    "protected public return short static strictfp super switch synchronized this throw throws transient true try void "
    "volatile while ";

struct JavaRecipe {
    fs::path sources;
    /// Its folder, its package and its profile in the Maven project.
    std::string library;
    /// The library's idiom: what its types import, a field's annotation up to the key, its type for any value, and the
    /// class that captures a generic type.
    std::vector<std::string> imports;
    std::string annotation;
    std::string value;
    std::string token;
    /// Empty for that of the Maven project, and for the JDK on the PATH.
    std::string version;
    fs::path jdk;
};

/// A field that is always there holds no box.
std::string javaTypeOf(const Records::Member& member) {
    using Kind = shape::Type::Kind;
    return member.nullable                ? member.type
           : member.kind == Kind::Bool    ? "boolean"
           : member.kind == Kind::Int64   ? "long"
           : member.kind == Kind::Float64 ? "double"
                                          : member.type;
}

/// Maven only fetches the libraries, so a shape needs nothing but javac.
class JavaToolchain : public Toolchain {
public:
    explicit JavaToolchain(JavaRecipe recipe) : java_(std::move(recipe)) {}

    const Language* language() const override { return &javaLanguage; }
    bool isCached() const override { return true; }
    bool compilesTypes() const override { return true; }

    Shared varied(const Manifest& variant) const override {
        checkWord("version", variant.version, ".-");
        if (variant.version == "latest") {
            throw InputError(fmt::format("a variant of {} needs an exact version", variant.variantOf));
        }
        JavaRecipe changed = java_;
        changed.version = variant.version;
        changed.jdk = variant.toolchain.empty() ? variant.checkout : fs::path(variant.toolchain);
        return std::make_shared<JavaToolchain>(changed);
    }

    fs::path cacheFolder() const override {
        const std::string recipe =
            fmt::format("{}", std::tuple(digestOfSources(java_.sources), java_.version, java_.jdk.string()));
        return engineCacheFolder() / "java" / fmt::format("{}-{}", java_.library, shortDigest(recipe)) / "engine";
    }

    void build(const std::string& id, const Task& task) const override {
        const fs::path maven = mavenProgram();
        const BuildFolder work("setting up " + id, cacheFolder().parent_path(), task);
        replaceFolder(work, cacheFolder(), [&](const fs::path& draft) {
            std::vector<std::string> fetch{maven,
                                           "--batch-mode",
                                           "--quiet",
                                           "--strict-checksums",
                                           "--file",
                                           java_.sources / "pom.xml",
                                           "--activate-profiles",
                                           java_.library,
                                           "-Djars=" + (draft / "jars").string()};
            if (!java_.version.empty()) {
                fetch.push_back(fmt::format("-D{}.version={}", java_.library, java_.version));
            }
            work.say("downloading " + java_.library);
            work.run({fetch}, draft);
            std::vector<fs::path> files;
            for (const fs::path& folder : {java_.sources / "harness", java_.sources / java_.library}) {
                std::ranges::copy(fs::directory_iterator(folder), std::back_inserter(files));
            }
            std::erase_if(files, [](const fs::path& file) { return file.extension() != ".java"; });
            compile(work, files, draft / "jars", draft);
        });
    }

    std::string find(Engine& engine) const override {
        if (std::error_code missing; !fs::exists(cacheFolder(), missing)) {
            mavenProgram();
            throw Error("not set up yet; " + howToSetUp(engine));
        }
        engine.launch.command = commandWith({});
        return {};
    }

    std::string declare(const shape::Type& document) const override {
        Records records =
            recordsOf(document, {.scalars = {java_.value, "Boolean", "Long", "BigInteger", "Double", "String"},
                                 .slice = "List<{}>",
                                 .map = "Map<String, {}>",
                                 .nullable = "{}",
                                 .isCamelCase = true,
                                 .reserved = javaKeywords});
        std::string source = fmt::format(
            "import {};\nimport java.lang.reflect.Type;\nimport java.math.BigInteger;\nimport java.util.List;\n"
            "import java.util.Map;\n\npublic final class {} {{\n",
            fmt::join(java_.imports, ";\nimport "), Records::rootName);
        const auto addFields = [&](const Records::Record& record, const char* indent) {
            for (const Records::Member& member : record.members) {
                source += fmt::format("{}{}\"{}\") public {} {};\n", indent, java_.annotation, member.key,
                                      javaTypeOf(member), member.name);
            }
        };
        if (records.alias.empty()) {
            addFields(records.all.back(), "    ");
            records.all.pop_back();
        } else {
            source += fmt::format("    public static final Type TYPE = new {}<{}>() {{}}.getType();\n", java_.token,
                                  records.alias);
        }
        for (auto record = records.all.rbegin(); record != records.all.rend(); ++record) {
            source += fmt::format("\n    public static final class {} {{\n", record->name);
            addFields(*record, "        ");
            source += "    }\n";
        }
        return source + "}\n";
    }

    Launch builtWith(const std::string& types, const Engine& engine, const Task& task) const override {
        const BuildFolder work(compilingFor(engine.info.id), cacheFolder().parent_path(), task);
        Launch launch = engine.launch;
        launch.command = commandWith(folderOfShape(work, types + engine.info.toolchain, [&](const fs::path& draft) {
            const fs::path file = draft / fmt::format("{}.java", Records::rootName);
            writeFileAtomically(file, types);
            compile(work, {file}, cacheFolder() / "jars", draft);
        }));
        return launch;
    }

private:
    /// Both java and javac come from one JDK. Throws InputError where there is none.
    fs::path jdkProgram(const char* name) const {
        const fs::path javac = findProgram(java_.jdk.empty() ? "javac" : java_.jdk / "bin/javac");
        if (javac.empty()) {
            throw InputError(java_.jdk.empty() ? fmt::format("no JDK is installed; {}", javaMend)
                                               : java_.jdk.string() + " is no JDK: it has no bin/javac");
        }
        return fs::canonical(javac).replace_filename(name);
    }

    /// Throws InputError unless all is there that a set-up needs.
    fs::path mavenProgram() const {
        jdkProgram("javac");
        fs::path maven = findProgram("mvn");
        if (maven.empty()) {
            throw InputError(fmt::format("Maven is not installed; {}", javaMend));
        }
        return maven;
    }

    void compile(const BuildFolder& work, const std::vector<fs::path>& files, const fs::path& jars,
                 const fs::path& draft) const {
        // Without the second JIT, javac starts sooner.
        std::vector<std::string> command{jdkProgram("javac"),
                                         "-J-XX:TieredStopAtLevel=1",
                                         "-encoding",
                                         "UTF-8",
                                         "-proc:none",
                                         "-nowarn",
                                         "-cp",
                                         jars / "*",
                                         "-d",
                                         "classes"};
        command.insert(command.end(), files.begin(), files.end());
        work.say("running javac");
        work.run({command}, draft);
    }

    /// `types` is the folder of a shape's build, or empty.
    std::vector<std::string> commandWith(const fs::path& types) const {
        const fs::path engine = cacheFolder();
        // The sources are there for the code that it gives to copy.
        std::vector<std::string> classPath{engine / "classes", engine / "jars/*", java_.sources / java_.library};
        if (!types.empty()) {
            classPath.push_back(types / "classes");
        }
        return {jdkProgram("java"), "@" + (java_.sources / "jvm.options").string(), "-cp",
                fmt::to_string(fmt::join(classPath, ":")), fmt::format("jsongauge.{}.Main", java_.library)};
    }

    JavaRecipe java_;
};

Toolchain::Shared readJavaRecipe(const Json& json, const fs::path& folder) {
    return std::make_shared<JavaToolchain>(JavaRecipe{.sources = folder / json.value("sources", ""),
                                                      .library = json.at("library"),
                                                      .imports = json.at("imports"),
                                                      .annotation = json.at("annotation"),
                                                      .value = json.at("value"),
                                                      .token = json.at("token")});
}

}  // namespace

const Language javaLanguage{.key = "java",
                            .name = "Java",
                            .fetcher = "Maven",
                            .runVariables = {"JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"},
                            .read = readJavaRecipe};

}  // namespace jsongauge
