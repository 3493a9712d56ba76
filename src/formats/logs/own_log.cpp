// A player's own log: a row for each game, with the opponent's rating and the result.

#include "formats/logs/legibility.hpp"
#include "formats/logs/log_row.hpp"
#include "formats/logs/sample.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/match_scores.hpp"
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

using Column = std::optional<std::size_t>;

struct Layout {
    std::size_t row = 0;
    std::size_t width = 0;
    Column opponent_rating, result, date, event, period, rating, k, speed, colour, opponent,
        opponent_rd, round, player;
};

std::optional<Layout> layout_of(const Cells& cells) {
    const Headings headings(cells);
    const auto own = [&](Topic topic) { return headings.find(Party::nobody, topic); };
    const auto opponents = headings.all(Party::opponent, Topic::name);
    Layout layout{
        .width = cells.size(),
        .opponent_rating = headings.find(Party::opponent, Topic::rating),
        .result = own(Topic::result) && !headings[*own(Topic::result)].is_loose()
                      ? own(Topic::result)
                      : own(Topic::score),
        .event = own(Topic::event),
        .period = own(Topic::period),
        .rating = own(Topic::rating),
        .k = own(Topic::k),
        .speed = own(Topic::speed),
        .colour = own(Topic::colour),
        .opponent = opponents.empty() ? Column() : opponents.front(),
        .opponent_rd = headings.find(Party::opponent, Topic::rd),
        .round = own(Topic::round),
        .player = own(Topic::name),
    };
    layout.result = layout.result ? layout.result : own(Topic::result);
    // An event's own CSV export has the rating under "opponent", and the name apart.
    if (const auto name = find_column(heading_keys(cells), "opponentname");
        name && opponents.size() > 1) {
        layout.opponent = name;
        layout.opponent_rating =
            layout.opponent_rating ? layout.opponent_rating : opponents.front();
    }
    // Without a column for the opponent, a bare "Name" is the opponent's.
    if (layout.player && !layout.opponent &&
        one_of(heading_key(cells[*layout.player]), {"name", "nom", "nombre", "nome", "naam"})) {
        layout.opponent = std::exchange(layout.player, std::nullopt);
    }
    return layout.opponent_rating && layout.result ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> find_layout(const Document& document) {
    for (std::size_t index = 0; index < std::min(document.rows.size(), deepest_header); ++index) {
        if (auto layout = layout_of(cells_of(document.rows[index]))) {
            layout->row = index;
            return layout;
        }
    }
    return std::nullopt;
}

std::string_view under(const Cells& cells, Column column) {
    return unguarded(cell_at(cells, column.value_or(cells.size())));
}

std::string column_note(const Sample& sample, const Layout& layout) {
    ColumnNote note(sample);
    for (const auto& [role, column] : {std::pair{"opponent_rating", layout.opponent_rating},
                                       {"result", layout.result},
                                       {"date", layout.date},
                                       {"event", layout.event},
                                       {"period", layout.period},
                                       {"rating", layout.rating},
                                       {"k", layout.k},
                                       {"speed", layout.speed},
                                       {"colour", layout.colour},
                                       {"opponent", layout.opponent},
                                       {"opponent_rd", layout.opponent_rd},
                                       {"round", layout.round},
                                       {"player", layout.player}}) {
        note.add(role, column);
    }
    return note.text();
}

/// "1-0" can be read too, where the colour is known.
Result<OwnResult> read_result(std::string_view text, Colour colour) {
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
        findings.doubt(row.line, complaint + " The game is rated without it.");
    };
    const auto fill = [&](auto& target, Column column, auto read) {
        if (const std::string_view text = under(cells, column); !is_blank(text)) {
            const auto value = read(text);
            value ? void(target = *value) : lose(value.error().message);
        }
    };
    fill(game.own_rating, layout.rating, read_rating);
    fill(game.colour, layout.colour, read_colour);
    fill(game.own_k, layout.k, read_k);
    fill(game.opponent_rd, layout.opponent_rd, read_deviation);
    game.timing = read_time_control(under(cells, layout.speed));

    if (const auto when = dates.read(DateReadings(under(cells, layout.date)))) {
        game.when = *when;
    } else {
        lose(dates.complaint(under(cells, layout.date)));
    }
    const DateReadings list(under(cells, layout.period));
    const auto period = list.certain() ? list.certain() : dates.read(list);
    if (!period || (period->date.known() && period->date.month == 0)) {
        lose(fmt::format("{} is not a month such as 2026-10.", quote(under(cells, layout.period))));
    } else if (period->date.known()) {
        game.period = months_after(period->date, 0);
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

/// Rounds order a day's games unless they start again within it, for a second event.
void order_by_rounds(std::vector<Game>& games) {
    std::map<Date, std::string_view> events;
    if (std::ranges::all_of(games, [&](const Game& game) {
            return game.when.date.known() && round_number(game.round) > 0 &&
                   events.try_emplace(game.when.date, game.event).first->second == game.event;
        })) {
        for (Game& game : games) {
            game.when.round = round_number(game.round);
        }
    }
}

Result<void> read_rows(std::span<const Row* const> rows, const Layout& layout,
                       const DateColumn& dates, PlayerRecord& record) {
    Findings& findings = record.origin.findings;
    Legibility legibility;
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
        Game game{.opponent_name = tidy_name(under(cells, layout.opponent)),
                  .round = std::string(under(cells, layout.round)),
                  .event = tidy_name(under(cells, layout.event))};
        const std::string_view text = under(cells, layout.result);
        const auto result =
            read_result(text, read_colour(under(cells, layout.colour)).value_or(Colour::unknown));
        const auto opponent = read_opponent(under(cells, layout.opponent_rating), game);
        if (!result) {
            legibility.unreadable(row->line, quote(text), result.error(),
                                  became_time_or_date(text));
        }
        if (!result || !opponent) {
            findings.damaged(row->line, result ? opponent.error().message : result.error().message);
            continue;
        }
        game.score = result->score;
        game.status = result->status;
        if (game.status == Status::played) {
            legibility.read(game.score);
        }
        read_optional_cells(*row, layout, dates, game, findings);
        record.games.push_back(std::move(game));
        record.unrated |= one_of(lower(under(cells, layout.rating)), {"unrated", "0"});
    }
    order_by_rounds(record.games);
    return legibility.check();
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
    record.origin.notes.add(column_note(sample, layout));

    DateColumn dates(options.date_order);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::string_view text = under(sample.rows[index], layout.date);
        dates.observe(DateReadings(text), text, rows[index]->line);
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
