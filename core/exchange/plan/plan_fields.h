#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/model/json/values.h"
#include "core/model/plan.h"

namespace jsongauge {

/// The members of a plan file, each checked as it is taken. Errors are InputError, as "FILE:LINE:COLUMN: cause".
class PlanFields {
public:
    PlanFields(std::filesystem::path file, const std::stop_token& stop);

    bool has(const std::string& key) const { return json_.contains(key); }
    /// Refuses any other key, naming the nearest of these.
    void allowOnly(const std::vector<std::string>& keys, const char* kind) const;
    [[noreturn]] void refuse(const std::string& key, const std::string& cause) const;

    // These leave `value` as it is when the key is absent. A list may be written as its only element.

    void take(const std::string& key, bool& value) const;
    void take(const std::string& key, std::string& value) const;
    void take(const std::string& key, std::vector<std::string>& values) const;
    void take(const std::string& key, std::vector<Properties>& values) const;

    void take(const std::string& key, std::vector<Weight>& values) const;
    /// At least one, and none twice.
    template <Named Choice>
    void take(const std::string& key, std::vector<Choice>& values) const {
        if (has(key)) {
            values.clear();
            for (const std::string& word : choices(key, names<Choice>)) {
                values.push_back(*fromName<Choice>(word));
            }
        }
    }

    template <typename Number>
    void take(const std::string& key, std::optional<Number>& value, Number least, Number most) const {
        if (has(key)) {
            value = number(key, json_[key], least, most);
        }
    }

    template <typename Number>
    void take(const std::string& key, std::vector<Number>& values, Number least, Number most) const {
        if (has(key)) {
            values.clear();
            for (const Json& element : elements(key)) {
                values.push_back(number(key, element, least, most));
            }
            refuseRepeats(key);
        }
    }

    /// A path in the file, as seen from the current folder. A built-in sample stays as it is.
    std::filesystem::path resolve(const std::string& key, const std::string& path) const;

private:
    std::vector<std::string> choices(const std::string& key, std::span<const char* const> allowed) const;
    Json elements(const std::string& key) const;
    void refuseRepeats(const std::string& key) const;
    void checkNumber(const std::string& key, const Json& value, bool whole, double least, double most) const;
    [[noreturn]] void refuseAt(std::size_t offset, const std::string& cause) const;

    template <typename Number>
    Number number(const std::string& key, const Json& value, Number least, Number most) const {
        checkNumber(key, value, std::is_integral_v<Number>, static_cast<double>(least), static_cast<double>(most));
        return value.get<Number>();
    }

    std::filesystem::path file_;
    std::string text_;
    Json json_;
    /// Where each key begins.
    std::map<std::string, std::size_t> offsets_;
};

}  // namespace jsongauge
