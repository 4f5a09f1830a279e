#include "app/cli/service_options.h"

#include <fmt/core.h>

#include <cstdlib>

#include "core/measure/generator/target.h"
#include "core/model/ascii.h"

namespace jsongauge::cli {
namespace {

/// "X-Api-Key: 1" gives "JSONGAUGE_HEADER_X_API_KEY".
std::string variableOf(const std::string& header) {
    std::string name = "JSONGAUGE_HEADER_";
    for (const char each : header.substr(0, header.find(':'))) {
        name += ascii::isAlphanumeric(each) ? ascii::toUpper(each) : '_';
    }
    return name;
}

bool lacksValue(const std::string& header) {
    return header.ends_with(": ") && header.find(':') == header.size() - 2;
}

}  // namespace

void overrideService(const Arguments& arguments, ServicePlan& service) {
    const std::vector<std::string> headers = arguments.all("header");
    for (const std::string& header : headers) {
        // Its value would be taken for a FILE, and named in the error.
        if (header.ends_with(':')) {
            throw UsageError("a --header has no value; quote it as 'Name: value'");
        }
        std::erase_if(service.headers, [&](const std::string& each) { return variableOf(each) == variableOf(header); });
    }
    for (const std::string& header : headers) {
        // One that is empty on purpose must not look like one whose value was left out.
        service.headers.push_back(lacksValue(header) ? header + ' ' : header);
    }
    if (arguments.has("url")) {
        service.urls = arguments.all("url");
    }
    if (arguments.has("pprof")) {
        service.pprofUrls = arguments.all("pprof");
    }
    service.method = arguments.text("method").value_or(service.method);
    service.allowRemote = arguments.has("allow-remote");
    service.allowWrites = arguments.has(allowWritesOption.name);
}

void supplySecrets(ServicePlan& service) {
    for (const auto& [option, urls] : {std::pair{"--url", &service.urls}, {"--pprof", &service.pprofUrls}}) {
        for (const std::string& url : *urls) {
            if (url.find(maskedValue) != std::string::npos) {
                throw InputError(
                    fmt::format("{} was saved without its secret; give each whole URL with {}", url, option));
            }
        }
    }
    for (std::string& header : service.headers) {
        if (!lacksValue(header)) {
            continue;
        }
        const char* value = std::getenv(variableOf(header).c_str());
        if (value == nullptr) {
            throw InputError(fmt::format("the value of a header is never saved; pass --header '{}VALUE', or set {}",
                                         header, variableOf(header)));
        }
        header += value;
    }
}

}  // namespace jsongauge::cli
