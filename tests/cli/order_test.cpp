// When a game was played: its date, its zone and its round.

#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

namespace kfactor::test {
namespace {

class Order : public Program {
protected:
    /// A column of the games that a ladder exports, in the order in which it rated them.
    std::string rated(const std::string& arguments, std::string_view heading) const {
        const Finished finished = run("ladder " + arguments + " --export games.out.csv");
        EXPECT_EQ(finished.status, 0) << finished.err;
        const std::string text = read("games.out.csv");
        const auto lines = split(trim(text), '\n');
        const auto header = split(trim(lines[0]), ',');
        const auto column =
            static_cast<std::size_t>(std::ranges::find(header, heading) - header.begin());
        std::string cells;
        for (const std::string_view line : std::span(lines).subspan(1)) {
            cells += (cells.empty() ? "" : " ") + std::string(split(line, ',').at(column));
        }
        return cells;
    }

    static std::string pgn(std::string_view date, std::string_view round, std::string_view black,
                           int rating = 1500) {
        return fmt::format(
            "[Event \"Open\"]\n[Date \"{}\"]\n[Round \"{}\"]\n[White \"Ann\"]\n"
            "[Black \"{}\"]\n[Result \"1-0\"]\n[WhiteElo \"{}\"]\n[BlackElo \"1500\"]\n\n1-0\n\n",
            date, round, black, rating);
    }
};

TEST_F(Order, ADateIsFoundInAPhraseOrInQuotes) {
    const std::vector<std::pair<std::string, std::string>> spellings{
        {"Played on April 4th 2026", "2026-04-04"},
        {"'2026-04-05 13:05:59.000000'", "2026-04-05T13:05:59Z"},
        {"Gespielt am 6. April 2026 um 19:30 Uhr", "2026-04-06T19:30:00Z"},
        {"Joué le 1er août 2026", "2026-08-01"},
        {"Jugado el 2 de septiembre de 2026", "2026-09-02"},
        {"3 października 2026 r.", "2026-10-03"},
        {"Сыграно 4 Ноября 2026 года", "2026-11-04"},
        {"Round 12, November 14, 2026 (home)", "2026-11-14"},
        {"Date: 2026-11-15", "2026-11-15"},
        {"Mon Nov 16 19:30:00 +0100 2026", "2026-11-16T19:30:00+01:00"},
        {"7:30 pm on 17 Nov 2026", "2026-11-17T19:30:00Z"},
        {"“18.11.2026”", "2026-11-18"},
        {"2026年11月19日", "2026-11-19"}};
    std::string log = "date;white;black;result\n";
    std::string expected;
    for (const auto& [text, date] : spellings) {
        log += text + ";Ann;Bob;1-0\n";
        expected += (expected.empty() ? "" : " ") + date;
    }
    write("log.csv", log);
    EXPECT_EQ(rated("log.csv --strict", "date"), expected);
}

TEST_F(Order, AnAbsurdNumberOrTwoDatesAreNoDate) {
    for (const std::string text :
         {"1e300", "1E+300", "12345e9", "1e9", "99999", "00000", "9999999999",
          "from 2026-01-03 to 2026-01-05", "game 46000", "bot-2026-01-03"}) {
        write("log.csv",
              "date,white,black,result\n2026-01-01,Ann,Bob,1-0\n2026-01-02,Ann,Bob,1-0\n" + text +
                  ",Ann,Bob,1-0\n");
        EXPECT_THAT(run("ladder log.csv --strict").err, HasSubstr(text + "\" is not a date"));
    }
}

TEST_F(Order, APlayerMayHaveADateInTheName) {
    write("log.csv", "white,black,result\nEngine 2026-01-03,Engine 2025-06-01,1-0\nEngine "
                     "2025-06-01,Engine 2026-01-03,0-1\n");
    EXPECT_EQ(json_of("ladder log.csv")["players"][0]["wins"], 2);
}

TEST_F(Order, TheDayIsTheWrittenOneAndTheOrderTheInstants) {
    // In UTC: 03:00, 01:00 and 02:15 on the first of February.
    write("log.csv",
          "date,white,black,result\n2026-01-31 19:00:00-08:00,Ann,West,1-0\n"
          "2026-02-01T10:00:00+09:00,Ann,East,1-0\n2026-02-01 07:45+05:30,Ann,Middle,1-0\n");
    EXPECT_EQ(rated("log.csv", "black"), "East Middle West");
    EXPECT_EQ(rated("log.csv --until 2026-01-31", "date"), "2026-01-31T19:00:00-08:00");
}

TEST_F(Order, AKnockoutRunsFromQualifyingToTheFinal) {
    const std::vector<std::vector<std::string>> spellings{
        {"Q1", "Q2", "RR", "R128", "R64", "R32", "R16", "QF", "SF", "BR", "F"},
        {"Qualifying", "Group A", "1st Round", "Second round", "Round of 16", "Quarter-finals",
         "Semifinal", "3rd place play-off", "The Final"},
        {"Vorrunde", "Runde 2", "Achtelfinale", "Viertelfinale", "Halbfinale", "Spiel um Platz 3",
         "Finale"},
        {"R32", "R16", "R8", "R4", "R2"},
        {"R2", "R15", "R16", "R17", "R32", "R33"},
        {"R1", "R2", "1/8", "1/4 финала", "Demi-finale", "Финал"},
        {"1", "2.1", "2.2", "10", "Last 16", "Cuartos de final", "Final", "Grand Final"}};
    for (const auto& rounds : spellings) {
        std::string rows;
        std::string expected;
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            const std::string row =
                fmt::format("2026-01-05,{},Ann,P{},1-0\n", rounds[index], index);
            rows.insert(index % 2 == 0 ? 0 : rows.size(), row);
            expected += fmt::format("{}P{}", index == 0 ? "" : " ", index);
        }
        write("log.csv", "date,round,white,black,result\n" + rows);
        EXPECT_EQ(rated("log.csv", "black"), expected) << rounds[0];
    }
}

TEST_F(Order, EachEventOfADayHasItsOwnRounds) {
    write("log.csv",
          "date,event,round,white,black,result\n"
          "2026-01-05,Oak,F,Ann,B,1-0\n2026-01-05,Oak,SF,Ann,A,1-0\n"
          "2026-01-05,Elm,F,Ann,E,1-0\n2026-01-05,Elm,RR,Ann,C,1-0\n2026-01-05,Elm,RR,Ann,D,1-0\n"
          "2026-01-12,Fir,F,Ann,F,1-0\n");
    EXPECT_EQ(rated("log.csv", "black"), "A B C D E F");
}

TEST_F(Order, RoundsThatStartAgainLeaveTheFilesOrder) {
    const std::string day = "2026.01.05";
    write("games.pgn",
          pgn(day, "1", "A") + pgn(day, "2", "B") + pgn(day, "1", "C") + pgn(day, "2", "D"));
    EXPECT_EQ(rated("games.pgn", "black"), "A B C D");
}

TEST_F(Order, PgnGoesByRoundInEveryJob) {
    const std::string day = "2026.01.05";
    write("games.pgn",
          pgn(day, "2", "B", 1600) + pgn(day, "10", "C", 1700) + pgn(day, "1", "A", 1400));
    EXPECT_EQ(rated("games.pgn", "black"), "A B C");
    EXPECT_THAT(rated("games.pgn", "white_rating"), testing::StartsWith("1400"));
    for (const auto& games :
         {json_of("history games.pgn --system elo")["games"],
          json_of("tournament games.pgn --system elo --player Ann")["player"]["games"]}) {
        ASSERT_EQ(games.size(), 3);
        EXPECT_EQ(games[0]["opponent_name"], "A");
        EXPECT_EQ(games[2]["opponent_name"], "C");
    }
}

TEST_F(Order, NewestFirstIsToldByTheDaysWhicheverWayTheRoundsRun) {
    write("games.pgn", pgn("2026.01.07", "1", "D") + pgn("2026.01.07", "2", "E") +
                           pgn("2026.01.06", "?", "C") + pgn("2026.01.06", "?", "B") +
                           pgn("2026.01.05", "1", "A"));
    EXPECT_EQ(rated("games.pgn", "black"), "A B C D E");
}

} // namespace
} // namespace kfactor::test
