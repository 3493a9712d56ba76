#include "property.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace kfactor::test {
namespace {

constexpr double per_log_odds = 400 / std::numbers::ln10;
const std::string counts_header = "white,black,wins,draws,losses\n";

Result<FitReport> try_fit(const std::string& text, const OptionValues& values = {},
                          const KeepGoing& keep_going = {}) {
    return fit_pool(
        request("fit", values), [&](Ladder& ladder) { return ladder.add_document(document(text)); },
        {}, keep_going);
}

FitReport fitted(const std::string& text, const OptionValues& values = {}) {
    return value_of(try_fit(text, values));
}

const FittedPlayer& called(const FitReport& report, std::string_view name) {
    return report.players.at(std::ranges::find(report.players, name, &FittedPlayer::name) -
                             report.players.begin());
}

// Stigler's citations among four journals, as R's BradleyTerry2 fits them.
TEST(Fit, MatchesPublishedRatingsAndErrors) {
    const FitReport report = fitted(
        counts_header +
            "Biometrika,Comm,730,0,33\nBiometrika,JASA,498,0,320\nBiometrika,JRSS,221,0,284\n"
            "Comm,JASA,68,0,813\nComm,JRSS,17,0,276\nJASA,JRSS,142,0,325",
        {{"anchor", "bio=0"}});
    EXPECT_NEAR(called(report, "Comm").rating / per_log_odds, -2.9490725, 1e-6);
    EXPECT_NEAR(*called(report, "Comm").error / per_log_odds, 0.10254534, 1e-5);
    EXPECT_NEAR(*called(report, "JRSS").error / per_log_odds, 0.07082997, 1e-5);
    EXPECT_EQ(called(report, "Biometrika").error, 0);
}

TEST(Fit, GivesAMatchItsTrinomialError) {
    const FitReport report = fitted(example("engines.csv"), {{"anchor", "Old"}});
    const double score = 0.482;
    const double error =
        std::sqrt((0.172 + 0.62 / 4 - score * score) / 1000) / (score * (1 - score));
    const double lead = std::log(score / (1 - score));
    EXPECT_NEAR(report.match->difference, lead * per_log_odds, 1e-6);
    EXPECT_NEAR(*report.match->error, error * per_log_odds, 1e-5);
    EXPECT_NEAR(*report.match->superiority, std::erfc(-lead / error / std::numbers::sqrt2) / 2,
                1e-6);
    EXPECT_NEAR(*fitted(example("engines.csv")).players[0].error, error * per_log_odds / 2, 1e-5);
}

// With two players on two grounds, each ground's log odds are independent.
TEST(Fit, EstimatesTheHomeAdvantage) {
    const std::string games = "home,away,wins,losses\nAnn,Bob,80,20\nBob,Ann,50,50";
    const FitReport report = fitted(games, {{"home", "fit"}});
    const double error = std::sqrt(1 / 16.0 + 1 / 25.0) / 2 * per_log_odds;
    EXPECT_NEAR(*report.home, std::log(2) * per_log_odds, 1e-6);
    EXPECT_NEAR(*report.home_error, error, 1e-5);
    EXPECT_NEAR(*report.match->error, error, 1e-5);
    EXPECT_NEAR(fitted(counts_header + "Ann,Bob,5,0,5", {{"home", "100"}}).match->difference, 100,
                1e-6);
    EXPECT_THAT(error_of(try_fit(counts_header + "Ann,Bob,5,0,4", {{"home", "fit"}})),
                HasSubstr("cannot tell"));
    EXPECT_THAT(
        error_of(try_fit(counts_header + "Ann,Bob,5,0,0\nBob,Ann,4,0,0", {{"home", "fit"}})),
        HasSubstr("no finite value"));
}

TEST(Fit, GivesEverybodyTheExpectedPointsWhateverTheOrder) {
    EXPECT_TRUE(holds(
        [] {
            std::vector<std::tuple<int, int, double>> games(between(5, 80));
            std::string forward;
            std::string backward;
            for (auto& [white, black, score] : games) {
                white = between(0, 9);
                black = (white + between(1, 9)) % 10;
                score = between(0, 2) / 2.0;
                const std::string row = fmt::format("P{},P{},{}\n", white, black, score);
                forward += row;
                backward.insert(0, row);
            }
            const auto report = try_fit("white,black,result\n" + forward);
            RC_PRE(report.has_value());
            RC_ASSERT(to_csv(*report) == to_csv(fitted("white,black,result\n" + backward)));
            std::map<std::string, double> ratings;
            std::map<std::string, double> surplus;
            for (const FittedPlayer& player : report->players) {
                ratings[player.name] = player.rating;
            }
            for (const auto& [white, black, score] : games) {
                const std::array names{fmt::format("P{}", white), fmt::format("P{}", black)};
                if (ratings.contains(names[0]) && ratings.contains(names[1])) {
                    const double more =
                        score -
                        1 / (1 + std::pow(10, (ratings[names[1]] - ratings[names[0]]) / 400));
                    surplus[names[0]] += more;
                    surplus[names[1]] -= more;
                }
            }
            RC_ASSERT(std::ranges::all_of(
                surplus, [](const auto& one) { return std::abs(one.second) < 1e-7; }));
        },
        40));
}

// Along a chain, the differences and their variances add up.
TEST(Fit, ConvergesOnAChainOfVersions) {
    std::string games = counts_header;
    for (int version = 1; version <= 1000; ++version) {
        games += fmt::format("v{},v{},60,0,40\n", version, version - 1);
    }
    const FitReport report = fitted(games, {{"anchor", "v0=0"}, {"top", "1"}});
    EXPECT_NEAR(report.players.at(0).rating, 1000 * std::log(1.5) * per_log_odds, 1e-4);
    EXPECT_NEAR(*report.players[0].error, std::sqrt(1000 / 24.0) * per_log_odds, 1e-3);
    EXPECT_NEAR(*report.players[0].superiority, std::erfc(-std::log(1.5) * std::sqrt(12)) / 2,
                1e-6);
}

// On a hypercube of equal players, the eigenvalues give every variance.
TEST(Fit, GivesExactErrorsInALargePool) {
    constexpr int dimensions = 13;
    std::string games = counts_header;
    for (int corner = 0; corner < 1 << dimensions; ++corner) {
        for (int bit = 1; bit <= corner; bit *= 2) {
            games += (corner & bit) != 0 ? fmt::format("{},{},2,0,2\n", corner, corner ^ bit) : "";
        }
    }
    double variance = 0;
    double ways = 1;
    for (int level = 1; level <= dimensions; ++level) {
        ways *= (dimensions - level + 1.0) / level;
        variance += ways / (2 * level) / (1 << dimensions);
    }
    const FitReport report = fitted(games, {{"top", "10"}});
    ASSERT_EQ(report.players.size(), 10);
    for (const FittedPlayer& player : report.players) {
        EXPECT_NEAR(*player.error / per_log_odds / std::sqrt(variance), 1, 1e-6);
    }
}

// In a tree the variances add up along the path: 1 for each star's ray, and 2 for the bridge.
TEST(Fit, SeesOneBridgeBetweenLargeCrowds) {
    std::string games = counts_header + "East,West,1,0,1\nBest,East,30,0,10\n";
    for (int ray = 0; ray < 2100; ++ray) {
        games += fmt::format("East,e{0},2,0,2\nWest,w{0},2,0,2\n", ray);
    }
    const FitReport report = fitted(games, {{"anchor", "w1000"}, {"top", "1"}});
    EXPECT_NEAR(*report.players.at(0).error / per_log_odds, std::sqrt(1 + 2 + 1 / 7.5), 1e-5);
}

// Among equals who all meet, a rating's variance is 16 / (games a pair × players)² of the points'.
TEST(Fit, TakesEachMeetingsOwnDraws) {
    std::string games = counts_header;
    for (int one = 0; one < 10; ++one) {
        for (int other = 0; other < one; ++other) {
            games += fmt::format("P{},P{},{}\n", one, other, one < 7 ? "5,90,5" : "48,4,48");
        }
    }
    const FitReport report = fitted(games);
    EXPECT_NEAR(*called(report, "P9").error / per_log_odds, std::sqrt(16e-6 * 900 * 0.24), 1e-7);
    EXPECT_NEAR(*called(report, "P0").error / per_log_odds,
                std::sqrt(16e-6 * (600 * 0.025 + 300 * 0.24)), 1e-7);
}

TEST(Fit, NamesThoseWithoutAFiniteRating) {
    const std::string games =
        counts_header +
        "Ann,Bob,3,0,2\nBob,Cy,0,1,0\nAce,Ann,2,0,0\nFar,Off,1,0,1\nCy,Low,1,0,0\nLow,Lower,1,0,1";
    const FitReport report = fitted(games);
    EXPECT_EQ(report.rated, 6);
    EXPECT_THAT(to_csv(report),
                testing::AllOf(HasSubstr(",Ace,,,,,,,won every game"),
                               HasSubstr(",Far,,,,,,,\"never met"),
                               HasSubstr(",Low,,,,,,,is in a group that took no point")));
    EXPECT_THAT(error_of(try_fit(games, {{"anchor", "Ace"}})), HasSubstr("no finite rating"));
    EXPECT_THAT(error_of(try_fit(counts_header + "Ann,Bob,3,0,0")), HasSubstr("--prior 1"));

    // By symmetry the average player is midway: 3 + 1 points from 3 games and 2 draws.
    const double lead =
        fitted(counts_header + "Ann,Bob,3,0,0", {{"prior", "2"}}).match->difference / per_log_odds;
    EXPECT_NEAR(3 / (1 + std::exp(-lead)) + 2 / (1 + std::exp(-lead / 2)), 4, 1e-9);
}

TEST(Fit, ShortensTheUnfittedToo) {
    const FitReport report = fitted(
        counts_header + "Ann,Bob,3,0,2\nAce,Ann,1,0,0\nAnn,Cy,1,0,0\nAnn,Di,1,0,0", {{"top", "1"}});
    EXPECT_EQ(report.unfitted.size(), 1);
    EXPECT_EQ(report.unfitted_count, 3);
    EXPECT_THAT(text_of(report.notes), HasSubstr("fits 3 players"));
}

// Points with a variance of 1.5, over the information of 50 even games; and one draw tells no more
// than one game.
TEST(Fit, DoesNotTakeDrawsForCertainty) {
    EXPECT_NEAR(*fitted(counts_header + "Ann,Bob,0,50,0").match->error / per_log_odds,
                std::sqrt(1.5) / 12.5, 1e-7);
    const FitReport chain =
        fitted(counts_header + "Ann,Bob,0,1,0\nBob,Cy,0,1,0\nCy,Di,0,1,0", {{"anchor", "Ann"}});
    EXPECT_NEAR(*called(chain, "Di").error / per_log_odds, std::sqrt(3 * 4), 1e-6);
}

TEST(Fit, ReadsCountsAsTheyAreWritten) {
    const std::string clean = to_csv(fitted(counts_header + "Ann,Bob,3,1,2"));
    for (const char* table : {"Player;Opponent;W;D;L\nAnn;Bob;3;1;2\nBob;Ann;2;1;3",
                              "model_a,model_b,losses,ties,wins\nAnn,Bob,2,,1\nBob,Ann,2,1,0",
                              "white,black,white_wins,draws,black_wins\nAnn,Bob,3.0,1,2"}) {
        EXPECT_EQ(to_csv(fitted(table)), clean) << table;
    }
    EXPECT_THAT(text_of(fitted(counts_header + "Ann,Bob,3,1,2\nAnn,Bob,1.000,0,0").notes),
                HasSubstr("plain digits"));
    EXPECT_THAT(error_of(try_ladder({counts_header + "Ann,Bob,3,1,2"})),
                HasSubstr("Rate it with fit"));
}

TEST(Fit, NeedsNoOrderOfDatesAndCanBeStopped) {
    const std::string games = "date,white,black,result\n01/02/2026,Ann,Bob,1\n02/01/2026,Bob,Ann,1";
    EXPECT_EQ(fitted(games).played, 2);
    EXPECT_THAT(error_of(try_fit(games, {{"since", "2026-01-15"}})), HasSubstr("--date-order"));
    EXPECT_THAT(error_of(try_fit(games, {}, [](double) { return false; })), HasSubstr("stopped"));
}

} // namespace
} // namespace kfactor::test
