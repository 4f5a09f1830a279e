#include "core/store/database.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <cerrno>

#include "core/system/descriptor.h"
#include "core/system/files.h"

namespace jsongauge {

Statement::Statement(const Database& database, std::string_view sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    database.check(
        sqlite3_prepare_v2(database.handle_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    handle_.reset(prepared);
}

bool Statement::step() {
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        database_.check(status);
    }
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
    return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(handle_.get(), column));
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bindInteger(int position, std::int64_t value) {
    database_.check(sqlite3_bind_int64(handle_.get(), position, value));
}

void Statement::bind(int position, double value) {
    database_.check(sqlite3_bind_double(handle_.get(), position, value));
}

void Statement::bindNull(int position) {
    database_.check(sqlite3_bind_null(handle_.get(), position));
}

void Statement::bind(int position, std::string_view value) {
    // A null pointer would bind NULL, not an empty string.
    database_.check(sqlite3_bind_text64(handle_.get(), position, value.empty() ? "" : value.data(), value.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

Database::Database(std::filesystem::path file) : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
    // An absolute path is never taken for ":memory:" or a URI.
    const std::filesystem::path absolute = std::filesystem::absolute(file_);
    std::error_code folderError;
    std::filesystem::create_directories(absolute.parent_path(), folderError);
    // O_EXCL matters: closing a descriptor of a database that is in use would drop this process's locks on it.
    if (!Descriptor(open(absolute.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) && errno != EEXIST) {
        throw failure("cannot create the database: " + (folderError ? folderError.message() : lastSystemError()));
    }
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(absolute.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    handle_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, 10'000);
}

Error Database::failure(std::string_view cause) const {
    return Error(fmt::format("{}: {}", file_.string(), cause));
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::useJournal(Journal journal) const {
    // The switch fails at once, without the busy timeout, while another connection writes.
    int status = SQLITE_BUSY;
    for (int attempt = 0; attempt < 500 && status == SQLITE_BUSY; ++attempt) {
        sqlite3_sleep(attempt == 0 ? 0 : 10);
        status =
            sqlite3_exec(handle_.get(),
                         journal == Journal::WriteAhead ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE",
                         nullptr, nullptr, nullptr);
    }
    check(status);
    // With a write-ahead log, a commit survives a killed process without an fsync between two samples.
    execute(journal == Journal::WriteAhead ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
}

std::int64_t Database::integer(std::string_view sql) const {
    Statement statement(*this, sql);
    statement.step();
    return statement.integer(0);
}

void Database::check(int status) const {
    if (status == SQLITE_OK) {
        return;
    }
    const char* cause = sqlite3_errmsg(handle_.get());
    switch (status & 0xff) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            throw failure(fmt::format("{}; it was left as it is. Move it away, or name another with --db", cause));
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN:
            throw failure(
                fmt::format("{}; the file and its folder must be writable, or name another with --db", cause));
        case SQLITE_FULL:
        case SQLITE_IOERR:
            throw failure(
                fmt::format("{}; what was stored before is kept. Make room on its disk, or name another "
                            "database with --db",
                            cause));
        case SQLITE_BUSY:
            throw failure(fmt::format("{} by another program", cause));
        default:
            throw failure(cause);
    }
}

Transaction::Transaction(const Database& database, Kind kind) : database_(database) {
    database_.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(database_.handle_.get()) == 0) {
        sqlite3_exec(database_.handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_.execute("COMMIT");
}

}  // namespace jsongauge
