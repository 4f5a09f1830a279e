#pragma once

#include "app/cli/command.h"
#include "core/analysis/report/decision/worth.h"

namespace jsongauge::cli {

inline constexpr Option serviceRateOption{"service-rate", "N",
                                          "your service's requests a second, to say how many cores the switch saves"};
inline constexpr Option serviceProfileOption{
    "service-profile", "FILE", "a pprof profile of your service, to say what the switch can gain there", suggestFiles};

/// Nothing without either option. Throws InputError.
std::optional<ServiceFacts> serviceFactsOf(const Invocation& invocation);

void addWorth(Reply& reply, const Report& report, const ServiceFacts& service);

}  // namespace jsongauge::cli
