#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/error.h"

struct sqlite3;
struct sqlite3_stmt;

namespace jsongauge {

class Database;

/// A prepared statement. Values reach SQLite only as bound parameters.
class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    /// Starts again with these parameters.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int position = 0;
        (bind(++position, values), ...);
        return *this;
    }

    /// Runs up to the next row, and returns whether there is one.
    bool step();

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

private:
    void reset();
    void bindInteger(int position, std::int64_t value);
    void bind(int position, std::integral auto value) { bindInteger(position, static_cast<std::int64_t>(value)); }
    void bind(int position, double value);
    void bind(int position, std::string_view value);
    void bindNull(int position);
    template <typename Value>
    void bind(int position, const std::optional<Value>& value) {
        if (value) {
            bind(position, *value);
        } else {
            bindNull(position);
        }
    }

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// One connection, for one thread. Failures throw Error, naming the file.
class Database {
public:
    /// Creates the file, readable by its owner only, if it is missing.
    explicit Database(std::filesystem::path file);

    const std::filesystem::path& file() const { return file_; }
    Error failure(std::string_view cause) const;

    /// Runs one or more statements that have no parameters.
    void execute(const std::string& sql) const;

    template <typename... Values>
    Statement query(std::string_view sql, const Values&... values) const {
        Statement statement(*this, sql);
        statement.with(values...);
        return statement;
    }

    /// A write-ahead log needs memory that all readers share, so it is unsafe where they may be on several machines.
    enum class Journal { WriteAhead, Rollback };
    void useJournal(Journal journal) const;

    /// The first column of the first row.
    std::int64_t integer(std::string_view sql) const;

private:
    friend class Statement;
    friend class Transaction;

    void check(int status) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Kind { Read, Write };

    Transaction(const Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    const Database& database_;
};

}  // namespace jsongauge
