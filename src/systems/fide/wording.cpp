#include "systems/fide/wording.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "systems/fide/thinking_time.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail::fide {
namespace {

void name_rule(Rated& rated, std::string rule) {
    if (std::ranges::find(rated.rules, rule) == rated.rules.end()) {
        rated.rules.push_back(std::move(rule));
    }
}

void describe_gap(const RatedGame& game, Gap gap, GameRow& row, Rated& rated) {
    const int limit = game.rules->gap_limit;
    if (gap == Gap::no_limit_from_2650) {
        row.note = "no 400 limit from 2650";
        rated.notes.add("Since October 2025 the 400-point limit does not apply to a player rated "
                        "2650 or more (8.3.1).");
        return;
    }
    if (game.rules->limit_helps_once) {
        rated.notes.add("From 2022 to February 2024 the 400-point limit helped a favourite once "
                        "per event, and never applied to the underdog (8.3.1).");
    }
    if (gap != Gap::limited) {
        row.note =
            gap == Gap::limit_used_up ? "400 limit used up" : "no 400 limit for the underdog";
        return;
    }
    row.note = std::abs(game.lead()) > limit
                   ? fmt::format("gap of {} counts as {}", std::abs(game.lead()), limit)
                   : fmt::format("gap counts as {}", limit);
    name_rule(rated, fmt::format("the {}-point limit", limit));
}

} // namespace

void warn_of_odd_rating(double rating, const Edition& rules, Notes& notes) {
    if (rating < rules.floor) {
        notes.warn(
            fmt::format("A rating below {} is used as given, but FIDE would treat it as unrated.",
                        rules.floor));
    }
    if (rating != std::round(rating)) {
        notes.warn("FIDE's ratings are whole numbers, so those with decimals were rounded.");
    }
}

void describe_too_fast(double minutes, int needed, GameRow& row, Rated& rated,
                       const Context& context) {
    row.note = "too fast, not rated";
    name_rule(rated, "its least thinking time");
    rated.notes.warn(
        fmt::format("The time control gives {} minutes for 60 moves, and FIDE does not rate a game "
                    "at these ratings with less than {} (1.1).{} If such games do count, {}.",
                    show_number(minutes), needed, exception_for(row.game.timing, context.date),
                    context.from_history ? "delete their time control from the file"
                                         : "set " KFACTOR_OPTION("speed") " to standard"));
}

void describe_too_wide_gap(GameRow& row, Rated& rated) {
    row.note = "600-point rule, not rated";
    name_rule(rated, "the 600-point rule");
    rated.notes.add("A rapid or blitz game is not rated when the gap is 600 or more and a player "
                    "is above 2600 (7.3.1).");
}

void describe_change(const RatedGame& game, const GameChange& change, std::size_t games,
                     GameRow& row, Rated& rated) {
    if (change.k != game.k) {
        name_rule(rated, "the limit of 700 on K times games");
        rated.notes.add(
            fmt::format("K is cut from {} to {}, because K × {} games may not exceed 700 (8.3.3).",
                        show_number(game.k), show_number(change.k), games));
    }
    if (change.gap != Gap::within_limit) {
        describe_gap(game, change.gap, row, rated);
    }
}

void describe_rounding(long long change, long long rounded, Notes& notes) {
    if (change % point == -point / 2) {
        notes.add(
            rounded * point > change
                ? "Before the list of November 2018, FIDE rounded a half upwards even in a loss."
                : "A half is rounded away from zero (8.3.4).");
    }
}

std::vector<std::string> working_of(const RatedGame& game, const GameChange& change, int old_rating,
                                    long long rounded) {
    const double expected = change.expected / 100.0;
    return {
        fmt::format("Difference = {} − {} = {}{}", game.own, game.opponent, game.lead(),
                    game.lead() == change.lead ? "" : fmt::format(", limited to {}", change.lead)),
        fmt::format("Expected score = {:.2f}, from FIDE's table 8.1.2", expected),
        fmt::format("Change = {} × ({} − {:.2f}) = {}", show_number(change.k), points(game.score),
                    expected, show_change(static_cast<double>(change.gain) / point)),
        fmt::format("New rating = {} {} {} = {}, with the change rounded", old_rating,
                    rounded < 0 ? "−" : "+", std::abs(rounded), old_rating + rounded),
    };
}

} // namespace kfactor::detail::fide
