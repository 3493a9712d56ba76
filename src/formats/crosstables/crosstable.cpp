// A crosstable with one row a player, Swiss or round robin, as any pairing program prints it.

#include "formats/crosstables/chess_results.hpp"
#include "formats/crosstables/games.hpp"
#include "formats/crosstables/sections.hpp"
#include "formats/lists/player_columns.hpp"
#include "formats/readers.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace crosstable {
namespace {

constexpr std::size_t most_sections = 100;

struct Columns : PlayerColumns {
    using PlayerColumns::PlayerColumns;

    std::size_t name = 0;
    std::optional<std::size_t> points;
};

std::string_view text_at(const PlayerRow& row, std::optional<std::size_t> column) {
    return column && *column < row.cells.size() ? row.cells[*column] : std::string_view();
}

Result<Columns> find_columns(const Grid& grid, std::size_t header_line, Notes& notes) {
    Cells header(grid.header.begin(), grid.header.end());
    // With one column between the numbers and the games, even rows that have slid have names.
    if (grid.game_columns.front() == 2 && !PlayerColumns(header).find(Topic::name)) {
        header[1] = "name";
    }
    Columns columns(header);
    std::vector<Cells> rows;
    rows.reserve(grid.rows.size());
    for (const PlayerRow& row : grid.rows) {
        rows.emplace_back(row.cells.begin(), row.cells.end());
    }
    columns.complete_by_shape(rows, grid.game_columns.front());
    if (!columns.find(Topic::name)) {
        return fail_at(header_line, "The crosstable has no column of names.",
                       "Copy the whole table.");
    }
    columns.name = *columns.find(Topic::name);
    columns.doubt_rating(notes);
    columns.points = columns.find(Topic::score);
    // The Keizer system's score is no count of results.
    if (columns.points && !grid.rows.empty() &&
        parse_points(text_at(grid.rows.front(), columns.points)) >
            6.0 * static_cast<double>(grid.game_columns.size())) {
        columns.points.reset();
    }
    return columns;
}

std::string describe(const Grid& grid, const Columns& columns) {
    std::string text = "Columns: ";
    for (const auto& [column, role] : {std::pair{std::optional(columns.name), "name"},
                                       {columns.event_rating(), "rating"},
                                       {columns.points, "points"}}) {
        text += column ? fmt::format("{} as {}, ", quote(grid.header[*column]), role) : "";
    }
    return text + fmt::format("{} to {} as {}.", quote(grid.header[grid.game_columns.front()]),
                              quote(grid.header[grid.game_columns.back()]),
                              grid.order == Order::round_robin ? "opponents" : "rounds");
}

/// Returns the lines of those whose rating can be read.
std::vector<ChartLine> with_ratings(std::vector<ChartLine> lines, const Grid& grid,
                                    const Columns& columns, Origin& origin) {
    const auto column = columns.event_rating();
    constexpr std::string_view other_marks = "NERB";
    const auto has_mark = [&](char mark) {
        return std::ranges::any_of(grid.rows, [&](const PlayerRow& row) {
            return rating_and_mark(text_at(row, column)).second == mark;
        });
    };
    const bool has_fide = has_mark('F');
    if (columns.event_rating_is(Topic::national_rating) ||
        (!has_fide && std::ranges::any_of(other_marks, has_mark))) {
        origin.notes.warn("The table has only national ratings, and those are used. FIDE will not "
                          "rate with them.");
    }
    std::vector<ChartLine> sound;
    std::vector<std::string> national;
    std::vector<std::string> starred;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Entrant& entrant = lines[index].entrant;
        const auto [text, mark] = rating_and_mark(text_at(grid.rows[index], column));
        if (has_fide && other_marks.contains(mark)) {
            national.push_back(entrant.name);
        } else if (const auto read = read_player_rating(text, entrant.player); !read) {
            origin.findings.damaged(lines[index].line, read.error().message);
            continue;
        } else if (mark == '*' && entrant.player.rating) {
            starred.push_back(entrant.name);
        }
        sound.push_back(std::move(lines[index]));
    }
    if (!national.empty()) {
        origin.notes.add(fmt::format(
            "A rating marked N, E, R or B is not FIDE's, so these count as unrated: {}.",
            some_names(national)));
    }
    if (!starred.empty()) {
        origin.notes.warn(fmt::format("A starred rating may be an estimate, but is used: {}.",
                                      some_names(starred)));
    }
    return sound;
}

/// Each row's rank, or 0. In a table that is sorted by rank, a blank one is shared with the last.
std::vector<int> places_in(const Grid& grid, const Columns& columns) {
    // "Rank" is a grade only in Go.
    const auto rank = std::ranges::find(grid.header, "rank", heading_key);
    const auto column = rank != grid.header.end()
                            ? static_cast<std::size_t>(rank - grid.header.begin())
                            : columns.find(Topic::place);
    std::vector<int> places;
    for (const PlayerRow& row : grid.rows) {
        const std::string_view cell = text_at(row, column);
        places.push_back(
            parse_digits(cell.substr(0, cell.find_first_not_of("0123456789"))).value_or(0));
    }
    std::vector<int> shared = places;
    for (std::size_t index = 1; index < shared.size(); ++index) {
        shared[index] = shared[index] == 0 ? shared[index - 1] : shared[index];
    }
    return std::ranges::is_sorted(shared) ? shared : places;
}

Result<Tournament> read_section(const Document& document, const Grid& grid, Origin page) {
    Tournament tournament{std::move(page)};
    Origin& origin = tournament.origin;
    KFACTOR_TRY(const Columns columns,
                find_columns(grid, document.rows[grid.header_row].line, origin.notes));
    origin.notes.tell_maker(describe(grid, columns));
    if (const auto rating = columns.event_rating(); rating && !origin.timing.known()) {
        origin.timing.named = speed_named_in(grid.header[*rating]); // Papi's "Rapide"
    }
    KFACTOR_TRY(std::vector<ChartLine> lines, read_lines(grid, columns.name, origin));
    const std::vector<int> places = places_in(grid, columns);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Entrant& entrant = lines[index].entrant;
        entrant =
            columns.entrant(Cells(grid.rows[index].cells.begin(), grid.rows[index].cells.end()));
        entrant.place = places[index];
        entrant.points = parse_points(text_at(grid.rows[index], columns.points));
    }
    if (columns.points) {
        KFACTOR_CHECK(check_points(grid, lines, *columns.points, origin.findings));
    }
    pair_up(with_ratings(std::move(lines), grid, columns, origin),
            grid.order == Order::round_robin ? Rounds::unknown : Rounds::known, tournament);
    return tournament;
}

/// The last line of text among the rows.
std::string caption_in(std::span<const Row> rows) {
    std::string caption;
    for (const Row& row : rows) {
        caption = is_filler(cells_of(row)) ? caption : text_of(row);
    }
    return caption;
}

Result<Tournament> read(const Document& document, const ReadOptions& options) {
    const std::span<const Row> rows = document.rows;
    std::vector<Tournament> sections;
    std::vector<std::string> captions;
    KFACTOR_TRY(auto grid, find_grid(document, 0));
    const Origin page =
        chess_results::read_origin(rows.first(grid->header_row), options.date_order);
    for (std::size_t from = 0; grid;) {
        if (sections.size() == most_sections) {
            return fail_at(rows[grid->header_row].line,
                           "The page is past the limit of 100 sections.", "Split it.");
        }
        KFACTOR_TRY(sections.emplace_back(), read_section(document, *grid, page));
        captions.push_back(caption_in(rows.subspan(from, grid->header_row - from)));
        from = grid->end_row;
        KFACTOR_TRY(grid, find_grid(document, from));
    }
    for (std::size_t index = 0; index < sections.size() && sections.size() > 1; ++index) {
        sections[index].origin.title = captions[index];
    }
    return choose_section(std::move(sections), options);
}

} // namespace
} // namespace crosstable

Format crosstable_format() {
    return {.name = "a crosstable",
            .pasteable = true,
            .recognises = crosstable::has_grid,
            .read_tournament = crosstable::read};
}

} // namespace kfactor::detail
