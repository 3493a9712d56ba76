#include "formats/tables/own_log.hpp"

#include "formats/game_facts.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/row_details.hpp"
#include "formats/tables/unread_results.hpp"
#include "formats/tables/words.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/rounds.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace own_log {
namespace {

std::string_view result_cell(const Reading& reading, RowCells cells) {
    return unguarded(cell_at(cells, reading.outcomes[0].column));
}

/// Whether the results are US Chess's letters. An X alone is a draw in much of Europe.
bool has_uschess_letters(std::span<const Row* const> rows, const Reading& reading) {
    std::set<std::string> words;
    for (const Row* row : rows) {
        const Cells cells = cells_of(*row);
        words.insert(
            {lower(result_cell(reading, cells)), lower(reading.game.in(cells, Topic::system))});
    }
    const auto has = [&](std::initializer_list<const char*> any) {
        return std::ranges::any_of(any, [&](const char* word) { return words.contains(word); });
    };
    return has({"uschess", "uscf"}) || (has({"w", "l"}) && has({"d", "f", "h", "u"}));
}

/// "1-0" can be read too, where the colour is known.
Result<OwnResult> read_result(const Outcome& outcome, std::string_view text, Colour colour,
                              bool letters) {
    if (const auto word = meaning_of_word(outcome, text)) {
        return OwnResult{word->white, word->status};
    }
    // One letter that the user explains puts the others in doubt.
    if (is_abbreviation(text) &&
        std::ranges::any_of(outcome.words, is_abbreviation, &ResultWord::key)) {
        return fail(fmt::format("{} is not among the words that are given.", quote(text)), "");
    }
    if (letters && one_of(lower(text), {"x", "f", "b", "h", "u"})) {
        return *parse_uschess_result(text[0]);
    }
    auto own = read_own_result(text.empty() ? "?" : text);
    if (!own && colour != Colour::unknown && is_board_notation(text)) {
        const PairResult pair = *parse_pair_result(text);
        return OwnResult{colour == Colour::white ? pair.white : pair.black, pair.status};
    }
    return !own && is_tie_word(text) ? OwnResult{Score::draw} : own;
}

/// Fills in what a game can do without. A cell that cannot be read is lost, with a doubt.
void read_optional_cells(const Row& row, const Reading& reading, const DateColumn& dates,
                         Game& game, Findings& findings) {
    const Cells cells = cells_of(row);
    const auto lose = [&](const std::string& complaint) {
        findings.doubt(row.line, complaint, "The game is rated without it.");
    };
    const auto fill = [&](auto& target, std::string_view text, auto read) {
        if (!is_blank(text)) {
            const auto value = read(text);
            value ? void(target = *value) : lose(value.error().message);
        }
    };
    fill(game.shown.rating, reading.sides[0].in(cells, Topic::rating),
         [](std::string_view text) -> Result<std::optional<double>> {
             Player player;
             KFACTOR_CHECK(read_player_rating(text, player));
             return player.rating;
         });
    fill(game.colour, reading.game.in(cells, Topic::colour), read_colour);
    fill(game.shown.k, reading.game.in(cells, Topic::k), read_k);
    fill(game.against.rd, reading.sides[1].in(cells, Topic::rd), read_deviation);
    fill(game.against.profile.title, reading.sides[1].in(cells, Topic::title), read_title);
    fill(game.against.profile.federation, reading.sides[1].in(cells, Topic::federation),
         read_federation);
    game.timing = read_time_control(reading.game.in(cells, Topic::speed));
    game.shown.change = parse_number(reading.sides[0].in(cells, Topic::change));
    const auto tag = [&](Topic topic) {
        const std::string_view text = reading.game.in(cells, topic);
        return is_blank(text) ? "" : text;
    };
    const GameRecord tags{.variant = tag(Topic::variant),
                          .opening_name = tag(Topic::opening),
                          .eco = tag(Topic::opening)};
    game.variant = variant_of(tags);
    game.set_position = from_set_position(tags);
    game.opening = opening_family(tags);

    if (const auto when = dates.read(DateReadings(reading.game.in(cells, Topic::date)))) {
        game.when = *when;
    } else {
        lose(dates.complaint(reading.game.in(cells, Topic::date)));
    }
    if (const auto end = dates.read(DateReadings(reading.game.in(cells, Topic::last_day))); !end) {
        lose(dates.complaint(reading.game.in(cells, Topic::last_day)));
    } else if (end->date.known() && end->date < game.when.date) {
        lose("The event's last day is before the game.");
    } else {
        game.event.end = end->date;
    }
    const DateReadings list(reading.game.in(cells, Topic::period));
    const auto period = list.certain() ? list.certain() : dates.read(list);
    if (!period || (period->date.known() && period->date.month == 0)) {
        lose(fmt::format("{} is not a month such as 2026-10.",
                         quote(reading.game.in(cells, Topic::period))));
    } else if (period->date.known()) {
        game.event.period = months_after(period->date, 0);
    }
}

struct RowsOfPlayer {
    std::string name;
    std::vector<const Row*> rows;
};

/// One, without a name, if the log names nobody. If it names just one, all rows are that one's.
std::vector<RowsOfPlayer> by_player(std::vector<const Row*> rows, const Reading& reading,
                                    Findings& findings) {
    std::map<std::u32string, std::size_t> places;
    std::vector<RowsOfPlayer> players;
    std::vector<std::size_t> nameless;
    for (const Row* row : rows) {
        const std::string_view name = reading.sides[0].in(cells_of(*row), Topic::name);
        if (std::u32string key = name_key(name); key.empty()) {
            nameless.push_back(row->line);
        } else {
            const auto [place, added] = places.try_emplace(std::move(key), players.size());
            (added ? players.emplace_back(tidy_name(name)) : players[place->second])
                .rows.push_back(row);
        }
    }
    if (players.size() < 2) {
        return {{players.empty() ? "" : players[0].name, std::move(rows)}};
    }
    for (const std::size_t line : nameless) {
        findings.damaged(line, "The row does not say whose game it is.");
    }
    return players;
}

Result<std::size_t> choose_player(std::span<const RowsOfPlayer> players,
                                  const ReadOptions& options) {
    std::vector<std::string> names;
    std::ranges::transform(players, std::back_inserter(names), &RowsOfPlayer::name);
    if (!options.player.empty() && !names[0].empty()) {
        return choose_name(names, options.player, "player", "player");
    }
    if (names.size() > 1 && !options.everybody) {
        return std::unexpected(whose_games(names));
    }
    return 0;
}

/// Collects what the rows say of their events.
class EventList {
public:
    void enter(const Reading& reading, const Row& row, Game& game, PlayerRecord& record) {
        const Cells cells = cells_of(row);
        LoggedEvent event{row.line,
                          std::string(reading.game.in(cells, Topic::event_id)),
                          lower(reading.game.in(cells, Topic::system)),
                          std::string(reading.sides[0].in(cells, Topic::rating)),
                          std::string(reading.game.in(cells, Topic::birth_year)),
                          std::string(reading.game.in(cells, Topic::settings))};
        if (event.id.empty() && event.system.empty() && event.birth_year.empty() &&
            event.settings.empty()) {
            return;
        }
        const auto [entry, added] =
            known_.try_emplace(std::array{event.id, event.system, event.birth_year, event.settings},
                               record.events.size(), game.when);
        const auto [index, start] = entry->second;
        game.event.logged = index + 1;
        // Events from before logs named a system are told apart as they were then, by name and
        // date.
        game.event.number =
            event.id.empty() || event.system.empty() ? 0 : static_cast<int>(index) + 1;
        if (added) {
            record.events.push_back(std::move(event));
        } else if (event.rating != record.events[index].rating || game.when != start) {
            record.events[index].one_start = false;
        }
    }

private:
    std::map<std::array<std::string, 4>, std::pair<std::size_t, Moment>> known_;
};

Result<void> read_rows(std::span<const Row* const> rows, const Reading& reading,
                       const DateColumn& dates, const NamedValues& words, PlayerRecord& record) {
    Findings& findings = record.origin.findings;
    UnreadResults unread_results;
    EventList events;
    const bool letters = has_uschess_letters(rows, reading);
    for (const Row* row : rows) {
        const Cells cells = cells_of(*row);
        if (result_cell(reading, cells).empty() &&
            reading.sides[1].in(cells, Topic::rating).empty() &&
            reading.sides[1].in(cells, Topic::name).empty()) {
            if (cells[0].find_first_of(";\t|") != std::string_view::npos) {
                findings.damaged(row->line, "The row is not divided as the others are.");
                continue;
            }
            findings.leave_out("other row");
            continue;
        }
        if (auto excess = reading.headings.empty() ? std::nullopt
                                                   : excess_cells(cells, reading.headings.size())) {
            findings.damaged(row->line, std::move(*excess));
            continue;
        }
        Game game{.round = std::string(reading.game.in(cells, Topic::round)),
                  .against = {.name = tidy_name(reading.sides[1].in(cells, Topic::name))},
                  .event = {.name = tidy_name(reading.game.in(cells, Topic::event))}};
        const std::string_view text = result_cell(reading, cells);
        const auto result =
            read_result(reading.outcomes[0], text, own_colour(reading, cells), letters);
        const auto opponent = read_opponent(reading.sides[1].in(cells, Topic::rating), game);
        if (!result) {
            unread_results.unreadable(row->line, text, result.error().message);
        }
        if (!result || !opponent) {
            findings.damaged(row->line, result ? opponent.error().message : result.error().message);
            continue;
        }
        game.score = result->score;
        game.status = result->status;
        if (game.status == Status::played) {
            unread_results.read(game.score);
        }
        read_optional_cells(*row, reading, dates, game, findings);
        events.enter(reading, *row, game, record);
        game.when.round = round_rank(game.round); // rounds do not part an event's one start
        record.games.push_back(std::move(game));
        record.tags.push_back({std::string(reading.game.in(cells, Topic::link)),
                               says_rated(reading.game.in(cells, Topic::rated))});
        record.unrated |=
            one_of(lower(reading.sides[0].in(cells, Topic::rating)), {"unrated", "0"});
    }
    return unread_results.check(reading.outcomes[0], words);
}

} // namespace
} // namespace own_log

Result<PlayerRecord> read_own_log(const Table& table, const Reading& reading) {
    const ReadOptions& options = table.options();
    const auto is_game = [&](const Cells& cells) {
        return read_own_result(own_log::result_cell(reading, cells)) &&
               read_rating(reading.sides[1].in(cells, Topic::rating));
    };
    PlayerRecord record{.is_log = true};
    Findings& findings = record.origin.findings;
    findings.leave_out(filtered_out, table.filtered_out);
    for (const Row& row : table.above) {
        if (is_game(cells_of(row))) {
            findings.damaged(row.line, std::string(above_the_header));
        }
    }
    std::vector<const Row*> rows;
    DateColumn dates(options.date_order);
    for (const Row& row : table.rows) {
        const Cells cells = cells_of(row);
        // Joined files repeat their header.
        if (lower(cells[0]) == "total" || row.cells == table.header.cells ||
            (!is_game(cells) && makes_a_game(cells))) {
            continue;
        }
        rows.push_back(&row);
        for (const Topic topic : {Topic::date, Topic::last_day}) {
            const std::string_view text = reading.game.in(cells, topic);
            dates.observe(DateReadings(text), text, row.line);
        }
    }
    if (dates.ambiguous()) {
        return dates.doubt();
    }

    const auto players = own_log::by_player(std::move(rows), reading, findings);
    KFACTOR_TRY(const std::size_t chosen, own_log::choose_player(players, options));
    if (!options.player.empty() && !reading.sides[0].has(Topic::name)) {
        record.origin.notes.warn_maker(
            "No column says whose games these are, so all are rated, whatever " KFACTOR_OPTION(
                "player") " says.");
    }
    std::size_t all_rows = 0;
    for (const own_log::RowsOfPlayer& player : players) {
        all_rows += player.rows.size();
    }
    const auto record_of = [&](const own_log::RowsOfPlayer& player) -> Result<PlayerRecord> {
        PlayerRecord own = record;
        own.name = player.name;
        own.origin.findings.leave_out("other player", all_rows - player.rows.size());
        KFACTOR_CHECK(own_log::read_rows(player.rows, reading, dates, options.words, own));
        return own;
    };
    KFACTOR_TRY(PlayerRecord first, record_of(players[chosen]));
    for (std::size_t other = 1; options.everybody && other < players.size(); ++other) {
        KFACTOR_TRY(first.others.emplace_back(), record_of(players[other]));
    }
    return first;
}

} // namespace kfactor::detail
