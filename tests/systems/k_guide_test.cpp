#include "support.hpp"

namespace kfactor::test {
namespace {

KReport k_of(const std::string& rating, OptionValues facts = {}) {
    facts["rating"] = rating;
    return value_of(find_k(request("k", facts)));
}

TEST(KGuide, Clause833AtItsBoundaries) {
    EXPECT_EQ(k_of("1500", {{"games", "29"}}).k, 40);
    EXPECT_EQ(k_of("1500", {{"games", "30"}}).k, 20);
    EXPECT_EQ(k_of("2399").k, 20);
    EXPECT_EQ(k_of("2400", {{"games", "5"}}).k, 10);
    EXPECT_EQ(k_of("2350", {{"peak", "2400"}}).k, 10);
    EXPECT_EQ(k_of("2299", {{"birth-year", "2008"}}).k, 40);
    EXPECT_EQ(k_of("2299", {{"birth-year", "2007"}}).k, 20);
    EXPECT_EQ(k_of("2300", {{"birth-year", "2008"}}).k, 20);
    EXPECT_EQ(k_of("2250", {{"birth-year", "2008"}, {"peak", "2300"}}).k, 20);
    EXPECT_EQ(k_of("unrated").k, 40);
}

TEST(KGuide, SaysOnlyWhatItAssumed) {
    EXPECT_EQ(k_of("1800").assumptions,
              "Assumed: 30 or more rated games, an adult and never rated 2400.");
    EXPECT_EQ(k_of("1800", {{"games", "99"}, {"birth-year", "1980"}, {"peak", "1900"}}).assumptions,
              "");
}

TEST(KGuide, OlderEditions) {
    EXPECT_EQ(k_of("2500", {{"speed", "blitz"}, {"date", "2022-09-30"}}).k, 20);
    EXPECT_EQ(k_of("2500", {{"speed", "blitz"}, {"date", "2022-10-01"}}).k, 10);
    EXPECT_EQ(k_of("2300", {{"date", "2014-06-30"}}).k, 15);
    EXPECT_EQ(k_of("2300", {{"date", "2014-07-01"}}).k, 20);
    EXPECT_THAT(k_of("1900", {{"date", "2020-05-01"}, {"birth-year", "2002"}}).reason,
                HasSubstr("18th birthday"));
}

} // namespace
} // namespace kfactor::test
