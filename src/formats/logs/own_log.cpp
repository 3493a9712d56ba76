// A player's own log: a row for each game, with the opponent's rating and the result.

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"
#include "formats/values/results.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace own_log {
namespace {

struct Layout {
    std::size_t row = 0;
    std::size_t width = 0;
    std::optional<std::size_t> opponent_rating, result, date, event, period, rating, k, speed,
        colour, opponent, opponent_rd, round;
};

std::optional<Layout> layout_of(const Cells& cells) {
    const auto keys = heading_keys(cells);
    Layout layout{
        .width = keys.size(),
        .opponent_rating = find_column(keys, "opponentrating opponentsrating opprating opponentelo "
                                             "oppelo opprtg ratingopponent gegnerelo elogegner"),
        .result = find_column(keys, "result ergebnis resultado res outcome score"),
        .date = find_column(keys, "date datum fecha datetime timestamp played"),
        .event = find_column(keys, "event tournament turnier torneo"),
        .period = find_column(keys, "period ratingperiod list"),
        .rating = find_column(keys, "rating ownrating myrating playerrating myelo elo"),
        .k = find_column(keys, "k kfactor"),
        .speed = find_column(keys, "speed timecontrol"),
        .colour = find_column(keys, "colour color side farbe"),
        .opponent = find_column(keys, "opponentname opponent gegner"),
        .opponent_rd = find_column(keys, "opponentrd opprd"),
        .round = find_column(keys, "round runde ronda"),
    };
    // An event's own CSV export has the rating under "opponent".
    if (!layout.opponent_rating && find_column(keys, "opponentname")) {
        layout.opponent_rating = find_column(keys, "opponent");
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

std::string_view under(const Cells& cells, std::optional<std::size_t> column) {
    return unguarded(cell_at(cells, column.value_or(cells.size())));
}

/// "1-0" can be read too, where the colour is known.
Result<OwnResult> read_result(std::string_view text, Colour colour) {
    auto own = read_own_result(text.empty() ? "?" : text);
    const auto pair = own || colour == Colour::unknown || text.size() < 3 ? std::nullopt
                                                                          : parse_pair_result(text);
    if (pair && !is_letter(text[0])) {
        return OwnResult{colour == Colour::white ? pair->white : pair->black, pair->status};
    }
    return own;
}

Result<Game> read_game(const Cells& cells, const Layout& layout, const DateColumn& dates) {
    if (auto excess = excess_cells(cells, layout.width)) {
        return fail(std::move(*excess), "");
    }
    Game game{.opponent_name = tidy_name(under(cells, layout.opponent)),
              .round = std::string(under(cells, layout.round)),
              .event = tidy_name(under(cells, layout.event))};
    KFACTOR_CHECK(read_opponent(under(cells, layout.opponent_rating), game));
    KFACTOR_TRY(game.own_rating, read_rating(under(cells, layout.rating)));
    KFACTOR_TRY(game.colour, read_colour(under(cells, layout.colour)));
    KFACTOR_TRY(const OwnResult result, read_result(under(cells, layout.result), game.colour));
    game.score = result.score;
    game.status = result.status;
    game.timing = read_time_control(under(cells, layout.speed));
    if (const auto text = under(cells, layout.k); !text.empty()) {
        KFACTOR_TRY(game.own_k, read_k(text));
    }
    if (const auto text = under(cells, layout.opponent_rd); !text.empty()) {
        KFACTOR_TRY(game.opponent_rd, read_deviation(text));
    }
    const auto when = dates.read(DateReadings(under(cells, layout.date)));
    if (!when) {
        return fail(dates.complaint(under(cells, layout.date)), "");
    }
    game.when = *when;
    const DateReadings list(under(cells, layout.period));
    const auto period = list.certain() ? list.certain() : dates.read(list);
    if (!period || (period->date.known() && period->date.month == 0)) {
        return fail(
            fmt::format("{} is not a month such as 2026-10.", quote(under(cells, layout.period))),
            "");
    }
    game.period = period->date.known() ? months_after(period->date, 0) : Date();
    return game;
}

Result<PlayerRecord> read(const Document& document, const ReadOptions& options) {
    const Layout layout = *find_layout(document);
    const auto rows = std::span(document.rows).subspan(layout.row + 1);
    DateColumn dates(options.date_order);
    for (const Row& row : rows) {
        const std::string_view text = under(cells_of(row), layout.date);
        dates.observe(DateReadings(text), text, row.line);
    }
    if (dates.ambiguous()) {
        return dates.doubt();
    }
    PlayerRecord record;
    for (const Row& row : rows) {
        const Cells cells = cells_of(row);
        if (is_filler(cells) || lower(cells[0]) == "total") {
            continue;
        }
        if (auto game = read_game(cells, layout, dates)) {
            record.games.push_back(std::move(*game));
        } else if (!layout_of(cells)) { // joined files repeat their header
            record.origin.findings.damaged(row.line, message_of(game.error()));
        }
        const std::string own = lower(under(cells, layout.rating));
        record.unrated |= own == "unrated" || own == "0";
    }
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
