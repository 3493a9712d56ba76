#include "property.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::test {
namespace {

Pool pool_with(const OptionValues& values = {}, const std::string& players = "") {
    return value_of(Pool::start(request("pool", values), roster_of(players)));
}

double elo_gain(double own, double other, double k) {
    return k * (1 - 1 / (1 + std::pow(10, (other - own) / 400)));
}

/// The list as CSV, but for the start and the change, which tell of the given games alone.
std::string state_of(LadderReport report) {
    for (Rung& rung : report.players) {
        rung.rating = 0;
    }
    return to_csv(report);
}

TEST(Pool, MovesBothPlayersByElosFormula) {
    Pool pool = pool_with({{"k", "32"}}, "name,rating\nZoe,1400\nAnn,1600");
    EXPECT_NEAR(value_of(pool.expected({"Zoe"}, {"Ann"})), 0.240253, 1e-6);
    const auto players = value_of(pool.record({{"winner", {"zoe"}}, {"loser", {"Ann"}}})).players;
    ASSERT_EQ(players.size(), 2);
    EXPECT_EQ(players[0].name, "Zoe");
    EXPECT_DOUBLE_EQ(players[0].new_rating, 1400 + elo_gain(1400, 1600, 32));
    EXPECT_DOUBLE_EQ(players[1].new_rating, 1600 - elo_gain(1400, 1600, 32));
    EXPECT_EQ(value_of(pool.expected({"Nobody"}, {"Anybody"})), 0.5);
    EXPECT_EQ(value_of(pool.list()).pool_size, 2);
}

TEST(Pool, TakesAnyRatingAndCarriesOnFromIt) {
    Pool pool = pool_with({}, "name,rating\nAnn,0\nBob,0\nCy,-9000");
    value_of(pool.record({{"winner", {"Ann"}}, {"loser", {"Bob"}}}));
    Pool next = pool_with({}, to_csv(pool));
    const auto players = value_of(next.record({{"winner", {"Cy"}}, {"loser", {"Bob"}}})).players;
    EXPECT_EQ(players[0].rating, -9000);
    EXPECT_EQ(players[1].rating, -10);
    EXPECT_EQ(ladder("winner,loser\nAnn,Bob", {{"start", "0"}}).players[1].new_rating, -10);
}

TEST(Pool, ReadsEachRowByItsOwnHeadings) {
    const auto changes = [](const LoggedGame& game) {
        std::string text;
        for (const PlayerChange& one : value_of(pool_with().record(game)).players) {
            text += fmt::format("{} {:+}; ", one.name, one.new_rating - one.rating);
        }
        return text;
    };
    EXPECT_EQ(changes({{"player1", {"B"}}, {"player2", {"A"}}, {"winner", {"A"}}}),
              "B -10; A +10; ");
    EXPECT_EQ(changes({{"player1", {"2"}}, {"player2", {"1"}}, {"winner", {"1"}}}),
              "2 -10; 1 +10; ");
    EXPECT_EQ(changes({{"white", {"Ann"}}, {"black", {"Bob"}}, {"result", {"0"}}}),
              "Ann -10; Bob +10; ");
    EXPECT_EQ(changes({{"winner", {"Ann"}}, {"loser", {"Bob"}}, {"draw", {"1"}}}),
              "Ann +0; Bob +0; ");
    EXPECT_EQ(changes({{"winner", {"Zoe", "AC/DC"}}, {"loser", {"R&B"}}}),
              "Zoe +10; AC/DC +10; R&B -10; ");
    // Each two of three play at K / 2.
    EXPECT_EQ(changes({{"first", {"Cy"}}, {"second", {"Ann", "Dee"}}, {"third", {"Bob"}}}),
              "Cy +10; Ann +0; Dee +0; Bob -10; ");
    EXPECT_EQ(changes({{"player1", {"Ann"}},
                       {"score1", {"3"}},
                       {"player2", {"Bob"}},
                       {"score2", {"9"}},
                       {"player3", {"Cy"}},
                       {"score3", {"3"}}}),
              "Ann -5; Bob +10; Cy -5; ");
}

TEST(Pool, ABadGameHasACodeAndChangesNothing) {
    Pool pool = pool_with({{"system", "lichess"}, {"aliases", "Bobby=Bob"}});
    const LoggedGame sound{{"winner", {"Ann"}}, {"loser", {"Bob"}}, {"game_id", {"7"}}};
    value_of(pool.record(sound));
    const std::string before = to_csv(pool) + to_json(value_of(pool.list()));
    const auto with = [](const std::string& heading, const std::string& text) {
        return LoggedGame{
            {"white", {"cy"}}, {"black", {"Ann"}}, {"winner", {"cy"}}, {heading, {text}}};
    };
    for (const auto& [code, game] : std::vector<std::pair<std::string, LoggedGame>>{
             {"no_game", {}},
             {"no_game", {{"winer", {"cy"}}, {"loser", {"Bob"}}}},
             {"bad_name", {{"winner", {"cy"}}, {"loser", {" "}}}},
             {"bad_name", {{"winner", {"cy"}}, {"loser", {"bye"}}}},
             {"bad_name", {{"winner", {"cy", ""}}, {"loser", {"Bob"}}}},
             {"same_player", {{"winner", {"cy"}}, {"loser", {"CY"}}}},
             {"same_player", {{"winner", {"Bobby"}}, {"loser", {"Bob"}}}},
             {"too_many_players", {{"winner", {"cy", "Ann"}}, {"loser", {"Bob"}}}},
             {"bad_result", {{"white", {"cy"}}, {"black", {"Bob"}}, {"result", {"wni"}}}},
             {"bad_result", {{"white", {"cy"}}, {"black", {"Bob"}}, {"result", {""}}}},
             {"bad_result", {{"white", {"cy"}}, {"black", {"Bob"}}, {"winner", {"Ann"}}}},
             {"bad_result", with("result", "0-1")},
             {"bad_date", with("date", "03/04/2026")},
             {"bad_value", with("white_rating", "strong")},
             {"duplicate_game", sound}}) {
        const auto recorded = pool.record(game);
        ASSERT_FALSE(recorded) << code;
        EXPECT_EQ(recorded.error().code, code) << error_of(recorded);
        EXPECT_EQ(to_csv(pool) + to_json(value_of(pool.list())), before) << code;
    }
    EXPECT_EQ(value_of(pool.record({{"winner", {"Cy"}}, {"loser", {"Bob"}}})).players[0].name,
              "Cy");
    EXPECT_EQ(pool_with().record(with("k", "-3")).error().code, "bad_value");
}

TEST(Pool, RefusesASystemOfPeriodsAndADamagedTable) {
    EXPECT_THAT(error_of(Pool::start(request("pool", {{"system", "glicko2"}}))),
                HasSubstr("does not rate game by game"));
    EXPECT_THAT(error_of(Pool::start(request("pool", {}), roster_of("name,rating\nAnn,high"))),
                HasSubstr("players, line 2"));
    EXPECT_EQ(value_of(pool_with({}, to_csv(pool_with())).list()).pool_size, 0);
}

TEST(Pool, AnyCutOfTheGamesGivesTheListOfAll) {
    const std::vector<OptionValues> settings{
        {{"new-k", "40"}, {"new-games", "4"}, {"floor", "1480"}},
        {{"regress", "1/3"}, {"home", "60"}, {"margin", "nfl"}},
        {{"system", "openskill"}},
        {{"system", "lichess"}},
        {{"system", "egf"}}};
    const std::vector<std::string> headings{"date", "season", "home", "away", "result"};
    const std::string header = fmt::format("{}\n", fmt::join(headings, ","));
    EXPECT_TRUE(holds(
        [&] {
            const OptionValues& values = settings[between(0, 4)];
            const std::string players = "name,rating,k,aliases\nP0,120,7,\nP5,130,,Q5\nP9,99,,";
            const int count = between(2, 30);
            const int cut = between(1, count - 1);
            std::array<std::string, 2> parts;
            Pool pool = pool_with(values, players);
            for (int game = 0; game < count; ++game) {
                const int home = between(0, 6);
                const int away = (home + between(1, 6)) % 7;
                const std::vector<std::string> cells{
                    to_string(Moment{date_from_day_number(20'000 + 9 * game), between(0, 1) * 999}),
                    std::to_string(2000 + game / 9 - (game > 9 ? between(0, 1) : 0)),
                    fmt::format("P{}", home), fmt::format("{}{}", away == 5 ? 'Q' : 'P', away),
                    fmt::format("{}-{}", between(2, 4), between(2, 4))};
                parts[game < cut ? 0 : 1] += fmt::format("{}\n", fmt::join(cells, ","));
                LoggedGame row;
                for (std::size_t column = 0; column < cells.size(); ++column) {
                    row.push_back({headings[column], {cells[column]}});
                }
                pool = game == cut ? pool_with(values, to_csv(pool)) : std::move(pool);
                value_of(pool.record(row));
            }
            const std::string whole =
                state_of(ladder(header + parts[0] + parts[1], values, players));
            const std::string saved = to_csv(ladder(header + parts[0], values, players));
            const LadderReport carried_on = ladder(header + parts[1], values, saved);
            RC_ASSERT(state_of(carried_on) == whole);
            RC_ASSERT(to_csv(pool) == to_csv(carried_on));
        },
        40));
}

} // namespace
} // namespace kfactor::test
