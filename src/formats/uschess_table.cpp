// US Chess's text crosstable: a line of results for each player, and below it a line of ratings
// and colours.

#include "formats/cells.hpp"
#include "formats/dates.hpp"
#include "formats/readers.hpp"
#include "formats/values.hpp"
#include "formats/wall_chart.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor {
namespace uschess_table {
namespace {

constexpr std::size_t first_round = 3;

/// Keeps the numbers of a later section apart from the first's.
constexpr int numbers_a_section = 10'000;

Cells columns_of(std::string_view line) {
    Cells columns = split(line, '|');
    std::ranges::transform(columns, columns.begin(), trim);
    return columns;
}

bool is_header(std::string_view line) {
    const std::string key = heading_key(line);
    return line.contains('|') && key.starts_with("pairplayername");
}

Result<ChartLine> read_results(const Cells& columns, int offset) {
    ChartLine line{.number = offset + parse_digits(columns[0]).value_or(0) % numbers_a_section,
                   .entrant = {tidy_name(columns[1])}};
    for (std::size_t column = first_round; column < columns.size(); ++column) {
        const std::string_view cell = columns[column];
        if (cell.empty()) {
            continue;
        }
        const auto result = parse_uschess_result(cell[0]);
        const auto opponent = cell.size() == 1 ? 0 : parse_digits(trim(cell.substr(1)));
        if (!result || !opponent) {
            return fail(fmt::format("{} is not a result and an opponent.", quote(cell)), "");
        }
        line.entries.push_back({static_cast<int>(column - first_round) + 1,
                                *opponent == 0 ? 0 : offset + *opponent % numbers_a_section,
                                Colour::unknown, *result});
    }
    return line;
}

/// "12345678 / R: 1641P17->1657P24", where P17 is provisional after 17 games.
Result<void> read_ratings(const Cells& columns, ChartLine& line) {
    const std::string_view text = columns[1];
    const std::size_t start = text.find(':') + 1;
    const std::size_t arrow = text.find("->", start);
    const auto before = split(text.substr(start, arrow - start), 'P');
    Entrant& entrant = line.entrant;
    entrant.id = text.contains('/') ? player_id(text.substr(0, text.find('/'))) : "";
    KFACTOR_TRY(entrant.player.rating, read_rating(before[0]));
    if (before.size() > 1) {
        KFACTOR_TRY(entrant.player.games, read_game_count(before[1]));
    }
    if (arrow != std::string_view::npos) {
        entrant.published_rating =
            read_rating(split(text.substr(arrow + 2), 'P')[0]).value_or(std::nullopt);
    }
    for (ChartEntry& entry : line.entries) {
        entry.colour =
            read_colour(cell_at(columns, first_round + entry.round - 1)).value_or(Colour::unknown);
    }
    return {};
}

/// "Event Date(s) 2026-03-14 thru 2026-03-15", where the page's summary was copied too.
void read_summary(std::string_view text, Origin& origin) {
    if (const std::size_t label = text.find("Date(s)");
        label != std::string_view::npos && !origin.start.known()) {
        const auto after = words(text.substr(label + 7));
        origin.start = DateReadings(cell_at(after, 0)).certain().value_or(Moment()).date;
    }
}

Result<Tournament> read(const Document& document, const ReadOptions& /*options*/) {
    Tournament tournament{{.system = "uschess"}};
    Origin& origin = tournament.origin;
    std::vector<ChartLine> lines;
    std::optional<ChartLine> awaiting_ratings;
    const auto give_up = [&](std::size_t line, std::string message) {
        origin.findings.damaged(line, std::move(message));
        awaiting_ratings.reset();
    };
    int offset = 0;
    for (const Row& row : document.rows) {
        const std::string text = text_of(row);
        const Cells columns = columns_of(text);
        if (is_header(text)) {
            offset = std::min(offset + numbers_a_section, 1000 * numbers_a_section);
        } else if (columns.size() <= first_round) {
            read_summary(text, origin);
        } else if (all_digits(columns[0])) {
            if (awaiting_ratings) {
                give_up(awaiting_ratings->line, "The line with this player's rating is missing.");
            }
            if (auto line = read_results(columns, offset)) {
                awaiting_ratings = std::move(*line);
                awaiting_ratings->line = row.line;
            } else {
                give_up(row.line, line.error().message);
            }
        } else if (awaiting_ratings && columns[1].contains(':')) {
            if (const auto done = read_ratings(columns, *awaiting_ratings); !done) {
                give_up(row.line, done.error().message);
                continue;
            }
            origin.timing.named = columns[1].contains("Q:") ? Speed::rapid : Speed::standard;
            origin.timing.named = columns[1].contains("B:") ? Speed::blitz : origin.timing.named;
            lines.push_back(*std::exchange(awaiting_ratings, std::nullopt));
        } else if (columns[1].starts_with("Q:")) { // a second rating under the Regular one
            origin.dual_rated = true;
        }
    }
    if (awaiting_ratings) {
        give_up(awaiting_ratings->line, "The line with this player's rating is missing.");
    }
    pair_up(std::move(lines), Rounds::known, tournament);
    return tournament;
}

} // namespace
} // namespace uschess_table

Format uschess_table_format() {
    return {.name = "a US Chess crosstable",
            .pasteable = true,
            .recognises =
                [](const Document& document) {
                    return std::ranges::any_of(first_rows(document), [](const Row& row) {
                        return uschess_table::is_header(text_of(row));
                    });
                },
            .read_tournament = uschess_table::read};
}

} // namespace kfactor
