#pragma once

#include "resources/engines/cpp/fields.h"

// [typed timed]
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace jsongauge::codecs {

struct Address {
    std::string street;
    std::string city;
    std::string postcode;

    static constexpr std::tuple fields{Field("street", &Address::street), Field("city", &Address::city),
                                       Field("postcode", &Address::postcode)};
};

struct Customer {
    std::string name;
    std::string email;
    std::string since;
    Address address;

    static constexpr std::tuple fields{Field("name", &Customer::name), Field("email", &Customer::email),
                                       Field("since", &Customer::since), Field("address", &Customer::address)};
};

struct Item {
    std::int64_t sku = 0;
    std::string name;
    std::int64_t quantity = 0;
    double price = 0;

    static constexpr std::tuple fields{Field("sku", &Item::sku), Field("name", &Item::name),
                                       Field("quantity", &Item::quantity), Field("price", &Item::price)};
};

/// An order of the sample "records".
struct Record {
    std::int64_t id = 0;
    std::string status;
    bool gift = false;
    double total = 0;
    std::optional<std::string> coupon;
    std::optional<Customer> customer;
    std::vector<Item> items;

    static constexpr std::tuple fields{Field("id", &Record::id),         Field("status", &Record::status),
                                       Field("gift", &Record::gift),     Field("total", &Record::total),
                                       Field("coupon", &Record::coupon), Field("customer", &Record::customer),
                                       Field("items", &Record::items)};
};

}  // namespace jsongauge::codecs
