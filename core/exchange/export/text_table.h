#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// `text` as a terminal will show it literally: control characters and stray bytes become escapes such as \x1b.
std::string printable(std::string_view text);

/// The terminal columns that printable text takes.
std::size_t displayWidth(std::string_view text);

/// The longest start of printable text that fits in `columns`.
std::string_view clipToWidth(std::string_view text, std::size_t columns);

/// A table of plain text, which each format then escapes in its own way.
struct Table {
    enum class Align { Left, Right };

    struct Column {
        std::string heading;
        Align align = Align::Left;
    };

    std::string title;
    std::vector<Column> columns;
    /// In a terminal, the last cell of a row that has too few runs on across the rest.
    std::vector<std::vector<std::string>> rows;
    /// What qualifies its rows, such as why one has no figure.
    std::vector<std::string> notes;
};

/// Its columns and rows alone, for a terminal.
std::string aligned(const Table& table);

}  // namespace jsongauge
