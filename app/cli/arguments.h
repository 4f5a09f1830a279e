#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/suggestions.h"
#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge::cli {

/// The command line itself is at fault.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

struct Option {
    const char* name = "";
    /// What the help calls its value. Null for a flag. In brackets, it is a whole number that may be left out.
    const char* value = nullptr;
    const char* help = "";
    Suggest suggest = nullptr;
    char letter = 0;

    bool mayLackValue() const { return value != nullptr && value[0] == '['; }
};

/// A parsed command line. Everything here throws UsageError.
class Arguments {
public:
    Arguments(std::vector<std::string> words, const std::vector<Option>& options);

    const std::vector<std::string>& operands() const { return operands_; }
    std::vector<std::filesystem::path> paths() const { return {operands_.begin(), operands_.end()}; }

    bool has(const std::string& name) const { return values_.contains(name); }
    /// Every value of a repeatable option.
    std::vector<std::string> all(const std::string& name) const;
    /// The last value given.
    std::optional<std::string> text(const std::string& name) const;
    /// Every value, split at commas; or `fallback` when there is none.
    std::vector<std::string> list(const std::string& name, std::vector<std::string> fallback = {}) const;
    template <Named Choice>
    std::vector<Choice> choices(const std::string& name, const std::vector<Choice>& fallback) const {
        std::vector<Choice> chosen;
        for (const std::string& word : list(name)) {
            chosen.push_back(named<Choice>(name, word));
        }
        return has(name) ? chosen : fallback;
    }

    std::optional<double> number(const std::string& name, double least, double most) const;
    std::optional<std::int64_t> integer(const std::string& name, std::int64_t least, std::int64_t most) const;
    std::vector<double> numbers(const std::string& name, double least, double most) const;
    std::vector<int> integers(const std::string& name, int least, int most, std::vector<int> fallback) const;

private:
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>> values_;
};

/// `what` names the thing in the error.
double parseNumber(const std::string& what, const std::string& text, double least, double most);
std::int64_t parseInteger(const std::string& what, const std::string& text, std::int64_t least, std::int64_t most);

}  // namespace jsongauge::cli
