#include "core/formats/text_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <clocale>
#include <cwchar>

namespace jsongauge {
namespace {

/// Reads text as UTF-8, whatever the user's locale. `visit` gets each character's bytes and its width, or -1 for one
/// that cannot be shown.
template <typename Visitor>
void forEachCharacter(std::string_view text, Visitor visit) {
    static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t previous = uselocale(utf8);
    while (!text.empty()) {
        std::mbstate_t state{};
        wchar_t character = 0;
        const std::size_t length = std::mbrtowc(&character, text.data(), text.size(), &state);
        const bool valid = length > 0 && length <= text.size();
        const std::string_view bytes = text.substr(0, valid ? length : 1);
        visit(bytes, valid ? wcwidth(character) : -1);
        text.remove_prefix(bytes.size());
    }
    uselocale(previous);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    forEachCharacter(text, [&](std::string_view bytes, int width) {
        if (width >= 0) {
            shown += bytes;
            return;
        }
        for (const char byte : bytes) {
            shown += byte == '\n' ? "\\n" : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    });
    return shown;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t columns = 0;
    forEachCharacter(text, [&](std::string_view, int width) { columns += std::max(width, 0); });
    return columns;
}

std::string_view clipToWidth(std::string_view text, std::size_t columns) {
    std::size_t used = 0;
    std::size_t length = 0;
    forEachCharacter(text, [&](std::string_view bytes, int width) {
        used += std::max(width, 0);
        length += used <= columns ? bytes.size() : 0;
    });
    return text.substr(0, length);
}

TextTable::TextTable(std::vector<Column> columns) : columns_(std::move(columns)), rows_(1) {
    std::ranges::transform(columns_, std::back_inserter(rows_.front()), &Column::heading);
}

void TextTable::addRow(std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), printable);
    rows_.push_back(std::move(cells));
}

std::string TextTable::text() const {
    const auto aligned = [&](const auto& row) { return row.size() < columns_.size() ? row.size() - 1 : row.size(); };
    std::vector<std::size_t> widths(columns_.size());
    for (const auto& row : rows_) {
        for (std::size_t column = 0; column < aligned(row); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(column < aligned(row) ? widths[column] - displayWidth(row[column]) : 0, ' ');
            line += columns_[column].align == Align::Right ? padding + row[column] : row[column] + padding;
            line += "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace jsongauge
