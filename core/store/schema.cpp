#include "core/store/schema.h"

#include <fmt/core.h>

#include <array>

namespace jsongauge {
namespace {

/// "JSGA"
constexpr std::int64_t applicationId = 0x4a534741;

constexpr std::array scriptTexts{
#include "resources/migrations/001-runs.sql.inc"
    ,
#include "resources/migrations/002-probes.sql.inc"
    ,
#include "resources/migrations/003-history.sql.inc"
    ,
#include "resources/migrations/004-method.sql.inc"
};

/// Must run inside a transaction, so that another process's migration is seen whole or not at all.
std::int64_t checkedVersion(const Database& database, std::int64_t newest) {
    if (database.integer("PRAGMA application_id") != applicationId) {
        if (database.integer("SELECT count(*) FROM sqlite_schema") > 0) {
            throw database.failure("this is another program's database; name a different file with --db");
        }
        return 0;
    }
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version > newest) {
        throw database.failure(
            fmt::format("a newer jsongauge wrote this database (schema {}; this version reads up to {}); upgrade, or "
                        "name a different file with --db",
                        version, newest));
    }
    return version;
}

void backUp(const Database& database, std::int64_t version) {
    const std::filesystem::path backup =
        std::filesystem::absolute(fmt::format("{}.v{}.backup", database.file().string(), version));
    std::error_code absent;
    std::filesystem::remove(backup, absent);
    // Opening it first creates it with private permissions.
    const Database created(backup);
    // The caller holds the write lock, and VACUUM cannot run inside a transaction, so a second connection reads.
    try {
        Database(database.file()).query("VACUUM INTO ?", backup.string()).step();
    } catch (const Error&) {
        std::filesystem::remove(backup, absent);
        throw;
    }
}

}  // namespace

std::span<const char* const> migrations() {
    return scriptTexts;
}

bool isCurrent(const Database& database) {
    const Transaction reading(database, Transaction::Kind::Read);
    return checkedVersion(database, std::ssize(migrations())) == std::ssize(migrations());
}

void migrate(const Database& database, std::span<const char* const> scripts) {
    const std::int64_t newest = std::ssize(scripts);
    if (const Transaction reading(database, Transaction::Kind::Read); checkedVersion(database, newest) == newest) {
        return;
    }
    Transaction writing(database, Transaction::Kind::Write);
    const std::int64_t version = checkedVersion(database, newest);
    if (version > 0 && version < newest) {
        backUp(database, version);
    }
    for (const char* script : scripts.subspan(version)) {
        database.execute(script);
    }
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, newest));
    writing.commit();
}

}  // namespace jsongauge
