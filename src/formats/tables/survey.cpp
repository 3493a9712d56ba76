#include "formats/tables/survey.hpp"

#include "formats/values/dates.hpp"
#include "formats/values/match_scores.hpp"
#include "model/text.hpp"

#include <array>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

/// Enough for a majority that a few slips do not upset. Telling a value's kind is slow.
constexpr std::size_t cells_typed = 100;

/// Longer text is prose or moves.
constexpr std::size_t longest_value = 120;

/// Whether the text is a date, and no mere count or code that could pass for one.
bool is_plainly_a_date(std::string_view text) {
    if (parse_number(text) && text.size() != sizeof "20260304" - 1) {
        return false;
    }
    const DateReadings readings(text);
    return std::ranges::any_of(all_date_orders, [&](DateOrder order) {
        return readings.under(order) && exists(readings.under(order)->date);
    });
}

} // namespace

Survey::Kind kind_of_value(std::string_view cell) {
    using Kind = Survey::Kind;
    if (is_blank(cell)) {
        return Kind::empty;
    }
    const bool has_digit = std::ranges::any_of(cell, is_digit) || cell.contains("½");
    if (!has_digit || cell.size() > longest_value) {
        return cell.size() <= longest_value && parse_go_result(cell) ? Kind::results : Kind::text;
    }
    if (is_plainly_a_date(cell)) {
        return Kind::dates;
    }
    if (parse_points(cell)) {
        return Kind::numbers;
    }
    return is_board_notation(cell) || parse_match_result(cell) || parse_go_result(cell)
               ? Kind::results
               : Kind::text;
}

Survey::Survey(Cells header, std::vector<Cells> rows)
    : header_(std::move(header)), rows_(std::move(rows)), filled_(header_.size()) {
    std::vector<std::array<std::size_t, std::to_underlying(Kind::text) + 1>> votes(header_.size());
    for (const Cells& cells : rows_) {
        filled_.resize(std::max(filled_.size(), cells.size()));
        votes.resize(filled_.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!is_blank(cells[column]) && ++filled_[column] <= cells_typed) {
                ++votes[column][std::to_underlying(kind_of_value(unguarded(cells[column])))];
            }
        }
    }
    for (const auto& counts : votes) {
        kinds_.push_back(static_cast<Kind>(std::ranges::max_element(counts) - counts.begin()));
    }
}

std::vector<std::pair<std::string_view, std::size_t>> Survey::values(std::size_t column) const {
    std::map<std::string_view, std::size_t> places;
    std::vector<std::pair<std::string_view, std::size_t>> all;
    for (const Cells& cells : rows_) {
        if (const std::string_view cell = unguarded(cell_at(cells, column)); !is_blank(cell)) {
            const auto [place, added] = places.try_emplace(cell, all.size());
            if (added) {
                all.emplace_back(cell, 0);
            }
            ++all[place->second].second;
        }
    }
    std::ranges::stable_sort(all, std::greater(),
                             &std::pair<std::string_view, std::size_t>::second);
    return all;
}

} // namespace kfactor::detail
