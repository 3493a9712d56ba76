// What the program says when it is given no options.

#include "cli/program.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

struct TrfPlayer {
    std::string title;
    int rating = 0;
    std::string federation;
    double points = 0;
    int rank = 0;
    std::string rounds;
};

std::string trf_of(std::string header, const std::vector<TrfPlayer>& players) {
    int number = 0;
    for (const TrfPlayer& player : players) {
        ++number;
        header += fmt::format("001 {:4}  {:>3} {:33} {:4} {:3} {:11} {:10} {:4.1f} {:4}{}\n",
                              number, player.title, fmt::format("P{:02}", number), player.rating,
                              player.federation, "", "", player.points, player.rank, player.rounds);
    }
    return header;
}

/// Nine rounds among `count` players, in which the first wins every game and the rest draw.
std::vector<TrfPlayer> nine_rounds(int count, int rating) {
    std::vector<TrfPlayer> players(count, {"GM", rating, "GER"});
    players[0].title = "IM";
    for (int round = 0; round < 9; ++round) {
        for (int board = 0; board < count / 2; ++board) {
            const int one = board == 0 ? 0 : 1 + (round + board) % (count - 1);
            const int other = 1 + (round + count - 1 - board) % (count - 1);
            players[one].rounds += fmt::format("  {:4} w {}", other + 1, one == 0 ? '1' : '=');
            players[other].rounds += fmt::format("  {:4} b {}", one + 1, one == 0 ? '0' : '=');
        }
    }
    return players;
}

std::vector<int> ranks_in(const nlohmann::json& report) {
    std::vector<int> ranks;
    for (const auto& player : report["players"]) {
        ranks.push_back(player["rank"]);
    }
    return ranks;
}

TEST_F(Program, TheUnderdogHadNoLimitFrom2022) {
    // FIDE published the first figure; under the limit, 8.1.2 gives 0.08.
    const std::string game = "event 1242 --opponents 1750 --results 0 -k 40 --system fide --date ";
    EXPECT_DOUBLE_EQ(json_of(game + "2022-05-01")["change"], -1.6);
    EXPECT_DOUBLE_EQ(json_of(game + "2021-12-01")["change"], -3.2);
}

TEST_F(Program, KWas15BeforeJuly2014) {
    EXPECT_EQ(json_of("k 2100 --date 2012-01-01")["k"], 15);
    EXPECT_EQ(json_of("k 2450 --date 2012-01-01")["k"], 10);
    EXPECT_EQ(json_of("k 2100 --date 2010-01-01 --games 12")["k"], 25);
}

TEST_F(Program, TheHeadlineNamesAnAssumedKWithTheOtherFigure) {
    const std::string win = "event 1500 --opponents 1500 --results 1 --system fide";
    EXPECT_THAT(run(win).out, StartsWith("New rating: 1510 (+10.00 from 1500); 1520 (+20.00) if a "
                                         "junior or newly rated\n"));
    EXPECT_THAT(run(win + " --birth-year 1980").out, HasSubstr("; 1520 (+20.00) if newly rated\n"));
    EXPECT_THAT(run(win + " --format html").out, HasSubstr("1520 (+20.00) if a junior"));
    for (const char* known : {" -k 20", " --birth-year 1980 --games 99"}) {
        EXPECT_THAT(run(win + known).out, StartsWith("New rating: 1510 (+10.00 from 1500)\n"));
    }
    EXPECT_THAT(run("game 2350 2350 1 --games 99").out,
                HasSubstr("2355 (+5.00) if once rated 2400"));

    // At K 40 the second game starts from 1520, where 8.1.2 expects 0.53.
    write("log.csv", "date,opponent_rating,result\n2025-01-10,1500,1\n2025-03-10,1500,1\n");
    const auto other = json_of("history log.csv --rating 1500")["otherwise"][0];
    EXPECT_EQ(other["new_rating"], 1539);
    EXPECT_THAT(run("history log.csv --rating 1500").out, HasSubstr("; 1539 (+39) if a junior"));

    write("open.trf", example("open.trf"));
    EXPECT_THAT(run("tournament open.trf --player Rook").out,
                HasSubstr("; 2108 (+7.60) if newly rated"));
}

TEST_F(Program, AGameTooFastForItsRatingsIsNotRated) {
    const auto change = [&](const std::string& header, int rating, const std::string& more = "") {
        write("event.trf", trf_of(header, {{"", rating, "", 1, 1, "     2 w 1"},
                                           {"", rating, "", 0, 2, "     1 b 0"}}));
        return json_of("tournament event.trf -k 20" + more)["players"][0]["change"];
    };
    EXPECT_EQ(change("042 2025/03/02\n122 60 min\n", 1799), 10);
    EXPECT_EQ(change("042 2021/03/02\n122 60 min\n", 1799), 0);
    EXPECT_EQ(change("042 2025/03/02\n122 60 min\n", 1800), 0);
    EXPECT_EQ(change("042 2025/03/02\n122 60 min + 30 sec\n", 2399), 10);
    EXPECT_EQ(change("042 2025/03/02\n122 60 min + 30 sec\n", 2400), 0);
    for (const char* slow :
         {"1h30 + 30s", "90/40+30 +30 sec", "40 moves in 90 + 30 min + 30 sec"}) {
        EXPECT_EQ(change(fmt::format("042 2025/03/02\n122 {}\n", slow), 2400), 10) << slow;
    }
    EXPECT_EQ(change("042 2026/03/02\n222 2700+30\n", 2400, " --speed standard"), 10);
    EXPECT_THAT(replace_all(run("tournament event.trf").err, "\n        ", ""),
                HasSubstr("45+30 counts only in major events"));
}

TEST_F(Program, TheArbitersOrderStandsWhereItAgreesWithThePoints) {
    std::vector<TrfPlayer> players{{"", 2000, "", 0.5, 3, "     2 w ="},
                                   {"", 1900, "", 0.5, 2, "     1 b ="},
                                   {"", 1800, "", 1, 1, "     4 w 1"},
                                   {"", 1700, "", 0, 4, "     3 b 0"}};
    write("final.trf", trf_of("", players));
    EXPECT_THAT(ranks_in(json_of("tournament final.trf")), ElementsAre(3, 2, 1, 4));
    const auto prize = json_of("tournament final.trf --at-least 1900 --top 1")["players"];
    ASSERT_EQ(prize.size(), 1);
    EXPECT_EQ(prize[0]["name"], "P02");

    std::swap(players[0].rank, players[2].rank); // the starting order
    write("running.trf", trf_of("", players));
    EXPECT_THAT(ranks_in(json_of("tournament running.trf")), ElementsAre(2, 2, 1, 4));

    write("table.csv",
          "No.;Name;Rtg;1.Rd;2.Rd;Pts.;Rk.\n1;Anna;2000;2w½;3b1;1,5;2\n2;Bert;1900;1b½;4w1;1,5;1\n"
          "3;Carl;1800;4w½;1w0;0,5;4\n4;Dora;1700;3b½;2b0;0,5;3\n");
    EXPECT_THAT(ranks_in(json_of("tournament table.csv")), ElementsAre(2, 1, 4, 3));
}

TEST_F(Program, AReserveHasNoBye) {
    const std::string teams =
        fmt::format("013 {:32}   1    2    5\n013 {:32}   3    4\n", "Höchst", "Lions");
    write("teams.trf", trf_of(teams, {{"", 2000, "", 1, 0, "     3 w 1"},
                                      {"", 1900, "", 0, 0, "     4 b 0"},
                                      {"", 1800, "", 0, 0, "     1 b 0"},
                                      {"", 1700, "", 1, 0, "     2 w 1"},
                                      {"", 1600, "", 0, 0, "  0000 - -"}}));
    const auto report = json_of("tournament teams.trf");
    EXPECT_THAT(report["skipped"], IsEmpty());
    EXPECT_EQ(report["players"][4]["rounds"], 0);
    EXPECT_EQ(report["players"][4]["team"], "Höchst");
    EXPECT_EQ(report["players"][2]["team"], "Lions");
}

TEST_F(Program, PgnNamesTeams) {
    write("games.pgn",
          "[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n[BlackTeam \"Lions\"]\n\n1-0\n");
    EXPECT_EQ(json_of("tournament games.pgn")["players"][1]["team"], "Lions");
}

TEST_F(Program, EventsWithoutACommonPlayerAreNeverOneRanking) {
    const std::string games = "event,white,black,result\nOpen,Ann,Bob,1-0\nMinor,Cy,Dee,0-1\n";
    write("games.csv", games);
    const Finished asked = run("tournament games.csv");
    EXPECT_EQ(asked.status, 2);
    EXPECT_THAT(asked.err, HasSubstr(R"("Open" and "Minor")"));
    EXPECT_EQ(json_of("tournament games.csv --event Minor")["players"].size(), 2);
    write("joined.csv", edited(games, "Cy", "Ann"));
    EXPECT_EQ(json_of("tournament joined.csv")["players"].size(), 3);
}

TEST_F(Program, APlayOffAtAnotherSpeedIsLeftOut) {
    write("match.csv",
          "white,black,result,white_rating,black_rating,TimeControl\nAnn,Bob,1-0,2000,2000,900+10\n"
          "Bob,Ann,0-1,2000,2000,900+10\nAnn,Bob,0-1,2000,2000,180+2\n");
    EXPECT_EQ(json_of("tournament match.csv -k 20")["players"][0]["change"], 20);
    EXPECT_EQ(json_of("tournament match.csv -k 20 --speed blitz")["players"][0]["change"], -10);
}

TEST_F(Program, TheExemptionFollowsTheHost) {
    // The winner meets only compatriots. Of the 30 others, the first `french` are from one place.
    const auto winner = [&](const std::string& header, int germans, const std::string& more = "") {
        std::vector<TrfPlayer> players = nine_rounds(40, 2500);
        constexpr std::array others{"FRA", "NED", "POL", "CZE", "AUT"};
        for (int index = germans; index < 40; ++index) {
            players[index].federation = others[index % others.size()];
        }
        write("open.trf", trf_of("042 2025/03/02\n" + header, players));
        return json_of("tournament open.trf --norms" + more)["players"][0];
    };
    EXPECT_THAT(winner("", 20)["norms"], ElementsAre("GM"));
    const auto unsure = winner("", 21);
    EXPECT_THAT(unsure["norms"], IsEmpty());
    EXPECT_THAT(unsure["norms_depending_on_host"], ElementsAre("GM"));
    EXPECT_THAT(run("norm --from open.trf --player P01").out, HasSubstr("unless the host is GER"));
    EXPECT_THAT(winner("032 FRA\n", 21)["norms"], ElementsAre("GM"));
    EXPECT_THAT(winner("022 Bonn /GER\n", 21)["norms_depending_on_host"], IsEmpty());
    EXPECT_THAT(winner("032 FRA\n", 21, " --host GER")["norms"], IsEmpty());
    EXPECT_THAT(winner("032 FRA\n122 80 min + 30 sec\n", 21)["norms"], IsEmpty());
}

TEST_F(Program, NormsCannotBeJudgedWithoutRatings) {
    write("open.trf", trf_of("", nine_rounds(10, 0)));
    EXPECT_THAT(run("tournament open.trf --norms").out, HasSubstr("Norms cannot be judged"));
    EXPECT_THAT(run("norm --from open.trf --player P01").out, StartsWith("Cannot judge"));
}

TEST_F(Program, OnlyAChampionshipOfTeamsMakesDoWithSevenGames) {
    const std::string seven =
        "norm --federation GER --title IM --rounds 7 --opponents '" + repeated("2450", 7) +
        "' --titles GM,GM,IM,IM,FM,FM,FM --federations POL,CZE,NED,AUT,GER,GER,GER "
        "--results 1,1,=,=,=,=,0 --pairing ";
    EXPECT_EQ(json_of(seven + "team")["norms"][0]["verdict"],
              "No IM norm: too few games (1.4.1a).");
    const auto championship = json_of(seven + "team-championship");
    EXPECT_EQ(championship["norms"][0]["achieved"], true);
    EXPECT_THAT(championship["notes"].dump(), HasSubstr("World or continental"));
}

TEST_F(Program, TheListsTitlesReplaceTheFiles) {
    std::vector<TrfPlayer> players = nine_rounds(10, 2300);
    std::string list =
        fmt::format("{:15}{:20}Fed Sex Tit  WTit SRtng SK B-day\n", "ID Number", "Name");
    for (int number = 1; number <= 10; ++number) {
        list +=
            fmt::format("{:<15}{:20}{} F   {:5}{:5}2300  20 1990\n", 100 + number,
                        fmt::format("P{:02}", number), std::array{"ROM", "NED", "POL"}[number % 3],
                        number == 1 ? "" : "FM", number == 1 ? "" : "WGM");
    }
    write("open.trf", trf_of("042 2025/03/02\n", players));
    write("list.txt", list);
    const auto report = json_of("tournament open.trf --norms --players list.txt")["players"];
    EXPECT_THAT(report[0]["norms"], ElementsAre("WGM", "WIM"));
    EXPECT_EQ(report[2]["title"], "FM");
    EXPECT_EQ(report[2]["womens_title"], "WGM");
    EXPECT_EQ(report[2]["federation"], "ROU");
}

TEST_F(Program, AnUnknownFederationIsDoubtedWhereverNormsAreJudged) {
    std::vector<TrfPlayer> players = nine_rounds(10, 2500);
    players[3].federation = "DEU";
    write("open.trf", trf_of("042 2025/03/02\n", players));
    write("log.csv", "date,opponent_rating,result,opponent_title,opponent_federation\n2025-01-10,"
                     "2500,1,GM,DEU\n");
    for (const char* command : {"tournament open.trf --norms", "norm --from open.trf --player P01",
                                "history log.csv --rating 2400 --federation GER",
                                "event 2400 --system fide --opponents 2500 --results 1 --titles GM "
                                "--federations DEU --federation GER"}) {
        EXPECT_THAT(run(command).err, HasSubstr(R"("DEU" is not known)")) << command;
    }
}

TEST_F(Program, ACardInMidEventLeadsWithWhatIsNeeded) {
    write("card.txt", example("norm-card.txt"));
    EXPECT_THAT(run("norm --from card.txt").out,
                StartsWith("IM norm in reach: ½ from 1 more game, if there are 9 rounds\n"));
    write("over.txt",
          edited(example("norm-card.txt"), "Last update", "Number of rounds\t8\nLast update"));
    EXPECT_THAT(run("norm --from over.txt").out, StartsWith("No norm from 8 rounds\n"));
}

TEST_F(Program, ATitleByRatingIsNewsOnlyWhenItIsReached) {
    write("log.csv", "date,opponent_rating,result\n2025-01-10,2500,1\n");
    EXPECT_THAT(json_of("history log.csv --rating 2295")["notes"].dump(), HasSubstr("title FM"));
    EXPECT_THAT(json_of("history log.csv --rating 2840")["notes"].dump(), Not(HasSubstr("title")));
}

TEST_F(Program, TheLowerKOfADualRatedEventBeganInMay2013) {
    const std::string game = "game 2500 2500 1 --system uschess --dual-rated --date ";
    EXPECT_DOUBLE_EQ(json_of(game + "2013-04-30")["k"], 800.0 / 51);
    EXPECT_DOUBLE_EQ(json_of(game + "2013-05-01")["k"], 200.0 / 51);
}

TEST_F(Program, ATimeControlMayHaveDecimals) {
    for (const char* control : {"10+0.1", "40/60+0.6", "0.075/move"}) {
        write("games.csv",
              fmt::format("white,black,result,TimeControl\nAnn,Bob,1-0,{}\n", control));
        EXPECT_EQ(json_of("tournament games.csv")["speed"], "blitz") << control;
    }
    write("site.csv", "white,black,result,white_rating,black_rating,Site,TimeControl\nAnn,Bob,1-0,"
                      "900,900,Chess.com,10+0.1\n");
    EXPECT_EQ(json_of("history site.csv --player Ann")["pools"][0]["speed"], "bullet");
}

} // namespace
} // namespace kfactor::test
