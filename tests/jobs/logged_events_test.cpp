#include "jobs/history/keeping.hpp"
#include "support.hpp"
#include "systems/system.hpp"

namespace kfactor::test {
namespace {

const std::string export_header =
    "date,event,period,speed,rating,k,round,colour,opponent,opponent_rating,opponent_rd,result,"
    "event_id,system,last_day,birth_year,settings\n";

// The example of US Chess's paper, which ends at 1511.
const std::string uschess_rows =
    "2026-01-10,Swiss,,standard,1500,,1,,,1400,,1,u,uschess,,,games=6\n"
    "2026-01-10,Swiss,,standard,1500,,2,,,1550,,½,u,uschess,,,games=6\n"
    "2026-01-10,Swiss,,standard,1500,,3,,,1650,,0,u,uschess,,,games=6\n";

// A win against an equal is worth half of K, which is 40 for a junior.
const std::string junior_row = "2026-01-10,Open,,standard,1800,,1,,,1800,,1,f,fide,,2012,\n";

double shown_rating(const Calculation& report) {
    return report.system->published(report.after.rating.value_or(0));
}

TEST(LoggedEvents, KeepTheirSystemAndSettings) {
    EXPECT_EQ(shown_rating(history(export_header + uschess_rows)), 1511);
    EXPECT_EQ(shown_rating(history(export_header + junior_row)), 1820);
    // Glickman's example.
    EXPECT_EQ(shown_rating(history(export_header +
                                   "2026-01-10,,,,1500,,1,,,1400,30,1,g,glicko,,,rd=200\n"
                                   "2026-01-10,,,,1500,,2,,,1550,100,0,g,glicko,,,rd=200\n"
                                   "2026-01-10,,,,1500,,3,,,1700,300,0,g,glicko,,,rd=200\n")),
              1464);
    // 10 + 20 × (1 − 0.5144)
    EXPECT_NEAR(history(export_header + "2026-01-10,,,,1800,,1,,,1800,,1,e,elo,,,sequential\n"
                                        "2026-01-10,,,,1800,,2,,,1800,,1,e,elo,,,sequential\n")
                    .change.value_or(0),
                19.71, 0.005);
}

TEST(LoggedEvents, StartEveryRoundFromOneRating) {
    EXPECT_EQ(
        history(
            export_header +
            "2026-01-10,,,,1800,,1,,,1800,,1,e,elo,,,\n2026-01-10,,,,1800,,2,,,1800,,1,e,elo,,,\n")
            .change,
        20);
}

TEST(LoggedEvents, AreRatedAlikeByEvent) {
    const Document log = document(export_header + junior_row + uschess_rows);
    EXPECT_EQ(shown_rating(value_of(rate_event(request("event", {{"event", "Swiss"}}), log))),
              1511);
    EXPECT_EQ(shown_rating(value_of(rate_event(request("event", {{"event", "Open"}}), log))), 1820);
}

TEST(LoggedEvents, OfTwoSystemsAreNeverMixed) {
    const std::string log = export_header + junior_row + uschess_rows;
    const HistoryReport largest = history(log);
    EXPECT_EQ(shown_rating(largest), 1511);
    EXPECT_EQ(shown_rating(largest.pools.at(1)), 1820);
    EXPECT_EQ(shown_rating(history(log, {{"system", "fide"}})), 1820);
    EXPECT_THAT(error_of(rate_history(request("history", {{"system", "lichess"}}), document(log))),
                HasSubstr("It has US Chess standard (3) and FIDE standard (1)"));
    EXPECT_THAT(
        error_of(rate_history(request("history", {}), document(edited(log, "uschess", "usa")))),
        HasSubstr("line 3: \"usa\" is not a rating system"));
}

TEST(LoggedEvents, YieldToTheUsersOptions) {
    EXPECT_EQ(shown_rating(history(export_header + junior_row, {{"birth-year", "1980"}})), 1810);
    EXPECT_EQ(shown_rating(history(export_header + junior_row, {{"k", "10"}})), 1805);
}

TEST(LoggedEvents, AFloorEndsWithItsEvent) {
    EXPECT_EQ(
        shown_rating(history(export_header + "2026-01-10,,,,1800,,1,,,1800,,0,a,elo,,,floor=1800\n"
                                             "2026-02-10,,,,1800,,1,,,1800,,0,b,elo,,,\n")),
        1790);
}

TEST(LoggedEvents, TheLastDayDecidesTheList) {
    const std::string log = export_header +
                            "2025-07-25,Summer,,standard,1800,,1,,,1800,,1,a,fide,2025-08-02,,\n"
                            "2025-08-10,Weekend,,standard,1800,,1,,,1800,,1,b,fide,,,\n";
    const HistoryReport report = history(log);
    ASSERT_EQ(report.periods.size(), 1);
    EXPECT_EQ(report.periods[0].label, "2025-09");
    EXPECT_EQ(shown_rating(report), 1820);
    EXPECT_THAT(text_of(history(edited(log, "2025-08-02", "")).notes),
                HasSubstr("warning: The games of 2025-08-10 start from 1800"));

    EXPECT_THAT(
        text_of(event("1800", "1800", "1",
                      {{"system", "fide"}, {"date", "2025-07-25"}, {"last-day", "2025-08-02"}})
                    .notes),
        HasSubstr("the list of 2025-09"));
    EXPECT_THAT(error_of(rate_event(request("event", {{"rating", "1800"},
                                                      {"opponents", "1800"},
                                                      {"system", "fide"},
                                                      {"last-day", "2025-08-02"}}))),
                HasSubstr("before the first"));
}

TEST(LoggedEvents, ATypoIsNamedAndStillImported) {
    const std::string log =
        export_header +
        edited(edited(junior_row, "2012,", "2O12,flor=3"), "2026-01-10", "25.01.2026") +
        edited(junior_row, ",1800,,1,f", ",18oo,,1,g");
    const std::string notes = text_of(history(log).notes);
    EXPECT_THAT(notes, HasSubstr("\"2O12\""));
    EXPECT_THAT(notes, HasSubstr("\"flor\" is no setting"));

    const auto entries =
        value_of(to_own_log(request("history", {}), std::array{document(log)})).entries;
    ASSERT_EQ(entries.size(), 2);
    EXPECT_THAT(entries[0], testing::Contains("2026-01-25"));
    EXPECT_THAT(entries[1], testing::Contains("18oo"));
}

TEST(MarkedRatings, AreReadAsCopied) {
    EXPECT_EQ(shown_rating(event("1500?", "1500?", "1")), 1510);
    EXPECT_EQ(shown_rating(event("1500P6", "1400 1550P9 1650", "1 = 0", {{"system", "uschess"}})),
              1511);
    // On Lichess, 1500? is a new account, whose RD is 500.
    EXPECT_EQ(
        event("1500?", "1500?", "1", {{"system", "lichess"}}).change,
        event("unrated", "1500", "1", {{"system", "lichess"}, {"opponent-rds", "500"}}).change);
    EXPECT_THAT(text_of(event("1620?", "1500", "1", {{"system", "lichess"}}).notes),
                HasSubstr("warning: A rating marked ?"));
}

TEST(Names, ThatDifferInAccentsAreOfferedForMerging) {
    const std::string games = "white,black,result\nJose Nunez,Ada,1-0\nAda,José Núñez,1-0\n";
    const LadderReport apart = ladder(games);
    const auto note =
        std::ranges::find_if(apart.notes, [](const Note& one) { return !one.offers.empty(); });
    ASSERT_NE(note, apart.notes.end());
    const OptionValues merged{{note->offers[0].option, note->offers[0].value}};
    EXPECT_EQ(ladder(games, merged).players.size(), 2);
    EXPECT_EQ(tournament(games, merged).players.size(), 2);
    EXPECT_THAT(text_of(ladder(games, {{"aliases", "Josef=Ada"}}).notes),
                HasSubstr("warning: Nobody is called \"Josef\""));
    EXPECT_THAT(text_of(ladder(games, {{"aliases", "Ada=Adda"}}).notes),
                HasSubstr("warning: Nobody is called \"Adda\""));
    EXPECT_THAT(text_of(ladder(games, {}, "name,rating\nAdda,1800\n").notes),
                HasSubstr("match nobody who played: \"Adda\""));
}

} // namespace
} // namespace kfactor::test
