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

    static bool fields(auto& self, auto use) {
        return use("street", self.street) || use("city", self.city) || use("postcode", self.postcode);
    }
};

struct Customer {
    std::string name;
    std::string email;
    std::string since;
    Address address;

    static bool fields(auto& self, auto use) {
        return use("name", self.name) || use("email", self.email) || use("since", self.since) ||
               use("address", self.address);
    }
};

struct Item {
    std::int64_t sku = 0;
    std::string name;
    std::int64_t quantity = 0;
    double price = 0;

    static bool fields(auto& self, auto use) {
        return use("sku", self.sku) || use("name", self.name) || use("quantity", self.quantity) ||
               use("price", self.price);
    }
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

    static bool fields(auto& self, auto use) {
        return use("id", self.id) || use("status", self.status) || use("gift", self.gift) || use("total", self.total) ||
               use("coupon", self.coupon) || use("customer", self.customer) || use("items", self.items);
    }
};

}  // namespace jsongauge::codecs
