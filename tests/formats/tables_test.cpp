#include "support.hpp"

namespace kfactor::test {
namespace {

std::vector<std::optional<double>> new_ratings(const TournamentReport& report) {
    std::vector<std::optional<double>> ratings;
    std::ranges::transform(report.players, std::back_inserter(ratings),
                           [](const Standing& player) { return player.after.rating; });
    return ratings;
}

// By hand from table 8.1.2. Rook: 3.5 - (0.92 + 0.81 + 0.66 + 0.92) at K 20. Knight, a junior:
// 2 - (0.92 + 0.88 + 0.34) at K 40. Gambit: (9120 + 3600) / 7 = 1817, and 4/7 = 57% adds 50.
TEST(Trf, RatesEverybody) {
    const auto report = tournament(example("open.trf"));
    EXPECT_EQ(report.played, 14);
    EXPECT_EQ(report.rated, 9);
    EXPECT_EQ(report.findings.skipped().at("forfeit"), 1);
    EXPECT_EQ(report.players[0].change, 3.8);
    EXPECT_EQ(report.players[1].change, -5.6);
    EXPECT_TRUE(report.players[1].k_assumed);
    EXPECT_EQ(report.players[5].after.rating, 1867);
    EXPECT_EQ(report.context.date, (Date{2026, 3, 13}));
}

TEST(Trf, NamesPaddedToBytesAndOtherLineEnds) {
    const auto expected = new_ratings(tournament(example("open.trf")));
    EXPECT_EQ(new_ratings(tournament(edited(example("open.trf"), "Björn ", "Björn"))), expected);
    EXPECT_EQ(new_ratings(tournament(edited(example("open.trf"), "\n", "\r"))), expected);
}

TEST(Trf, UnratedResultsByesAndDummies) {
    std::string text =
        edited(edited(example("open.trf"), "   4 w 1     3 b =", "   4 w W  0000 - H"),
               "   1 b 0     2 b 0", "   1 b L     2 b 0");
    text = edited(edited(text, "1 w =     5 b 1", "0 - U     5 b 1"), "Gambit, Fay", "spielfrei  ");
    const auto report = tournament(text);
    EXPECT_EQ(report.players.size(), 5);
    EXPECT_EQ(report.played, 7);
    EXPECT_EQ(report.findings.problem_count(), 0);
}

TEST(Trf, SidesThatDisagree) {
    const std::string text =
        edited(example("open.trf"), "   1 b 0     2 b 0", "   1 b 1     2 b 0");
    EXPECT_EQ(tournament(text).played, 13);
    EXPECT_THAT(text_of(tournament(text).notes),
                HasSubstr("line 6 is skipped: \"Rook, Ada\" and \"Pawn, Dev\" disagree on round 1: "
                          "their results are 1 and 1."));
    EXPECT_THAT(error_of(try_tournament(text, {{"strict", ""}})), HasSubstr("file, line 6:"));
}

TEST(Trf, ShiftedColumnsAreNotMisread) {
    EXPECT_THAT(text_of(tournament(edited(example("open.trf"), "Pawn, Dev", "Pawn, Devi")).notes),
                HasSubstr("line 9 is skipped"));
}

TEST(Trf, DatesThatReadBothWays) {
    const auto dated = [](const char* first, const char* last) {
        return edited(edited(example("open.trf"), "2026/03/13", first), "2026/03/15", last);
    };
    EXPECT_EQ(tournament(dated("03/04/2026", "15/04/2026")).context.date, (Date{2026, 4, 3}));
    EXPECT_EQ(tournament(dated("26.03.13", "26.03.15")).context.date, (Date{2026, 3, 13}));
    EXPECT_THAT(text_of(tournament(dated("03/04/2026", "")).notes),
                HasSubstr("with the same ratings"));
    // February or March 2024 decides which first rating applies.
    EXPECT_THAT(error_of(try_tournament(dated("02/03/2024", ""))),
                HasSubstr("--date-order dmy or mdy"));
}

TEST(Trf, SpeedFromTheTimeControl) {
    for (const auto& [control, speed] : std::initializer_list<std::pair<const char*, Speed>>{
             {"122 15 minutes plus 10 sec", Speed::rapid},
             {"122 3'+2''", Speed::blitz},
             {"122 120+0", Speed::standard},
             {"222 180+2", Speed::blitz},
             {"222 40/6000+30:900+30", Speed::standard}}) {
        EXPECT_EQ(tournament(edited(example("open.trf"), "122 90 min + 30 sec per move", control))
                      .context.speed,
                  speed)
            << control;
    }
}

TEST(Crosstable, AgreesWithTheTrfHoweverItIsSaved) {
    const OptionValues k{{"k", "20"}};
    const auto expected = new_ratings(tournament(example("open.trf"), k));
    ASSERT_EQ(expected.at(0), 2104); // +3.8, as worked out above
    const std::string table = example("crosstable.txt");
    for (const std::string& text :
         {table, edited(table, "\t", " "), edited(table, "\t", "\u00A0  "),
          edited(table, "\t", ";"), edited(table, "Name\tRtg", "Jugador\tBew")}) {
        const auto report = tournament(text, k);
        EXPECT_EQ(new_ratings(report), expected) << text;
        EXPECT_EQ(report.findings.problem_count(), 0);
        EXPECT_EQ(report.players[0].name, "Rook, Ada");
    }
}

TEST(Crosstable, TiedRanksAndMissingOpponents) {
    const std::string table = edited(example("crosstable.txt"), "3\t\tBishop", "\t\tBishop");
    EXPECT_EQ(tournament(table).rated, 9);
    EXPECT_THAT(text_of(tournament(table.substr(0, table.find("6\t\tGambit"))).notes),
                HasSubstr("5 games are against players who are not in the table"));
}

TEST(Crosstable, DoubleRoundRobin) {
    const auto report =
        tournament("No.\tName\tRtg\t1\t2\t3\tPts.\n1\tAda\t1800\t*\t1 ½\t+ 0\t2,5\n2\tBob\t1800\t0 "
                   "½\t*\t11\t2,5\n3\tCy\t1800\t- 1\t00\t*\t1\n");
    EXPECT_EQ(report.played, 5);
    EXPECT_THAT(new_ratings(report), testing::ElementsAre(1800, 1810, 1790));
}

TEST(Crosstable, TwoCellsAnOpponentAndCellsThatSlid) {
    EXPECT_EQ(tournament("No.\tName\tRtg\t1\t\t2\t\tPts.\n1\tAda\t1800\t*\t*\t1\t½\t1,"
                         "5\n2\tBob\t1800\t0\t½\t*\t*\t0,5\n")
                  .played,
              2);
    EXPECT_THAT(
        error_of(try_tournament(
            "No. Name Rtg 1 2 3 Pts.\n1 Ada 1800 * 1 1\n2 Bob 1800 * 0\n3 Cy 1800 0 * 0\n")),
        HasSubstr("do not line up"));
    EXPECT_EQ(tournament(edited(example("crosstable.txt"), "\tRtg\t", "\tYear\t")).rated, 0);
}

TEST(PgnTournament, IdsTellPlayersApart) {
    const auto game = [](const std::string& white, const std::string& id) {
        return "[White \"" + white + "\"][WhiteFideId \"" + id +
               "\"][Black \"Z\"][Result \"1-0\"]\n";
    };
    EXPECT_EQ(tournament(game("Wang, Hao", "1") + game("Wang, Hao", "2")).players.size(), 3);
    EXPECT_EQ(tournament(game("Rook,A", "1") + game("Rook, Ada", "1")).players.size(), 2);
    EXPECT_EQ(tournament(game("Rook,A", "10") + game("Rook, Ada", "10.0")).players.size(), 2);
}

/// Ada's points out of the games played.
std::string log_read(std::string_view text, const OptionValues& values = {}) {
    const auto report = try_tournament(text, values);
    if (!report) {
        return error_of(report);
    }
    const Totals& ada = std::ranges::find(report->players, "Ada", &Standing::name)->totals;
    const auto& problems = report->findings.problems();
    return show_points(ada.points) + "/" + std::to_string(ada.played) +
           (problems.empty() ? "" : " " + problems[0].message);
}

TEST(GameLog, EveryShape) {
    for (const char* text : {"white,black,result\nAda,Bob,1-0\nbob,ADA,1/2-1/2",
                             "Club ladder\n\nResult;Black Player;WHITE\n1;Bob;Ada\n;;\n0,5;Ada;Bob",
                             "winner,loser,draw,score\nAda,Bob,no,6-4\nBob,Ada,stalemate,",
                             "Team 1,FT,Team 2\nAda,2-1,Bob\nBob,3:3,Ada",
                             "Player_1,Player_2,Wins_1,Wins_2\nAda,Bob,3,0\nBob,Ada,0,0",
                             "white,black,winner\nB,Ada,Ada\nB,Ada,draw"}) {
        EXPECT_EQ(log_read(text), "1½/2") << text;
    }
    EXPECT_EQ(
        log_read("No,A,B,Res\n1,Ada,Bob,1\n2,Bob,Ada,.5", {{"columns", "-,white,black,result"}}),
        "1½/2");
}

TEST(GameLog, ZeroZeroIsADrawOnlyAmongScores) {
    EXPECT_EQ(log_read("white,black,result\nAda,Bob,0-0\nAda,Bob,1-0"), "1/1");
    EXPECT_EQ(log_read("white,black,result\nAda,Bob,0-0\nAda,Bob,2-0"), "1½/2");
}

TEST(GameLog, DamagedRows) {
    EXPECT_THAT(log_read("white,black,result\nAda,Bob,1\nAda,Bob,0,5"),
                testing::StartsWith("1/1 \"5\" lies beyond the last heading."));
    EXPECT_THAT(log_read("white,black,result\nAda,Bob,1\nAda,Bob,01:00"),
                testing::StartsWith("1/1 \"01:00\" is a time"));
    EXPECT_THAT(log_read("date,white,black,result\n2026-01-01,Ada,Bob,1\n2026-02-30,Ada,Bob,1"),
                HasSubstr("\"2026-02-30\" is not a date."));
    EXPECT_THAT(log_read("a,b\n1,2"), HasSubstr("not those of a known table: \"a\" and \"b\""));
}

TEST(PgnTournament, SeveralEvents) {
    const std::string text =
        example("match.pgn") + edited(example("match.pgn"), "Example Match", "Rematch");
    EXPECT_THAT(text_of(tournament(text).notes), HasSubstr("2 events, which are rated as one"));
    EXPECT_EQ(tournament(text, {{"event", "rematch"}}).players[0].change, 3.6); // 1.5 - 2 × 0.66
    EXPECT_THAT(error_of(try_tournament(text, {{"event", "final"}})),
                HasSubstr("No event matches"));
}

} // namespace
} // namespace kfactor::test
