#include "pool/match_rater.hpp"

#include "systems/system.hpp"

#include <algorithm>

namespace kfactor::detail {

std::span<Move> MatchRater::play(const Match& match, std::span<Player* const> players,
                                 const Setup& setup) {
    teams_.clear();
    moves_.clear();
    for (std::size_t index = 0, first = 0; index < players.size(); ++index) {
        const PoolSeat& seat = match.seats[index];
        if (index == 0 || seat.side != match.seats[first].side) {
            first = index;
            teams_.push_back({.place = seat.place});
        }
        teams_.back().players = players.subspan(first, index - first + 1);
        moves_.push_back({.player = seat.player,
                          .side = static_cast<int>(teams_.size() - 1),
                          .place = seat.place,
                          .rating = *players[index]->rating});
    }
    if (players.size() == 2) {
        teams_[0].expected =
            setup.system->play(*players[0], *players[1], match.duel, setup.context);
        teams_[1].expected = 1 - teams_[0].expected;
    } else {
        setup.system->play_teams(teams_, match.duel, setup.context);
    }

    auto move = moves_.begin();
    for (const Team& team : teams_) {
        Score worst = Score::win;
        double sum = 0;
        for (const Team& other : teams_) {
            const Score score = by_higher(other.place, team.place);
            worst = &other == &team ? worst : std::min(worst, score);
            sum += &other == &team ? 0 : points(score);
        }
        for (const Player* player : team.players) {
            move->score = worst;
            move->points = sum / static_cast<double>(teams_.size() - 1);
            move->expected = team.expected;
            (move++)->new_rating = *player->rating;
        }
    }
    return moves_;
}

std::vector<std::span<const Move>> sides_of(std::span<const Move> moves) {
    std::vector<std::span<const Move>> sides;
    while (!moves.empty()) {
        const auto end = std::ranges::find(moves, moves.front().side + 1, &Move::side);
        sides.emplace_back(moves.begin(), end);
        moves = moves.subspan(sides.back().size());
    }
    return sides;
}

double strength_of(std::span<const Move> side, const System& system) {
    double sum = 0;
    for (const Move& move : side) {
        sum += move.rating;
    }
    return system.about().teams == Descriptor::Teams::sum ? sum
                                                          : sum / static_cast<double>(side.size());
}

} // namespace kfactor::detail
