#include "cli/program.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

constexpr std::string_view first_week = "date,winner,loser\n"
                                        "2026-03-01,\"Lee, Ann\",=Bob\n"
                                        "2026-03-02,\"Lee, Ann\",Cy\n"
                                        "2026-03-03,Cy,=Bob\n";
constexpr std::string_view second_week = "date,winner,loser\n2026-03-09,=Bob,Dee\n";

class SavedList : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        write("first.csv", first_week);
        write("second.csv", second_week);
        run("ladder first.csv --format csv > list.csv");
    }

    /// Without the two keys that tell of the given games alone.
    nlohmann::json state_after(const std::string& arguments) const {
        auto players = json_of("ladder " + arguments)["players"];
        for (auto& player : players) {
            player.erase("rating");
            player.erase("change");
        }
        return players;
    }
};

TEST_F(SavedList, GivesWhatAllTheGamesGiveEvenFromASpreadsheet) {
    const auto whole = state_after("first.csv second.csv");
    ASSERT_EQ(whole.size(), 4);
    EXPECT_EQ(state_after("second.csv --players list.csv"), whole);
    shell(R"(sed -E 's/, /@/; s/,/;/g; s/@/, /; s/([0-9])\.([0-9])/\1,\2/g;)"
          R"( s/2026-03-(..)/\1.03.2026/; s/$/\r/' list.csv > saved.csv)");
    EXPECT_EQ(state_after("second.csv --players saved.csv"), whole);
    const Finished carried = run("ladder second.csv --players list.csv --changes-since 2026-03-08");
    EXPECT_THAT(carried.out, HasSubstr("carried on from a saved list"));
    EXPECT_EQ(carried.err, "");
}

TEST_F(SavedList, KeepsGlickosPeriodsWhereTheyWere) {
    write("spring.csv", "date,winner,loser\n2026-05-25,Cy,=Bob\n2026-06-05,=Bob,Cy\n");
    for (const std::string system : {" --system glicko", " --system glicko2"}) {
        run("ladder first.csv --output list.csv" + system);
        EXPECT_EQ(state_after("spring.csv --players list.csv" + system),
                  state_after("first.csv spring.csv" + system));
    }
}

TEST_F(SavedList, AWorkbookIsNotTakenForOneInSilence) {
    run("ladder first.csv --output list.xlsx");
    EXPECT_THAT(run("ladder second.csv --players list.xlsx").err, HasSubstr("made for readers"));
}

TEST_F(SavedList, ServesAWeekWithoutGames) {
    write("none.csv", "date,winner,loser\n");
    EXPECT_EQ(state_after("none.csv --players list.csv"), state_after("first.csv"));
    EXPECT_EQ(json_of("ladder none.csv --players list.csv")["players"][0]["change"], 0);
    EXPECT_EQ(run("ladder none.csv --players list.csv --player Cy --changes-since 7d").status, 0);
    EXPECT_EQ(run("ladder none.csv").status, 1);
}

TEST_F(SavedList, IsNotGivenItsOwnGamesAgain) {
    const Finished twice = run("ladder first.csv second.csv --players list.csv");
    EXPECT_NE(twice.status, 0);
    EXPECT_THAT(twice.err, HasSubstr("--since 2026-03-04"));
    EXPECT_EQ(state_after("first.csv second.csv --players list.csv --since 2026-03-04"),
              state_after("first.csv second.csv"));
    write("late.csv", "date,winner,loser\n2026-03-02,Cy,=Bob\n");
    const Finished late = run("ladder late.csv --players list.csv");
    EXPECT_EQ(late.status, 0);
    EXPECT_THAT(late.err, HasSubstr("They are rated after the list's"));
}

TEST_F(SavedList, SaysWhereItCannotStandForTheEarlierGames) {
    const std::string later = "ladder second.csv --players ";
    EXPECT_THAT(run(later + "list.csv --system openskill").err, HasSubstr("give --system elo"));
    EXPECT_THAT(run(later + "list.csv --aliases 'Cy=Lee, Ann'").err, HasSubstr("cannot be joined"));
    EXPECT_THAT(run(later + "list.csv --changes-since 2026-03-02").err,
                HasSubstr("does not say what the ratings were"));
    EXPECT_THAT(run(later + "list.csv --aliases Cy=Cyrus").out, HasSubstr("Cyrus"));
    run("ladder first.csv --top 1 --format csv > top.csv");
    EXPECT_THAT(run(later + "top.csv").err, HasSubstr("only 1 of its pool's 3 players"));
    write("bad.csv", edited(read("list.csv"), "2026-03-02", "soon"));
    EXPECT_EQ(run(later + "bad.csv").status, 1);
}

/// The ranks and names in the text of a list.
std::string ranking_in(const std::string& text) {
    std::string ranking;
    for (const std::string_view line : split(text.substr(text.find("Rank")), '\n')) {
        if (const auto cells = words(line);
            cells.size() > 6 && cells[0] != "Rank" && cells[0] != "?") {
            ranking += fmt::format("{} {}; ", cells[0], cells[1]);
        } else if (cells.empty() || cells[0] != "Rank") {
            break;
        }
    }
    return ranking;
}

TEST_F(Program, ProvisionalAndIdlePlayersStandBelowTheRanking) {
    write("club.csv",
          "date,winner,loser\n" +
              replace_all(repeated("2026-01-05,Old,Bob", 10) + repeated("2026-06-01,Ann,Bob", 10) +
                              repeated("2026-06-02,Bob,Ann", 8) + "2026-06-03,New,Ann ",
                          " ", "\n"));
    // Eight wins in a row, and Ann's loss to a newcomer, take Bob past her.
    EXPECT_EQ(ranking_in(run("ladder club.csv").out), "1 Bob; 2 Ann; – New; idle Old; ");
    EXPECT_EQ(ranking_in(run("ladder club.csv --idle-days 0").out), "1 Old; 2 Bob; 3 Ann; – New; ");
    const auto players = json_of("ladder club.csv")["players"];
    EXPECT_EQ(players[0]["name"], "Old");
    EXPECT_EQ(players[1]["name"], "New");
    EXPECT_EQ(players[1]["rank"], 2);
    const std::string page = run("ladder club.csv --changes-since 2026-06-02 --format html").out;
    EXPECT_LT(page.find(">Rank<"), page.find("Movers"));
    EXPECT_NE(page.find("Movers"), std::string::npos);
}

TEST_F(Program, RetiredPlayersLeaveTheListAndTheirGamesCount) {
    write("club.csv", "winner,loser\nAnn,Bob\nCy,Dee\n");
    const auto report = json_of("ladder club.csv --retired ann --retired Dee");
    ASSERT_EQ(report["players"].size(), 2);
    EXPECT_EQ(report["players"][1]["name"], "Bob");
    EXPECT_EQ(report["players"][1]["rank"], 2);
    EXPECT_EQ(report["players"][1]["new_rating"], 1490);
    EXPECT_EQ(json_of("ladder club.csv --retired 'Ann|Bob|Cy|Dee|Nobody'")["players"].size(), 0);
}

TEST(Ladder, NamesOneSlipApartAreDoubtedOnlyIfOneHasFewGames) {
    const auto notes_after = [](int games) {
        return text_of(ladder("winner,loser\n" + replace_all(repeated("Gambia,Mali", 10) +
                                                                 repeated("Zambia,Mali", games),
                                                             " ", "\n"))
                           .notes);
    };
    EXPECT_THAT(notes_after(9), HasSubstr("alike"));
    EXPECT_THAT(notes_after(10), Not(HasSubstr("alike")));
}

TEST(Ladder, DaysAndWeeksCountBackFromToday) {
    const Request wanted = request("ladder", {{"changes-since", "7d"}, {"since", "4W"}});
    EXPECT_EQ(wanted.ladder.changes_since, (Date{2026, 6, 8}));
    EXPECT_EQ(wanted.file.since, (Date{2026, 5, 18}));
    EXPECT_THAT(error_of(read_request("ladder", {{"since", "7m"}}, today)),
                HasSubstr("not a date"));
}

TEST(Ladder, AListForOneTitleSaysSo) {
    const LadderReport report =
        ladder("title,winner,loser\nTiles,Ann,Bob\nDice,Bob,Ann", {{"where", "title=Tiles"}});
    EXPECT_EQ(report.players[0].new_rating, 1510);
    EXPECT_THAT(to_text(view_of(report)), HasSubstr("K 20, title is Tiles."));
}

// Ann has 1510 and Bob 1490 after one game, and Cy has no more. At K 40, Bob's win is worth 21.15.
TEST_F(Program, ListsOfEarlierReleasesAreCarriedOn) {
    write("later.csv", "date,winner,loser\n2026-04-01,Bob,Ann\n");
    for (const std::string release : {"1.1", "1.2"}) {
        const auto players = json_of(
            fmt::format("ladder later.csv --new-k 40 --players '{}/tests/compat/lists/{}.csv'",
                        KFACTOR_SOURCE, release))["players"];
        ASSERT_EQ(players.size(), 3) << release;
        EXPECT_EQ(players[0]["name"], "Cy");
        EXPECT_EQ(players[0]["peak"], 1625);
        EXPECT_NEAR(players[1]["new_rating"].get<double>(), 1511.15, 0.005);
        EXPECT_EQ(players[1]["played"], 2);
    }
}

} // namespace
} // namespace kfactor::test
