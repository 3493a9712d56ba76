#include "support.hpp"

namespace kfactor::test {
namespace {

// Against equals at K 20, each half point over 50% is worth 10.
TEST(Plan, GivesTheFinalRatingForEachScore) {
    const auto report = event("1800", "1800 1800 1800 0", "1 ? ? ?", {{"target", "1820"}});
    std::vector<double> ratings;
    std::ranges::transform(report.plan, std::back_inserter(ratings),
                           [](const Prospect& prospect) { return *prospect.new_rating; });
    EXPECT_THAT(ratings, testing::ElementsAre(1790, 1800, 1810, 1820, 1830));
    EXPECT_EQ(report.after.rating, 1810);
    EXPECT_EQ(report.target->verdict, "To reach 1820, score 1½ from the 2 games left.");
}

TEST(Plan, TargetsOutOfReachOrAlreadySafe) {
    const auto verdict = [](const char* results, const char* target) {
        return event("1800", "1800 1800", results, {{"target", target}}).target->verdict;
    };
    EXPECT_EQ(verdict("1 ?", "1821"),
              "No score from the 1 game left reaches 1821; the most is 1820.");
    EXPECT_EQ(verdict("1 ?", "1800"), "Any score from the 1 game left reaches 1800.");
    EXPECT_EQ(verdict("1 1", "1820"), "The target of 1820 is reached.");
}

TEST(Comparison, NeedsRatingsThatFideLists) {
    const auto report = event("2000", "1400", "1");
    EXPECT_EQ(report.comparison->change, 1.6);
    EXPECT_THAT(report.comparison->reason, HasSubstr("the 400-point limit"));
    EXPECT_FALSE(event("2000", "1399", "1").comparison);
    EXPECT_FALSE(event("1399", "2000", "1").comparison);
}

TEST(Game, KTableIncludesTheKInUse) {
    const auto report = value_of(
        rate_game(request("game", {{"rating", "1500"}, {"opponent", "1500"}, {"k", "32"}})));
    EXPECT_FALSE(report.actual);
    std::vector<double> changes;
    std::ranges::transform(report.loss.k_table, std::back_inserter(changes), &KRow::change);
    EXPECT_THAT(changes, testing::ElementsAre(-5, -10, -16, -20));
}

TEST(Options, ThatTheSystemIgnoresAreRefused) {
    const auto refusal = [](OptionValues values) {
        values.insert({{"rating", "1500"}, {"opponents", "1500"}});
        return error_of(rate_event(request("event", values)));
    };
    EXPECT_THAT(refusal({{"speed", "rapid"}}), HasSubstr("The system elo does not use --speed"));
    EXPECT_THAT(refusal({{"system", "fide"}, {"sequential", ""}}),
                HasSubstr("does not use --sequential"));
    EXPECT_THAT(refusal({{"system", "fide"}, {"speed", "bullet"}}),
                HasSubstr("FIDE has no bullet rating"));
    EXPECT_THAT(refusal({{"floor", "1600"}, {"ceiling", "1500"}}), HasSubstr("above the ceiling"));
    EXPECT_EQ(refusal({{"date", "2020-01-01"}}), "no error");
}

} // namespace
} // namespace kfactor::test
