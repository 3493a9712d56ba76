#include "formats/crosstables/grid.hpp"

#include "formats/crosstables/aligned.hpp"
#include "formats/crosstables/chess_results.hpp"
#include "formats/lists/player_columns.hpp"
#include "formats/readers.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace kfactor::detail::crosstable {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t most_game_columns = 400;
/// Up to three cells for each game, and some for the player.
constexpr std::size_t widest_table = 3 * most_game_columns + 100;
constexpr std::size_t rows_sampled = 50;
constexpr int most_headers_tried = 20;

struct Layout : Grid {
    bool pasted = false;
    std::optional<AlignedColumns> aligned;
    bool numbered = true; ///< If not, an empty cell is put in front of the names.
    /// Two in a double round robin; three in Swiss-Manager's own lists.
    std::size_t game_width = 1;
    std::vector<Heading> headings; ///< For rebuilding a row that has lost its tabs.

    PlayerRow read(const Row& row) const {
        PlayerRow player{.line = row.line, .is_one_text = row.cells.size() == 1};
        if (aligned && row.cells.size() == 1) {
            player.cells = aligned->cut(row.cells[0]);
        } else {
            player.cells = chess_results::row_cells(row, pasted, headings);
            player.slid = row.cells.size() == 1 && player.cells.size() != header.size();
        }
        if (!numbered) {
            player.cells.emplace(player.cells.begin());
        }
        for (const std::size_t first : game_columns) {
            std::string& text = player.games.emplace_back();
            for (std::size_t column = first;
                 column < std::min(player.cells.size(), first + game_width); ++column) {
                text += (text.empty() ? "" : " ") + player.cells[column];
            }
            text = trim(text);
        }
        return player;
    }

    /// Menus, footers and repeated headers have no games in the games' columns.
    bool is_player(const PlayerRow& row) const {
        if (row.cells.size() < 3 || !(row.cells[0].empty() || is_digit(row.cells[0][0])) ||
            std::ranges::equal(row.cells, header)) {
            return false;
        }
        const bool has_text = std::ranges::any_of(row.cells, [](const std::string& cell) {
            return std::ranges::any_of(cell, is_letter) || !std::ranges::all_of(cell, is_ascii);
        });
        if (!has_text || !row.cells[0].empty()) {
            return has_text;
        }
        const auto games = std::ranges::count_if(row.games, [&](const std::string& cell) {
            return is_diagonal(cell) || split_cell(cell, order);
        });
        // Among the words of a line of prose, one may happen to read as a game.
        const auto filled = std::ssize(row.games) - std::ranges::count(row.games, "");
        return games > 0 && (!row.is_one_text || 2 * games > filled);
    }
};

/// The number in a heading such as "3.Rd", "Rd.3" or "3".
std::optional<int> heading_number(std::string_view heading) {
    std::string digits(heading.substr(0, 16));
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return heading.contains(digits) ? parse_digits(digits) : std::nullopt; // "0-1" is a result
}

/// The first run of columns numbered 1, 2, 3... from `from` on.
std::vector<std::size_t> numbered_run(const Texts& header, std::size_t from) {
    std::vector<std::size_t> run;
    for (std::size_t column = from; column < header.size(); ++column) {
        if (heading_number(header[column]) == static_cast<int>(run.size()) + 1) {
            run.push_back(column);
        } else if (!run.empty() && !header[column].empty()) {
            break;
        }
    }
    return run;
}

/// Whether the first two players have a mark or a hole where they would meet themselves.
bool shows_diagonal(std::span<const PlayerRow> rows) {
    const auto marked = [](const PlayerRow& row) { return is_diagonal(row.games[0]); };
    const auto meet = [](const PlayerRow& one, const PlayerRow& two) {
        const auto is_hole = [](std::string_view cell) { return cell.empty() || is_blank(cell); };
        const auto scored = [](const PlayerRow& row) {
            return std::ranges::any_of(row.games, [](const std::string& cell) {
                return parse_points(cell) || split_cell(cell, Order::round_robin);
            });
        };
        return is_hole(one.games[0]) && is_hole(two.games[1]) &&
               one.games[1].empty() == two.games[0].empty() && (scored(one) || scored(two));
    };
    return rows.size() > 1 && rows[0].games.size() > 1 &&
           (std::ranges::any_of(rows, marked) || meet(rows[0], rows[1]));
}

/// How many cells have the order's shape; 0 if none of them is a game.
std::size_t cells_in_order(std::span<const PlayerRow> rows, Order order) {
    std::size_t count = 0;
    bool any_game = order == Order::round_robin && shows_diagonal(rows);
    for (const PlayerRow& row : rows) {
        for (const std::string& cell : row.games) {
            const auto games = split_cell(cell, order);
            // "1 7" is no pair of results, though "2" alone may be a team's.
            const bool fits = games && (games->size() == 1 ||
                                        std::ranges::all_of(*games, [](const GameText& game) {
                                            return parse_points(game.result).value_or(0) <= 1;
                                        }));
            count += fits || (order == Order::round_robin && is_diagonal(cell)) ? 1 : 0;
            any_game =
                any_game || (fits && games->front().opponent > 0 &&
                             (!games->front().result.empty() || games->front().colour == "w"));
        }
    }
    return any_game ? count : 0;
}

bool heads_another_table(const Row& row, const Row& header) {
    return row.cells.size() != header.cells.size() && !numbered_run(row.cells, 1).empty() &&
           PlayerColumns(cells_of(row)).find(Topic::name);
}

/// Takes the order that reads most of the first rows' cells, if any does.
bool choose_order(const Document& document, Layout& layout) {
    const auto below = std::span(document.rows).subspan(layout.header_row + 1);
    std::vector<PlayerRow> sample;
    for (const Row& row : below.first(std::min(below.size(), rows_sampled))) {
        if (heads_another_table(row, document.rows[layout.header_row])) {
            break;
        }
        PlayerRow player = layout.read(row);
        if (player.cells.size() > layout.game_columns[0] && !is_filler(cells_of(row))) {
            sample.push_back(std::move(player));
        }
    }
    std::size_t most = 0;
    for (const Order order :
         {Order::round_robin, Order::result_first, Order::opponent_first, Order::colour_first}) {
        // "1w1" reads both ways, and is chess-results.com's.
        const std::size_t count = cells_in_order(sample, order);
        const bool wins_tie = order == Order::opponent_first && layout.order == Order::result_first;
        if (count > most || (count == most && wins_tie)) {
            most = count;
            layout.order = order;
        }
    }
    return most > 0;
}

/// The header's cells, as far as they show without the rows below.
Texts headings_in(const Row& row) {
    if (row.cells.size() != 1) {
        const Cells cells = cells_of(row);
        return {cells.begin(), cells.end()};
    }
    const std::string text = replace_all(row.cells[0].substr(0, longest_line), "|", " ");
    const Cells cells =
        text.find_first_of(",;") == std::string::npos ? spaced_headings(text) : Cells();
    return {cells.begin(), cells.end()};
}

/// Without a column of numbers, the names come first.
void allow_for_names_first(Layout& layout) {
    if (layout.game_columns[0] == 1 || player_heading_of(layout.header[0]).topic == Topic::name) {
        layout.numbered = false;
        layout.header.emplace(layout.header.begin());
        std::ranges::for_each(layout.game_columns, [](std::size_t& column) { ++column; });
    }
}

std::optional<Layout> under_numbered_headings(const Document& document, std::size_t index,
                                              Texts header) {
    Layout table{{.header_row = index, .header = std::move(header)}, document.pasted};
    if (const Row& row = document.rows[index]; row.cells.size() == 1) {
        table.aligned =
            AlignedColumns::find(row.cells[0], std::span(document.rows).subspan(index + 1));
        if (table.aligned) {
            table.header = table.aligned->cut(row.cells[0]);
        } else if (!document.pasted || row.cells[0].contains('|')) {
            return std::nullopt;
        }
    }
    if (document.pasted) {
        std::ranges::transform(table.header, std::back_inserter(table.headings), player_heading_of);
    }
    // Tie-breaks are numbered too.
    for (auto run = numbered_run(table.header, 1); !run.empty();
         run = numbered_run(table.header, run.back() + 1)) {
        Layout layout = table;
        layout.game_columns = run;
        layout.game_width = run.size() > 1 ? std::min<std::size_t>(run[1] - run[0], 3) : 1;
        if (table.header[0].empty() || document.rows[index].cells.size() > 1 || table.aligned) {
            allow_for_names_first(layout);
        }
        if (choose_order(document, layout)) {
            return layout;
        }
        if (run[0] > 30) {
            break;
        }
    }
    return std::nullopt;
}

/// A round robin whose columns are headed by names or initials shows only by its diagonal.
std::optional<Layout> along_diagonal(const Document& document, std::size_t index, Texts header) {
    const auto below = std::span(document.rows).subspan(index + 1);
    const auto marked = [&](std::size_t row, std::size_t column) {
        return row < below.size() && column < below[row].cells.size() &&
               is_diagonal(trim(below[row].cells[column]));
    };
    Layout layout{{.header_row = index, .header = std::move(header)}};
    for (std::size_t first = 1; first < layout.header.size() && layout.game_columns.empty();
         ++first) {
        for (std::size_t row = 0;
             first + row < layout.header.size() && marked(row, first + row) && marked(1, first + 1);
             ++row) {
            layout.game_columns.push_back(first + row);
        }
    }
    if (layout.game_columns.size() < 2) {
        return std::nullopt;
    }
    allow_for_names_first(layout);
    return layout;
}

std::optional<Layout> find_layout(const Document& document, std::size_t from) {
    int tried = 0;
    for (std::size_t index = from; index < std::min(document.rows.size(), from + deepest_header);
         ++index) {
        const Texts header = headings_in(document.rows[index]);
        // A row of data can hold a 1 too, but not after words alone.
        if (header.size() < 3 || std::ranges::any_of(header[0], is_digit)) {
            continue;
        }
        auto layout = !numbered_run(header, 1).empty() && tried++ < most_headers_tried
                          ? under_numbered_headings(document, index, header)
                          : std::nullopt;
        layout = layout ? layout : along_diagonal(document, index, header);
        if (layout) {
            return layout;
        }
    }
    return std::nullopt;
}

} // namespace

bool has_grid(const Document& document) {
    return find_layout(document, 0).has_value();
}

Result<std::optional<Grid>> find_grid(const Document& document, std::size_t from) {
    auto layout = find_layout(document, from);
    if (!layout) {
        return std::nullopt;
    }
    const Row& header = document.rows[layout->header_row];
    if (layout->game_columns.size() > most_game_columns || layout->header.size() > widest_table ||
        (header.cells.size() == 1 && header.cells[0].size() > longest_line)) {
        return fail_at(header.line,
                       fmt::format("The crosstable is too large: the limit is {} rounds or "
                                   "opponents, in {} columns or a line of {} characters.",
                                   most_game_columns, widest_table, longest_line),
                       "Give its games as a game log or as PGN.");
    }
    const Texts first_header = headings_in(document.rows[layout->header_row]);
    bool after_header = false;
    layout->end_row = layout->header_row + 1;
    for (std::size_t index = layout->end_row; index < document.rows.size(); ++index) {
        const Texts headings = headings_in(document.rows[index]);
        if (headings.size() > 2 &&
            std::ranges::equal(std::span(headings).first(2), std::span(first_header).first(2))) {
            after_header = true;
        } else if (PlayerRow row = layout->read(document.rows[index]); layout->is_player(row)) {
            // After a page break the numbers go on, and in another section they start again.
            if (std::exchange(after_header, false) && one_of(row.cells[0], {"", "1", "1."})) {
                break;
            }
            layout->rows.push_back(std::move(row));
            layout->end_row = index + 1;
        }
    }
    return static_cast<Grid&&>(*layout);
}

} // namespace kfactor::detail::crosstable
