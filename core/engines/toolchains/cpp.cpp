#include "core/engines/toolchains/toolchain.h"

namespace jsongauge {

extern const Language cppLanguage;

namespace {

/// Its engines are built with the application.
class CppToolchain : public Toolchain {
public:
    const Language* language() const override { return &cppLanguage; }
};

void checkCppSetting(const std::string& name, const std::string& value, bool isOurs) {
    if (isOurs && (name == "MALLOC_MMAP_THRESHOLD_" || name == "MALLOC_TRIM_THRESHOLD_" ||
                   (name == "GLIBC_TUNABLES" && value.find("_threshold=") != std::string::npos))) {
        throw Error(name + " has no effect, because the C++ engines set malloc's thresholds themselves");
    }
}

}  // namespace

const Language cppLanguage{
    .key = "cpp",
    .name = "C++",
    .read = [](const auto&, const auto&) -> Toolchain::Shared { return std::make_shared<CppToolchain>(); },
    .checkSetting = checkCppSetting};

}  // namespace jsongauge
