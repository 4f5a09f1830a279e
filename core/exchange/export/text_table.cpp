#include "core/exchange/export/text_table.h"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "core/model/ascii.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

/// In a terminal's columns, whatever the user's locale. Negative for one that cannot be shown.
int columnsOf(Character character) {
    static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t previous = uselocale(utf8);
    const int columns = character.codePoint == 0 ? -1 : wcwidth(static_cast<wchar_t>(character.codePoint));
    uselocale(previous);
    return columns;
}

/// The bytes and the columns of the longest start of `text` that fits.
std::pair<std::size_t, std::size_t> fitting(std::string_view text, std::size_t mostColumns) {
    std::size_t length = 0;
    std::size_t columns = 0;
    while (length < text.size()) {
        const Character next = firstCharacter(text.substr(length));
        const std::size_t wider = columns + std::max(columnsOf(next), 0);
        if (wider > mostColumns) {
            break;
        }
        columns = wider;
        length += std::max<std::size_t>(next.length, 1);
    }
    return {length, columns};
}

}  // namespace

std::string printable(std::string_view text) {
    return escaped(text, [](Character each, std::string_view own) {
        return own == "\n" ? "\\n" : columnsOf(each) < 0 ? ascii::lowered(hexEscapes(own)) : "";
    });
}

std::size_t displayWidth(std::string_view text) {
    return fitting(text, std::string::npos).second;
}

std::string_view clipToWidth(std::string_view text, std::size_t columns) {
    return text.substr(0, fitting(text, columns).first);
}

std::string aligned(const Table& table) {
    std::vector<std::vector<std::string>> rows(1);
    std::ranges::transform(table.columns, std::back_inserter(rows.front()), &Table::Column::heading);
    for (const std::vector<std::string>& row : table.rows) {
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()), printable);
    }
    const auto padded = [&](const auto& row) {
        return row.size() < table.columns.size() ? row.size() - 1 : row.size();
    };
    std::vector<std::size_t> widths(table.columns.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < padded(row); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(column < padded(row) ? widths[column] - displayWidth(row[column]) : 0, ' ');
            line += table.columns[column].align == Table::Align::Right ? padding + row[column] : row[column] + padding;
            line += "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace jsongauge
