// US Chess's text crosstable: a line of results for each player, and below it a line of ratings
// and colours.

#include "formats/cells.hpp"
#include "formats/crosstables/wall_chart.hpp"
#include "formats/readers.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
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

/// There a column stands for an opponent, not for a round.
bool is_round_robin(const Cells& columns) {
    return std::ranges::find(columns, "*") != columns.end();
}

Result<ChartLine> read_results(const Cells& columns, int offset) {
    ChartLine line{.number = offset + parse_digits(columns[0]).value_or(0) % numbers_a_section,
                   .entrant = {tidy_name(columns[1])}};
    for (std::size_t column = first_round; column < columns.size(); ++column) {
        const std::string_view cell = columns[column];
        if (cell.empty() || cell == "*") {
            continue;
        }
        const int number = static_cast<int>(column - first_round) + 1;
        const auto result = parse_uschess_result(cell[0]);
        const auto opponent = cell.size() == 1 ? 0 : parse_digits(trim(cell.substr(1)));
        if (!result || !opponent) {
            return fail(fmt::format("{} is not a result and an opponent.", quote(cell)), "");
        }
        if (is_round_robin(columns)) {
            line.entries.push_back(
                {1, result->status == Status::bye ? 0 : offset + number, Colour::unknown, *result});
        } else {
            line.entries.push_back({number,
                                    *opponent == 0 ? 0 : offset + *opponent % numbers_a_section,
                                    Colour::unknown, *result});
        }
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
    entrant.id = text.contains('/') ? player_id(text.substr(0, text.find('/'))) : entrant.id;
    KFACTOR_TRY(entrant.player.rating, read_rating(before[0]));
    entrant.player.games.reset();
    if (before.size() > 1) {
        KFACTOR_TRY(entrant.player.games, read_game_count(before[1]));
    }
    if (arrow != std::string_view::npos) {
        entrant.published_rating =
            read_rating(split(text.substr(arrow + 2), 'P')[0]).value_or(std::nullopt);
    }
    return {};
}

void read_colours(const Cells& columns, ChartLine& line) {
    for (ChartEntry& entry : line.entries) {
        entry.colour =
            read_colour(cell_at(columns, first_round + entry.round - 1)).value_or(Colour::unknown);
    }
}

/// "Event Date(s) 2026-03-14 thru 2026-03-15", where the page's summary was copied too.
void read_summary(std::string_view text, Origin& origin) {
    if (const std::size_t label = text.find("Date(s)");
        label != std::string_view::npos && !origin.start.known()) {
        const auto after = words(text.substr(label + 7));
        origin.start = DateReadings(cell_at(after, 0)).certain().value_or(Moment()).date;
    }
}

class Reader {
public:
    explicit Reader(std::optional<Speed> speed) : speed_(speed) {}

    void read(const Row& row) {
        const std::string text = text_of(row);
        const Cells columns = columns_of(text);
        if (is_header(text)) {
            offset_ = std::min(offset_ + numbers_a_section, 1000 * numbers_a_section);
        } else if (columns.size() <= first_round) {
            read_summary(text, tournament_.origin);
        } else if (all_digits(columns[0])) {
            end_player();
            rounds_ = is_round_robin(columns) ? Rounds::unknown : rounds_;
            auto line = read_results(columns, offset_);
            player_ =
                line ? std::optional(std::move(*line)) : give_up(row.line, line.error().message);
            line_ = row.line;
        } else if (player_ && columns[1].contains(':')) {
            read_rating_line(columns, row.line);
        }
    }

    Tournament finish() && {
        end_player();
        pair_up(std::move(lines_), rounds_, tournament_);
        return std::move(tournament_);
    }

private:
    /// A dual-rated event has a second such line, with the Quick ratings.
    void read_rating_line(const Cells& columns, std::size_t line) {
        Origin& origin = tournament_.origin;
        if (std::exchange(has_rating_, true)) {
            origin.dual_rated = true;
            if (speed_ != Speed::rapid) {
                return;
            }
        } else {
            origin.timing.named = columns[1].contains("Q:") ? Speed::rapid : Speed::standard;
            origin.timing.named = columns[1].contains("B:") ? Speed::blitz : origin.timing.named;
            if (rounds_ == Rounds::known) {
                read_colours(columns, *player_);
            }
        }
        if (const auto done = read_ratings(columns, *player_); !done) {
            player_ = give_up(line, done.error().message);
        }
    }

    void end_player() {
        if (player_ && has_rating_) {
            lines_.push_back(std::move(*player_));
            lines_.back().line = line_;
        } else if (player_) {
            give_up(line_, "The line with this player's rating is missing.");
        }
        player_.reset();
        has_rating_ = false;
    }

    std::optional<ChartLine> give_up(std::size_t line, std::string message) {
        tournament_.origin.findings.damaged(line, std::move(message));
        return std::nullopt;
    }

    std::optional<Speed> speed_;
    Tournament tournament_{{.system = "uschess"}};
    std::vector<ChartLine> lines_;
    Rounds rounds_ = Rounds::known;
    int offset_ = 0;
    std::optional<ChartLine> player_;
    std::size_t line_ = 0;
    bool has_rating_ = false;
};

Result<Tournament> read(const Document& document, const ReadOptions& options) {
    Reader reader(options.speed);
    for (const Row& row : document.rows) {
        reader.read(row);
    }
    return std::move(reader).finish();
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

} // namespace kfactor::detail
