// Tables in words that kfactor does not know: read by their structure, or mended by one proposal.

#include "support.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

using testing::AllOf;
using testing::EndsWith;

/// Everybody's wins, draws and losses, by name.
std::string records_of(const LadderReport& report) {
    std::vector<std::string> records;
    records.reserve(report.players.size());
    for (const Rung& rung : report.players) {
        records.push_back(fmt::format("{} {}{}{}", rung.name, rung.wins, rung.draws, rung.losses));
    }
    std::ranges::sort(records);
    return fmt::to_string(fmt::join(records, ", "));
}

std::string records_in(const std::vector<std::string>& texts, const OptionValues& values = {}) {
    const auto report = try_ladder(texts, values);
    return report ? records_of(*report) : error_of(report);
}

OptionValues offered(const Error& error, OptionValues values = {}) {
    for (const Offer& offer : error.offers) {
        values[offer.option] = offer.value;
    }
    return values;
}

/// The table must be refused first.
std::string records_as_proposed(const std::string& text) {
    const auto refused = try_ladder({text});
    return refused ? "not refused" : records_in({text}, offered(refused.error()));
}

/// Ada beats Bob, Bob draws with Cy, and Cy loses to Ada.
constexpr std::string_view three_games = "Ada 200, Bob 011, Cy 011";

TEST(Structure, ReadsWhatLeavesNoDoubt) {
    for (const std::string& text : std::vector<std::string>{
             ("Pvm;Pelaaja 2;Pelaaja "
              "1;Tulos\n14.3.2026;Bob;Ada;1-0\n15.3.2026;Cy;Bob;½-½\n16.3.2026;Ada;Cy;0-1"),
             "Klubben\n\nSpelare 1,Spelare 2,Vinnare\nAda,Bob,Ada\nBob,Cy,draw\nCy,Ada,ada",
             "team_i,team_j,score_j,score_i\nAda,Bob,4,13\nBob,Cy,7,7\nCy,Ada,13,-2",
             "Koti;Vieras;Tulos\nAda;Bob;2-1\nBob;Cy;0-0\nCy;Ada;0-1",
             "Challenger,Defender,Loser\nAda,Bob,Bob\nBob,Cy,tie\nCy,Ada,Cy",
             "AdaScore,BobScore,CyScore\n9,3,\n,5,5\n8,,1\n17,8,6",
             "AdaScore,Bob's points,Score Cy\n9,3,\n,5,5\n8,,-1",
         }) {
        EXPECT_EQ(records_in({text}), three_games) << text;
    }
    EXPECT_EQ(records_in({"red_1,red_2,yellow_1,yellow_2,red_score,yellow_score\n"
                          "Ada,Bob,Cy,Dee,10,6\nAda,Cy,Bob,Dee,8,10\nDee,Ada,Bob,Cy,10,2"}),
              "Ada 201, Bob 201, Cy 003, Dee 201");
    EXPECT_EQ(records_in({"Player 1,Player 2,Player 3,Winner\nAda,Bob,Cy,Cy\nAda,Bob,,Bob"}),
              "Ada 002, Bob 101, Cy 100");
}

TEST(Proposal, MendsInOneStep) {
    for (const std::string& text : std::vector<std::string>{
             ("Pvm;Kotijoukkue;Vierasjoukkue;Kotimaalit;Vierasmaalit\n3.4.2026;Ada;Bob;3;1\n4.4."
              "2026;Bob;Cy;0;0\n5.4.2026;Cy;Ada;1;2"),

             ("Pvm;Valkea;Musta;Tulos\n14.3.2026;Ada;Bob;1-0\n15.3.2026;Bob;Cy;½-½\n16.3.2026;Cy;"
              "Ada;0-1"),
             "2026-03-01,Ada,Bob,1\n2026-03-02,Bob,Cy,0.5\n2026-03-03,Cy,Ada,0",
             "joueur1,joueur2,resultat\nAda,Bob,V\nBob,Cy,N\nCy,Ada,D",
             "Spieler;Gegner;Ergebnis\nAda;Bob;S\nBob;Cy;U\nCy;Ada;N",
             "Jugador,Rival,Resultado\nAda,Bob,G\nBob,Cy,E\nCy,Ada,P",
             "Игрок,Соперник,Результат\nAda,Bob,В\nBob,Cy,Н\nCy,Ada,П",
             "p1,p2,result\nAda,Bob,1\nBob,Cy,0\nCy,Ada,2",
             "Dátum,Ada,Bob,Cy\n2026-03-01,10,7,\n2026-03-02,,9,9\n2026-03-03,8,,2",
             ("Datum;Hra;Hráč;Body\n14.3.2026;Azul;Ada;80\n14.3.2026;Azul;Bob;-3\n15.3.2026;Hive;"
              "Bob;5\n15.3.2026;Hive;Cy;5\n16.3.2026;Azul;Cy;1\n16.3.2026;Azul;Ada;2"),
             "1,Ada,Bob,\n2,Bob,Cy,stalemate\n3,Ada,Cy,",
             "white;result;black\n1-0;Ada;Bob\n½-½;Bob;Cy\n0-1;Cy;Ada",
             ("p1,p2,score.p.1,score.p.2,score.reg.1,score.reg.2\nAda,Bob,,,2,0\nBob,Cy,4,3,1,"
              "1\nCy,"
              "Ada,,,0,1"),
         }) {
        EXPECT_EQ(records_as_proposed(text), three_games) << text;
    }
    for (const std::string& text : std::vector<std::string>{
             "Tarih,Kazanan,Kaybeden\n2026-03-01,Ada,Bob\n2026-03-02,Cy,Bob\n2026-03-03,Ada,Cy",
             "Your name,Who did you play?,Did you win?\nAda,Bob,Yes\nBob,Cy,No\nCy,Ada,No",
             ("日付,先手,後手,勝者\n2026/03/14,Ada,Bob,先手\n2026/03/15,Bob,Cy,後手\n2026/03/"
              "16,Cy,Ada,後手"),
             "p1,p2,Set 1,Set 2,Set 3\nAda,Bob,4-6,6-3,6-1\nBob,Cy,6-2,1-6,3-6\nCy,Ada,2-6,3-6,",
             "2026-03-01,Ada,Bob,1\n2026-03-02,Bob,Cy,0\n2026-03-03,Cy,Ada,0",
         }) {
        EXPECT_EQ(records_as_proposed(text), "Ada 200, Bob 002, Cy 101") << text;
    }
    EXPECT_EQ(
        records_as_proposed("player1,player2,player3,player4,score1,score2\nAda,Bob,Cy,Dee,10,4"),
        "Ada 100, Bob 100, Cy 001, Dee 001");
}

TEST(Proposal, TakesDecksForNoPlayers) {
    EXPECT_EQ(records_as_proposed("AdaDeck,AdaScore,BobDeck,BobScore\nOak,3,Elm,1\nElm,4,Oak,2"),
              "Ada 200, Bob 002");
}

TEST(Structure, TakesEveryColumnOfAWideTable) {
    std::string by_name;
    std::string by_number;
    std::string scores;
    std::string seats;
    for (int player = 1; player <= 150; ++player) {
        by_name += fmt::format("Kim {} score,", player);
        by_number += fmt::format("player{0},score{0},", player);
        scores += fmt::format("{},", player);
        seats += fmt::format("Kim {0},{0},", player);
    }
    for (const std::string& text :
         {fmt::format("{}\n{}", by_name, scores), fmt::format("{}\n{}", by_number, seats)}) {
        const LadderReport report = ladder(text);
        EXPECT_EQ(report.players.size(), 150);
        EXPECT_EQ(report.players.at(0).name, "Kim 150");
    }
    EXPECT_THAT(records_in({replace_all(repeated("white|", 2501), "|", ",")}),
                HasSubstr("past the limit of 2500 columns"));
}

TEST(Structure, JoinsPlayersOfOneTeamWhoShareTheirScore) {
    const std::string header = "p1_team,p1,score1,p2_team,p2,score2,p3_team,p3,score3\n";
    EXPECT_EQ(records_in({header + "x,Ada,10,x,Bob,10,y,Cy,4"}), "Ada 100, Bob 100, Cy 001");
    EXPECT_EQ(records_in({header + "x,Ada,10,x,Bob,7,y,Cy,4"}), "Ada 100, Bob 001, Cy 001");
}

TEST(Structure, HoldsInAnyOrderOfColumns) {
    EXPECT_EQ(records_in({"yellow_score,red_score,yellow_2,yellow_1,red_2,red_1\n6,10,Dee,Cy,Bob,"
                          "Ada\n10,8,Dee,Bob,Cy,Ada\n2,10,Cy,Bob,Ada,Dee"}),
              "Ada 201, Bob 201, Cy 003, Dee 201");
}

TEST(Proposal, ShowsTheFirstGameAndEndsWithTheOptions) {
    EXPECT_THAT(records_in({"Tarih,Kazanan,Kaybeden\n2026-03-01,Ada,Bob\n2026-03-02,Bob,Cy"}),
                AllOf(HasSubstr("Ada beat Bob on 2026-03-01."),
                      EndsWith(R"(--columns "Tarih=date,Kazanan=winner,Kaybeden=loser")")));
    EXPECT_THAT(records_in({"$(it's);x,y\nAda;Bob\nBob;Cy"}),
                EndsWith(R"(--columns '$(it'\''s)=winner,#2=loser')"));
}

TEST(Proposal, ForAnOwnLog) {
    const std::string log = "Päivä;Vahvuusluku;Tulos\n14.3.2026;1600;1\n15.3.2026;1600;0,5\n";
    const auto refused = rate_history(request("history", {{"rating", "1600"}}), document(log));
    ASSERT_FALSE(refused);
    EXPECT_EQ(history(log, offered(refused.error(), {{"rating", "1600"}})).after.rating, 1610);
}

TEST(Columns, ByHeadingComeBeforeTheHeadings) {
    const std::string text = "player1,player2,score1,score2\nAda,Bob,3,1";
    EXPECT_EQ(records_in({text}, {{"columns", "player2=white, PLAYER 1=black"}}),
              "Ada 100, Bob 001");
    EXPECT_EQ(records_in({text}, {{"columns", "score1=score2,#4=score1"}}), "Ada 001, Bob 100");
    EXPECT_EQ(records_in({text}, {{"low-wins", ""}}), "Ada 001, Bob 100");
    EXPECT_THAT(records_in({text}, {{"columns", "Sieger=winner"}}),
                HasSubstr("No column is headed \"Sieger\""));
    EXPECT_THAT(error_of(read_request("ladder", {{"columns", "score1=goals"}}, today)),
                HasSubstr("\"goals\" is not a role"));
}

TEST(Words, OneLetterThatIsGivenPutsTheOthersInDoubt) {
    const std::string text = "p1,p2,result\nAda,Bob,V\nBob,Cy,N\nCy,Ada,D\nCy,Ada,D";
    EXPECT_THAT(records_in({text}, {{"words", "V=win,N=draw"}}), HasSubstr("D=loss"));
    EXPECT_EQ(
        records_in({"p1,p2,result\nAda,Bob,1\nBob,Cy,Patt\nCy,Ada,0"}, {{"words", "patt=draw"}}),
        three_games);
}

TEST(Options, ThatAreNeverUsedAreRefused) {
    EXPECT_THAT(records_in({"winner,loser\nAda,Bob"}, {{"low-wins", ""}}),
                HasSubstr("No scores say who won"));
    EXPECT_THAT(records_in({"winner,loser\nAda,Bob"}, {{"words", "V=win"}}),
                HasSubstr("No column is read as result words"));
    EXPECT_THAT(records_in({example("open.trf")}, {{"words", "V=win"}}),
                HasSubstr("has no use for --words"));
}

TEST(Where, KeepsRowsAndTheirMergedCells) {
    const std::string text = "Date,Game,Player,Score\n2026-03-01,Tiles,Ada,10\n,,Bob,-2\n"
                             "2026-03-02,Golf,Ada,72\n,,Bob,90\n2026-03-03,Go,Ada,1\n,,Cy,2";
    EXPECT_EQ(records_in({text}, {{"where", "game=TILES"}}), "Ada 100, Bob 001");
    EXPECT_EQ(records_in({text}, {{"where", "Game=Golf; Game=Go"}, {"low-wins", ""}}),
              "Ada 200, Bob 001, Cy 001");
    EXPECT_THAT(records_in({text}, {{"where", "Game=Chess"}}), HasSubstr("6 filtered out"));
}

TEST(RowPerPlayer, TwoPlaysInOneEvening) {
    const std::string header = "Date,Game,Player,Score\n";
    const auto rows = [](std::initializer_list<const char*> ends) {
        return fmt::format("2026-03-08,Tiles,{}", fmt::join(ends, "\n2026-03-08,Tiles,"));
    };
    EXPECT_EQ(records_in({header + rows({"Ada,10", "Bob,7", "Ada,4", "Cy,9"})}),
              "Ada 101, Bob 001, Cy 100");
    EXPECT_EQ(records_in({header + rows({"Ada,10", "Ada,4", "Bob,7", "Bob,3"})}),
              "Ada 200, Bob 002");
}

TEST(Rows, ThatDoNotFitAreReported) {
    const std::string sound =
        "white,black,result,draw\n" + replace_all(repeated("Ada,Bob,1-0,|", 6), "|", "\n");
    for (const char* row :
         {"Ada;Bob;0-1;", "Ada Bob 0-1", "nan,Bob,1-0,", "Ada,NULL,1-0,", "Ada,Bob,1-0,#N/A"}) {
        const LadderReport report = ladder(sound + row);
        EXPECT_EQ(records_of(report), "Ada 600, Bob 006") << row;
        EXPECT_THAT(text_of(report.notes), HasSubstr("line 8 is skipped")) << row;
    }
    EXPECT_THAT(text_of(ladder(sound + "Printed by the club").notes),
                HasSubstr("No game stands on line 8."));
}

TEST(Rows, PastTheSurveyCountToo) {
    const auto rows = [](const char* row) { return replace_all(repeated(row, 2100), "|", "\n"); };
    EXPECT_EQ(ladder("white,black,result,winner\n" + rows("Ada,Bob,1-0,|") + "Ada,Bob,,Bob").played,
              2101);
    EXPECT_THAT(text_of(ladder("p1,p2,p3,result\n" + rows("Ada,Bob,,1|") + "Ada,Bob,Cy,1").notes),
                HasSubstr("line 2102 is skipped"));
    EXPECT_EQ(records_as_proposed("p1,p2,result\nAda,Bob,1\nAda,Bob,0\nAda,Bob,0\nCy,Dee,-1"),
              "Ada 102, Bob 201");
}

TEST(Files, WithOneHeaderShareOneReading) {
    const std::string header = "date,p1,p2,score\n";
    const std::string nil = header + "02/03/2026,Bob,Cy,0-0\n03/03/2026,Cy,Ada,0-1";
    const std::string goals = header + "25/02/2026,Ada,Bob,2-1";
    for (const auto& files : {std::vector{nil, goals}, {goals, nil}}) {
        const LadderReport report = value_of(try_ladder(files));
        EXPECT_EQ(records_of(report), three_games);
        EXPECT_EQ(report.players.at(0).new_rating,
                  ladder(goals + nil.substr(header.size() - 1)).players.at(0).new_rating);
    }
}

TEST(OwnLog, ABareNameIsThePlayerWhoIsAskedFor) {
    const std::string log = "Name,Date,Rating,Opponent "
                            "rating,Result\nMia,2026-05-05,1600,1600,1\nTom,2026-05-05,1900,1900,0";
    EXPECT_EQ(history(log, {{"player", "Mia"}}).after.rating, 1610);
    EXPECT_THAT(error_of(rate_history(request("history", {}), document(log))),
                HasSubstr("--player"));
}

} // namespace
} // namespace kfactor::test
