#include "property.hpp"
#include "support.hpp"

#include <random>

namespace kfactor::test {
namespace {

Game any_game() {
    return {between(1400, 2640), static_cast<Score>(between(0, 2))};
}

std::vector<Game> any_games() {
    std::vector<Game> games(between(1, 20));
    std::ranges::generate(games, any_game);
    return games;
}

double change_under(const System& system, const Player& player, const std::vector<Game>& games) {
    return *system.rate(player, games, {.date = today}).change;
}

TEST(Properties, ZeroSumAtEqualK) {
    EXPECT_TRUE(holds([] {
        const System& system = *find_system(*rc::gen::element("elo", "fide"));
        const Player player{.rating = between(1400, 2640), .k = between(1, 60)};
        const Game game = any_game();
        const double theirs = change_under(system, {.rating = game.opponent, .k = player.k},
                                           {{player.rating, opposite(game.score)}});
        RC_ASSERT(std::abs(change_under(system, player, {game}) + theirs) < 1e-9);
    }));
}

TEST(Properties, ABetterResultGivesMore) {
    for (const System* system : systems()) {
        EXPECT_TRUE(holds([&] {
            const Player player{.rating = between(1400, 2640)};
            std::vector<Game> games = any_games();
            games[0].score = static_cast<Score>(between(0, 1));
            const double worse = change_under(*system, player, games);
            games[0].score = static_cast<Score>(half_points(games[0].score) + 1);
            RC_ASSERT(change_under(*system, player, games) > worse);
        })) << system->about().name;
    }
}

TEST(Properties, OrderIsIrrelevantAtAFixedRating) {
    EXPECT_TRUE(holds([] {
        const System& system = *find_system(*rc::gen::element("elo", "fide"));
        const Player player{.rating = between(1400, 2900)};
        const Context context{.date = {between(2008, 2026), 6, 1}};
        std::vector<Game> games = any_games();
        const double before = *system.rate(player, games, context).change;
        std::ranges::shuffle(games, std::mt19937(between(0, 1000)));
        RC_ASSERT(std::abs(*system.rate(player, games, context).change - before) < 1e-9);
    }));
}

} // namespace
} // namespace kfactor::test
