#include "support.hpp"

namespace kfactor::test {
namespace {

EventReport dwz(const std::string& rating, const std::string& opponents, const std::string& results,
                OptionValues more = {}) {
    more.insert({"system", "dwz"});
    return event(rating, opponents, results, more);
}

// From the worked example in the federation's regulation of 2026.
TEST(Dwz, FollowsTheRegulationsExample) {
    const EventReport junior = dwz("1950", "2220 2000 1800 1961 1300 1476 2329", "0 1 1 = 1 1 0",
                                   {{"index", "15"}, {"age", "16"}});
    EXPECT_EQ(junior.k, 33.7);
    EXPECT_EQ(junior.after.rating, 1973);
    const EventReport senior = dwz("1300", "1950 1800 1700 1476 1179 1494",
                                   "0 0 0 0 = =", {{"index", "77"}, {"age", "66"}});
    EXPECT_EQ(senior.k, 24.5);
    EXPECT_EQ(senior.after.rating, 1292);
}

// In that example a player of 1640 scores these results, and counts for the opponents as 1961.
TEST(Dwz, OpponentsAreRatedAgainstAnExceptionalPerformance) {
    const TournamentReport report =
        tournament("white,black,result,white_rating,black_rating\n"
                   "X,A,0,1640,2220\nX,B,0,1640,2100\nX,C,0.5,1640,1950\nX,D,1,1640,1800\nX,E,1,"
                   "1640,1700\nX,F,1,1640,1476\n",
                   {{"system", "dwz"}, {"player", "A"}});
    EXPECT_EQ(report.players[report.chosen.value_or(0)].rows.at(0).game.opponent, 1961);
    EXPECT_EQ(report.players[0].before.rating, 1640);
}

TEST(Dwz, AFirstRatingIsAnEstimate) {
    // Half the points against 1500 is a performance of 1500, and 0.08 × 500 is added.
    const EventReport first = dwz("unrated", repeated("1500", 5), "1 1 0 0 =");
    EXPECT_EQ(first.after.rating, 1540);
    EXPECT_THAT(to_text(view_of(first)), HasSubstr("Status: estimate"));
    EXPECT_FALSE(dwz("unrated", repeated("1500", 5), "0 0 0 0 0").after.rating);
    EXPECT_EQ(history("date,event,opponent_rating,result\n2026-07-01,A,1500,1\n2026-07-01,A,1500,"
                      "1\n2026-07-01,A,1500,0\n"
                      "2026-10-01,B,1500,0\n2026-10-01,B,1500,=\n",
                      {{"system", "dwz"}, {"rating", "unrated"}})
                  .after.rating,
              1540);

    std::string games = "white,black,result,white_rating,black_rating\nN,M,0.5,,\n";
    for (const std::string rated : {"A", "B", "C", "D"}) {
        games.append("N,")
            .append(rated)
            .append(",0.5,,1500\nM,")
            .append(rated)
            .append(",0.5,,1500\n");
    }
    EXPECT_EQ(tournament(games, {{"system", "dwz"}}).players[0].after.rating, 1540);
}

TEST(Dwz, RefusesEarlierGames) {
    EXPECT_THAT(error_of(rate_game(request("game", {{"rating", "1500"},
                                                    {"opponent", "1500"},
                                                    {"system", "dwz"},
                                                    {"date", "2026-06-07"}}))),
                HasSubstr("from 2026-06-08 on"));
    EXPECT_THAT(error_of(rate_history(request("history", {{"system", "dwz"}, {"rating", "1800"}}),
                                      document(example("log.csv")))),
                HasSubstr("from 2026-06-08 on"));
    EXPECT_THAT(error_of(try_ladder({example("club.csv")}, {{"system", "dwz"}})),
                HasSubstr("tournament by tournament"));
}

} // namespace
} // namespace kfactor::test
