#include "property.hpp"
#include "support.hpp"
#include "systems/system.hpp"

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
        RC_ASSERT(game.score == Score::draw || theirs != 0);
        RC_ASSERT(std::abs(change_under(system, player, {game}) + theirs) < 1e-9);
    }));
}

TEST(Properties, ABetterResultGivesMore) {
    for (const System* system : systems()) {
        EXPECT_TRUE(holds([&] {
            const Player player{.rating = between(1400, 2640)};
            std::vector<Game> games = any_games();
            games.resize(system->about().batches.game_by_game ? 1 : games.size());
            games[0].score = static_cast<Score>(between(0, 1));
            const double worse = change_under(*system, player, games);
            games[0].score = static_cast<Score>(half_points(games[0].score) + 1);
            RC_ASSERT(change_under(*system, player, games) > worse);
        })) << system->about().name;
    }
}

TEST(Properties, ExtremeInputsGiveAFiniteAnswer) {
    for (const System* system : systems()) {
        EXPECT_TRUE(holds(
            [&] {
                const auto rating = [] { return *rc::gen::element(1.0, 100.0, 2700.0, 5000.0); };
                const auto rd = [] { return *rc::gen::element(1.0, 45.0, 1000.0); };
                Player player{.rating = rating(),
                              .games = between(0, 30),
                              .rd = rd(),
                              .volatility = *rc::gen::element(0.001, 1.0),
                              .past = static_cast<PastResults>(between(0, 2))};
                const Context context{.date = today,
                                      .tuning = {.tau = *rc::gen::element(0.01, 5.0)}};
                for (int batch = 0; batch < 4; ++batch) {
                    const std::vector games(between(1, 30),
                                            Game{.opponent = rating(),
                                                 .score = static_cast<Score>(between(0, 2)),
                                                 .against = {.rd = rd()}});
                    player = system->rate(player, games, context).after;
                    RC_ASSERT(std::isfinite(*player.rating + *player.rd + *player.volatility));
                }
            },
            100))
            << system->about().name;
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
