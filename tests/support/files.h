#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace jsongauge::test {

/// A private folder that is removed with its content.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

std::string contentOf(const std::filesystem::path& file);

/// A path under ../shared, which holds real documents that may not be redistributed. It may be absent, but then fails
/// the test in CI.
std::filesystem::path sharedPath(const std::filesystem::path& relative);

}  // namespace jsongauge::test

#define SKIP_UNLESS_EXISTS(path)                     \
    if (!std::filesystem::exists(path)) {            \
        GTEST_SKIP() << (path) << " is not present"; \
    }
