#include "support.hpp"

namespace kfactor::test {
namespace {

const std::string log_header = "date,event,opponent_rating,result\n";

std::string games_on(const std::string& line, int count) {
    return replace_all(repeated(line + "\n", count), "\n ", "\n");
}

// FIDE's published month for one player: 39 games cut K from 20 to 17, for +92.48 and 2146.
TEST(History, TheLimitOf700SpansTheMonth) {
    std::string text = "period,event,date,opponent_rating,result\n";
    const std::vector<std::pair<std::string, std::string>> events{
        {"2406 1908 2220 2216 2204 2189 2223 2221", "0110=10="},
        {"2350 1928 2085 1993 1931 2055 2604 1861", "00111==1"},
        {"2217 1743 1947 2266 2189 2186", "111==1"},
        {"1504 2283 1822 2251 1884 2215 2210 1872", "10101==1"},
        {"1504 2247 2308 2168 1810 1747 1852 1875 1504", "1100011=1"}};
    for (const auto& [opponents, results] : events) {
        for (std::size_t game = 0; game < results.size(); ++game) {
            text += "2026-10," + opponents.substr(5, 4) + ",2026-09-01," +
                    opponents.substr(5 * game, 4) + "," + results[game] + "\n";
        }
    }
    const Period month = history(text, {{"rating", "2054"}}).periods.at(0);
    EXPECT_EQ(month.k, 17);
    EXPECT_EQ(month.change, 92.48);
    EXPECT_EQ(month.new_rating, 2146);
}

TEST(History, AnEventKeepsTheRatingOfItsFirstDay) {
    // B ends within the closing days of January, so it goes on the March list, but from 1800.
    const auto report =
        history(log_header + "2026-01-10,A,1800,1\n2026-01-30,B,1800,1\n2026-02-10,C,1810,1\n",
                {{"rating", "1800"}});
    ASSERT_EQ(report.periods.size(), 2);
    EXPECT_EQ(report.periods[1].label, "2026-03");
    EXPECT_EQ(report.periods[1].change, 20);
    EXPECT_EQ(report.after.rating, 1830);
}

TEST(History, RoundsOnceAMonth) {
    EXPECT_EQ(
        history(log_header + "2026-01-05,A,1810,=\n2026-01-20,B,1810,=\n2026-01-25,C,1810,=\n",
                {{"rating", "1800"}})
            .after.rating,
        1801);
}

TEST(History, KChangesWithGamesAgeAnd2400) {
    const std::string two_months =
        log_header + "2025-12-10,A,2395,1\n2026-01-10,B,2395,0\n2026-02-10,C,2395,0\n";
    const auto ks = [&](const OptionValues& facts) {
        std::string list;
        for (const Period& period : history(two_months, facts).periods) {
            list += show_number(*period.k) + " ";
        }
        return list;
    };
    EXPECT_EQ(ks({{"rating", "2000"}, {"games", "28"}}), "40 40 20 ");
    EXPECT_EQ(ks({{"rating", "2000"}, {"birth-year", "2007"}}), "40 20 20 ");
    EXPECT_EQ(ks({{"rating", "2395"}}), "20 10 10 ");
}

TEST(History, PoolsAFirstRatingOver26Months) {
    const auto after = [](const char* second_date) {
        return history(log_header + games_on("2024-04-06,A,1800,=", 3) +
                           games_on(second_date + std::string(",B,1800,="), 2),
                       {{"rating", "unrated"}})
            .after.rating;
    };
    EXPECT_EQ(after("2026-05-06"), 1800);
    EXPECT_EQ(after("2026-06-06"), std::nullopt);
    EXPECT_THAT(text_of(history(example("junior.csv"), {{"rating", "unrated"}}).notes),
                HasSubstr("2 are still missing"));
}

TEST(History, FallingOffTheListAndTheRaiseOf2024) {
    const auto fallen =
        history(log_header + "2026-01-10,A,1405,0\n2026-02-10,B,1500,1\n", {{"rating", "1405"}});
    EXPECT_EQ(fallen.periods[1].rating, std::nullopt);
    const auto raised =
        history(log_header + "2024-01-10,A,1500,=\n2024-04-10,B,1700,=\n", {{"rating", "1500"}});
    EXPECT_EQ(raised.periods[1].rating, 1700);
}

TEST(History, EloGoesGameByGameInPlayingOrder) {
    const auto report =
        history(log_header + "2026-01-02,,1510,=\n2026-01-01,,1510,=\n2026-01-01,,1500,1\n",
                {{"rating", "1500"}, {"system", "elo"}});
    EXPECT_EQ(report.rows[0].game.opponent, 1500);
    EXPECT_EQ(report.after.rating, 1510);
    EXPECT_EQ(report.trend.peak->rating, 1510);
}

TEST(History, FormOverRecentGamesAndByStrength) {
    const auto trend = history(log_header + games_on("2026-01-10,A,1600,0", 40) +
                                   games_on("2026-01-11,A,1800,1", 20),
                               {{"rating", "1800"}})
                           .trend;
    ASSERT_EQ(trend.recent.size(), 2);
    EXPECT_EQ(trend.recent[0].score - trend.recent[0].expected, 10);
    EXPECT_NEAR(trend.recent[1].expected, 10 + 30 * 0.76, 1e-9);
    EXPECT_EQ(trend.by_strength[0].games, 40);
}

TEST(History, FromPgnWithSpeedsKeptApart) {
    const std::string text = example("match.pgn") +
                             edited(example("match.pgn"), "5400+30", "180+2") +
                             edited(example("match.pgn"), "5400+30", "180+2");
    EXPECT_THAT(error_of(rate_history(request("history", {}), document(text))),
                HasSubstr("--player"));
    EXPECT_EQ(history(text, {{"player", "ada"}}).context.speed, Speed::blitz);
    EXPECT_EQ(history(text, {{"player", "BJÖRN"}, {"speed", "standard"}}).change, -3.6);
}

TEST(History, GamesOfNoStatedSpeedAreStandard) {
    const std::string plain = edited(example("match.pgn"), "[TimeControl \"5400+30\"]", "");
    EXPECT_EQ(
        history(plain + edited(plain, "Match", "Blitz"), {{"player", "ada"}, {"speed", "blitz"}})
            .rows.size(),
        2);
}

TEST(History, AmbiguousDatesAreNamed) {
    const std::string text = log_header + "01/02/2026,A,1800,1\n02/01/2026,B,1900,0\n";
    EXPECT_THAT(error_of(rate_history(request("history", {{"rating", "1800"}}), document(text))),
                HasSubstr("line 2: The date \"01/02/2026\" may mean 2026-02-01 or 2026-01-02"));
    EXPECT_EQ(history(text, {{"rating", "1800"}, {"date-order", "dmy"}}).rows[0].game.event.name,
              "B");
}

} // namespace
} // namespace kfactor::test
