#include "support.hpp"

namespace kfactor::test {
namespace {

EventReport by_fide(const std::string& date, const std::string& rating,
                    const std::string& opponents, const std::string& results,
                    OptionValues more = {}) {
    more.insert({{"system", "fide"}, {"date", date}});
    return event(rating, opponents, results, more);
}

double expected_on(const std::string& date, int own, int opponent,
                   const std::string& speed = "standard") {
    return by_fide(date, std::to_string(own), std::to_string(opponent), "1", {{"speed", speed}})
        .rows[0]
        .expected.value_or(-1);
}

// Changes as FIDE published them on ratings.fide.com. FIDE prints a limited opponent exactly 400
// away; some of those are moved further off here, so that the limit is tested.
TEST(Fide, PublishedEvents) {
    struct Published {
        const char *date, *rating, *k, *opponents, *results;
        double change;
    };
    // clang-format off
    for (const Published& published : std::initializer_list<Published>{
        {"2025-11-01", "2813", "10", "1787 2025 2310 2400 2505", "1 1 1 1 =", -2.5},
        {"2025-10-01", "2395", "10", "1845 2205 2325 1845 1845", "1 = 0 1 1", -6.1},
        {"2025-11-01", "2400", "10", "1850 1850 2121 2950 2084", "1 1 1 0 1", 3.7},
        {"2026-09-01", "2054", "17", "2217 1743 1947 2266 2189 2186", "1 1 1 = = 1", 39.78},
        {"2026-05-01", "1619", "20", "1445 1856 1466 1442 1797 1784 1844", "1 0 1 1 1 1 0", 37.4},
        {"2026-08-01", "1776", "20", "2022 1567 1605 1603 1959", "0 = = = 0", -23.6},
        {"2023-07-01", "2659", "10", "2097 2147 2624 2624 2739 2739 2710 2710",
         "1 1 = = = 1 = 0", 3.8},
        {"2023-11-01", "2710", "10", "2464 2435 2395 2501 2299", "1 1 1 = =", -1.9},
        {"2020-01-01", "2725", "10", "2501 2597", "= =", -4.5},
        {"2009-08-01", "2710", "10", "2124 2177 2199 2102 2133 2339", "1 1 1 1 1 1", 5.0},
        {"2008-02-01", "2594", "10", "2433 2441 2348 1950 2322 2318 2295 2489 2484",
         "= = 0 1 1 1 1 = 1", -4.1},
    }) {
        // clang-format on
        EXPECT_EQ(by_fide(published.date, published.rating, published.opponents, published.results,
                          {{"k", published.k}})
                      .change,
                  published.change)
            << published.opponents;
    }
}

TEST(Fide, Table812AtTheEdgesOfItsBands) {
    for (const auto& [gap, expected] : std::initializer_list<std::pair<int, double>>{{3, 0.50},
                                                                                     {4, 0.51},
                                                                                     {391, 0.91},
                                                                                     {392, 0.92},
                                                                                     {411, 0.92},
                                                                                     {412, 0.93},
                                                                                     {619, 0.98},
                                                                                     {620, 0.99},
                                                                                     {735, 0.99},
                                                                                     {736, 1}}) {
        EXPECT_EQ(expected_on("2026-01-10", 2800, 2800 - gap), expected) << gap;
    }
    EXPECT_EQ(expected_on("2026-01-10", 1800, 1804), 0.49);
}

TEST(Fide, Clause831LimitEndsFor2650InOctober2025) {
    EXPECT_EQ(expected_on("2025-09-30", 2650, 2050), 0.92);
    EXPECT_EQ(expected_on("2025-10-01", 2650, 2050), 0.98);
    EXPECT_EQ(expected_on("2025-10-01", 2649, 2049), 0.92);
    EXPECT_EQ(expected_on("2025-10-01", 2050, 2650), 0.08);
    EXPECT_EQ(by_fide("2026-01-10", "2000", "1500", "1").rows[0].note, "gap of 500 counts as 400");
}

TEST(Fide, LimitWas350UntilJune2009) {
    EXPECT_EQ(expected_on("2009-06-30", 2500, 2000), 0.89);
    EXPECT_EQ(expected_on("2009-07-01", 2500, 2000), 0.92);
}

TEST(Fide, LimitHelpedOncePerEventFrom2022ToFebruary2024) {
    const auto total = [](const char* date) {
        return *by_fide(date, "2500", "2000 1900", "1 1").totals.expected;
    };
    EXPECT_DOUBLE_EQ(total("2021-12-31"), 0.92 + 0.92);
    EXPECT_DOUBLE_EQ(total("2022-01-01"), 0.96 + 0.92);
    EXPECT_DOUBLE_EQ(total("2024-02-29"), 0.96 + 0.92);
    EXPECT_DOUBLE_EQ(total("2024-03-01"), 0.92 + 0.92);
}

TEST(Fide, Rapid731DropsGapsOf600Above2600) {
    EXPECT_EQ(expected_on("2024-11-30", 2601, 2001, "rapid"), 0.92);
    EXPECT_EQ(expected_on("2024-12-01", 2601, 2001, "rapid"), -1);
    EXPECT_EQ(expected_on("2024-12-01", 2001, 2601, "blitz"), -1);
    EXPECT_EQ(expected_on("2024-12-01", 2600, 2000, "rapid"), 0.92);
    EXPECT_EQ(expected_on("2026-01-10", 2700, 2101, "rapid"), 0.92);
    EXPECT_EQ(expected_on("2021-12-31", 2700, 2100, "rapid"), 0.98);
}

TEST(Fide, Clause833LimitsKTimesGames) {
    const auto k_for = [](const char* date, int games) {
        return by_fide(date, "1800", repeated("1800", games), repeated("1", games), {{"k", "40"}})
            .k;
    };
    EXPECT_EQ(k_for("2026-01-10", 17), 40);
    EXPECT_EQ(k_for("2026-01-10", 18), 38);
    EXPECT_EQ(k_for("2017-06-30", 18), 40);
    EXPECT_EQ(k_for("2017-07-01", 18), 38);
}

TEST(Fide, Clause834RoundsHalvesAwayFromZero) {
    EXPECT_EQ(by_fide("2026-01-10", "2000", "1805", "=", {{"k", "10"}}).after.rating, 1997);
    EXPECT_EQ(by_fide("2026-01-10", "1805", "2000", "=", {{"k", "10"}}).after.rating, 1808);
    EXPECT_EQ(by_fide("2018-09-10", "2000", "1805", "=", {{"k", "10"}}).after.rating, 1998);
    EXPECT_EQ(by_fide("2018-10-10", "2000", "1805", "=", {{"k", "10"}}).after.rating, 1997);
}

TEST(Fide, KMayHaveDecimals) {
    EXPECT_EQ(by_fide("2026-01-10", "1800", "1820", "=", {{"k", "12.5"}}).change, 0.375);
}

TEST(Fide, PerformanceOfANorm) {
    EXPECT_EQ(
        by_fide("2026-01-10", "2400", repeated("2380", 9), "1 1 1 1 1 1 1 0 0").totals.performance,
        2600);
}

TEST(Fide, WarnsAroundTheFloor) {
    EXPECT_THAT(text_of(by_fide("2026-01-10", "1405", "1405", "0").notes),
                HasSubstr("warning: The rating falls below 1400"));
    EXPECT_THAT(text_of(by_fide("2026-01-10", "1410", "1410", "0").notes),
                Not(HasSubstr("warning")));
    EXPECT_THAT(text_of(by_fide("2026-01-10", "1500", "1399", "1").notes),
                HasSubstr("treat it as unrated"));
    EXPECT_THAT(text_of(by_fide("2023-01-10", "1500", "1399", "1").notes),
                Not(HasSubstr("warning")));
}

TEST(FideFirstRating, AsFidePublishedIt) {
    EXPECT_EQ(
        by_fide("2025-11-01", "unrated", "1902 1877 1884 2012 1832", "= = 1 0 1").after.rating,
        1922);
}

TEST(FideFirstRating, SaysWhatIsMissing) {
    const auto few = by_fide("2026-01-10", "unrated", "1800 1800 0 1800", "1 0 1 0");
    EXPECT_EQ(few.after.rating, std::nullopt);
    EXPECT_THAT(text_of(few.notes), HasSubstr("2 are still missing"));
    // (5 × 1400 + 3600) / 7 = 1514; 1.5 / 7 = 21%, which stands for -230.
    EXPECT_THAT(text_of(by_fide("2026-01-10", "unrated", repeated("1400", 5), "= 0 0 0 0").notes),
                HasSubstr("give 1284"));
}

TEST(FideFirstRating, Clause821DisregardsAZeroScore) {
    EXPECT_EQ(by_fide("2026-01-10", "unrated", repeated("2400", 5), "0 0 0 0 0").after.rating,
              std::nullopt);
}

TEST(FideFirstRating, CapAndDrawsCameInMarch2024) {
    EXPECT_EQ(by_fide("2024-03-01", "unrated", repeated("2400", 5), "1 1 1 1 1").after.rating,
              2200);
    EXPECT_EQ(by_fide("2024-02-29", "unrated", repeated("2400", 5), "1 1 1 1 1").after.rating,
              2500);
    EXPECT_EQ(by_fide("2024-02-29", "unrated", repeated("1500", 5), "1 1 0 0 0").after.rating,
              1500 - 72);
}

} // namespace
} // namespace kfactor::test
