#include "support.hpp"

namespace kfactor::test {
namespace {

Result<EventReport> try_card(std::string_view text, const OptionValues& values = {}) {
    return rate_event(request("event", values), document(text));
}

EventReport from_card(std::string_view text, const OptionValues& values = {}) {
    return value_of(try_card(text, values));
}

// By hand from table 8.1.2: 3.5 - (0.08 + 0.86 + 0.32 + 0.29 + 0.40 + 0.35 + 0.50) at K 20.
TEST(Card, KeepsEveryRound) {
    const std::string card = example("card.txt");
    for (const std::string& text : {card, edited(card, "\t", " "), edited(card, "\t\n", "\tw "),
                                    edited(edited(card, "\t\n", "\n"), "\n", "\r\n")}) {
        const auto report = from_card(text);
        EXPECT_EQ(report.change, 14) << text;
        ASSERT_EQ(report.rows.size(), 9);
        EXPECT_EQ(report.rows[0].game.against.name, "Rook, Ada");
        EXPECT_EQ(report.rows[2].note, "unrated opponent, not rated");
        EXPECT_EQ(report.rows[4].note, "forfeit, not rated");
        EXPECT_EQ(report.before.birth_year, 1975);
    }
}

TEST(Card, GermanWithKOnAThirdLine) {
    const auto report = from_card(
        "Name\tAda\nElo "
        "international\t1800\nRd.\tBr.\tSnr\t\tName\tEloI\tEloN\tLand\tPkt.\tErg.\tK\telo+/-\n"
        "1\t1\t2\t\tBob\t1800\t1500\tGER\t1\t\n1\n40\t20,00\n2\t9\t-1\t\tspielfrei\t0\t0\t\t0\t- "
        "1\t\t\n3\t1\t4\t\tCy\t1700\t0\tGER\t2\t\n");
    EXPECT_EQ(report.k, 40);
    EXPECT_EQ(report.change, 20);
    EXPECT_EQ(report.rows[1].game.status, Status::bye);
    EXPECT_EQ(report.to_play, 1);
}

TEST(Card, WithoutTabsAClubMayEndInANumber) {
    const auto report =
        from_card("Rd. Name Rtg FED Club/City Pts. Res. K rtg+/-\n1 Bob 1800 GER Turm 12 1\n0\n20 "
                  "-10\n2 Cy 1800 GER SK 1920 0 s ½ 20 0\n3 Di 1800 GER SV 04 1\n\n20 0,00\n",
                  {{"rating", "1800"}});
    EXPECT_EQ(report.change, -10);
    EXPECT_EQ(report.totals.played, 2);
    EXPECT_EQ(report.to_play, 1);
}

TEST(Card, HistoryTakesItsSpeed) {
    EXPECT_EQ(history(edited(example("card.txt"), "Masters", "Blitz")).context.speed, Speed::blitz);
}

TEST(FidePage, AStarSurvivesAsTypedText) {
    // In 2023 the limit helped once, and the star shows that it has: 0.08 + 0.04.
    EXPECT_EQ(
        event("2300", "1900* 1800", "1 1", {{"system", "fide"}, {"date", "2023-05-01"}}).change,
        2.4);
    EXPECT_EQ(from_card(example("fide-page.txt")).after.rating, 1852);
}

TEST(Card, NamesTheKThatExplainsThePagesFigure) {
    const std::string card = edited(example("card.txt"), "+/-\t14", "+/-\t28,0");
    EXPECT_THAT(
        text_of(from_card(card).notes),
        HasSubstr("warning: The page shows a change of +28.00, and this is +14.00. K 40 gives"));
    EXPECT_THAT(text_of(from_card(card, {{"k", "40"}}).notes),
                HasSubstr("agrees with the change on the page"));
}

TEST(Card, NeverFallsBackOnTheNationalRatingSilently) {
    const auto report =
        from_card(edited(example("card.txt"), "international\t1850", "international\t0"));
    EXPECT_EQ(report.before.rating, std::nullopt);
    EXPECT_THAT(text_of(report.notes), HasSubstr("The national one, 1902, is not used."));
    EXPECT_THAT(text_of(from_card(edited(example("card.txt"), "\tRtg\t", "\tRtgN\t")).notes),
                HasSubstr("warning: The card has only national"));
}

TEST(Card, AsksForARatingThatItDoesNotShow) {
    const std::string table = example("card.txt").substr(example("card.txt").find("Rd."));
    EXPECT_THAT(error_of(try_card(table)), HasSubstr("does not show the player's rating"));
    EXPECT_EQ(from_card(table, {{"rating", "1850"}}).change, 14);
}

TEST(FidePage, EachEventStartsFromItsOwnRating) {
    const auto report = history(example("fide-page.txt"));
    ASSERT_EQ(report.periods.size(), 1);
    EXPECT_EQ(report.periods[0].label, "2026-04");
    EXPECT_EQ(report.change, 2.4);
    EXPECT_EQ(report.after.rating, 1852);
    EXPECT_EQ(report.rows[0].rating, 1840);
    EXPECT_EQ(from_card(example("fide-page.txt"), {{"event", "weekend"}}).change, 8.4);
}

TEST(FidePage, NoticesACopyCutShort) {
    const std::string page = example("fide-page.txt");
    EXPECT_THAT(text_of(from_card(page.substr(0, page.find("File, Kai"))).notes),
                HasSubstr("should have 2 games, and 1 were found"));
}

} // namespace
} // namespace kfactor::test
