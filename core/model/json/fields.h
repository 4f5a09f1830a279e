#pragma once

#include <nlohmann/json.hpp>

#include "core/model/clock.h"
#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {

using Json = nlohmann::ordered_json;

/// Always valid JSON: bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string toText(const Json& value, int indent = -1);

/// Json::parse, compiled once: its code takes seconds in each file that calls it. Throws Json::exception.
Json jsonFromText(std::string_view text);
/// Null for text that is not JSON.
Json jsonOrNull(std::string_view text);

/// What went wrong, without the library's error number.
std::string causeOf(const Json::exception& error);

class Fields;

/// A struct whose `mapFields` names each field once, for both writing and reading.
template <typename Value>
concept Mapped = requires(Fields& fields, Value& value) { mapFields(fields, value); };

template <typename Value>
concept IsOptional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <typename Value>
concept IsVector = std::same_as<Value, std::vector<typename Value::value_type>>;

/// One JSON value, on its way to or from a struct. Reading ignores unknown fields, and throws Json::exception for a
/// missing or mistyped one, or InputError. Writing changes nothing in the struct.
class Fields {
public:
    bool reading() const { return source_ != nullptr; }
    /// Whether the JSON that is being read has it.
    bool has(const char* name) const { return reading() && source_->contains(name); }

    template <typename Value>
    void required(const char* name, Value& value) {
        if (reading()) {
            read(source_->at(name), value, name);
            return;
        }
        if (target_.is_null()) {
            // An ordered object copies its members when it grows.
            target_ = Json::object();
            target_.template get_ref<Json::object_t&>().reserve(24);
        }
        target_[name] = write(value);
    }

    /// Always written, but a reader can do without.
    void usual(const char* name, auto& value) {
        if (!reading() || has(name)) {
            required(name, value);
        }
    }

    /// Left out while it has the value `absent`.
    template <typename Value>
    void sparse(const char* name, Value& value, const Value& absent = {}) {
        if (reading() ? has(name) : value != absent) {
            required(name, value);
        }
    }

    /// An array with a place for each.
    void row(auto&... values) {
        std::size_t place = 0;
        ((reading() ? read(source_->at(place++), values, "an element") : target_.push_back(write(values))), ...);
    }

    /// Goes on with a row, at a place that older files do not have.
    void trailing(std::size_t place, auto& value) {
        if (!reading()) {
            target_.push_back(write(value));
        } else if (place < source_->size()) {
            read(source_->at(place), value, "an element");
        }
    }

    /// Where a struct is another value in JSON.
    void as(auto& value) { reading() ? read(*source_, value, "an element") : void(target_ = write(value)); }

    template <typename Value>
    static Json write(const Value& value) {
        Fields fields;
        Json& json = fields.target_;
        if constexpr (Mapped<Value>) {
            mapFields(fields, const_cast<Value&>(value));
        } else if constexpr (Named<Value>) {
            json = nameOf(value);
        } else if constexpr (std::same_as<Value, Seconds>) {
            json = value.count();
        } else if constexpr (IsOptional<Value>) {
            json = value ? write(*value) : Json();
        } else if constexpr (IsVector<Value>) {
            json = Json::array();
            for (const auto& each : value) {
                json.push_back(write(each));
            }
        } else if constexpr (requires { typename Value::mapped_type; }) {
            json = Json::object();
            for (const auto& [key, each] : value) {
                json[write(key).template get<std::string>()] = write(each);
            }
        } else {
            json = value;
        }
        return std::move(json);
    }

    template <typename Value>
    static void read(const Json& json, Value& value, const std::string& name) {
        if constexpr (Mapped<Value>) {
            Fields fields;
            fields.source_ = &json;
            mapFields(fields, value);
        } else if constexpr (Named<Value>) {
            value = named<Value>(name, json.get<std::string>());
        } else if constexpr (std::same_as<Value, Seconds>) {
            value = Seconds(json.get<double>());
        } else if constexpr (IsOptional<Value>) {
            json.is_null() ? value.reset() : read(json, value.emplace(), name);
        } else if constexpr (IsVector<Value>) {
            value.clear();
            for (const Json& each : json.get_ref<const Json::array_t&>()) {
                readElement(each, value, name);
            }
        } else if constexpr (requires { typename Value::mapped_type; }) {
            for (const auto& [text, each] : json.get_ref<const Json::object_t&>()) {
                typename Value::key_type key{};
                read(text, key, name);
                read(each, value[key], name);
            }
        } else {
            value = json.get<Value>();
        }
    }

private:
    /// Says in which element of the list a fault lies.
    static void readElement(const Json& json, auto& list, const std::string& name) {
        const auto fault = [&](const std::string& cause) {
            return InputError(name + '[' + std::to_string(list.size() - 1) + "]: " + cause);
        };
        try {
            read(json, list.emplace_back(), name);
        } catch (const Json::exception& error) {
            throw fault(causeOf(error));
        } catch (const InputError& error) {
            throw fault(error.what());
        }
    }

    const Json* source_ = nullptr;
    Json target_;
};

template <Mapped Value>
Json toJson(const Value& value) {
    return Fields::write(value);
}

template <typename Value>
Value fromJson(const Json& json) {
    Value value{};
    Fields::read(json, value, "a value");
    return value;
}

}  // namespace jsongauge
