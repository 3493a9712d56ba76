#include "formats/files/json_lines.hpp"
#include "support.hpp"

namespace kfactor::test {
namespace {

using testing::AllOf;
using testing::StartsWith;

/// Ada's results in playing order, then what was left out; or the refusal.
std::string adas(const std::string& text, OptionValues values = {}) {
    values["player"] = "Ada";
    const auto report = try_ladder({text}, values);
    if (!report) {
        return "refused: " + error_of(report);
    }
    std::string results;
    for (const GameRow& row : report->courses.at(0).rows) {
        results += "LDW"[half_points(row.game.score)];
    }
    for (const auto& [reason, count] : report->findings.skipped()) {
        results += ", " + reason + " " + std::to_string(count);
    }
    return results;
}

/// A log in which Ada meets Bob once for each of the cells, which "/" divides.
std::string log_of(std::string header, const std::string& cells) {
    for (const std::string_view cell : split(cells, '/')) {
        header += "\nAda;Bob;" + std::string(cell);
    }
    return header;
}

auto refused(const std::string& words) {
    return AllOf(StartsWith("refused"), HasSubstr(words));
}

TEST(LogHeadings, InTheLanguagesOfClubChess) {
    for (const char* header :
         {"Datum;Weiß;Schwarz;Ergebnis", "FECHA;BLANCAS;NEGRAS;RESULTADO",
          "Date;Blancs;Noirs;Résultat", "Data;Bianco;Nero;Risultato", "Datum;Wit;Zwart;Uitslag",
          "Data;Brancas;Pretas;Resultado", "Data;Białe;Czarne;Wynik", "ДАТА;Белые;Чёрные;Результат",
          "tourney_date;Joueur 1;Joueur 2;Score", "Spieldatum;HomeTeam;away_team;match result",
          "DatePlayed;player;opponent;outcome"}) {
        EXPECT_EQ(adas(std::string(header) + "\n2026-03-02;Ada;Bob;1-0\n2026-03-01;Ada;Bob;0-1"),
                  "LW")
            << header;
    }
}

TEST(LogHeadings, ValuesChooseBetweenThem) {
    EXPECT_EQ(adas("home;away;team1;team2\n3;1;Ada;Bob\n0;0;Ada;Bob"), "WD");
    EXPECT_EQ(adas("Name;Score;Score;Name\nAda;21;15;Bob"), "W");
    EXPECT_EQ(adas("year;winner;opponent;winner_goals;opponent_goals\n2026;Bob;Ada;3;2"), "L");
    EXPECT_EQ(
        adas(log_of("model_a;model_b;winner_model_a;winner_model_b;winner_tie", "1;0;0/0;0;1")),
        "WD");
    EXPECT_EQ(adas(log_of("team1;team2;result;winner", "normal;Ada/tie;Bob/normal;Ada/no result;")),
              "WLW, unfinished 1");
    EXPECT_EQ(adas(log_of("white;black;result;time", "1;5400/0;1800")), "WL");
}

TEST(LogWinners, ANameASideOrATie) {
    for (const auto& [header, cells] : {std::pair{"left;right;winner", "left/tie/right"},
                                        {"model_a;model_b;winner", "model_a/tie (bothbad)/model_b"},
                                        {"p1;p2;winner", "1/0/2"},
                                        {"p1;p2;winner", "A/=/B"},
                                        {"p1;p2;result", "A/Draw/B"},
                                        {"p1;p2;result", "1/X/2"},
                                        {"p1;p2;result", "1/0/-1"},
                                        {"p1;p2;result", "W/T/L"},
                                        {"home;away;result", "H/D/A"},
                                        {"p1;p2;winner", "Player 1/remise/Player 2"},
                                        {"p1;p2;winner", "ada/0/Bob wins"},
                                        {"black;white;winner", "B/jigo/W"},
                                        {"black;white;winner", "1/0/2"},
                                        {"black;white;result", "B+R/Draw/W+3.5"}}) {
        EXPECT_EQ(adas(log_of(header, cells)), "WDL") << header << ": " << cells;
    }
    EXPECT_EQ(adas("p1;p2;winner\nAda;2;2\n1;Ada;1\nAda;1;Ada"), "LLW") << "players called 1 and 2";
}

TEST(LogResults, SetsAndWalkovers) {
    EXPECT_EQ(
        adas(log_of("p1;p2;score", "11-9 5-11 7-11/11:3, 11:08/7-6(5) 6-7 (7-9) [10-8]/2-1 (0-1)")),
        "LWWW");
    EXPECT_EQ(adas(log_of("winner;loser;score", "6-3 3-3 RET/Walkover/w.o./forfeit")),
              "W, forfeit 3");
    EXPECT_EQ(adas(log_of("p1;p2;result", "1-0 (forfeit)/3-0 wo/1-0 (time)/0-0/6-1 2-1 (ret)")),
              "W, damaged 1, forfeit 3");
    EXPECT_EQ(adas(log_of("p1;p2;game1;game2;game3;winner", "1;2;2;Bob")), "L");
    EXPECT_EQ(adas(log_of("black;white;result", "B+F/W+T")), "L, forfeit 1");
    EXPECT_EQ(adas(log_of("white;black;result", "１－０/˝-˝")), "WD");
}

TEST(LogResults, TheLowerScoreCanWin) {
    const std::string golf = log_of("p1;p2;score1;score2;winner", "70;74;Ada/75;71;Bob");
    EXPECT_EQ(adas(golf), "WL");
    EXPECT_THAT(text_of(ladder(golf).notes), HasSubstr("\"score1\" often contradicts \"winner\""));
}

TEST(LogRefusals, AProbablyWrongReading) {
    EXPECT_THAT(adas(log_of("p1;p2;result", "1/normal/normal")),
                refused("Of 3 results, 2 cannot be read."));
    EXPECT_THAT(adas(log_of("p1;p2;result", "1/1/1/=/pech/pech")),
                refused("the first side never loses"));
    EXPECT_THAT(adas(log_of("p1;p2;result", "1/0/1/0/patt/patt/patt")),
                refused("3 of them are spelt so"));
    EXPECT_THAT(adas(log_of("p1;p2;score", "1-0/0-1/3-0/02-Jan/2026-03-01")),
                refused("a time or a date"));
    EXPECT_THAT(adas(log_of("p1;p2;result", "1/2/0")), refused("the side that won, or points"));
    EXPECT_THAT(adas(log_of("p1;p2;winner", "1/0")), refused("may mean a draw"));
    EXPECT_THAT(adas(log_of("p1;p2;result;date", "1;week one/0;week two")),
                refused("are not dates"));
    EXPECT_THAT(adas("white;result;black\n1-0;Ada;Bob\n0-1;Bob;Ada"),
                refused("holds results or dates"));
    EXPECT_THAT(adas("opponent;winner\nBob;Bob\nBob;Ada\nCy;Cy"), refused("are the same"));
    EXPECT_THAT(adas(log_of("player1;player2;player3;player4;score1;score2", "Cy;Di;10;4")),
                refused("--columns"));
    EXPECT_THAT(adas("winner;loser\nAda;Bob\nloser;winner\nAda;Bob"),
                refused("line 3: A second table"));
    EXPECT_THAT(adas("[White \"Ada\"][Black \"B\"][Result \"1-0\"]\n" +
                     repeated("[White \"Ada\"][Black \"B\"][Result \"2-0\"]\n", 2)),
                refused("probably misread"));
}

TEST(LogRows, NoneVanishes) {
    EXPECT_EQ(adas(log_of("p1;p2;result", "1/oops/0/1")), "WLW, damaged 1");
    EXPECT_EQ(adas("Ada;Bob;0\nwhite;black;result\nAda;Bob;1"), "W, damaged 1");
    EXPECT_EQ(adas("winner;loser\nAda;Bob\nwinner;loser\nAda;-"), "W, bye 1");
    EXPECT_EQ(adas("Bo.;White;Result;Black\n1;Ada;1 - 0;Bob\nImprint;Terms\n2;Ada"),
              "W, damaged 1, other row 1");
    EXPECT_EQ(adas(log_of("white;black;result;white_rating;date", "1;#N|A;2026-01-01/0;1500;soon")),
              "WL");

    const OptionValues sides{{"columns", "white,black,result"}};
    EXPECT_EQ(adas("Ada;Bob;oops\nAda;Bob;1\nBob;Cy;0", sides), "W, damaged 1");
    EXPECT_EQ(adas("Our club;;\nUs;Them;How it went\nAda;Bob;left", sides), "W");
    EXPECT_THAT(text_of(ladder("Champ;Runner\nAda;Bob", {{"columns", "winner,loser"}}).notes),
                HasSubstr("warning: Line 1 is rated as a game"));
}

TEST(LogRows, OneForEachPlayerIsOneGame) {
    const std::string header = "date;player;opponent;colour;result\n";
    EXPECT_EQ(adas(header + "2026-01-01;Ada;Bob;b;0-1\n2026-01-02;Ada;Cy;w;L"), "WL");
    EXPECT_EQ(adas(header + "2026-01-01;Ada;Bob;b;W\n2026-01-01;Bob;Ada;w;L"),
              "W, second row of a game 1");
}

TEST(LogRows, RoundsOrderADay) {
    const std::string header = "white;black;result;date;round";
    EXPECT_EQ(adas(log_of(header, "0;2026-03-01;10/1;2026-03-01;2/=;2026-03-01;Round 3")), "WDL");
    EXPECT_EQ(adas(log_of(header, "0;2026-03-01;R16/1;2026-03-01;R8")), "LW");
    EXPECT_EQ(adas(log_of(header + ";event", "0;2026-03-01;2;Rapid/1;2026-03-01;1;Blitz")), "LW");
}

TEST(LogRows, AColumnIsJudgedToTheEndOfALongFile) {
    const std::string log =
        "white;black;result\n" + replace_all(repeated("Ada;Bob;1|Ada;Bob;0|", 1500), "|", "\n");
    EXPECT_EQ(ladder(log + "Ada;Bob;patt").played, 3000);
    EXPECT_THAT(adas(log + replace_all(repeated("Ada;Bob;patt|", 3), "|", "\n")),
                refused("line 3002"));
}

TEST(LogNotes, NameTheColumnsTakenAndThoseThatMayMatter) {
    const std::string notes = text_of(
        ladder("Wit;Zwart;result;Gespeeld;Handicap;Notes\nAda;Bob;1;14.03.2026;2;nice").notes);
    EXPECT_THAT(
        notes,
        HasSubstr(R"(Columns: "Wit" as white, "Zwart" as black, result, "Gespeeld" as date.)"));
    EXPECT_THAT(notes,
                HasSubstr(R"(warning: Not read, though it may matter: "Handicap" (a handicap).)"));
}

TEST(LogNumbers, AsSpreadsheetsAndOtherKeyboardsWriteThem) {
    for (const std::string rating : {"1.700E+03", "１７００", "1,7e3"}) {
        EXPECT_EQ(
            ladder(log_of("white;black;result;white_rating", "1;" + rating)).players.at(0).rating,
            1700)
            << rating;
    }
}

TEST(JsonLines, IsATable) {
    const std::string text =
        R"({"white":{"name":"Ada"},"black":{"name":"Bob"},"winner":1,"moves":[[1]]}
{"black":{"name":"Ada"},"white":{"name":"Bob"},"winner":null,"status":"draw"}
{"white":
{"white":{"name":"Ada"},"black":{"name":"Bob"},"winner":2})";
    EXPECT_EQ(adas(text), "WDL, damaged 1");
    EXPECT_EQ(adas("// our games\n" + text), "WDL, damaged 1");

    std::vector<std::string> whites;
    detail::JsonLinesReader reader(
        [&](std::size_t /*line*/, std::span<const std::string_view> cells) {
            whites.emplace_back(cells[0]);
            return Result<void>();
        });
    for (const char& byte : text) {
        ASSERT_TRUE(reader.feed({&byte, 1}));
    }
    ASSERT_TRUE(reader.finish());
    EXPECT_THAT(whites, testing::ElementsAre("white.name", "Ada", "Bob", testing::_, "Ada"));
}

TEST(OwnLog, OfASquadNeedsAPlayer) {
    const std::string log = "player,date,rating,opponent_rating,result\nAnn,2026-05-05,1850,1900,"
                            "1\nBen,2026-05-05,2350,2400,1\n";
    EXPECT_THAT(error_of(rate_history(request("history", {}), document(log))),
                HasSubstr("--player"));
    EXPECT_EQ(history(log, {{"player", "Ben"}}).after.rating, 2361); // 20 × (1 - 0.43)
}

TEST(OwnLog, RegularAndQuickAreTwoRatings) {
    const std::string log = "date,speed,opponent_rating,result\n2026-03-13,Regular,700,W\n2026-04-"
                            "17,quick,700,W\n2026-04-18,quick,700,W\n";
    for (const auto& [speed, games] : {std::pair{"regular", 1}, {"quick", 2}}) {
        EXPECT_EQ(history(log, {{"system", "uschess"}, {"rating", "600"}, {"speed", speed}})
                      .totals.played,
                  games);
    }
}

TEST(OwnLog, ABadOptionalCellLosesOnlyItself) {
    const auto report =
        history("Datum;Elo Gegner;Ergebnis;K;Farbe\n05.01.2026;1800;Sieg;#N/A;grün\n",
                {{"rating", "1800"}});
    EXPECT_EQ(report.after.rating, 1810);
    EXPECT_EQ(report.source.findings.problem_count(), 2);
}

} // namespace
} // namespace kfactor::test
