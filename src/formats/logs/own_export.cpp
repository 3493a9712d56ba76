#include "formats/logs/own_export.hpp"

#include "formats/logs/own_layout.hpp"
#include "formats/values/date_column.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <span>

namespace kfactor::detail::own_log {
namespace {

/// The layout by the exact headings, if the document's are an export's.
std::optional<Layout> export_layout(const Document& document) {
    auto layout = find_layout(document);
    if (!layout || layout->player) {
        return std::nullopt;
    }
    const std::vector<std::string> keys = heading_keys(cells_of(document.rows[layout->row]));
    for (const auto& [name, column] : std::span(exported_columns).first(columns_in_version_1)) {
        (*layout).*column = find_column(keys, heading_key(name));
        if (!((*layout).*column)) {
            return std::nullopt;
        }
    }
    return layout;
}

std::string respelt(std::string_view text, const DateColumn& dates, bool is_month) {
    const DateReadings readings(text);
    const auto moment = is_month && readings.certain() ? readings.certain() : dates.read(readings);
    if (!moment || !moment->date.known()) {
        return std::string(text);
    }
    return is_month ? to_string(Date{moment->date.year, moment->date.month}) : to_string(*moment);
}

} // namespace

bool is_export(const Document& document) {
    return export_layout(document).has_value();
}

Result<std::vector<std::vector<std::string>>> exported_rows(const Document& document,
                                                            const ReadOptions& options) {
    const Layout layout = *export_layout(document);
    std::vector<Cells> rows;
    DateColumn dates(options.date_order);
    for (const Row& row : std::span(document.rows).subspan(layout.row + 1)) {
        Cells cells = cells_of(row);
        if (auto excess = excess_cells(cells, layout.width)) {
            return fail_at(row.line, std::move(*excess), "Correct it, then import the file again.");
        }
        if (is_filler(cells) || layout_of(cells)) {
            continue;
        }
        for (const Column column : {layout.date, layout.last_day}) {
            dates.observe(DateReadings(under(cells, column)), under(cells, column), row.line);
        }
        rows.push_back(std::move(cells));
    }
    if (dates.ambiguous()) {
        return dates.doubt();
    }
    std::vector<std::vector<std::string>> copies;
    for (const Cells& cells : rows) {
        std::vector<std::string>& copy = copies.emplace_back();
        for (const auto& [name, column] : exported_columns) {
            const std::string_view text = under(cells, layout.*column);
            const bool is_month = column == &Layout::period;
            const bool is_day = column == &Layout::date || column == &Layout::last_day;
            copy.push_back(is_day || is_month ? respelt(text, dates, is_month) : std::string(text));
        }
    }
    return copies;
}

} // namespace kfactor::detail::own_log
