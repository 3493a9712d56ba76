// The same game twice counts once, and a rematch counts.

#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <string>

namespace kfactor::test {
namespace {

class Duplicates : public Program {
protected:
    /// The games played and the duplicates, as "3+1".
    std::string counted(const std::string& arguments) const {
        const auto report = json_of(arguments);
        return fmt::format("{}+{}", report.value("played", -1),
                           report["skipped"].value("duplicate", 0));
    }

    /// The same, on which a ladder and a fit must agree.
    std::string pooled(const std::string& files) const {
        const std::string in_ladder = counted("ladder " + files);
        EXPECT_EQ(counted("fit --prior 1 " + files), in_ladder) << files;
        return in_ladder;
    }

    static std::string pgn(std::string_view tags, std::string_view result = "1-0",
                           std::string_view moves = "") {
        return fmt::format(
            "[Event \"Match\"]\n[Date \"2026.01.05\"]\n{}\n[White \"Ann\"]\n[Black \"Bob\"]\n"
            "[Result \"{}\"]\n[WhiteElo \"1800\"]\n[BlackElo \"1800\"]\n[WhiteRatingDiff "
            "\"+5\"]\n\n{}{}\n\n",
            tags, result, moves, result);
    }

    static std::string on_lichess(char id) {
        return pgn("[Site \"https://lichess.org/" + std::string(8, id) + "\"]");
    }
    static std::string in_round(int round, std::string_view result = "1-0",
                                std::string_view moves = "") {
        return pgn(fmt::format("[Round \"{}\"]", round), result, moves);
    }
};

TEST_F(Duplicates, ALinkNamesAGame) {
    write("a.pgn", on_lichess('a') + on_lichess('b'));
    write("b.pgn", on_lichess('b') + on_lichess('c'));
    EXPECT_EQ(pooled("a.pgn b.pgn"), "3+1");
    EXPECT_EQ(counted("ladder a.pgn b.pgn --order file"), "3+1");
    EXPECT_THAT(run("ladder a.pgn b.pgn").out, HasSubstr("count once"));

    const std::string live = pgn("[Link \"https://www.chess.com/game/live/77\"]");
    write("all.pgn", read("a.pgn") + live + read("b.pgn") + live);
    EXPECT_EQ(pooled("all.pgn"), "4+2");
    EXPECT_EQ(counted("history all.pgn --player Ann"), "3+2"); // the fourth is on another list
    EXPECT_EQ(counted("tournament all.pgn"), "4+2");
}

TEST_F(Duplicates, AnIdNamesAGameWithinItsFile) {
    const std::string header = "game_id,white,black,result\n";
    write("a.csv", header + "1,Ann,Bob,1-0\n1,Ann,Bob,1-0\n2,Ann,Bob,1-0\n");
    write("b.csv", header + "1,Ann,Bob,1-0\n2,Bob,Ann,1-0\n");
    EXPECT_EQ(pooled("a.csv"), "2+1");
    EXPECT_EQ(pooled("a.csv b.csv"), "4+1");
    EXPECT_EQ(counted("ladder a.csv b.csv --order file"), "4+1");
}

TEST_F(Duplicates, IdsThatGoOnInTheNextFilePartRematches) {
    const std::string header = "game_id,date,white,black,result\n";
    write("a.csv", header + "1,2026-01-04,Bob,Ann,1-0\n2,2026-01-05,Ann,Bob,1-0\n");
    write("b.csv", header + "3,2026-01-05,Ann,Bob,1-0\n4,2026-01-06,Ann,Bob,1-0\n");
    write("own.csv", header + "1,2026-01-05,Ann,Bob,1-0\n2,2026-01-06,Ann,Cy,1-0\n");
    EXPECT_EQ(pooled("a.csv b.csv"), "4+0");
    EXPECT_EQ(pooled("a.csv own.csv"), "3+1");
}

TEST_F(Duplicates, TwoPlayersLogsShareTheirGames) {
    const std::string header = "date,player,opponent,result\n";
    write("ann.csv", header + "2026-01-01,Ann,Bob,1\n2026-01-01,Ann,Bob,1\n2026-01-02,Ann,Bob,0\n");
    write("bob.csv", header + "2026-01-01,bob,Ann,0\n2026-01-02,bob,Ann,0\n2026-01-03,bob,Ann,1\n");
    EXPECT_EQ(pooled("ann.csv"), "3+0");
    EXPECT_EQ(pooled("ann.csv bob.csv"), "5+1");
    EXPECT_EQ(pooled("bob.csv ann.csv"), "5+1");
    EXPECT_THAT(run("ladder ann.csv bob.csv --order file").err, HasSubstr("overlap in time"));
}

TEST_F(Duplicates, PartnersAreTheSameInAnyOrder) {
    write("a.csv",
          "date,winner,loser\n2026-01-01,Ann & Bob,Cy & Dee\n2026-01-01,Ann & Eve,Cy & Dee\n");
    write("b.csv",
          "date,winner,loser\n2026-01-01,Bob & Ann,Dee & Cy\n2026-01-01,Ann & Gus,Cy & Dee\n");
    EXPECT_EQ(counted("ladder a.csv b.csv --teams"), "3+1");
}

TEST_F(Duplicates, UndatedFilesShareNothingUnlessTheyAreCopies) {
    write("a.csv", "home,away,score\nAnn,Bob,11-5\nBob,Cy,11-9\n");
    write("b.csv", "home,away,score\nAnn,Bob,11-7\nBob,Cy,11-9\n");
    shell("cp a.csv c.csv; gzip -k a.csv");
    EXPECT_EQ(pooled("a.csv b.csv"), "4+0");
    EXPECT_EQ(pooled("a.csv b.csv a.csv"), "4+2");
    EXPECT_EQ(pooled("a.csv a.csv.gz"), "2+2");
    EXPECT_EQ(counted("ladder a.csv c.csv --order file"), "2+2");
}

TEST_F(Duplicates, LongFilesAreComparedToTheirEnds) {
    std::string rows = "white,black,result,notes\n";
    for (int row = 0; row < 300; ++row) {
        rows += "Ann,Bob,1-0," + std::string(1000, 'x') + "\n";
    }
    write("a.csv", rows + "Ann,Bob,1-0,x\n");
    write("b.csv", rows + "Ann,Bob,0-1,x\n");
    EXPECT_EQ(counted("ladder a.csv b.csv a.csv"), "602+301");
}

TEST_F(Duplicates, TwoRunsOfAMatchOnOneDayBothCount) {
    write("a.pgn", in_round(1, "1-0", "1. e4 e5\n2. Qh5 ") + in_round(2, "0-1", "1. f3 e5 "));
    write("b.pgn", in_round(1, "1-0", "1. d4 e5\n2. Qd3 ") + in_round(2, "0-1", "1. f4 e5 "));
    write("a-later.pgn",
          replace_all(read("a.pgn") + in_round(3, "1-0", "1. c4 e5 "), "\n", "\r\n"));
    EXPECT_EQ(pooled("a.pgn b.pgn"), "4+0");
    EXPECT_EQ(pooled("a.pgn a-later.pgn"), "3+2");

    write("bare-a.pgn", in_round(1) + in_round(2));
    write("bare-b.pgn", in_round(1) + in_round(2, "0-1"));
    write("bare-c.pgn", in_round(2) + in_round(3));
    EXPECT_EQ(pooled("bare-a.pgn bare-b.pgn"), "4+0");
    EXPECT_EQ(pooled("bare-a.pgn bare-c.pgn"), "3+1");

    std::string one = "date,white,black,result\n";
    std::string other = one;
    for (int game = 0; game < 12; ++game) {
        one += fmt::format("2026-01-05,Ann,Bob,{}\n", game % 2 == 0 ? "1-0" : "0-1");
        other += fmt::format("2026-01-05,Ann,Bob,{}\n", game % 3 == 0 ? "1-0" : "0-1");
    }
    write("one.csv", one);
    write("other.csv", other);
    EXPECT_EQ(pooled("one.csv other.csv"), "24+0");
}

TEST_F(Duplicates, ATournamentHasAPairingOnceInARound) {
    write("twice.pgn", in_round(1) + in_round(2) + in_round(1, "1-0", "1. e4 { pasted again } "));
    EXPECT_EQ(counted("tournament twice.pgn"), "2+1");
    EXPECT_THAT(run("tournament twice.pgn").err, HasSubstr("\"Ann\" against \"Bob\" on line 25"));
    write("match.pgn", in_round(1) + in_round(1, "0-1") + in_round(1));
    EXPECT_EQ(counted("tournament match.pgn"), "3+0");
    write("parts.pgn", pgn("[Round \"1.1\"]") + pgn("[Round \"1.3\"]"));
    EXPECT_EQ(counted("tournament parts.pgn"), "2+0");
}

} // namespace
} // namespace kfactor::test
