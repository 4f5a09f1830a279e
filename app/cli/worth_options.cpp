#include "app/cli/worth_options.h"

#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"
#include "core/workspace/service_profile.h"

namespace jsongauge::cli {

std::optional<ServiceFacts> serviceFactsOf(const Invocation& invocation) {
    ServiceFacts service{.requestsPerS = invocation.arguments.number(serviceRateOption.name, 0.001, 1e9)};
    if (const std::optional<std::string> file = invocation.arguments.text(serviceProfileOption.name)) {
        service.profile = readServiceProfile(*file, invocation.stop);
    }
    return service.requestsPerS || service.profile ? std::optional(std::move(service)) : std::nullopt;
}

void addWorth(Reply& reply, const Report& report, const ServiceFacts& service) {
    const Worth worth = worthOf(report, service);
    Json& json = reply.json["worth"];
    for (const auto& [name, estimate] :
         {std::pair{"cores_saved", worth.coresSaved}, {"json_share", worth.jsonShare}, {"cpu_saved", worth.cpuSaved}}) {
        if (estimate) {
            json[name] = toJson(*estimate);
        }
    }
    if (worth.coresToday) {
        json["cores_today"] = *worth.coresToday;
    }
    json["sentences"] = worth.sentences;
    reply.text += "\nWhat it is worth\n";
    for (const std::string& sentence : worth.sentences) {
        reply.text += "- " + printable(sentence) + '\n';
    }
}

}  // namespace jsongauge::cli
