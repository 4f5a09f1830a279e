#pragma once

#include "app/cli/arguments.h"
#include "core/model/load_plan.h"

namespace jsongauge::cli {

inline constexpr Option allowWritesOption{"allow-writes", nullptr,
                                          "let a mix send more than GET, HEAD and OPTIONS to your service"};

// The options that describe the user's own service, and give a saved or stored plan the secrets that it does not hold.

/// Applies --url, --method, --header, --pprof and --allow-remote.
void overrideService(const Arguments& arguments, ServicePlan& service);

/// Takes the values of the headers that have none from the environment. Throws InputError for a secret that is missing.
void supplySecrets(ServicePlan& service);

}  // namespace jsongauge::cli
