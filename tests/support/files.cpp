#include "tests/support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace jsongauge::test {
namespace {

/// Keeps every test, and what it starts, away from the engines that the user has registered or built.
[[maybe_unused]] const int isolated = setenv("JSONGAUGE_ENGINE_HOME", "/dev/null/engines", 1);

}  // namespace

TempDir::TempDir() {
    std::string name = std::filesystem::temp_directory_path() / "jsongauge-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    path_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, std::string_view content) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string contentOf(const std::filesystem::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

std::filesystem::path sharedPath(const std::filesystem::path& relative) {
    std::filesystem::path path = std::filesystem::path(JSONGAUGE_SOURCE_DIR).parent_path() / "shared" / relative;
    EXPECT_TRUE(std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr || exists(path)) << path << " is not present";
    return path;
}

}  // namespace jsongauge::test
