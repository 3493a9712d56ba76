#include "formats/lists/fide_list.hpp"
#include "support.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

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

TEST(Trf, AnUnknownResultLosesOnlyItsRound) {
    const auto report =
        tournament(edited(example("open.trf"), "   1 b 0     2 b 0", "   1 b X     2 b 0"));
    EXPECT_EQ(report.players.size(), 6);
    EXPECT_EQ(report.played, 13);
    EXPECT_EQ(report.findings.problem_count(), 1);
}

Result<TournamentReport> with_fide_list(const std::string& month, const std::string& other_titles) {
    const std::string list = fmt::format(
        "ID Number      Name                Fed Sex Tit  WTit OTit           {} Gms K  B-day Flag\n"
        "12             Birch, Tom          NED M             {:15}1900  0   40 1985      \n",
        month, other_titles);
    const RosterSource source = [&](const PlayerFilter& filter) {
        Roster roster{"list"};
        detail::FideListReader reader(filter, roster);
        reader.feed(list);
        return roster;
    };
    return rate_tournament(request("tournament", {}),
                           document("date,white,black,result\n2026-03-01,Tom Birch,Ann,1-0"),
                           source);
}

TEST(FideList, LongOtherTitlesShiftNoColumn) {
    for (std::size_t length = 0; length < 40; ++length) {
        const auto player =
            value_of(with_fide_list("MAR26", std::string(length, 'I'))).players[0].before;
        EXPECT_EQ(player.rating, 1900) << length;
        EXPECT_EQ(player.birth_year, 1985) << length;
    }
}

TEST(FideList, AnotherMonthIsPointedOut) {
    EXPECT_THAT(text_of(value_of(with_fide_list("DEC26", "")).notes),
                HasSubstr("warning: list is the list of 2026-12, but the event began in 2026-03."));
    EXPECT_THAT(text_of(value_of(with_fide_list("MAR26", "")).notes),
                Not(HasSubstr("is the list of")));
}

TEST(PgnTournament, DoubtsRepeatsAndContradictions) {
    const auto game = [](const std::string& white, const std::string& round,
                         const std::string& moves) {
        return fmt::format("[White \"{}\"][Black \"Bob\"][Round \"{}\"][Result \"1-0\"]\n{}\n",
                           white, round, moves);
    };
    const auto problems = [](const std::string& text) {
        return tournament(text).findings.problem_count();
    };
    EXPECT_EQ(tournament(game("Ada", "1", "1. e4 1-0") + game("Ada", "1", "1. e4 {!} 1-0")).played,
              1);
    EXPECT_EQ(problems(game("Ada", "?", "1. e4 1-0") + game("Ada", "?", "1.e4\n1-0")), 1);
    EXPECT_EQ(problems(game("Ada", "?", "1. e4 1-0") + game("Ada", "?", "1. d4 1-0")), 0);
    EXPECT_EQ(problems(game("Ada", "1", "1. e4 1-0") + game("Ada", "2", "1. e4 {0-1} *")), 0);

    const std::string both = game("Ada", "1", "1. e4 1/2-1/2") + game("Cy", "2", "1. e4 1-0");
    EXPECT_THAT(text_of(tournament(both).notes),
                HasSubstr("end in 1/2-1/2, but the Result tag has \"1-0\""));
    EXPECT_THAT(text_of(history(both, {{"player", "Ada"}, {"rating", "1500"}}).notes),
                HasSubstr("end in"));
    EXPECT_THAT(text_of(history(both, {{"player", "Cy"}, {"rating", "1500"}}).notes),
                Not(HasSubstr("end in")));
    EXPECT_THAT(text_of(tournament(both, {{"player", "Cy"}}).notes), Not(HasSubstr("end in")));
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
    EXPECT_THAT(
        log_read("a,b\n1,2"),
        HasSubstr("No columns hold two players or sides. The headings are \"a\" and \"b\""));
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
