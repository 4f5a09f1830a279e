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

/// Aligned columns for a terminal.
class TextTable {
public:
    enum class Align { Left, Right };

    struct Column {
        std::string heading;
        Align align = Align::Left;
    };

    explicit TextTable(std::vector<Column> columns);

    /// In a row with fewer cells than there are columns, the last one runs on across the rest.
    void addRow(std::vector<std::string> cells);

    std::string text() const;

private:
    std::vector<Column> columns_;
    std::vector<std::vector<std::string>> rows_;
};

}  // namespace jsongauge
