#include "property.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::test {
namespace {

const Rung& rung_called(const LadderReport& report, std::string_view name) {
    return report.players.at(std::ranges::find(report.players, name, &Rung::name) -
                             report.players.begin());
}

double chance_with(double lead) {
    return 1 / (1 + std::pow(10, -lead / 400));
}

const std::string march = "date,white,black,result\n2026-03-01,Ann,Bob,1-0\n2026-03-01,Cy,Dee,0.5\n"
                          "2026-03-08,Bob,Ann,1-0\n2026-03-09,Eve,Ann,0-1\n2026-03-15,Ann,Bob,";

TEST(Week, StartsFromTheListOfTheDayBeforeUnderEverySystem) {
    EXPECT_TRUE(holds(
        [] {
            std::string log = "date,white,black,result\n2026-01-01,P0,P1,1\n";
            for (int game = 0; game < 40; ++game) {
                const int first = between(0, 7);
                log += fmt::format("2026-0{}-1{},P{},P{},{}\n", between(1, 3), between(0, 9), first,
                                   (first + between(1, 7)) % 8, between(0, 2) / 2.0);
            }
            const std::string system =
                *rc::gen::element("elo", "fide", "uschess", "glicko2", "openskill");
            const LadderReport now =
                ladder(log, {{"system", system}, {"changes-since", "2026-02-15"}});
            const LadderReport then = ladder(log, {{"system", system}, {"until", "2026-02-14"}});
            for (const Rung& old : then.players) {
                const ChangeSince& progress = *rung_called(now, old.name).progress;
                RC_ASSERT(*progress.rating_then == old.new_rating);
                RC_ASSERT(progress.rank_then == old.rank);
            }
            RC_ASSERT(now.week->played == now.played - then.played);
        },
        30));
}

TEST(Week, ShowsFormNewcomersAndUpsets) {
    const LadderReport report =
        ladder(march, {{"changes-since", "2026-03-08"}}, "name,rating\nAnn,1800");
    EXPECT_EQ(report.players.at(0).progress->career->form, "WLW");
    ASSERT_EQ(report.week->upsets.size(), 1);
    EXPECT_EQ(report.week->upsets[0].winner, "Bob");
    EXPECT_NEAR(report.week->upsets[0].expected, chance_with(-300 - 40 * chance_with(-300)), 1e-9);
    EXPECT_THAT(to_text(view_of(report)), testing::ContainsRegex("new +Eve"));
    EXPECT_THAT(to_html(whole_view_of(report)), HasSubstr("<section id=\"player-5\">"));
    EXPECT_THAT(to_markdown(whole_view_of(report)), Not(HasSubstr("## Ann")));
}

TEST(Week, HidesThoseWhoLeftAndTellsSinceFromChangesSince) {
    const LadderReport active = ladder(march, {{"active-since", "2026-03-08"}});
    EXPECT_EQ(active.players.size(), 3);
    EXPECT_EQ(active.played, 4);
    EXPECT_THAT(text_of(ladder(march, {{"since", "2026-03-08"}}).notes),
                HasSubstr("give --changes-since"));
    EXPECT_THAT(
        error_of(try_ladder({"white,black,result\nAnn,Bob,1"}, {{"changes-since", "2026-03-08"}})),
        HasSubstr("no dates"));
}

TEST(Forecast, UsesTheFinalRatingsAndTheGround) {
    const LadderReport report = ladder(
        "home,away,result,neutral\nAnn,Bob,,\nAnn,Bob,1-0,yes\nCy,Ann,,yes", {{"home", "50"}});
    ASSERT_EQ(report.forecasts.size(), 2);
    EXPECT_NEAR(report.forecasts[0].expected, chance_with(70), 1e-9);
    EXPECT_NEAR(report.forecasts[1].expected, chance_with(-10), 1e-9);
    EXPECT_NEAR(report.forecasts[1].black.loss, -20 * chance_with(10), 1e-9);
}

TEST(Forecast, TwoNamesGiveTheirRecordAndStakes) {
    const LadderReport report =
        ladder("white,black,result\nAnn,Anna,1\nAnn,Bob,1\nAnna,Bob,0.5", {{"player", "bob|Ann"}});
    EXPECT_EQ(report.head_to_head->record.losses, 1);
    EXPECT_EQ(report.head_to_head->record.draws, 0);
    const double lead =
        rung_called(report, "Bob").new_rating - rung_called(report, "Ann").new_rating;
    EXPECT_NEAR(report.head_to_head->next.white.win, 20 * chance_with(-lead), 1e-9);
}

TEST(Present, ArePairedWithTheirNeighbours) {
    const LadderReport report = ladder(march, {{"present", "V, W, X, Y, Z"}},
                                       "name,rating\nV,2000\nW,1990\nX,1700\nY,1410\nZ,1400");
    EXPECT_EQ(report.suggestion->sits_out, "X");
    EXPECT_EQ(report.suggestion->games.at(1).black.name, "Z");
    EXPECT_THAT(error_of(try_ladder({march}, {{"present", "Ann, ann"}})), HasSubstr("named twice"));
    EXPECT_THAT(text_of(ladder(march, {{"present", "Ann, Zed"}}).notes),
                HasSubstr("warning: Nobody is called \"Zed\""));
}

TEST(Present, AreSplitAsFairlyAsByBruteForce) {
    EXPECT_TRUE(holds(
        [] {
            std::vector<int> ratings(between(2, 9));
            std::string table = "name,rating\n";
            std::string names;
            for (std::size_t at = 0; at < ratings.size(); ++at) {
                ratings[at] = between(1000, 2000);
                table += fmt::format("P{},{}\n", at, ratings[at]);
                names += fmt::format("P{},", at);
            }
            double least = 1e9;
            for (unsigned team = 0; team < 1U << ratings.size(); ++team) {
                std::array<double, 2> sums{};
                std::array<int, 2> sizes{};
                for (std::size_t at = 0; at < ratings.size(); ++at) {
                    sums[team >> at & 1U] += ratings[at];
                    ++sizes[team >> at & 1U];
                }
                if (std::abs(sizes[0] - sizes[1]) <= 1) {
                    least = std::min(least, std::abs(sums[0] / sizes[0] - sums[1] / sizes[1]));
                }
            }
            const Forecast game =
                ladder(march, {{"present", names}, {"split", ""}}, table).suggestion->games.at(0);
            RC_ASSERT(std::abs(std::abs(game.white.rating - game.black.rating) - least) < 1e-6);
        },
        40));
}

const std::string four = "name,rating\nAnn,1700\nBob,1500\nCy,1450\nDee,1550";

TEST(Teams, EveryShapeOfDoublesGivesTheSame) {
    for (const auto& [log, values] : std::vector<std::pair<std::string, OptionValues>>{
             {"winner,winner2,loser,loser2\nAnn,Bob,Cy,Dee", {}},
             {"white,white2,black,black2,result\nCy,Dee,Ann,Bob,4-10", {}},
             {"home,away,result\nBob + Ann,Cy/Dee,10-4", {{"teams", ""}}},
             {"a,b,c,d\nCy,Ann,Dee,Bob", {{"columns", "loser,winner,loser,winner"}}},
             {"game,player,team,score\n1,Ann,x,10\n1,Cy,y,4\n1,Bob,x,10\n1,Dee,y,4", {}},
             {"first,second\nAnn & Bob,Cy & Dee", {{"teams", ""}}}}) {
        const LadderReport report = ladder(log, values, four);
        EXPECT_NEAR(rung_called(report, "Bob").new_rating, 1500 + 20 * chance_with(-100), 1e-9)
            << log;
        EXPECT_NEAR(rung_called(report, "Cy").new_rating, 1450 - 20 * chance_with(-100), 1e-9)
            << log;
    }
}

TEST(Teams, AtATableEachTwoPlayOneGame) {
    const LadderReport report =
        ladder("player1,player2,player3,score1,score2,score3\nAnn,Bob,Cy,7,7,10", {}, four);
    EXPECT_NEAR(rung_called(report, "Ann").new_rating,
                1700 + 10 * (0.5 - chance_with(200) - chance_with(250)), 1e-9);
    EXPECT_EQ(rung_called(report, "Cy").wins, 1);
}

TEST(Teams, KeepTheirPartnersInAFileThatRunsNewestFirst) {
    const std::string header = "date,winner,winner2,loser,loser2\n";
    const std::array rows{"2026-01-01,Ann,Bob,Cy,Dee\n", "2026-01-02,Ann,Cy,Bob,Dee\n",
                          "2026-01-03,Dee,,Ann,\n"};
    EXPECT_EQ(list_to_csv(ladder(header + rows[0] + rows[1] + rows[2])),
              list_to_csv(ladder(header + rows[2] + rows[1] + rows[0])));
}

TEST(Teams, AnExportReadsBack) {
    std::string lines;
    Ladder pool =
        value_of(Ladder::start(request("ladder", {}), roster_of(four),
                               [&](const LadderGame& game) { lines += export_lines(game); }));
    ASSERT_TRUE(
        pool.add_document(document("winner,winner2,loser,loser2\nAnn,,Cy,\nCy,Dee,Ann,Bob")));
    const LadderReport first = value_of(std::move(pool).finish());
    EXPECT_NEAR(rung_called(ladder(replace_all(lines, "\r", "")), "Bob").new_rating,
                rung_called(first, "Bob").new_rating, 1e-4);
}

TEST(Teams, FaultsAreCountedAndNamed) {
    std::string log = "game,player,team,score\n1,Ann,a,1\n1,Bob,a,1\n1,ANN,b,0\n2,Ann,,1\n2,Bob,,"
                      "\n3,Ann,,ten\n3,Bob,,2\n";
    for (int game = 4; game < 20; ++game) {
        log += fmt::format("{0},Ann,,1\n{0},Bob,,2\n", game);
    }
    const LadderReport report = ladder(log);
    EXPECT_EQ(report.findings.skipped().at("damaged"), 3);
    EXPECT_THAT(text_of(report.notes),
                testing::AllOf(HasSubstr("line 2 is skipped: \"Ann\" is on both sides"),
                               HasSubstr("\"Bob\" has no score"), HasSubstr("is not a number")));
}

TEST(Teams, AreRefusedPastTheLimitsAndBySystemsForTwo) {
    const auto crowd = [](int players, bool one_team) {
        std::string log = "game,player,team,place\n1,Ann,own,1\n";
        for (int at = 0; at < players; ++at) {
            log += fmt::format("1,P{},{},2\n", at, one_team ? 0 : at);
        }
        return error_of(try_ladder({log}));
    };
    EXPECT_EQ(crowd(100, true), "no error");
    EXPECT_THAT(crowd(101, true), HasSubstr("more than 100 players"));
    EXPECT_EQ(crowd(999, false), "no error");
    EXPECT_THAT(crowd(1000, false), HasSubstr("1001 sides"));
    EXPECT_THAT(error_of(try_ladder({"first,second,third\nAnn,Bob,Cy"}, {{"system", "fide"}})),
                HasSubstr("elo or openskill"));
    EXPECT_THAT(text_of(ladder("white,black,result\nAnn & Bob,Cy & Dee,1").notes),
                HasSubstr("give --teams"));
}

TEST(Sports, MarginsFollowTheirFormulas) {
    const auto gain = [](const char* margin, const char* score) {
        return ladder(std::string("home,away,result,k\nAnn,Bob,") + score + ",40",
                      {{"margin", margin}, {"home", "100"}})
                   .players.at(0)
                   .new_rating -
               1500;
    };
    const double plain = 40 * chance_with(-100);
    EXPECT_NEAR(gain("football", "3-1"), plain * 1.5, 1e-9);
    EXPECT_NEAR(gain("football", "5-0"), plain * 2, 1e-9);
    EXPECT_NEAR(gain("nfl", "24-10"), plain * std::log(15) * 2.2 / 2.3, 1e-9);
    EXPECT_NEAR(gain("nba", "90-103"), 40 * chance_with(100) * std::pow(16, 0.8) / 6.9, 1e-9);
    EXPECT_THAT(error_of(try_ladder({"home,away,result\nAnn,Bob,80-90"}, {{"margin", "nba"}},
                                    "name,rating\nAnn,3000")),
                HasSubstr("no value for an upset"));
    EXPECT_THAT(error_of(try_ladder({"winner,loser\nAnn,Bob"}, {{"margin", "nba"}})),
                HasSubstr("two scores"));
}

TEST(Sports, ANewSeasonMovesARatingOnceHoweverManyWereMissed) {
    const LadderReport report =
        ladder("season,home,away,result\n2023,Ann,Bob,1\n2024,Cy,Dee,1\n2025,Ann,Eve,",
               {{"regress", "1/3"}, {"regress-to", "1600"}});
    EXPECT_NEAR(report.forecasts.at(0).white.rating, 1540, 1e-9);
    EXPECT_EQ(report.forecasts.at(0).black.rating, 1500);
    EXPECT_THAT(to_text(view_of(report)), HasSubstr("33.3% back to 1600 each season"));
}

TEST(Sports, TuningFindsTheHomeAdvantageThatTheGamesWereMadeWith) {
    std::string log = "home,away,result\n";
    for (int game = 0; game < 2000; ++game) { // equal teams, whose hosts score 64%: 100 points
        log += fmt::format("T{},T{},{}\n", game % 7, (game + 1 + game / 7 % 6) % 7,
                           game * 16 % 25 < 16 ? 1 : 0);
    }
    const LadderReport report = ladder(log, {{"tune", ""}});
    EXPECT_NEAR(*report.best_home, 100, 10);
    EXPECT_EQ(report.validation->tested_on, 400);
    EXPECT_NEAR(report.validation->log_loss, -0.64 * std::log(0.64) - 0.36 * std::log(0.36), 0.01);
    EXPECT_NEAR(report.validation->calibration.at(0).scored, 0.64, 0.03);
}

// Games in the European Go Database.
TEST(Go, MatchesPublishedGames) {
    EXPECT_NEAR(*event("2705.84", "2268.985", "1", {{"system", "egf"}, {"handicap", "-4"}}).change,
                1.588, 0.001);
    EXPECT_NEAR(*event("1800", "2028.143", "0.5", {{"system", "egf"}, {"class", "B"}}).change,
                5.845, 0.001);
    const LadderReport report =
        ladder("black,white,result,handicap\nAnn,Bob,B+R,6", {{"system", "egf"}},
               "name,rating\nAnn,2188.993\nBob,2705.84");
    EXPECT_NEAR(rung_called(report, "Ann").new_rating, 2188.993 + 6.552, 0.001);
    EXPECT_NEAR(rung_called(report, "Bob").new_rating, 2705.84 - 2.287, 0.001);
}

TEST(Go, ReadsGradesAndRatingsThroughZero) {
    const EventReport report = event("21k", "0 -400 2d", "1 0 0", {{"system", "egf"}});
    EXPECT_EQ(report.before.rating, 0);
    EXPECT_EQ(report.totals.average_opponent, 600);
    EXPECT_THAT(text_of(report.notes), HasSubstr("This is an estimate"));
    const LadderReport pool =
        ladder("white,black,result,white_rating,black_rating\nAnn,Bob,1,0,25k\nAnn,Cy,1,,",
               {{"system", "egf"}});
    EXPECT_EQ(rung_called(pool, "Ann").rating, 0);
    EXPECT_EQ(rung_called(pool, "Bob").rating, -400);
    EXPECT_THAT(text_of(pool.notes), HasSubstr("Without a grade, these start at 1500: \"Cy\""));
}

} // namespace
} // namespace kfactor::test
