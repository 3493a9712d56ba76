// A chess-results.com crosstable, Swiss or round robin. The games are found by the shape of their
// cells, so the page's language hardly matters.

#include "formats/crosstables/chess_results.hpp"
#include "formats/crosstables/crosstable_cells.hpp"
#include "formats/readers.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace crosstable {
namespace {

using TableRow = std::vector<std::string>;

struct Layout {
    std::size_t header_row = 0;
    Cells header;
    std::vector<std::size_t> games; ///< The first column of each round, or of each opponent.
    std::size_t game_width =
        1; ///< Two in a double round robin; three in Swiss-Manager's own lists.
    bool round_robin = false;
};

/// The number in a heading such as "3.Rd", "Rd.3" or "3".
std::optional<int> heading_number(std::string_view heading) {
    std::string digits(heading.substr(0, 16));
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return parse_digits(digits);
}

/// The first run of columns numbered 1, 2, 3... from `from` on.
std::vector<std::size_t> numbered_run(const Cells& header, std::size_t from) {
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

std::string game_cell(const TableRow& cells, const Layout& layout, std::size_t game) {
    std::string text;
    for (std::size_t column = layout.games[game];
         column < std::min(cells.size(), layout.games[game] + layout.game_width); ++column) {
        text += (layout.game_width == 2 && !text.empty() ? " " : "") + cells[column];
    }
    return text;
}

/// Whether the first rows below the header hold games in the layout's columns.
bool holds_games(const Document& document, Layout& layout) {
    const auto below = std::span(document.rows).subspan(layout.header_row + 1);
    for (const Row& row : below.first(std::min<std::size_t>(below.size(), 50))) {
        const TableRow cells = chess_results::row_cells(row, document.pasted, layout.header);
        for (std::size_t game = 0; game < layout.games.size(); ++game) {
            const auto entry = parse_round(game_cell(cells, layout, game));
            if (entry && entry->opponent > 0 &&
                (entry->result.status == Status::played || entry->colour == Colour::white)) {
                return true;
            }
        }
        if (layout.games.size() > 1 && layout.game_width < 3 &&
            is_diagonal(game_cell(cells, layout, 0))) {
            layout.round_robin = true;
            return true;
        }
    }
    return false;
}

std::optional<Layout> find_layout(const Document& document) {
    for (std::size_t index = 0; index < std::min(document.rows.size(), deepest_header); ++index) {
        Layout layout{index, chess_results::header_cells(document.rows[index], document.pasted)};
        layout.games = numbered_run(layout.header, 1);
        // A row of data can hold a 1 too, but not after words alone.
        const auto has_digit = [](std::string_view cell) {
            return std::ranges::any_of(cell, is_digit);
        };
        constexpr std::size_t widest_table = 400;
        if (layout.games.empty() || layout.header.size() > widest_table ||
            has_digit(layout.header[0])) {
            continue;
        }
        layout.game_width = layout.games.size() > 1
                                ? std::min<std::size_t>(layout.games[1] - layout.games[0], 3)
                                : 1;
        if (holds_games(document, layout)) {
            return layout;
        }
    }
    return std::nullopt;
}

struct PlayerRow {
    std::size_t line = 0;
    TableRow cells;
    bool spaced = false; ///< Its cells were rebuilt from words.
};

/// The rows of players. Menus, footers and repeated headers have no games in the games' columns.
std::vector<PlayerRow> player_rows(const Document& document, const Layout& layout) {
    std::vector<PlayerRow> rows;
    for (const Row& row : std::span(document.rows).subspan(layout.header_row + 1)) {
        TableRow cells = chess_results::row_cells(row, document.pasted, layout.header);
        if (cells.empty() || !(cells[0].empty() || is_digit(cells[0][0]))) {
            continue;
        }
        const bool has_text = std::ranges::any_of(cells, [](const std::string& cell) {
            return std::ranges::any_of(cell, is_letter) || !std::ranges::all_of(cell, is_ascii);
        });
        bool has_games = false;
        for (std::size_t game = 0; game < layout.games.size(); ++game) {
            const std::string cell = game_cell(cells, layout, game);
            has_games = has_games || (parse_round(cell) && cell.size() > 1) || is_diagonal(cell);
        }
        if (has_text && (has_games || !cells[0].empty()) && cells.size() > 2) {
            rows.push_back({row.line, std::move(cells), row.cells.size() == 1});
        }
    }
    return rows;
}

/// The column before the games whose cells fit best, for a heading in an unknown language.
std::optional<std::size_t> column_by_shape(const std::vector<PlayerRow>& rows, std::size_t end,
                                           bool (*fits)(std::string_view)) {
    for (std::size_t column = 1; column < end; ++column) {
        const auto fitting = std::ranges::count_if(rows, [&](const PlayerRow& row) {
            return column < row.cells.size() && fits(row.cells[column]);
        });
        if (2 * static_cast<std::size_t>(fitting) > rows.size()) {
            return column;
        }
    }
    return std::nullopt;
}

void read_games(const PlayerRow& row, const Layout& layout, ChartLine& line, Findings& findings) {
    for (std::size_t game = 0; game < layout.games.size(); ++game) {
        const std::string cell = game_cell(row.cells, layout, game);
        const int number = static_cast<int>(game) + 1;
        if (cell.empty() || (layout.round_robin && number == line.number && is_diagonal(cell))) {
            continue;
        }
        const auto meetings = layout.round_robin ? parse_meetings(cell) : std::nullopt;
        auto entry = layout.round_robin ? std::nullopt : parse_round(cell);
        if (meetings) {
            int meeting = 0;
            for (const OwnResult& result : *meetings) {
                line.entries.push_back({.round = ++meeting, .opponent = number, .result = result});
            }
        } else if (entry) {
            entry->round = number;
            line.entries.push_back(*entry);
        } else {
            findings.doubt(row.line, fmt::format("{} in the column {} is not a game.", quote(cell),
                                                 quote(layout.header[layout.games[game]])));
        }
    }
}

/// Opponents go by the first column. Where ranks are tied it is blank or repeats, and rows count.
int number_of(const PlayerRow& row, int previous) {
    const int stated =
        parse_digits(row.cells[0].substr(0, row.cells[0].find_first_of(".,"))).value_or(0);
    return std::max(stated, previous + 1);
}

/// The side that is not marked as white has black, if its opponent is.
void mark_black(std::vector<ChartLine>& lines) {
    const bool uses_w = std::ranges::any_of(lines, [](const ChartLine& line) {
        return std::ranges::count(line.entries, Colour::white, &ChartEntry::colour) > 0;
    });
    for (ChartLine& line : lines) {
        for (ChartEntry& entry : line.entries) {
            entry.colour =
                uses_w && entry.colour == Colour::unknown && entry.result.status == Status::played
                    ? Colour::black
                    : entry.colour;
        }
    }
}

Result<Tournament> read(const Document& document, const ReadOptions& /*options*/) {
    const Layout layout = *find_layout(document);
    Tournament tournament{
        chess_results::read_origin(std::span(document.rows).first(layout.header_row))};
    Origin& origin = tournament.origin;
    const std::vector<PlayerRow> rows = player_rows(document, layout);
    const auto keys = heading_keys(layout.header);
    const std::size_t games_start = layout.games.front();

    auto name = chess_results::find_name_column(keys);
    name = name ? name : column_by_shape(rows, games_start, [](std::string_view cell) {
        return cell.size() > 3 && !is_digit(cell[0]);
    });
    if (!name) {
        return fail_at(document.rows[layout.header_row].line,
                       "The crosstable has no column of names.", "Copy the whole table.");
    }
    auto rating = chess_results::find_rating_column(keys);
    if (!rating.index) {
        rating.index = column_by_shape(rows, games_start, [](std::string_view cell) {
            return cell == "0" || (cell.size() == 4 && all_digits(cell));
        });
        const std::string_view heading = cell_at(layout.header, rating.index.value_or(keys.size()));
        if (one_of(heading_key(heading), {"year", "born", "birth", "birthyear", "bday", "jahr",
                                          "geb", "geburtsjahr", "año", "id"})) {
            rating.index.reset();
        } else if (rating.index) {
            origin.notes.warn(
                fmt::format("The column {} is taken for the ratings.", quote(heading)));
        }
    }
    if (rating.national) {
        origin.notes.warn("The table has only national ratings, and those are used. FIDE will not "
                          "rate with them.");
    }

    // A table sorted anew in a spreadsheet still has its numbers, though out of order.
    std::map<std::string, int> uses;
    const bool all_numbered = std::ranges::all_of(rows, [&](const PlayerRow& row) {
        return all_digits(row.cells[0]) && ++uses[row.cells[0]] == 1;
    });
    std::vector<ChartLine> lines;
    int number = 0;
    for (const PlayerRow& row : rows) {
        const Cells cells(row.cells.begin(), row.cells.end());
        number = number_of(row, all_numbered ? 0 : number);
        // Without tabs, the empty cells of unplayed games vanish and the rest slide left.
        const bool has_own_column =
            layout.round_robin && std::cmp_less_equal(number, layout.games.size());
        if (has_own_column && (!is_diagonal(game_cell(row.cells, layout, number - 1)) ||
                               (row.spaced && cells.size() != keys.size()))) {
            return fail_at(row.line, "The cells of this row do not line up with the header.",
                           "Copy the table again with its tabs, or save the page as HTML.");
        }
        const auto rated = read_rating(cell_at(cells, rating.index.value_or(cells.size())));
        if (!rated) {
            origin.findings.damaged(row.line, rated.error().message);
            continue;
        }
        ChartLine& line = lines.emplace_back(row.line, number,
                                             chess_results::read_entrant(row.cells, keys, *name));
        line.entrant.player.rating = *rated;
        read_games(row, layout, line, origin.findings);
    }
    mark_black(lines);
    pair_up(std::move(lines), layout.round_robin ? Rounds::unknown : Rounds::known, tournament);
    return tournament;
}

} // namespace
} // namespace crosstable

Format crosstable_format() {
    return {
        .name = "a chess-results.com crosstable",
        .pasteable = true,
        .recognises =
            [](const Document& document) { return crosstable::find_layout(document).has_value(); },
        .read_tournament = crosstable::read};
}

} // namespace kfactor::detail
