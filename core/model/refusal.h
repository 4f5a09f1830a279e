#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <optional>
#include <string>

#include "core/model/error.h"
#include "core/model/remark.h"
#include "core/model/text.h"

namespace jsongauge {

/// Why a step of loading gave up. The steps do not know the file's name; the loader adds it.
class Refusal : public InputError {
public:
    explicit Refusal(const std::string& cause, std::optional<Place> place = {}) : InputError(cause), place_(place) {}

    /// `when` is empty, or such as " once decompressed".
    static Refusal tooLarge(std::size_t limitBytes, std::string_view when = {}) {
        return Refusal(fmt::format("larger than the limit of {:g} MB{}", static_cast<double>(limitBytes) / 1e6, when));
    }

    /// The same, saying what the text was taken for.
    Refusal within(std::string_view format) const { return Refusal(fmt::format("in {}: {}", format, what()), place_); }

    /// Its cause can quote the text.
    Remark remarkFor(std::string_view file) const {
        return {validUtf8(file) + (place_ ? fmt::format(":{}:{}: ", place_->line, place_->column) : ": "), what()};
    }
    std::string messageFor(std::string_view file) const { return remarkFor(file).text(); }

private:
    std::optional<Place> place_;
};

}  // namespace jsongauge
