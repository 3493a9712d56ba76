// Inputs that invite a plausible wrong number.

#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

/// Twelve foreign grandmasters rated 2500, paired by the circle method. P0 wins every game.
std::string round_robin(int rounds, bool with_pointless_unrated = false) {
    std::string games = "round,white,black,result,white_rating,black_rating\n";
    for (int round = 0; round < rounds; ++round) {
        for (int board = 0; board < 6; ++board) {
            const int one = board == 0 ? 0 : 1 + (round + board) % 11;
            const int other = 1 + (round + 11 - board) % 11;
            const auto is_unrated = [&](int player) {
                return with_pointless_unrated && player == 1;
            };
            const char* const decisive = is_unrated(one) ? "0-1" : "1-0";
            games +=
                fmt::format("{},P{},P{},{},{},{}\n", round + 1, one, other,
                            one == 0 || is_unrated(one) || is_unrated(other) ? decisive : "1/2-1/2",
                            is_unrated(one) ? "" : "2500", is_unrated(other) ? "" : "2500");
        }
    }
    return games;
}

std::string grandmasters() {
    std::string table = "name,title,federation\nP0,IM,GER\n";
    for (int player = 1; player < 12; ++player) {
        table += fmt::format("P{},GM,{}\n", player, player % 2 == 0 ? "FRA" : "NED");
    }
    return table;
}

TEST_F(Program, AnUnfinishedRoundRobinGivesNoNormYet) {
    write("games.csv", round_robin(9));
    write("players.csv", grandmasters());
    const std::string norm = "norm --from games.csv --players players.csv --player P0";
    const auto report = json_of(norm + " --rounds 11");
    EXPECT_EQ(report["pairing"], "round-robin");
    EXPECT_EQ(report["norms"][0]["achieved"], false);
    EXPECT_THAT(run(norm).err, HasSubstr("unfinished round robin"));
    EXPECT_EQ(
        json_of(
            "tournament games.csv --players players.csv --norms --rounds 11")["players"][0]["norms"]
            .size(),
        0);
    EXPECT_THAT(run(norm + " --rounds 22").err, HasSubstr("no opponent is unknown"));
}

TEST_F(Program, APointlessUnratedOpponentKeepsTheRound) {
    write("games.csv", round_robin(11, true));
    write("players.csv", grandmasters());
    const std::string norm = "norm --from games.csv --players players.csv --player P0 --rounds 11";
    const auto report = json_of(norm);
    EXPECT_EQ(report["games"].size(), 11);
    EXPECT_THAT(report["games"][0]["note"].get<std::string>(), HasSubstr("1.4.2b"));
    EXPECT_EQ(report["norms"][0]["games_counted"], 10);
    EXPECT_EQ(report["norms"][0]["achieved"], true);
    EXPECT_EQ(json_of(norm + " --speed blitz")["norms"][0]["achieved"], false);
}

TEST_F(Program, AByeInAdvancePairsNoRound) {
    const auto line = [](int number, std::string_view rounds) {
        return fmt::format("001 {:4}      {:33} 1800{:39}{}\n", number, fmt::format("P{}", number),
                           "", rounds);
    };
    write("open.trf", "012 Open\nXXR 3\n" + line(1, "   2 w 1") + line(2, "   1 b 0  0000 - H"));
    const auto squad = json_of("tournament open.trf --player P1 --player P2")["squad"];
    EXPECT_EQ(squad[0]["to_play"], 2);
    EXPECT_EQ(squad[1]["to_play"], 1);
}

TEST_F(Program, NewcomersWhoSweepTheRatedDoNotLiftEachOther) {
    std::string games = "white,black,result,black_rating\nN,M,0.5,\n";
    for (const char rated : {'A', 'B', 'C', 'D'}) {
        games += fmt::format("N,{0},1,1300\nM,{0},1,1300\n", rated);
    }
    write("games.csv", games);
    // With a draw against the mean, 4 W(P − 1300) + W(0.8 (P − 1300)) = 4.5 gives P = 1679.8.
    EXPECT_NEAR(
        json_of("tournament games.csv --system dwz --date 2026-07-01")["players"][0]["new_rating"]
            .get<double>(),
        1679.8 + 0.08 * (2000 - 1679.8), 1);
}

TEST_F(Program, AScoreFollowsItsColumnsWhenTheGuestsStandFirst) {
    write("games.csv", "Away,Home,Score\nJets,Bills,24-10\nJets,Colts,1-0\n");
    const auto leader = json_of("ladder games.csv")["players"][0];
    EXPECT_EQ(leader["name"], "Jets");
    EXPECT_EQ(leader["wins"], 2);
}

TEST_F(Program, WhatIsNotReadOrLooksMistypedIsNamed) {
    write("players.csv", "Name,Grade,Born\nAnn,1900,1990\nBob,1300,1991\n");
    write("games.csv",
          "date,winner,loser,count\n2026-01-20,Ann,Bob,3\n2962-01-20,Ann & Bob,Cy,1\n");
    const std::string warnings =
        json_of("ladder games.csv --players players.csv")["warnings"].dump();
    for (const char* part : {"grade", "every row is one game", "2962-01-20", "--teams"}) {
        EXPECT_THAT(warnings, HasSubstr(part));
    }
    EXPECT_THAT(warnings, Not(HasSubstr("born")));
    EXPECT_THAT(run("norm --federation GER --opponents 2500 --federations DEU --results 1").err,
                HasSubstr("DEU"));
    write("counts.csv", "white,black,wins,losses\nA,B,n/a,3\n");
    EXPECT_THAT(run("fit counts.csv").err, HasSubstr("not a number of games"));
}

TEST_F(Program, AWeekNeedsDatesThatReadOneWay) {
    write("games.csv", "date,winner,loser\n01/02/2026,A,B\n01/03/2026,A,B\n");
    EXPECT_EQ(run("ladder games.csv").status, 0);
    EXPECT_THAT(run("ladder games.csv --changes-since 2026-02-15").err, HasSubstr("--date-order"));
    EXPECT_EQ(
        json_of("ladder games.csv --changes-since 2026-02-15 --date-order dmy")["players"][0]
                                                                               ["change_since"],
        9); // 20 × (1 − 0.529)
}

TEST_F(Program, AWorkbookShowsSharesAsPercentages) {
    const std::string parts =
        shell("kfactor fit " KFACTOR_SOURCE
              "/examples/data/engines.csv --format xlsx > a.xlsx; unzip -p a.xlsx")
            .out;
    EXPECT_THAT(parts, HasSubstr(R"(formatCode="0.0%")"));
    EXPECT_THAT(parts, testing::ContainsRegex("<v>0.96(7[5-9]|8[0-4])[0-9]*</v>"));
    EXPECT_THAT(parts, HasSubstr("12.5 ± 13.3"));
}

} // namespace
} // namespace kfactor::test
