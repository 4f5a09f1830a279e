#include "core/measure/generator/scenario.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

#include "core/model/error.h"

namespace jsongauge {
namespace {

bool isToken(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char each) {
        return each > ' ' && each < 127 && std::string_view("\"(),/:;<=>?@[\\]{}").find(each) == std::string_view::npos;
    });
}

/// The messages give a header's number, not its text, which may be a credential.
std::string checkedName(const std::string& header, std::size_t number) {
    std::string name = header.substr(0, header.find(':'));
    if (header.find_first_not_of(" \t", name.size() + 1) == std::string::npos || !isToken(name) ||
        std::ranges::any_of(header, [](unsigned char each) { return each < ' ' && each != '\t'; })) {
        throw InputError(fmt::format("header {} is not of the form 'Name: value', on one line", number));
    }
    if (boost::iequals(name, "Content-Length") || boost::iequals(name, "Transfer-Encoding")) {
        throw InputError(fmt::format("the header {} follows from the body, and cannot be set", name));
    }
    return name;
}

/// All of a request after its resource.
std::string remainder(const Target& target, const RequestSpec& request) {
    std::vector<std::pair<std::string, std::string>> defaults{{"Host", target.authority()}};
    if (!request.body.empty()) {
        defaults.emplace_back("Content-Type", "application/json");
    }
    std::string headers;
    for (std::size_t index = 0; index < request.headers.size(); ++index) {
        const std::string name = checkedName(request.headers[index], index + 1);
        std::erase_if(defaults, [&](const auto& header) { return boost::iequals(header.first, name); });
        headers += request.headers[index] + "\r\n";
    }
    if (!request.body.empty() || request.method == "POST" || request.method == "PUT" || request.method == "PATCH") {
        defaults.emplace_back("Content-Length", std::to_string(request.body.size()));
    }
    std::string text = " HTTP/1.1\r\n";
    for (const auto& [name, value] : defaults) {
        text += fmt::format("{}: {}\r\n", name, value);
    }
    return fmt::format("{}{}\r\n{}", text, headers, request.body);
}

bool asksToClose(const std::string& header) {
    return boost::istarts_with(header, "Connection:") && boost::icontains(header, "close");
}

std::string pathOf(const Target& target) {
    return target.resource.substr(0, target.resource.find('?'));
}

}  // namespace

Scenario repeatRequest(const Target& target, const RequestSpec& request) {
    if (!isToken(request.method)) {
        throw InputError(fmt::format("'{}' is not an HTTP method", request.method));
    }
    return {{.name = fmt::format("{} {}", request.method, pathOf(target)),
             .request = fmt::format("{} {}{}", request.method, target.resource, remainder(target, request)),
             .status = request.status,
             .closes = std::ranges::any_of(request.headers, asksToClose)}};
}

Scenario createAndDelete(const Target& target, const std::vector<std::string>& headers, std::string_view note,
                         bool anySuccess) {
    Scenario scenario =
        repeatRequest(target, {.method = "POST", .headers = headers, .body = note, .status = anySuccess ? 0U : 201U});
    scenario.front().givesId = true;
    const std::string path = pathOf(target);
    const std::string start = fmt::format("DELETE {}{}", path, path.ends_with('/') ? "" : "/");
    scenario.push_back(
        {.name = start + "{id}",
         .request = start,
         .afterId = target.resource.substr(path.size()) + remainder(target, {.method = "DELETE", .headers = headers}),
         .status = anySuccess ? 0U : 204U,
         .closes = scenario.front().closes});
    return scenario;
}

std::optional<std::string> idOf(std::string_view json) {
    thread_local simdjson::dom::parser parser;
    const auto id = parser.parse(json.data(), json.size())["id"];
    if (std::int64_t number = 0; id.get(number) == simdjson::SUCCESS) {
        return std::to_string(number);
    }
    // Without an id of its own, the DELETE would name the whole collection or its parent.
    if (std::string_view text; id.get(text) == simdjson::SUCCESS && !text.empty() && text != "." && text != "..") {
        return boost::urls::encode(text, boost::urls::unreserved_chars);
    }
    return std::nullopt;
}

}  // namespace jsongauge
