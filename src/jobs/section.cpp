#include "jobs/section.hpp"

namespace kfactor {
namespace {

/// The pairing as one of its players sees it.
Game game_for(int player, const Pairing& pairing, std::span<const Entrant> entrants,
              std::span<const Player> opposition) {
    const bool white = pairing.white == player;
    Game game{.score = white ? pairing.result.white : pairing.result.black,
              .status = pairing.result.status,
              .round = pairing.round,
              .when = pairing.when};
    if (pairing.colours_known) {
        game.colour = white ? Colour::white : Colour::black;
    }
    const int other = white ? pairing.black : pairing.white;
    game.opponent_missing = other == Pairing::nobody && game.status == Status::played;
    if (other != Pairing::nobody) {
        game.opponent = opposition[other].rating;
        game.opponent_rd = opposition[other].rd;
        game.opponent_name = entrants[other].name;
    }
    return game;
}

} // namespace

void rate_section(const Setup& setup, std::span<const Entrant> entrants,
                  std::span<const Pairing> pairings,
                  const std::function<void(std::size_t, Rated)>& receive) {
    std::vector<Player> opposition;
    for (const Entrant& entrant : entrants) {
        Notes said_when_rated;
        setup.system->prepare(opposition.emplace_back(entrant.player), setup.context,
                              said_when_rated);
    }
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
        receive(index, setup.system->rate(entrants[index].player, games, setup.context));
    }
}

} // namespace kfactor
