// A player's own log: a row for each game, with the opponent's rating and the result.

#include "formats/logs/log_row.hpp"
#include "formats/logs/own_export.hpp"
#include "formats/logs/own_layout.hpp"
#include "formats/logs/sample.hpp"
#include "formats/logs/unread_results.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace own_log {
namespace {

std::string column_note(const Sample& sample, const Layout& layout) {
    ColumnNote note(sample);
    for (const auto& [role, column] : exported_columns) {
        note.add(role, layout.*column);
    }
    note.add("player", layout.player);
    return note.text();
}

/// Whether the results are US Chess's letters. An X alone is a draw in much of Europe.
bool has_uschess_letters(std::span<const Row* const> rows, const Layout& layout) {
    std::set<std::string> words;
    for (const Row* row : rows) {
        const Cells cells = cells_of(*row);
        words.insert({lower(under(cells, layout.result)), lower(under(cells, layout.system))});
    }
    const auto has = [&](std::initializer_list<const char*> any) {
        return std::ranges::any_of(any, [&](const char* word) { return words.contains(word); });
    };
    return has({"uschess", "uscf"}) || (has({"w", "l"}) && has({"d", "f", "h", "u"}));
}

/// "1-0" can be read too, where the colour is known.
Result<OwnResult> read_result(std::string_view text, Colour colour, bool letters) {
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
void read_optional_cells(const Row& row, const Layout& layout, const DateColumn& dates, Game& game,
                         Findings& findings) {
    const Cells cells = cells_of(row);
    const auto lose = [&](const std::string& complaint) {
        findings.doubt(row.line, complaint, "The game is rated without it.");
    };
    const auto fill = [&](auto& target, Column column, auto read) {
        if (const std::string_view text = under(cells, column); !is_blank(text)) {
            const auto value = read(text);
            value ? void(target = *value) : lose(value.error().message);
        }
    };
    fill(game.shown.rating, layout.rating,
         [](std::string_view text) -> Result<std::optional<double>> {
             Player player;
             KFACTOR_CHECK(read_player_rating(text, player));
             return player.rating;
         });
    fill(game.colour, layout.colour, read_colour);
    fill(game.shown.k, layout.k, read_k);
    fill(game.against.rd, layout.opponent_rd, read_deviation);
    fill(game.against.profile.title, layout.opponent_title, read_title);
    fill(game.against.profile.federation, layout.opponent_federation, read_federation);
    game.timing = read_time_control(under(cells, layout.speed));

    if (const auto when = dates.read(DateReadings(under(cells, layout.date)))) {
        game.when = *when;
    } else {
        lose(dates.complaint(under(cells, layout.date)));
    }
    if (const auto end = dates.read(DateReadings(under(cells, layout.last_day))); !end) {
        lose(dates.complaint(under(cells, layout.last_day)));
    } else if (end->date.known() && end->date < game.when.date) {
        lose("The event's last day is before the game.");
    } else {
        game.event.end = end->date;
    }
    const DateReadings list(under(cells, layout.period));
    const auto period = list.certain() ? list.certain() : dates.read(list);
    if (!period || (period->date.known() && period->date.month == 0)) {
        lose(fmt::format("{} is not a month such as 2026-10.", quote(under(cells, layout.period))));
    } else if (period->date.known()) {
        game.event.period = months_after(period->date, 0);
    }
}

/// The key of the one player whose rows are read; empty if the log names none.
Result<std::u32string> choose_player(const Sample& sample, const Layout& layout,
                                     std::string_view wanted, PlayerRecord& record) {
    std::set<std::u32string> keys{U""};
    std::vector<std::string> names;
    for (const Cells& cells : sample.rows) {
        if (keys.insert(name_key(under(cells, layout.player))).second) {
            names.push_back(tidy_name(under(cells, layout.player)));
        }
    }
    if (names.size() > 1 && wanted.empty()) {
        return std::unexpected(whose_games(names));
    }
    if (!names.empty()) {
        KFACTOR_TRY(const std::size_t chosen, wanted.empty()
                                                  ? Result<std::size_t>(0)
                                                  : choose_name(names, wanted, "player", "player"));
        record.name = names[chosen];
    }
    return names.size() > 1 ? name_key(record.name) : U"";
}

/// Rounds order a day's games unless they start again within it, for a second event. Where events
/// have ids, the rows stand in playing order, even if a later event comes first.
void order_within_days(std::vector<Game>& games) {
    std::map<Date, std::pair<std::string_view, int>> events;
    const bool by_rounds = std::ranges::all_of(games, [&](const Game& game) {
        const std::pair<std::string_view, int> event{game.event.name, game.event.number};
        return game.when.date.known() && round_number(game.round) > 0 &&
               events.try_emplace(game.when.date, event).first->second == event;
    });
    int row = 0;
    for (Game& game : games) {
        ++row;
        if (by_rounds) {
            game.when.round = round_number(game.round);
        } else if (game.event.number > 0 && game.when.date.known()) {
            game.when.round = row;
        }
    }
}

/// Collects what the rows say of their events.
class EventList {
public:
    explicit EventList(const Layout& layout) : layout_(layout) {}

    void enter(const Row& row, Game& game, PlayerRecord& record) {
        const Cells cells = cells_of(row);
        const auto text = [&](Column column) { return std::string(under(cells, column)); };
        LoggedEvent event{row.line,
                          text(layout_.event_id),
                          lower(text(layout_.system)),
                          text(layout_.rating),
                          text(layout_.birth_year),
                          text(layout_.settings)};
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
    Layout layout_;
    std::map<std::array<std::string, 4>, std::pair<std::size_t, Moment>> known_;
};

Result<void> read_rows(std::span<const Row* const> rows, const Layout& layout,
                       const DateColumn& dates, PlayerRecord& record) {
    Findings& findings = record.origin.findings;
    UnreadResults unread_results;
    EventList events(layout);
    const bool letters = has_uschess_letters(rows, layout);
    for (const Row* row : rows) {
        const Cells cells = cells_of(*row);
        if (std::ranges::all_of(std::array{layout.result, layout.opponent_rating, layout.opponent},
                                [&](Column column) { return under(cells, column).empty(); })) {
            findings.leave_out("other row");
            continue;
        }
        if (auto excess = excess_cells(cells, layout.width)) {
            findings.damaged(row->line, std::move(*excess));
            continue;
        }
        Game game{.round = std::string(under(cells, layout.round)),
                  .against = {.name = tidy_name(under(cells, layout.opponent))},
                  .event = {.name = tidy_name(under(cells, layout.event))}};
        const std::string_view text = under(cells, layout.result);
        const auto result = read_result(
            text, read_colour(under(cells, layout.colour)).value_or(Colour::unknown), letters);
        const auto opponent = read_opponent(under(cells, layout.opponent_rating), game);
        if (!result) {
            unread_results.unreadable(row->line, quote(text), result.error(),
                                      became_time_or_date(text));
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
        read_optional_cells(*row, layout, dates, game, findings);
        events.enter(*row, game, record);
        record.games.push_back(std::move(game));
        record.unrated |= one_of(lower(under(cells, layout.rating)), {"unrated", "0"});
    }
    order_within_days(record.games);
    return unread_results.check();
}

Result<PlayerRecord> read(const Document& document, const ReadOptions& options) {
    Layout layout = *find_layout(document);
    PlayerRecord record;
    Sample sample{cells_of(document.rows[layout.row])};
    std::vector<const Row*> rows;
    for (const Row& row : document.rows) {
        Cells cells = cells_of(row);
        const auto is_game = [&] {
            return read_own_result(under(cells, layout.result)) &&
                   read_rating(under(cells, layout.opponent_rating));
        };
        if (&row < &document.rows[layout.row] && is_game()) {
            record.origin.findings.damaged(row.line, std::string(above_the_header));
        }
        // Joined files repeat their header.
        if (&row > &document.rows[layout.row] && !is_filler(cells) && lower(cells[0]) != "total" &&
            (is_game() || !layout_of(cells))) {
            sample.rows.push_back(std::move(cells));
            rows.push_back(&row);
        }
    }
    KFACTOR_TRY(layout.date, choose_date_column(sample, Headings(sample.header)));
    if (!is_export(document)) {
        record.origin.notes.add(column_note(sample, layout));
    }

    DateColumn dates(options.date_order);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (const Column column : {layout.date, layout.last_day}) {
            const std::string_view text = under(sample.rows[index], column);
            dates.observe(DateReadings(text), text, rows[index]->line);
        }
    }
    if (dates.ambiguous()) {
        return dates.doubt();
    }

    KFACTOR_TRY(const std::u32string player, choose_player(sample, layout, options.player, record));
    std::erase_if(rows, [&](const Row* row) {
        const std::u32string name = name_key(under(cells_of(*row), layout.player));
        if (!player.empty() && name.empty()) {
            record.origin.findings.damaged(row->line, "The row does not say whose game it is.");
        } else if (!player.empty() && name != player) {
            record.origin.findings.leave_out("other player");
        }
        return !player.empty() && name != player;
    });
    KFACTOR_CHECK(read_rows(rows, layout, dates, record));
    return record;
}

} // namespace
} // namespace own_log

Format own_log_format() {
    return {.name = "a player's log with the columns date, opponent_rating and result",
            .recognises =
                [](const Document& document) { return own_log::find_layout(document).has_value(); },
            .read_record = own_log::read};
}

} // namespace kfactor::detail
