#include "support.hpp"

#include <fmt/format.h>

#include <array>

namespace kfactor::test {
namespace {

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

TEST(Crosstable, RoundsAreNotPlacesWhateverHeadsTheNames) {
    EXPECT_EQ(tournament("Nro\tNimi\tRtg\t1.Rd\t2.Rd\n1\tAda\t1800\t2w1\t2b1\n"
                         "2\tBob\t1800\t1b0\t1w0\n")
                  .rated,
              2);
}

TEST(Crosstable, ASitesFooterIsNoDamage) {
    const auto report =
        tournament(example("crosstable.txt") +
                   "\nResults-Server © 2006-2026 Ann Onym, Version 1.7.2026 13:23, Node\n");
    EXPECT_EQ(report.findings.problem_count(), 0);
    EXPECT_EQ(report.players.size(), 6);
}

TEST(Crosstable, EmptyBracketsAreNoGame) {
    for (const std::string cell : {"()", "( )"}) {
        const auto report = tournament("No.\tName\tRtg\t1\t2\n1\tAda\t1800\t2w1\t" + cell +
                                       "\n2\tBob\t1800\t1b0\t\n3\tCy\t1800\t4w1\t4b1\n"
                                       "4\tDi\t1800\t3b0\t3w0\n");
        EXPECT_EQ(report.rated, 3);
        EXPECT_THAT(text_of(report.notes), HasSubstr("is not a game"));
    }
}

TEST(Crosstable, VegaPutsTheOpponentBeforeOrAfterTheResult) {
    for (const std::string rows :
         {"1\tAda\t1900\t3 1\n2\tBob\t1800\t4 ½\n3\tCy\t1700\t1 0\n4\tDi\t1800\t2 ½\n",
          "1\tAda\t1900\t1 3\n2\tBob\t1800\t½ 4\n3\tCy\t1700\t0 1\n4\tDi\t1800\t½ 2\n"}) {
        EXPECT_THAT(new_ratings(tournament("ID\tNAME\tRtg\t1\n" + rows)),
                    testing::UnorderedElementsAre(1905, 1800, 1695, 1800));
    }
}

TEST(Crosstable, PapisRapidRatingsAreNational) {
    const auto report =
        tournament("Pl\tNom\tRapide\tR 1\n1\tAda\t1900 R\t+ 2B\n2\tBob\t1700 R\t- 1N\n");
    EXPECT_THAT(new_ratings(report), testing::ElementsAre(1905, 1695));
    EXPECT_THAT(text_of(report.notes), HasSubstr("only national ratings"));
    EXPECT_THAT(text_of(report.notes), Not(HasSubstr("assumed to be standard")));
}

TEST(Crosstable, ARoundRobinPastTheLimitIsTooLarge) {
    const auto round_robin = [](int players) {
        std::string text = "No.\tName";
        for (int column = 1; column <= players; ++column) {
            text += fmt::format("\t{}", column);
        }
        return text + "\n1\tAda\t*\t1\n2\tBob\t0\t*\n";
    };
    EXPECT_EQ(tournament(round_robin(400)).played, 1);
    EXPECT_THAT(error_of(try_tournament(round_robin(401))), HasSubstr("too large"));
    EXPECT_THAT(error_of(try_tournament(round_robin(5000))), HasSubstr("too large"));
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

/// Alder beats Cedar with white and draws with Birch, who beats Dale; Cedar beats Dale.
std::string two_rounds(const std::array<std::string_view, 8>& cells,
                       std::string_view points = "1.5") {
    return fmt::format("Pl\tName\tRtg\tPts\tRd 1\tRd 2\n1\tAlder, Mia\t2000\t{8}\t{0}\t{1}\n"
                       "2\tBirch, Tom\t1900\t{8}\t{2}\t{3}\n3\tCedar, Una\t1800\t1\t{4}\t{5}\n"
                       "4\tDale, Vik\t1700\t0\t{6}\t{7}\n",
                       cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6],
                       cells[7], points);
}

// By hand from table 8.1.2, at K 20: Alder 1.5 - (0.76 + 0.64), Birch 1.5 - (0.76 + 0.36),
// Cedar 1 - (0.24 + 0.64), Dale 0 - (0.24 + 0.36).
const auto after_two_rounds = testing::ElementsAre(2002, 1908, 1802, 1688);

constexpr std::array<std::string_view, 8> swisssys{"W3", "D2", "W4", "D1", "L1", "W4", "L2", "L3"};

TEST(Crosstable, EveryProgramsCells) {
    using Table = std::pair<Colour, std::array<std::string_view, 8>>;
    for (const auto& [first_colour, cells] : std::initializer_list<Table>{
             {Colour::white, {"+W3", "=B2", "+B4", "=W1", "-B1", "+W4", "-W2", "-B3"}},
             {Colour::unknown, {"1 3", "½ 2", "1 4", "½ 1", "0 1", "1 4", "0 2", "0 3"}},
             {Colour::unknown, {"3:W", "2:D", "4:W", "1:D", "1:L", "4:W", "2:L", "3:L"}},
             {Colour::unknown, {"3:1", "2:.5", "4:1", "1:.5", "1:0", "4:1", "2:0", "3:0"}},
             {Colour::unknown, swisssys},
             {Colour::white,
              {"W3 (w)", "D2 (b)", "W4 (b)", "D1 (w)", "L1 (b)", "W4 (w)", "L2 (w)", "L3 (b)"}},
             {Colour::white, {"+ 3B", "= 2N", "+ 4N", "= 1B", "- 1N", "+ 4B", "- 2B", "- 3N"}},
             {Colour::white, {"3w+", "2b=", "4b+", "1w=", "1b-", "4w+", "2w-", "3b-"}},
             {Colour::white, {"w3 1", "b2 ½", "b4 1", "w1 ½", "b1 0", "w4 1", "w2 0", "b3 0"}},
             {Colour::unknown, {"+3", "=2", "+4", "=1", "-1", "+4", "-2", "-3"}}}) {
        const auto report = tournament(two_rounds(cells), {{"player", "Alder"}});
        EXPECT_THAT(new_ratings(report), after_two_rounds) << cells[0];
        EXPECT_EQ(report.findings.problem_count(), 0) << cells[0];
        EXPECT_EQ(report.players[0].rows.at(0).game.colour, first_colour) << cells[0];
    }
}

TEST(Crosstable, EveryProgramsForfeitsAndByes) {
    for (const auto& cells : std::initializer_list<std::array<std::string_view, 8>>{
             {"+W3", "=BYE", "+F4", "=BYE", "-B1", "+BYE", "-F2", "--"},
             {"1 3", "½ BYE", "+ 4", "½ BYE", "0 1", "1 BYE", "- 2", ""},
             {"3:W", "0:D", "4:+", "0:D", "1:L", "0:W", "2:-", "0:"},
             {"W3", "H---", "X4", "-H-", "L1", "B---", "F2", "U---"},
             {"+ 3B", "=", "> 4N", "=", "- 1N", "EXE", "< 2B", ""}}) {
        const auto report = tournament(two_rounds(cells));
        EXPECT_THAT(new_ratings(report), testing::ElementsAre(2005, 1900, 1795, 1700)) << cells[1];
        EXPECT_EQ(report.findings.skipped().at("forfeit"), 1) << cells[1];
        EXPECT_EQ(report.findings.problem_count(), 0) << cells[1];
        EXPECT_EQ(report.players[0].totals.points, 1.5) << cells[1];
    }
}

TEST(Crosstable, ColumnsOfSpacesAndHeadingsOfTwoWords) {
    const std::string table = "Harbour Open\n\n"
                              "  N Player Name     Rtg   T  Fed  Pts |  Rd 1   Rd 2   Rd 3\n"
                              "-----------------------------------------------------------\n"
                              "  1 Åberg, Mia      2000  FM NED  1.5 |  + 3B          = 2N\n"
                              "  2 Birch, Tom      1900     NED  1.5 |  + 4N          = 1B\n"
                              "  3 Cedar, Una      1800     NED  1.0 |  - 1N   + 4B\n"
                              "  4 Dale, Vik       1700     NED  0.0 |  - 2B   - 3N\n";
    for (const std::string& text : {table, edited(table, "Mia ", "Mia")}) {
        const auto report = tournament(text);
        EXPECT_THAT(new_ratings(report), after_two_rounds);
        EXPECT_EQ(report.players[0].name, "Åberg, Mia");
        EXPECT_EQ(report.players[0].profile.title, "FM");
    }
}

TEST(Crosstable, OpponentsGoByTheColumnThatAgrees) {
    EXPECT_THAT(
        new_ratings(tournament("Pos;ID;Name;Rtg;1;2\n1;7;Alder;2000;W9;D5\n2;5;Birch;1900;W2;D7\n"
                               "3;9;Cedar;1800;L7;W2\n4;2;Dale;1700;L5;L9\n")),
        after_two_rounds);
}

// Alder 1.5 - (0.64 + 0.76), Birch 1 - (0.36 + 0.64), Cedar 0.5 - (0.24 + 0.36).
TEST(Crosstable, RoundRobinsByTheirDiagonal) {
    for (const char* table :
         {"No;Name;Rtg;1;2;3\n1;Alder;2000;;1;½\n2;Birch;1900;0;;1\n3;Cedar;1800;½;0;\n",
          ";Kruistabel;Rating;MA;TB;UC\n1;Alder;2000;×;1;½\n2;Birch;1900;0;×;1\n3;Cedar;1800;½;0;"
          "×\n",
          "Name;Elo;Alder;Birch;Cedar;Total\nAlder;2000;x;1;0,5;1,5\nBirch;1900;0;x;1;1\nCedar;"
          "1800;0,5;0;x;0,5\n",
          "No;Name;Rtg;1;2;3\n1;Alder;2000;*;+;=\n2;Birch;1900;-;*;+\n3;Cedar;1800;=;-;*\n"}) {
        EXPECT_THAT(new_ratings(tournament(table)), testing::ElementsAre(2002, 1900, 1798))
            << table;
    }
}

TEST(Crosstable, MarksOnRatings) {
    const std::string table = two_rounds(swisssys);
    EXPECT_EQ(tournament(edited(table, "1700", "0 *")).rated, 2);
    EXPECT_EQ(tournament(edited(edited(table, "1700", "1700 E"), "2000", "2000 F")).rated, 2);
    EXPECT_EQ(tournament(edited(table, "1700", "1700/12")).players[3].before.games, 12);
}

TEST(Crosstable, PointsCheckTheReading) {
    EXPECT_THAT(
        text_of(tournament(edited(two_rounds(swisssys), "1800\t1", "1800\t2")).notes),
        HasSubstr("The results of \"Cedar, Una\" come to 1, but the column \"Pts\" has \"2\"."));
    EXPECT_THAT(error_of(try_tournament(edited(two_rounds(swisssys, "0"), "1800\t1", "1800\t2"))),
                HasSubstr("3 rows do not add up"));
    const auto football = tournament(edited(two_rounds(swisssys, "4"), "1800\t1", "1800\t3"));
    EXPECT_EQ(football.findings.problem_count(), 0);
}

TEST(Crosstable, TeamsAndOtherScalesAreRefused) {
    for (const std::string& table :
         {two_rounds({"3w3", "2b2½", "4b4", "1w1½", "1b1", "4w3", "2w0", "3b1"}),
          two_rounds({"3w2", "2b1", "4b2", "1w1", "1b0", "4w2", "2w0", "3b0"}),
          std::string("Rk;Team;1;2;3\n1;Owls;*;2½;3\n2;Foxes;1½;*;2\n3;Hares;1;2;*\n")}) {
        EXPECT_THAT(error_of(try_ladder({table})), HasSubstr("holds more than one point")) << table;
    }
}

TEST(Crosstable, SectionsAreNamedAndChosen) {
    const std::string one = two_rounds(swisssys);
    const std::string page = "Open\n" + one + "\nUnder 1400\n" + edited(one, "Alder", "Elm");
    EXPECT_EQ(ladder(page).played, 8);
    EXPECT_THAT(error_of(try_tournament(page)),
                HasSubstr("2 events with players of their own: \"Open\" and \"Under 1400\""));
    EXPECT_EQ(tournament(page, {{"event", "under"}}).players[0].name, "Elm, Mia");

    const std::string section = example("uschess.txt");
    const std::string uschess = "Section 1 - OPEN\n" + section + "Section 2 - RESERVE\n" + section;
    EXPECT_THAT(error_of(try_tournament(uschess)), HasSubstr("\"Section 2 - RESERVE\""));
    EXPECT_EQ(new_ratings(tournament(uschess, {{"event", "reserve"}})),
              new_ratings(tournament(section)));
}

} // namespace
} // namespace kfactor::test
