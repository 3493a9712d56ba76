#include "pool/section.hpp"

#include "systems/sequence.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

/// The pairing as one of its players sees it.
Game game_for(int player, const Pairing& pairing, std::span<const Entrant> entrants,
              std::span<const Player> opposition) {
    const bool white = pairing.white == player;
    Game game{.score = white ? pairing.result.white : pairing.result.black,
              .status = pairing.result.status,
              .round = pairing.round,
              .when = pairing.when,
              .timing = pairing.timing};
    if (pairing.colours_known) {
        game.colour = white ? Colour::white : Colour::black;
    }
    const int other = white ? pairing.black : pairing.white;
    game.against.missing = other == Pairing::nobody && game.status == Status::played;
    if (other != Pairing::nobody) {
        game.opponent = opposition[other].rating;
        game.against.rd = opposition[other].rd;
        game.against.name = entrants[other].name;
        game.against.profile = entrants[other].profile;
        game.against.number = static_cast<std::size_t>(other) + 1;
        game.set_position = pairing.set_position;
        game.against.bot = pairing.bots.face(white ? Colour::white : Colour::black);
    }
    return game;
}

/// For a system that moves both ratings after every game.
void rate_game_by_game(const Setup& setup, std::span<const Entrant> entrants,
                       std::span<const Pairing> pairings, std::vector<Player> players,
                       const std::function<void(std::size_t, Rated)>& receive) {
    std::vector<Rated> results;
    for (const Entrant& entrant : entrants) {
        results.push_back(setup.system->rate(entrant.player, {}, setup.context));
    }
    for (const Pairing& pairing : pairings) {
        std::vector<std::pair<int, Game>> sides;
        for (const int index : {pairing.white, pairing.black}) {
            if (index != Pairing::nobody) {
                setup.system->advance(players[index], pairing.when, setup.context,
                                      results[index].notes);
                players[index].last_rated = pairing.when;
                sides.emplace_back(index, Game());
            }
        }
        for (auto& [index, game] : sides) {
            game = game_for(index, pairing, entrants, players);
        }
        for (const auto& [index, game] : sides) {
            extend(results[index], setup.system->rate(players[index], {&game, 1}, setup.context));
            players[index] = results[index].after;
        }
    }
    for (std::size_t index = 0; index < results.size(); ++index) {
        receive(index, std::move(results[index]));
    }
}

} // namespace

std::vector<std::vector<Game>> games_by_entrant(std::span<const Entrant> entrants,
                                                std::span<const Pairing> pairings) {
    std::vector<Player> players;
    std::ranges::transform(entrants, std::back_inserter(players), &Entrant::player);
    std::vector<std::vector<Game>> games(entrants.size());
    for (const Pairing& pairing : pairings) {
        for (const int index : {pairing.white, pairing.black}) {
            if (index != Pairing::nobody) {
                games[index].push_back(game_for(index, pairing, entrants, players));
            }
        }
    }
    return games;
}

void rate_section(const Setup& setup, std::span<const Entrant> entrants,
                  std::span<const Pairing> pairings,
                  const std::function<void(std::size_t, Rated)>& receive) {
    std::vector<Player> opposition;
    for (const Entrant& entrant : entrants) {
        Notes said_when_rated;
        setup.system->prepare(opposition.emplace_back(entrant.player), setup.context,
                              said_when_rated);
    }
    if (setup.system->about().batches.game_by_game) {
        rate_game_by_game(setup, entrants, pairings, std::move(opposition), receive);
        return;
    }
    Context context = setup.context;
    context.whole_section = true;
    setup.system->weigh_opposition(opposition, pairings, context);

    std::vector<std::vector<const Pairing*>> pairings_of(entrants.size());
    for (const Pairing& pairing : pairings) {
        pairings_of[pairing.white].push_back(&pairing);
        if (pairing.black != Pairing::nobody) {
            pairings_of[pairing.black].push_back(&pairing);
        }
    }
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        std::vector<Game> games;
        for (const Pairing* pairing : pairings_of[index]) {
            games.push_back(game_for(static_cast<int>(index), *pairing, entrants, opposition));
        }
        Player player = entrants[index].player;
        player.counted_as = opposition[index].rating;
        receive(index, setup.system->rate(player, games, context));
    }
}

std::vector<Player> players_after(const Setup& setup, std::span<const Entrant> entrants,
                                  std::span<const Pairing> pairings) {
    std::vector<Player> after(entrants.size());
    if (!setup.system->about().batches.by_ratings_alone) {
        rate_section(setup, entrants, pairings, [&](std::size_t place, Rated rated) {
            after[place] = std::move(rated.after);
        });
        return after;
    }
    std::vector<std::vector<PeriodGame>> games(entrants.size());
    for (const Pairing& pairing : pairings) {
        games[pairing.white].push_back(
            {*entrants[pairing.black].player.rating, pairing.result.white});
        games[pairing.black].push_back(
            {*entrants[pairing.white].player.rating, pairing.result.black});
    }
    for (std::size_t place = 0; place < entrants.size(); ++place) {
        setup.system->play_period(after[place] = entrants[place].player, games[place],
                                  setup.context);
    }
    return after;
}

} // namespace kfactor::detail
