#include "support.hpp"

namespace kfactor::test {
namespace {

// Expected values: 1/(1 + 10^(d/400)) worked out with a pocket calculator.
TEST(Elo, UpsetAtK40) {
    const auto report = event("1400", "1600", "win", {{"k", "40"}});
    EXPECT_NEAR(*report.totals.expected, 0.240253, 1e-6);
    EXPECT_NEAR(*report.after.rating, 1430.3899, 1e-4);
}

TEST(Elo, DrawCostsTheFavourite) {
    EXPECT_NEAR(*event("2750", "2725", "draw").change, -0.3592, 1e-4);
}

TEST(Elo, SequentialUsesTheUpdatedRating) {
    EXPECT_DOUBLE_EQ(*event("1500", "1500 1510", "1 0.5", {{"sequential", ""}}).after.rating, 1510);
    EXPECT_NEAR(*event("1500", "1500 1510", "1 0.5").after.rating, 1510.2877, 1e-4);
}

TEST(Elo, SequentialKeepsTheKOfTheStart) {
    const auto report = event("2395", "2395 2405", "1 1", {{"sequential", ""}});
    EXPECT_DOUBLE_EQ(*report.after.rating, 2415);
}

TEST(Elo, GamesThatDoNotCountKeepTheirRows) {
    const auto report = event("1500", "0 1600 bye 1500", "1 1F 0.5 1");
    EXPECT_DOUBLE_EQ(*report.change, 10);
    EXPECT_EQ(report.rows[0].note, "unrated opponent, not rated");
    EXPECT_EQ(report.rows[1].note, "forfeit, not rated");
    EXPECT_EQ(report.rows[2].note, "no opponent, not rated");
    EXPECT_EQ(report.totals.played, 2);
    EXPECT_EQ(report.totals.rated, 1);
    EXPECT_EQ(report.totals.points, 3.5);
}

TEST(Elo, FloorAndCeilingOnlyWhenAsked) {
    EXPECT_EQ(event("10", "10", "0", {{"k", "40"}}).after.rating, -10);
    const auto floored = event("105", "105", "0", {{"k", "40"}, {"floor", "100"}});
    EXPECT_EQ(floored.after.rating, 100);
    EXPECT_EQ(floored.change, -20);
    EXPECT_EQ(event("1995", "1995", "1", {{"ceiling", "2000"}}).after.rating, 2000);
}

TEST(Elo, PerformanceIsTheAlgorithmOf400) {
    EXPECT_EQ(event("1800", "1700 1900 1800 1800", "1 1 0 0.5").totals.performance, 1900);
}

} // namespace
} // namespace kfactor::test
