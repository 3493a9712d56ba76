#include "systems/system.hpp"

#include "kfactor/model/numbers.hpp"
#include "systems/counted.hpp"
#include "systems/sequence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::string_view why_not_counted(const Game& game) {
    switch (game.status) {
    case Status::forfeit:
        return "forfeit, not rated";
    case Status::bye:
        return "no opponent, not rated";
    case Status::pending:
        return game.against.unpaired ? "not paired yet, rating assumed" : "no result yet";
    case Status::played:
        break;
    }
    if (game.against.missing) {
        return "opponent not in the table";
    }
    return game.opponent ? "" : "unrated opponent, not rated";
}

void apply_limits(Rated& rated) {
    Player& player = rated.after;
    if (player.rating && player.floor && *player.rating < *player.floor) {
        rated.adjust("floor", *player.floor);
        rated.notes.add(
            fmt::format("The rating is held at its floor of {}.", show_number(*player.floor)));
    }
    if (player.rating && player.ceiling && *player.rating > *player.ceiling) {
        rated.adjust("ceiling", *player.ceiling);
        rated.notes.add(
            fmt::format("The rating is held at its ceiling of {}.", show_number(*player.ceiling)));
    }
}

void close_games(Player& player, int games = 1) {
    if (player.floor || player.ceiling) {
        player.rating = std::min(std::max(*player.rating, player.floor.value_or(-HUGE_VAL)),
                                 player.ceiling.value_or(HUGE_VAL));
    }
    if (player.games) {
        *player.games += games;
    }
}

} // namespace

void Rated::adjust(std::string_view cause, double rating) {
    add_adjustment(adjustments, {std::string(cause), rating - after.rating.value_or(rating)});
    after.rating = rating;
}

bool System::uses(std::string_view option) const {
    return std::ranges::find(descriptor_.inputs, option) != descriptor_.inputs.end();
}

bool System::serves(std::string_view job) const {
    const std::vector<std::string_view>& only = descriptor_.jobs.only;
    return only.empty() || std::ranges::find(only, job) != only.end();
}

Rated System::rate(const Player& player, std::span<const Game> games,
                   const Context& context) const {
    Rated rated{.before = player};
    prepare(rated.before, context, rated.notes);
    rated.after = rated.before;
    rated.rows.reserve(games.size());
    for (const Game& game : games) {
        const std::string_view reason = why_not_counted(game);
        rated.rows.push_back(
            {.game = game, .counted = reason.empty(), .note = std::string(reason)});
    }
    compute(rated, context);
    apply_limits(rated);

    if (rated.before.rating) {
        for (GameRow& row : rated.rows) {
            row.change = row.counted ? row.change : 0;
        }
        if (rated.after.games) {
            *rated.after.games += tally(rated.rows).games;
        }
    }
    for (const Player* state : {&rated.before, &rated.after}) {
        if (!provisional(*state)) {
            rated.after.peak = std::max(rated.after.peak, state->rating);
        }
    }
    return rated;
}

double System::play(Player& white, Player& black, const Duel& duel, const Context& context) const {
    const double expected = exchange(white, black, duel, context);
    close_games(white);
    close_games(black);
    return expected;
}

void System::play_teams(std::span<Team> teams, const Duel& duel, const Context& context) const {
    exchange_among(teams, duel, context);
    for (const Team& team : teams) {
        for (Player* player : team.players) {
            close_games(*player);
        }
    }
}

void System::play_period(Player& player, std::span<const PeriodGame> games,
                         const Context& context) const {
    player.peak = std::max(player.peak, player.rating);
    close_games(player, move_by(player, games, context));
    player.peak = std::max(player.peak, player.rating);
}

int System::move_by(Player& /*player*/, std::span<const PeriodGame> /*games*/,
                    const Context& /*context*/) const {
    return 0;
}

void System::exchange_among(std::span<Team> /*teams*/, const Duel& /*duel*/,
                            const Context& /*context*/) const {}

double System::expected_score(const Player& white, const Player& black, const Duel& duel,
                              const Context& context) const {
    Rated whites{
        .before = white, .after = white, .rows = {{game_of(duel, Colour::white, black), true}}};
    compute(whites, context);
    return whites.rows.front().expected.value_or(0.5);
}

double System::exchange(Player& white, Player& black, const Duel& duel,
                        const Context& context) const {
    Notes unused;
    advance(white, duel.when, context, unused);
    advance(black, duel.when, context, unused);
    const double expected = expected_score(white, black, duel, context);
    Rated whites{
        .before = white, .after = white, .rows = {{game_of(duel, Colour::white, black), true}}};
    Rated blacks{
        .before = black, .after = black, .rows = {{game_of(duel, Colour::black, white), true}}};
    compute(whites, context);
    compute(blacks, context);
    white = std::move(whites.after);
    black = std::move(blacks.after);
    white.last_rated = black.last_rated = duel.when;
    return expected;
}

Game System::game_of(const Duel& duel, Colour side, const Player& opponent) {
    return {.opponent = opponent.rating,
            .score = side == Colour::white ? duel.result.white : duel.result.black,
            .colour = duel.colours_known && !duel.terms.plain_sides ? side : Colour::unknown,
            .when = duel.when,
            .against = {.rd = opponent.rd, .bot = duel.bots.face(side)}};
}

void System::prepare(Player& /*player*/, const Context& /*context*/, Notes& /*notes*/) const {}

void System::advance(Player& /*player*/, Moment /*now*/, const Context& /*context*/,
                     Notes& /*notes*/) const {}

void System::adapt(Context& /*context*/, const Timing& /*timing*/) const {}

void System::weigh_opposition(std::span<Player> /*players*/, std::span<const Pairing> /*pairings*/,
                              const Context& /*context*/) const {}

bool System::provisional(const Player& /*player*/) const {
    return false;
}

double System::reconcile(std::optional<double> computed, double shown) const {
    return computed.value_or(shown);
}

Date System::period_of(const Game& game, const Context& /*context*/) const {
    return game.event.end;
}

// The borders that over-the-board chess uses: FIDE's rapid and blitz regulations, 1.1.
Speed System::speed_of(const Timing& timing) const {
    if (timing.named == Speed::bullet || timing.named == Speed::ultrabullet) {
        return Speed::blitz;
    }
    if (timing.named) {
        return timing.named == Speed::rapid || timing.named == Speed::blitz ? *timing.named
                                                                            : Speed::standard;
    }
    if (timing.minutes() <= 10) {
        return Speed::blitz;
    }
    return timing.minutes() < 60 ? Speed::rapid : Speed::standard;
}

std::optional<KChoice> System::k_factor(const Player& /*player*/,
                                        const Context& /*context*/) const {
    return std::nullopt;
}

double System::published(double rating) const {
    const double steps = std::pow(10, descriptor_.scale.decimals);
    return std::floor(rating * steps + 0.5) / steps;
}

double System::standing(const Player& player) const {
    return player.rating.value_or(0);
}

std::vector<std::string> System::settings(const Context& /*context*/) const {
    return {};
}

// The "algorithm of 400": a win is worth the opponent's rating plus 400, a loss that minus 400.
double System::performance(std::span<const GameRow> rows) const {
    const CountedSums total = tally(rows);
    return (total.opponents + 400.0 * (total.half_points - total.games)) / total.games;
}

} // namespace kfactor
