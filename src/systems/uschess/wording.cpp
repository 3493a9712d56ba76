#include "systems/uschess/wording.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::detail::uschess {

void describe_start(const Player& player, const Start& start, Date day, Notes& notes) {
    if (player.rating) {
        return;
    }
    if (start.games == 0) {
        notes.tell_maker(
            start.age
                ? fmt::format("An unrated player aged {:.1f} starts from {:.0f}.", *start.age,
                              start.rating)
                : "An unrated player of unknown age is taken for an adult, who starts from 1300.",
            "An unrated player starts from a rating that goes by age.");
        return;
    }
    notes.add(fmt::format(
        "The other rating, taken as current, converts to a start of {} that is worth {} games.",
        start.rating, start.games));
    if ((player.fide_rating && day < Date{2024, 3, 1}) ||
        (player.cfc_rating && day < Date{2025, 1, 1})) {
        notes.warn("The conversion of that day is not known, so today's is used.");
    }
}

void describe_estimate(double rating, Notes& notes) {
    notes.warn(fmt::format(
        "US Chess rates games against unrated players too, at a rating that it finds from their "
        "results. "
        "As an estimate they count as {} here; " KFACTOR_OPTION("assume") " gives another.",
        show_number(rating, 0)));
}

void describe_status(Rated& rated, int games) {
    if (rated.before.rating && !rated.before.games) {
        rated.details.push_back({"status", "Status", "assumed established"});
        rated.notes.add("A plain rating is taken to be established. Write a provisional one as "
                        "612P4, which rests on 4 games.");
        return;
    }
    const int total = rated.before.rating ? *rated.before.games + games : *rated.after.games;
    rated.details.push_back(
        {"status", "Status",
         total >= established_games
             ? "established"
             : fmt::format("provisional after {}, {} to go", count_of(total, "game"),
                           established_games - total)});
}

void describe_settling(const Settled& stored, Notes& notes) {
    if (stored.match_limited) {
        notes.add("A match changes a rating by 50 at most.");
    }
    if (stored.made_whole) {
        notes.add(
            "Before September 2014, ratings were stored whole, rounded away from the old one.");
    }
    if (stored.at_floor) {
        notes.add(fmt::format("The rating is held at its floor of {}.", stored.rating));
    }
}

void describe_update(Rated& rated, const Update& result, const Context& context) {
    rated.notes.add(context.whole_section
                        ? "Opponents count at their rating after a first pass over the "
                          "section, as US Chess does it."
                        : "This is an estimate: US Chess also uses the opponents' other "
                          "results. Rate the whole tournament for the exact figure.");
    if (context.tuning.dual_rated && context.speed == Speed::standard &&
        rated.before.rating > 2200) {
        rated.notes.add("The event is dual rated, as one of 30 to 65 minutes is, which lowers K "
                        "above 2200.");
    }
    if (result.bonus > 0) {
        rated.notes.add(
            fmt::format("The bonus is the gain beyond {} × √games, counting at least 4 games.",
                        bonus_threshold(context.date)));
    }
    if (!rated.before.games && rated.before.rating && result.effective_games > 26) {
        rated.notes.add(fmt::format("Assumed: at least {} earlier games; with fewer, K is higher.",
                                    std::ceil(result.effective_games)));
    }
}

void explain(Rated& rated, const Start& start, const Update& result) {
    const CountedSums game = tally(rated.rows);
    rated.working = {fmt::format("Effective games = {:.2f}", result.effective_games)};
    if (result.special) {
        rated.working.push_back(fmt::format(
            "Special formula: the rating at which these and the new game are as expected = {:.2f}",
            result.rating));
        return;
    }
    rated.working.push_back(fmt::format("Expected score = 1 / (1 + 10^(({} − {}) / 400)) = {:.3f}",
                                        show_number(game.opponents), show_number(start.rating),
                                        game.expected));
    rated.working.push_back(fmt::format("K = {:.0f} / ({:.2f} + 1) = {:.2f}",
                                        result.k * (result.effective_games + 1),
                                        result.effective_games, result.k));
    rated.working.push_back(fmt::format("Change = {:.2f} × ({} − {:.3f}) = {}", result.k,
                                        points(game), game.expected,
                                        show_change(result.rating - start.rating)));
}

} // namespace kfactor::detail::uschess
