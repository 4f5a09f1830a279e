#pragma once

#include <span>

#include "core/store/database.h"

namespace jsongauge {

/// The scripts of resources/migrations. Running the first N gives schema version N, so a released one never changes.
std::span<const char* const> migrations();

/// Whether opening it would leave it as it is.
bool isCurrent(const Database& database);

/// Brings the database to the last version in one transaction, after copying an older one to FILE.vN.backup.
/// A newer version's database, or another program's, is refused and left as it is.
void migrate(const Database& database, std::span<const char* const> scripts = migrations());

}  // namespace jsongauge
