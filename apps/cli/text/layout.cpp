#include "text/layout.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include <sstream>

namespace kfactor::cli {
namespace {

constexpr std::size_t gap = 2;

std::size_t cells_taken(UChar32 code) {
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) {
        return 0;
    }
    const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

struct Prefix {
    std::size_t bytes = 0;
    std::size_t width = 0;
};

/// The longest start of the text that fits in `most` cells of a terminal.
Prefix fitting(std::string_view text, std::size_t most) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    Prefix prefix;
    for (std::size_t at = 0; at < text.size(); prefix.bytes = at) {
        UChar32 code = 0;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"          // inside ICU's macro
        U8_NEXT_OR_FFFD(bytes, at, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions)
#pragma GCC diagnostic pop
        if (prefix.width + cells_taken(code) > most) {
            break;
        }
        prefix.width += cells_taken(code);
    }
    return prefix;
}

std::size_t width_of(std::string_view text) {
    const bool ascii =
        std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return ascii ? text.size() : fitting(text, std::string::npos).width;
}

void add_padded(std::string& line, std::string_view cell, std::size_t width, Table::Align align) {
    const std::size_t natural = width_of(cell);
    if (natural > width) {
        const Prefix shown = fitting(cell, width - 1);
        line.append(cell.substr(0, shown.bytes))
            .append("…")
            .append(width - 1 - shown.width + gap, ' ');
        return;
    }
    const std::size_t start = line.size() + (align == Table::Align::right ? width - natural : 0);
    line.resize(line.size() + cell.size() + width - natural + gap, ' ');
    cell.copy(&line[start], cell.size());
}

} // namespace

std::string paragraph(std::string_view text, std::string_view lead) {
    std::string wrapped(lead);
    std::size_t column = lead.size();
    std::istringstream words(printable(text));
    for (std::string word; words >> word; column += width_of(word)) {
        if (column > lead.size() && column + 1 + width_of(word) > line_width) {
            wrapped += '\n' + std::string(lead.size(), ' ');
            column = lead.size();
        } else if (column > lead.size()) {
            wrapped += ' ';
            ++column;
        }
        wrapped += word;
    }
    return wrapped + '\n';
}

std::string headline(std::string_view text) {
    const char* no_colour = std::getenv("NO_COLOR");
    std::string lines = paragraph(text);
    if (isatty(STDOUT_FILENO) == 0 || (no_colour != nullptr && *no_colour != '\0')) {
        return lines;
    }
    lines.pop_back();
    return "\033[1m" + lines + "\033[0m\n";
}

void Table::add(std::span<const std::string> cells) {
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        if (index < cells.size() && !cells[index].empty()) {
            const std::string cell = printable(cells[index]);
            widest_[index] = std::max(widest_[index], width_of(cell));
            cells_ += cell;
        }
        cells_ += '\t';
    }
}

std::vector<std::size_t> Table::widths() const {
    std::vector<std::size_t> widths = widest_;
    std::size_t total = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        if (widths[index] > 0 && columns_[index].align != Align::note) {
            widths[index] = std::max(widths[index], width_of(columns_[index].heading));
            total += widths[index] + gap;
        }
    }
    constexpr std::size_t narrowest = 14;
    for (std::size_t index = 0; index < widths.size() && total > line_width + gap; ++index) {
        if (columns_[index].align == Align::shrink && widths[index] > narrowest) {
            const std::size_t cut = std::min(total - line_width - gap, widths[index] - narrowest);
            widths[index] -= cut;
            total -= cut;
        }
    }
    return widths;
}

void Table::add_line(std::string& text, std::span<const std::string_view> cells,
                     std::span<const std::size_t> widths) const {
    const std::size_t start = text.size();
    std::string below;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (widths[index] == 0 || (columns_[index].align == Align::note && cells[index].empty())) {
            continue;
        }
        if (columns_[index].align != Align::note) {
            add_padded(text, cells[index], widths[index], columns_[index].align);
        } else if (width_of(std::string_view(text).substr(start)) + width_of(cells[index]) <=
                   line_width) {
            text += cells[index];
        } else {
            below = paragraph("(" + std::string(cells[index]) + ")", "       ");
        }
    }
    text.resize(text.find_last_not_of(' ') + 1);
    text.append("\n").append(below);
}

std::string Table::render() const {
    const std::vector<std::size_t> sizes = widths();
    std::vector<std::string_view> cells;
    std::ranges::transform(columns_, std::back_inserter(cells), &Column::heading);
    std::string text;
    if (!cells_.empty()) {
        add_line(text, cells, sizes);
    }
    for (auto at = cells_.begin(); at != cells_.end();) {
        for (std::string_view& cell : cells) {
            const auto end = std::find(at, cells_.end(), '\t');
            cell = {at, end};
            at = end + 1;
        }
        add_line(text, cells, sizes);
    }
    return text;
}

} // namespace kfactor::cli
