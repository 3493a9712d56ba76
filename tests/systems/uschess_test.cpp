#include "support.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace kfactor::test {
namespace {

EventReport by_uschess(const std::string& rating, const std::string& opponents,
                       const std::string& results, OptionValues more = {}) {
    more.insert({"system", "uschess"});
    return event(rating, opponents, results, more);
}

double detail(const Rated& rated, std::string_view key) {
    const auto found = std::ranges::find(rated.details, key, &Detail::key);
    return std::get<double>(rated.details.at(found - rated.details.begin()).value);
}

// A section of 30 August 2026 as US Chess published it, to the hundredth.
TEST(UsChess, TwoPassesOverAPublishedSection) {
    const auto players = document(
        "name,rating,games\nA,554.22,\nB,445.28,21\nC,124,\nD,572.53,\nE,174.54,15\nF,202.66,17");
    const auto report = value_of(
        rate_tournament(request("tournament", {{"system", "uschess"}, {"date", "2026-08-30"}}),
                        document("winner,loser\nA,D\nA,B\nA,F\nB,E\nB,D\nC,F\nE,C\nD,E"),
                        [&](const PlayerFilter& /*filter*/) {
                            return read_players_table("players", {players.rows});
                        }));
    const std::map<std::string, double> published{{"A", 656.85}, {"B", 500.21}, {"C", 133.82},
                                                  {"D", 514.33}, {"E", 188.04}, {"F", 148.72}};
    ASSERT_EQ(report.players.size(), published.size());
    for (const Standing& player : report.players) {
        EXPECT_NEAR(*player.after.rating, published.at(player.name), 0.02) << player.name;
    }
}

// The examples of "The US Chess Rating system" and of its companion on approximations.
TEST(UsChess, ExamplesOfThePaper) {
    EXPECT_NEAR(detail(by_uschess("1700", "1700", "1", {{"games", "30"}}), "effective_games"), 20.0,
                0.05);
    EXPECT_NEAR(*by_uschess("2400", repeated("2400", 6), repeated("=", 6)).k, 14.29, 0.005);
    EXPECT_NEAR(*by_uschess("1500", "1400 1550 1650", "1 = 0", {{"games", "6"}}).after.rating,
                1511.111, 0.001);
}

TEST(UsChess, Section41SpecialFormula) {
    EXPECT_EQ(by_uschess("1500", "1500", "1", {{"games", "8"}}).k, std::nullopt);
    EXPECT_NEAR(*by_uschess("1500", "1500", "1", {{"games", "9"}}).k, 80, 1e-9);
    EXPECT_NEAR(*by_uschess("unrated", "1000 1200", "1 1").after.rating, 1600, 1e-6);
    EXPECT_NEAR(*by_uschess("unrated", "100", "1").after.rating, 1300, 1e-6);
    EXPECT_NEAR(*by_uschess("unrated", "2600", "1").after.rating, 2700, 1e-6);
    // Twelve losses and one more put the rating 400 below the weakest opponent.
    EXPECT_NEAR(*by_uschess("900", "1000", "0", {{"games", "12"}, {"past", "lost"}}).after.rating,
                600, 1e-6);
}

TEST(UsChess, Section42BonusByDate) {
    // With 16 effective games, four wins against equals gain 800 / 20 × 2 = 80.
    for (const auto& [date, threshold] :
         std::initializer_list<std::pair<const char*, double>>{{"2015-05-31", 10},
                                                               {"2015-06-01", 12},
                                                               {"2023-01-31", 14},
                                                               {"2023-02-01", 12},
                                                               {"2025-01-01", 10}}) {
        EXPECT_NEAR(detail(by_uschess("1700", repeated("1700", 4), "1 1 1 1",
                                      {{"games", "16"}, {"date", date}}),
                           "bonus"),
                    80 - 2 * threshold, 1e-9)
            << date;
    }
    EXPECT_EQ(detail(by_uschess("1700", "1900 1900", "1 1"), "bonus"), 0);
    EXPECT_EQ(by_uschess("1700", repeated("1700", 4), "1 1 1 1", {{"match", ""}}).after.rating,
              1750);
    const auto thrice = tournament(
        "winner,loser,winner_rating,loser_rating\nA,B,1700,1700\nA,B,,\nA,B,,\nA,C,,1700",
        {{"system", "uschess"}});
    EXPECT_EQ(detail(thrice.players[0], "bonus"), 0);
}

TEST(UsChess, DualRatedK) {
    const auto k = [](const char* rating, const OptionValues& more) {
        return *by_uschess(rating, "2400", "1", more).k;
    };
    EXPECT_NEAR(k("2400", {{"dual-rated", ""}}), 400.0 / 51, 1e-9);
    EXPECT_NEAR(k("2600", {{"dual-rated", ""}}), 200.0 / 51, 1e-9);
    EXPECT_EQ(k("2200", {{"dual-rated", ""}}), k("2200", {}));
}

TEST(UsChess, Section2StartingValues) {
    EXPECT_NEAR(*by_uschess("unrated", "100", "1", {{"age", "12"}}).after.rating, 600, 1e-6);
    // FIDE 2100 converts to 2162 on 10 games, and CFC 1500 to 1270 on 5.
    EXPECT_NEAR(*by_uschess("unrated", "2162", "1", {{"fide-rating", "2100"}}).after.rating,
                2162 + 400.0 / 11, 1e-6);
    EXPECT_NEAR(*by_uschess("unrated", "1270", "1", {{"cfc-rating", "1500"}}).after.rating,
                1270 + 400.0 / 6, 1e-6);
}

TEST(UsChess, Section5Floors) {
    EXPECT_EQ(by_uschess("1705", "1705", "0", {{"peak", "1941"}}).after.rating, 1700);
    EXPECT_EQ(by_uschess("1805", "1805", "0", {{"peak", "1999.51"}}).after.rating, 1800);
    // A peak below 1400 earns no floor, so the loss costs half of K.
    const double effective_games = 50 / std::sqrt(0.662 + 0.00000739 * std::pow(2569 - 1105, 2));
    EXPECT_NEAR(by_uschess("1105", "1105", "0", {{"peak", "1388"}}).after.rating.value(),
                1105 - 400 / (effective_games + 1), 1e-6);
    EXPECT_EQ(by_uschess("unrated", "150 150 150", "0 0 0").after.rating, 101);
    EXPECT_EQ(by_uschess("2205", "2205", "0", {{"floor", "2200"}}).after.rating, 2200);
}

TEST(UsChess, OnePlayerAloneIsAnEstimate) {
    EXPECT_THAT(text_of(by_uschess("1500", "1500", "1").notes), HasSubstr("This is an estimate"));
}

TEST(UsChess, ADualRatedRoundRobin) {
    const std::string table =
        " Pair | Player Name |Total|Round|Round|\n 1 | A |1.0|*|W|\n NY | 1 / R: 1500 ->1520 | | | "
        "|\n | Q: 1300 ->1320 | | | |\n"
        " 2 | B |0.0|L|*|\n NY | 2 / R: 1400 ->1390 | | | |\n | Q: 1200 ->1190 | | | |\n";
    EXPECT_EQ(tournament(table).played, 1);
    EXPECT_EQ(tournament(table).players[0].before.rating, 1500);
    EXPECT_EQ(tournament(table, {{"speed", "rapid"}}).players[0].before.rating, 1300);
}

TEST(UsChess, ReadsItsCrosstable) {
    const auto report = tournament(example("uschess.txt"));
    EXPECT_EQ(report.system->about().name, "uschess");
    EXPECT_EQ(report.context.date, (Date{2026, 3, 14}));
    EXPECT_EQ(report.played, 4);
    EXPECT_EQ(report.rated, 3);
    EXPECT_EQ(report.players[1].before.games, 17);
    EXPECT_EQ(report.players[1].published_rating, 1650);
    EXPECT_EQ(ladder(example("uschess.txt") + example("uschess.txt")).played, 8);
}

} // namespace
} // namespace kfactor::test
