#include "formats/values/dates.hpp"
#include "support.hpp"

namespace kfactor::test {
namespace {

std::string games_typed(const std::string& opponents, const std::string& results) {
    const auto typed =
        read_request("event", {{"opponents", opponents}, {"results", results}}, today);
    if (!typed) {
        return error_of(typed);
    }
    std::string games;
    for (const Game& game : typed->games) {
        games += show_number(game.opponent.value_or(0)) + ":" + show_result(game) + " ";
    }
    return games;
}

TEST(TypedLists, EverySpellingOfTheSameGames) {
    for (const char* opponents :
         {"1750,1820,1900", "1750, 1820, 1900,", "1750;1820;1900", "1750\t1820\t1900",
          "1750\r\n1820\r\n\r\n1900\r\n", "1,750 1,820 1,900", "1.750;1.820;1.900",
          "1750,1820 1900", "1750\u00A01820\u00A01900"}) {
        EXPECT_EQ(games_typed(opponents, "1,0.5,0"), "1750:1 1820:½ 1900:0 ") << opponents;
    }
    for (const char* results : {"1 .5 0", "1, ½, 0", "1 1/2 0", "1 = 0", "1;0,5;0", "1 0,5 0",
                                "1, 0,5, 0", "1,0\n0,5\n0,0", "W d L", "Win,DRAW,loss"}) {
        EXPECT_EQ(games_typed("1750 1820 1900", results), "1750:1 1820:½ 1900:0 ") << results;
    }
}

TEST(TypedLists, GamesNotPlayed) {
    EXPECT_EQ(games_typed("1500 1600 0 unrated bye 1700", "1f 0F BYE 1 ½ ?"),
              "1500:1F 1600:0F 0:bye 0:1 0:½bye 1700:? ");
}

TEST(TypedLists, ErrorsQuoteTheValueAndItsPosition) {
    EXPECT_EQ(games_typed("1750,18z0", "1,0"), "--opponents, item 2: \"18z0\" is not a rating. "
                                               "Give a number from 1 to 5000, or \"unrated\".");
    EXPECT_EQ(games_typed("1750,1820", "1,+"),
              "--results, item 2: \"+\" may mean a win or a win by forfeit. Write 1 for a win and "
              "1F for a forfeit.");
    EXPECT_THAT(games_typed("1750,1820", "-,1"), HasSubstr("0F"));
    EXPECT_THAT(games_typed("1750,1820", "1,0,5"), HasSubstr("item 3: \"5\""));
    EXPECT_THAT(games_typed("1750", "1-0"), HasSubstr("which side"));
    EXPECT_THAT(games_typed("1750,,1900", "1,0"), HasSubstr("item 2: This item is empty"));
    EXPECT_THAT(games_typed("1750,1820,1900", "1,0"), HasSubstr("3 opponents but 2 results"));
    for (const char* rating : {"5001", "0.5", "-1500", "nan", "inf", "1e999"}) {
        EXPECT_THAT(games_typed(rating, "1"), HasSubstr("is not a rating")) << rating;
    }
}

TEST(TypedLists, HaveALimit) {
    EXPECT_EQ(games_typed(repeated("1500", 10'000), repeated("1", 10'000)),
              repeated("1500:1", 10'000));
    EXPECT_THAT(games_typed(repeated("1500", 10'001), "1"), HasSubstr("the limit is 10000"));
}

std::string date_read(std::string_view text) {
    const DateReadings readings(text);
    if (const auto moment = readings.certain()) {
        return to_string(*moment);
    }
    return readings.valid() ? "ambiguous" : "invalid";
}

TEST(Dates, SpellingsOfOneDay) {
    for (const char* text :
         {"2026-03-04", "2026/3/4", "2026.03.04", "20260304", "04.03.2026", "4. 3. 2026",
          "March 4, 2026", "Wed Mar 4 2026", "4th March 2026", "4. März 2026", "04-Mar-26", "46085",
          "1772582400", "2026-03-04 00:00:00"}) {
        EXPECT_EQ(date_read(text), "2026-03-04") << text;
    }
}

TEST(Dates, TimesKeepTheirZone) {
    EXPECT_EQ(date_read("2026-03-04T14:30:05.250Z"), "2026-03-04T14:30:05Z");
    EXPECT_EQ(date_read("2026-03-04T01:30:00+05:30"), "2026-03-04T01:30:00+05:30");
    EXPECT_EQ(date_read("3/14/2026 7:30 PM"), "2026-03-14T19:30:00Z");
}

TEST(Dates, UnknownAmbiguousAndInvalid) {
    EXPECT_EQ(date_read("2001.05.??"), "2001-05");
    EXPECT_EQ(date_read("1975.  .  "), "1975");
    EXPECT_EQ(date_read("2014/00/00"), "2014");
    EXPECT_EQ(date_read("????.??.??"), "");
    EXPECT_EQ(date_read("03/04/2026"), "ambiguous");
    EXPECT_EQ(date_read("250930"), "ambiguous");
    for (const char* text :
         {"2026-02-30", "2025-02-29", "soon", "12", "2026-13-01", "2026-01-01T25:00"}) {
        EXPECT_EQ(date_read(text), "invalid") << text;
    }
}

} // namespace
} // namespace kfactor::test
