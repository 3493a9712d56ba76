// US Chess's text crosstable: a line of results for each player, and below it a line of ratings
// and colours.

#include "formats/cells.hpp"
#include "formats/crosstables/sections.hpp"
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

Result<ChartLine> read_results(const Cells& columns) {
    ChartLine line{.number = parse_digits(columns[0]).value_or(0),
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
                {1, result->status == Status::bye ? 0 : number, Colour::unknown, *result});
        } else {
            line.entries.push_back({number, *opponent, Colour::unknown, *result});
        }
    }
    return line;
}

/// "12345678 / R: 1641P17->1657P24", where P17 is provisional after 17 games.
Result<void> read_ratings(const Cells& columns, ChartLine& line) {
    const std::string_view text = columns[1];
    const std::size_t start = text.find(':') + 1;
    const std::size_t arrow = text.find("->", start);
    Entrant& entrant = line.entrant;
    entrant.id = text.contains('/') ? player_id(text.substr(0, text.find('/'))) : entrant.id;
    entrant.player.games.reset();
    KFACTOR_CHECK(read_player_rating(text.substr(start, arrow - start), entrant.player));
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

/// "Section 1 - OPEN" and "Date(s) 2026-03-14 thru 2026-03-15", where the summary was copied too.
void read_summary(std::string_view text, Origin& origin) {
    const auto parts = words(text);
    if (const std::size_t label = text.find("Date(s)"); label != std::string_view::npos) {
        const auto after = words(text.substr(label + 7));
        origin.start =
            DateReadings(cell_at(after, 0)).certain().value_or(Moment{origin.start}).date;
    } else if (parts.size() > 1 && one_of(parts[0], {"Section", "Section:", "SECTION"}) &&
               (parts[0].ends_with(':') || is_digit(parts[1][0]))) {
        origin.title = text;
    }
}

class Reader {
public:
    explicit Reader(std::optional<Speed> speed) : speed_(speed) {}

    void read(const Row& row) {
        const std::string text = text_of(row);
        const Cells columns = columns_of(text);
        if (is_header(text)) {
            after_header_ = true;
        } else if (columns.size() <= first_round) {
            read_summary(text, summary_);
        } else if (all_digits(columns[0])) {
            end_player();
            // After a page break the numbers go on, and in another section they start again.
            if (std::exchange(after_header_, false) && (columns[0] == "1" || lines_.empty())) {
                end_section();
                tournament_ = {summary_};
                summary_.title.clear();
            }
            rounds_ = is_round_robin(columns) ? Rounds::unknown : rounds_;
            auto line = read_results(columns);
            player_ =
                line ? std::optional(std::move(*line)) : give_up(row.line, line.error().message);
            line_ = row.line;
        } else if (player_ && columns[1].contains(':')) {
            read_rating_line(columns, row.line);
        }
    }

    std::vector<Tournament> finish() && {
        end_player();
        end_section();
        sections_.resize(std::max<std::size_t>(sections_.size(), 1));
        return std::move(sections_);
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

    void end_section() {
        if (!lines_.empty() || tournament_.origin.findings.problem_count() > 0) {
            pair_up(std::exchange(lines_, {}), std::exchange(rounds_, Rounds::known), tournament_);
            sections_.push_back(std::exchange(tournament_, {}));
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
    Origin summary_{.system = "uschess"}; ///< For the next section.
    std::vector<Tournament> sections_;
    Tournament tournament_{summary_};
    std::vector<ChartLine> lines_;
    Rounds rounds_ = Rounds::known;
    bool after_header_ = false;
    std::optional<ChartLine> player_;
    std::size_t line_ = 0;
    bool has_rating_ = false;
};

Result<Tournament> read(const Document& document, const ReadOptions& options) {
    Reader reader(options.speed);
    for (const Row& row : document.rows) {
        reader.read(row);
    }
    return choose_section(std::move(reader).finish(), options);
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
