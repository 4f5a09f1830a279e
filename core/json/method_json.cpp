#include "core/json/method_json.h"

#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// Calls `visit` with each field's name and value, and with the range of a number.
template <typename AnyMethod>
void forEachSetting(AnyMethod& method, auto visit) {
    visit("sampling", method.sampling);
    visit("test", method.test);
    visit("claims", method.claims);
    visit("error_rate", method.errorRate, 1e-6, 0.5);
    visit("error_rate_is_per_comparison", method.errorRateIsPerComparison);
    visit("same_within", method.sameWithin, 0, 0.5);
    visit("precision", method.precision, finestPrecisionPercent / 100, coarsestPrecisionPercent / 100);
    visit("limit", method.limit, 0, highestLimitPercent / 100);
    visit("extra_rounds", method.extraRounds, 0, 1000);
    visit("warmup_s", method.warmUp, 0, 60);
    visit("warmup_collections", method.warmUpCollections, 0, 1000);
    visit("least_sample_s", method.leastSample, 1e-6, 60);
    visit("sample_collections", method.sampleCollections, 0, 1000);
    visit("slice_s", method.slice, method.sampling == Sampling::Together ? 1e-4 : 0, 60);
    visit("calm_slice_s", method.calmSlice, method.slice.count(), 60);
}

[[noreturn]] void refuseSetting(const char* name) {
    throw InputError(std::string("this version does not know its method's \"") + name + '"');
}

}  // namespace

Json toJson(const Method& method) {
    Json json;
    forEachSetting(method, [&]<typename Value>(const char* name, const Value& value, auto...) {
        if constexpr (std::is_enum_v<Value>) {
            json[name] = nameOf(value);
        } else if constexpr (std::is_same_v<Value, Seconds>) {
            json[name] = value.count();
        } else if constexpr (std::is_arithmetic_v<Value>) {
            json[name] = value;
        } else if (value) {
            json[name] = *value;
        }
    });
    return json;
}

Method methodFromJson(const Json& json) {
    Method method{.precision = std::nullopt};
    forEachSetting(method, [&]<typename Value>(const char* name, Value& value, double least = 0, double most = 0) {
        if constexpr (std::is_enum_v<Value>) {
            const std::optional<Value> known = fromName<Value>(json.at(name).get<std::string>());
            if (!known) {
                refuseSetting(name);
            }
            value = *known;
        } else if constexpr (std::is_same_v<Value, bool>) {
            value = json.at(name);
        } else if (json.contains(name) || !std::is_same_v<Value, std::optional<double>>) {
            const double number = json.at(name);
            if (number < least || number > most) {
                refuseSetting(name);
            }
            value = static_cast<Value>(number);
        }
    });
    return method;
}

}  // namespace jsongauge
