#include "support.hpp"
#include "systems/system.hpp"

#include <cmath>

namespace kfactor::test {
namespace {

EventReport paper_example(const std::string& system) {
    return event("1500", "1400 1550 1700", "1 0 0",
                 {{"system", system}, {"rd", "200"}, {"opponent-rds", "30 100 300"}});
}

// Glickman's worked examples. He rounds as he goes.
TEST(Glicko, ExamplesOfThePapers) {
    const auto first = paper_example("glicko");
    EXPECT_NEAR(*first.after.rating, 1464, 0.5);
    EXPECT_NEAR(*first.after.rd, 151.4, 0.05);
    EXPECT_NEAR(*first.rows[2].expected, 0.303, 0.0005);
    const auto second = paper_example("glicko2");
    EXPECT_NEAR(*second.after.rating, 1464.06, 0.01);
    EXPECT_NEAR(*second.after.rd, 151.52, 0.01);
    EXPECT_NEAR(*second.after.volatility, 0.05999, 0.00001);
    EXPECT_EQ(show_detail(second.details.back()), "1167 to 1761");
}

TEST(Glicko, InactivityWidensTheDeviation) {
    // Byes bring no information. They lie in periods 1 and 11.
    const std::string log = "date,opponent_rating,result\n2025-01-01,,bye\n2025-10-28,,bye";
    EXPECT_NEAR(*history(log, {{"system", "glicko"}, {"rating", "1500"}, {"rd", "50"}}).after.rd,
                std::sqrt(2500 + 10 * 63.2 * 63.2), 1e-6);
    EXPECT_NEAR(
        *history(log,
                 {{"system", "glicko"}, {"rating", "1500"}, {"rd", "50"}, {"period-days", "1"}})
             .after.rd,
        350, 1e-6);
    EXPECT_NEAR(*history(log, {{"system", "glicko2"}, {"rating", "1500"}, {"rd", "50"}}).after.rd,
                std::sqrt(2500 + 11 * std::pow(0.06 * 173.7178, 2)), 1e-6);
}

// A new account's first games, with the changes that Lichess published.
TEST(Lichess, PublishedChanges) {
    const auto report =
        history("date,colour,rating,opponent_rating,result\n"
                "2023-04-19T12:07:33Z,white,1500,1601,1\n2023-04-19T12:30:56Z,black,1819,1832,0."
                "5\n2023-04-22T04:25:59Z,black,1824,1875,0\n"
                "2023-04-22T04:35:45Z,white,1735,1655,1\n2023-04-22T04:44:06Z,black,1799,1849,"
                "1\n2023-04-23T04:54:18Z,white,1875,1934,1\n"
                "2023-04-23T05:11:37Z,white,1941,2001,0\n2023-04-23T05:20:12Z,black,1900,1936,0\n",
                {{"system", "lichess"}});
    const std::array published{319, 5, -89, 64, 76, 66, -41, -38};
    ASSERT_EQ(report.rows.size(), published.size());
    for (std::size_t game = 0; game < published.size(); ++game) {
        // The opponents' RDs and the decimals are not published, and are worth a point.
        EXPECT_NEAR(std::floor(*report.rows[game].new_rating) -
                        std::floor(*report.rows[game].rating),
                    published[game], 1)
            << game;
    }
    EXPECT_THAT(show_rating(*report.system, report.after), testing::EndsWith("?"));
}

EventReport on_lichess(const std::string& rating, const std::string& result, OptionValues more) {
    more.insert({"system", "lichess"});
    return event(rating, rating, result, more);
}

TEST(Lichess, GainFactorBySpeed) {
    for (const auto& [speed, factor] :
         std::initializer_list<std::pair<const char*, double>>{{"ultrabullet", 1.013},
                                                               {"bullet", 1.01},
                                                               {"blitz", 1.005},
                                                               {"rapid", 1.015},
                                                               {"correspondence", 1}}) {
        EXPECT_NEAR(*on_lichess("1500", "1", {{"speed", speed}}).change /
                        -*on_lichess("1500", "0", {{"speed", speed}}).change,
                    factor, 1e-12)
            << speed;
    }
}

TEST(Lichess, ColourAdvantageSinceNovember2025) {
    EXPECT_EQ(on_lichess("1500", "=", {{"colours", "w"}, {"date", "2025-11-17"}}).change, 0);
    EXPECT_LT(on_lichess("1500", "=", {{"colours", "w"}, {"date", "2025-11-18"}}).change.value(),
              0);
    EXPECT_GT(on_lichess("1500", "=", {{"colours", "b"}, {"date", "2025-11-18"}}).change.value(),
              0);
}

TEST(Lichess, Limits) {
    EXPECT_EQ(on_lichess("402", "0", {}).after.rating, 400);
    EXPECT_EQ(on_lichess("1500", "1", {{"rd", "45"}}).after.rd, 45);
    EXPECT_EQ(event("unrated", "2800", "1", {{"system", "lichess"}}).after.rating, 2200);
    EXPECT_EQ(show_rating(*find_system("lichess"), 1599.99), "1599");
}

std::string site_game(const std::string& tags, const std::string& opponent, int own,
                      const std::string& result) {
    return tags + "\n[White \"me\"]\n[Black \"" + opponent + "\"]\n[Result \"" + result +
           "\"]\n[WhiteElo \"" + std::to_string(own) + "\"]\n[BlackElo \"1600\"]\n\n" + result +
           "\n\n";
}

TEST(Lichess, AnExportRunsNewestFirstAndMixesPools) {
    const auto tags = [](const std::string& time, const std::string& more) {
        return R"([Site "https://lichess.org/x"] [UTCDate "2024.01.02"] [UTCTime ")" + time +
               "\"] " + more;
    };
    const std::string rated = R"([TimeControl "180+0"] [WhiteRatingDiff "+7"])";
    const auto report =
        history(site_game(tags("15:00:00", rated), "e", 1607, "1-0") +
                site_game(tags("14:00:00", R"([TimeControl "180+0"])"), "d", 1607, "0-1") +
                site_game(tags("13:00:00", rated + R"([Variant "Atomic"])"), "c", 1900, "0-1") +
                site_game(tags("12:00:00", R"([TimeControl "60+0"] [WhiteRatingDiff "-7"])"), "b",
                          1300, "0-1") +
                site_game(tags("11:00:00", rated), "a", 1600, "1-0"));
    EXPECT_EQ(report.system->about().name, "lichess");
    ASSERT_EQ(report.rows.size(), 2);
    EXPECT_EQ(report.rows[0].game.against.name, "a");
    EXPECT_EQ(report.rows[0].game.shown.change, 7);
    EXPECT_EQ(report.pools.size(), 3);
    EXPECT_EQ(report.source.findings.skipped().at("casual"), 1);
}

TEST(ChessCom, IsAnEstimateWithKAtLeast16) {
    const auto report = event("1500", "1500", "1", {{"system", "chesscom"}});
    EXPECT_EQ(report.after.rating, 1508);
    EXPECT_THAT(text_of(report.notes), HasSubstr("estimate"));
    EXPECT_THAT(error_of(try_tournament(example("open.trf"), {{"system", "chesscom"}})),
                HasSubstr("one player only"));
}

TEST(ChessCom, ExportsShowTheRatingsAfterEachGame) {
    const auto tags = [](const std::string& time) {
        return R"([Site "Chess.com"] [Date "2024.02.03"] [EndTime ")" + time + " PST\"]";
    };
    const auto report = history(site_game(tags("9:00:00"), "a", 1608, "1-0") +
                                site_game(tags("10:00:00"), "b", 1600, "0-1"));
    EXPECT_EQ(report.system->about().name, "chesscom");
    EXPECT_EQ(report.before.rating, std::nullopt);
    EXPECT_EQ(report.rows[1].rating, 1608);
    EXPECT_EQ(report.rows[1].change, -8);
}

} // namespace
} // namespace kfactor::test
