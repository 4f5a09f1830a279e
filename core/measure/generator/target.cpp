#include "core/measure/generator/target.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <fmt/core.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "core/model/error.h"

namespace jsongauge {
namespace {

namespace urls = boost::urls;

bool isLoopback(const urls::url_view& url) {
    switch (url.host_type()) {
        case urls::host_type::ipv4:
            return url.host_ipv4_address().is_loopback();
        case urls::host_type::ipv6:
            return url.host_ipv6_address().to_string() == "::1";
        default:
            return boost::iequals(url.host(), "localhost");
    }
}

/// Boost 1.81 lets a port overflow, and reads "127.0.0.1.example" as an address and a path.
bool isWellFormed(const urls::url_view& url) {
    return !url.encoded_host().empty() && (url.encoded_path().empty() || url.is_path_absolute()) &&
           (!url.has_port() || (url.port_number() != 0 && url.port() == std::to_string(url.port_number())));
}

std::string maskedQuery(const urls::url_view& url) {
    constexpr std::array secretWords{"auth", "credential", "key", "pass", "pwd", "secret", "session", "sig", "token"};
    std::string query;
    for (const auto& parameter : url.encoded_params()) {
        const std::string name(parameter.key);
        query += (query.empty() ? "?" : "&") + name;
        if (parameter.has_value) {
            const bool secret =
                std::ranges::any_of(secretWords, [&](auto word) { return boost::icontains(name, word); });
            query += "=" + (secret ? std::string(maskedValue) : std::string(parameter.value));
        }
    }
    return query;
}

void appendAddresses(std::vector<Address>& addresses, const std::string& host, std::uint16_t port) {
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found); error != 0) {
        throw InputError(fmt::format("cannot find {}: {}", host, gai_strerror(error)));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
    for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
        Address& address = addresses.emplace_back(Address{.length = each->ai_addrlen});
        std::memcpy(&address.storage, each->ai_addr, each->ai_addrlen);
    }
}

}  // namespace

std::string Target::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == 80 ? name : fmt::format("{}:{}", name, port);
}

Target parseTarget(const std::string& url, bool allowRemote) {
    const bool hasScheme = url.find("://") < url.find_first_of("/?#");
    const std::string absolute = hasScheme ? url : "http://" + url;
    const auto parsed = urls::parse_uri(absolute);
    if (!parsed || !isWellFormed(*parsed)) {
        // It is not quoted, since in a text that does not parse there is no telling which part is secret.
        throw InputError(
            "a URL is not of the form http://127.0.0.1:8080/notes; percent-encode spaces and other special characters");
    }
    if (parsed->has_userinfo()) {
        throw InputError("a URL may not hold a user or a password, since it is stored; send an Authorization header");
    }
    Target target{.host = parsed->host_address(),
                  .port = parsed->has_port() ? parsed->port_number() : std::uint16_t{80}};
    const std::string path = parsed->encoded_path().empty() ? "/" : std::string(parsed->encoded_path());
    target.resource = parsed->has_query() ? path + "?" + std::string(parsed->encoded_query()) : path;
    target.shown = target.authority() + path + maskedQuery(*parsed);
    if (parsed->scheme_id() != urls::scheme::http) {
        throw InputError(
            fmt::format("{}: only http:// is supported, not {}://", target.shown, std::string(parsed->scheme())));
    }
    if (!allowRemote && !isLoopback(*parsed)) {
        throw InputError(fmt::format(
            "{} is not on loopback; if the service is yours and may take the load, allow it with --allow-remote",
            target.shown));
    }
    return target;
}

Address resolve(const Target& target) {
    std::vector<Address> addresses;
    if (boost::iequals(target.host, "localhost")) {
        // Never asked of the resolver, which could answer with another machine.
        appendAddresses(addresses, "127.0.0.1", target.port);
        appendAddresses(addresses, "::1", target.port);
    } else {
        appendAddresses(addresses, target.host, target.port);
    }
    const auto open = addresses.size() == 1 ? addresses.begin() : std::ranges::find_if(addresses, takesConnection);
    return open == addresses.end() ? addresses.front() : *open;
}

}  // namespace jsongauge
