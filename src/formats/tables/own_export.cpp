#include "formats/tables/own_export.hpp"

#include "formats/tables/meanings.hpp"
#include "formats/values/date_column.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <span>

namespace kfactor::detail::own_log {
namespace {

bool is_export_header(const Cells& cells) {
    return cells.size() >= columns_in_version_1 &&
           std::ranges::all_of(
               std::span(exported_columns).first(columns_in_version_1),
               [&](std::string_view name) { return column_headed(cells, name).has_value(); });
}

std::span<const Row> from_export_header(const Document& document) {
    const auto top = first_rows(document);
    const auto header = std::ranges::find_if(top, is_export_header, cells_of);
    return header == top.end() ? std::span<const Row>()
                               : std::span(document.rows).subspan(header - top.begin());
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
    return !from_export_header(document).empty();
}

Result<std::vector<Entry>> exported_rows(const Document& document, const ReadOptions& options) {
    const auto rows = from_export_header(document);
    const Cells header = cells_of(rows.front());
    const Meanings meanings{Survey(header)};
    std::vector<std::size_t> columns;
    for (const std::string_view name : exported_columns) {
        const Heading meant = heading_of(name);
        columns.push_back(
            column_headed(header, name)
                .value_or(meanings.find(meant.who, meant.topic).value_or(header.size())));
    }
    const auto is_day = [](std::size_t index) {
        return one_of(exported_columns[index], {"date", "last_day"});
    };
    std::vector<Entry> copies;
    DateColumn dates(options.date_order);
    for (const Row& row : rows.subspan(1)) {
        const Cells cells = cells_of(row);
        if (auto excess = excess_cells(cells, header.size())) {
            return fail_at(row.line, std::move(*excess), "Correct it, then import the file again.");
        }
        if (is_filler(cells) || is_export_header(cells)) {
            continue;
        }
        Entry& copy = copies.emplace_back();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const std::string& text = copy[index] = unguarded(cell_at(cells, columns[index]));
            if (is_day(index)) {
                dates.observe(DateReadings(text), text, row.line);
            }
        }
    }
    if (dates.ambiguous()) {
        return dates.doubt();
    }
    for (Entry& copy : copies) {
        for (std::size_t index = 0; index < copy.size(); ++index) {
            if (const bool is_month = exported_columns[index] == "period";
                is_month || is_day(index)) {
                copy[index] = respelt(copy[index], dates, is_month);
            }
        }
    }
    return copies;
}

} // namespace kfactor::detail::own_log
