#pragma once

#include <fmt/core.h>

#include <string>

#include "core/model/json/fields.h"

namespace jsongauge::test {

/// Builds a HAR file, in which every header, cookie and query value is a secret.
class RecordedTraffic {
public:
    explicit RecordedTraffic(std::string origin = "https://shop.example") : origin_(std::move(origin)) {}

    RecordedTraffic& add(const std::string& method, const std::string& resource, const std::string& reply,
                         const std::string& body = "", int status = 200) {
        const Json secrets = Json::array({{{"name", "Authorization"}, {"value", "SECRET-HEADER"}}});
        entries_.push_back(
            {{"request",
              {{"method", method},
               {"url", origin_ + resource},
               {"headers", secrets},
               {"cookies", secrets},
               {"postData", {{"mimeType", "application/json"}, {"text", body}}}}},
             {"response", {{"status", status}, {"content", {{"mimeType", "application/json"}, {"text", reply}}}}}});
        return *this;
    }

    /// Five routes, with 8, 4, 4, 3 and 1 requests.
    RecordedTraffic& addShop() {
        for (int id = 0; id < 8; ++id) {
            const std::string digits = std::to_string(id);
            const std::string order = R"({"id":)" + digits + R"(,"lines":[{"sku":"café","price":1.5}],"paid":true})";
            add("GET", "/orders/10" + digits + "?token=SECRET-TOKEN&view=SECRET-VIEW", order);
            if (id < 4) {
                add("GET", "/orders?page=" + digits, fmt::format("[{0},{0}]", order));
                add("POST", "/orders", order, R"({"skus":["a","b"],"count":)" + digits + "}", 201);
            }
        }
        for (const std::string name : {"ada", "bob", "cy"}) {
            add("GET", "/users/" + name, R"({"name":")" + name + R"("})");
        }
        return add("PUT", "/events", "", "[1,2,3]", 204);
    }

    std::string text() const { return toText({{"log", {{"creator", {{"name", "a test"}}}, {"entries", entries_}}}}); }

private:
    std::string origin_;
    Json entries_ = Json::array();
};

}  // namespace jsongauge::test
