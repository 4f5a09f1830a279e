#include <boost/json/parse.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class GoBuild : public testing::Test {
protected:
    /// The manifest that the build writes when `go` is this shell script, or is absent.
    boost::json::object manifestWith(const std::optional<std::string>& go) {
        if (go) {
            const auto script = folder.write("go", "#!/bin/sh\n" + *go);
            std::filesystem::permissions(script, std::filesystem::perms::owner_all);
        }
        folder.write("go.mod", "module engine\n\nrequire (\n\texample.com/codec v1.0.0\n\tother v2.0.0\n)\n");
        // Re-rooting the search hides the machine's own Go.
        const std::string command = fmt::format(
            "cd '{0}' && GOFLAGS=-race GOEXPERIMENT=arenas GOAMD64=v3 '{1}' -DID=engine -DORDER=6 -DBASELINE=ON "
            "-DTOOLCHAIN=go1.26.8 -DOR_LOCAL=go1.26 -DPACKAGE=cmd/json -DMODULE='{0}' -DDESTINATION='{0}' "
            "-DBUILD_DIR=build -DJSONGAUGE_GO='{0}/go' -DCMAKE_FIND_ROOT_PATH='{0}' "
            "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY -P '{2}/packaging/cmake/go-build.cmake' 2>warnings",
            folder.path().string(), JSONGAUGE_CMAKE, JSONGAUGE_SOURCE_DIR);
        EXPECT_EQ(std::system(command.c_str()), 0);
        return boost::json::parse(contentOf(folder.path() / "engine.json")).as_object();
    }

    /// The program that builds and the settings that it sees, on a machine whose own Go is `version`.
    std::string buildSettingsWith(const char* version) {
        const std::string record = "echo ${0#$PWD/} $GOTOOLCHAIN $GOFLAGS $GOEXPERIMENT $GOAMD64 $GOWORK >settings";
        std::filesystem::permissions(folder.write("go1.26.8/bin/go", "#!/bin/sh\n" + record),
                                     std::filesystem::perms::owner_all);
        auto manifest =
            manifestWith(fmt::format("[ $1 = env ] && echo downloading >&2 && exec echo $PWD/$GOTOOLCHAIN\n"
                                     "echo go version {} linux/amd64\n[ $1 = version ] || {}",
                                     version, record));
        EXPECT_EQ(manifest.at("go").at("library"), "example.com/codec");
        manifest.erase("go");
        EXPECT_EQ(manifest, boost::json::parse(R"({"id":"engine","command":["./engine"],"baseline":true,"order":6})"));
        return contentOf(folder.path() / "settings");
    }

    TempDir folder;
};

TEST_F(GoBuild, SucceedsWithoutGoAndGivesTheFix) {
    EXPECT_THAT(textOf(manifestWith(std::nullopt).at("unavailable")),
                AllOf(HasSubstr("not installed"), HasSubstr("1.21"), HasSubstr("retry-go-engines")));
    EXPECT_THAT(contentOf(folder.path() / "warnings"), HasSubstr("Warning"));
}

TEST_F(GoBuild, NamesAGoThatIsTooOld) {
    EXPECT_THAT(textOf(manifestWith("echo go version go1.19.8 linux/amd64").at("unavailable")), HasSubstr("go1.19"));
}

TEST_F(GoBuild, QuotesTheCauseWhenAToolchainCannotBeHad) {
    const auto manifest = manifestWith(R"([ $GOTOOLCHAIN = local ] && exec echo go version go1.22.1 linux/amd64
printf 'downloading\n\tGet "a\\b"; no route\n' >&2; exit 1)");
    EXPECT_THAT(textOf(manifest.at("unavailable")),
                AllOf(HasSubstr("go1.26.8"), HasSubstr(R"(downloading Get "a\b"; no route)")));
    EXPECT_FALSE(manifest.contains("command"));
}

TEST_F(GoBuild, ChoosesTheToolchainAndIgnoresTheUsersFlags) {
    EXPECT_EQ(buildSettingsWith("go1.26.1"), "go local -buildvcs=false , v1 off\n");
    EXPECT_EQ(buildSettingsWith("go1.27.0"), "go1.26.8/bin/go local -buildvcs=false , v1 off\n");
}

}  // namespace
}  // namespace jsongauge::test
