#include "core/engines/toolchains/toolchain.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/engines/manifest.h"
#include "core/model/ascii.h"

namespace jsongauge {

extern const Language cppLanguage;
extern const Language goLanguage;
extern const Language javaLanguage;
extern const Language javaScriptLanguage;
extern const Language pythonLanguage;
extern const Language rustLanguage;

std::span<const Language* const> languages() {
    static constexpr std::array all{&cppLanguage,  &goLanguage,         &rustLanguage,
                                    &javaLanguage, &javaScriptLanguage, &pythonLanguage};
    return all;
}

Toolchain::Shared Toolchain::varied(const Manifest& variant) const {
    if (variant.rebuilds()) {
        throw InputError(
            fmt::format("{0} is not built on request, so a variant can change its settings "
                        "only, as in {0}@NAME=VALUE",
                        variant.variantOf));
    }
    return shared_from_this();
}

Launch Toolchain::builtWith(const std::string& /*types*/, const Engine& engine, const Task& /*task*/) const {
    return engine.launch;
}

void checkWord(const char* what, const std::string& word, std::string_view punctuation) {
    if (!word.empty() && (!ascii::isAlphanumeric(word.front()) || !std::ranges::all_of(word, [&](char byte) {
            return ascii::isAlphanumeric(byte) || punctuation.find(byte) != std::string_view::npos;
        }))) {
        throw InputError(fmt::format("'{}' is no {}", word, what));
    }
}

}  // namespace jsongauge
