// The jobs and reports of release 1.0. All games are between equals, so a win is worth half of K.

#include "inputs.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace {

using namespace kfactor;
using compat::today;
using testing::Contains;
using testing::HasSubstr;

template <class Report>
void expect_in_json_and_csv(const Report& report, const std::string& figure) {
    EXPECT_THAT(to_json(report), HasSubstr(figure));
    EXPECT_THAT(to_csv(report), HasSubstr(figure));
}

Result<Roster> ann_with_k_40(const PlayerFilter& /*filter*/) {
    return Roster{"players", {{.name = "Ann", .player = {.k = 40}}}};
}

TEST(Release1Jobs, Game) {
    const OptionValues typed{{"rating", "1800"}, {"opponent", "1800"}, {"result", "win"}};
    const GameReport report = rate_game(read_request("game", typed, today).value()).value();
    EXPECT_EQ(report.actual.value().after.rating, 1810);
    EXPECT_EQ(report.draw.change, 0);
    EXPECT_EQ(report.loss.change, -10);
    EXPECT_EQ(report.win.k_table.at(0).new_rating, 1805);
    EXPECT_FALSE(notes_of(report).empty()); // K was assumed
    EXPECT_TRUE(std::ranges::equal(notes_of(report), report.actual->notes));
    const std::vector<Stakes> stakes = stakes_by_opponent(report);
    ASSERT_FALSE(stakes.empty());
    EXPECT_NEAR(stakes.front().win - stakes.front().loss, 20, 1e-9);
    expect_in_json_and_csv(report, "1810");
}

TEST(Release1Jobs, Event) {
    const Request request{.today = today,
                          .player = {.rating = 1800, .k = 20},
                          .games = {{1800, Score::win}, {1800, Score::loss, Status::pending}},
                          .target = 1820};
    const EventReport report = rate_event(request).value();
    EXPECT_EQ(report.after.rating, 1810);
    EXPECT_EQ(report.comparison.value().system, find_system("fide"));
    EXPECT_EQ(report.to_play, 1);
    EXPECT_EQ(report.target.value().score, 1);
    expect_in_json_and_csv(report, "1810");
}

TEST(Release1Jobs, EventFromAPage) {
    const auto page = text_document("page", "Standard Ratings April 2026\n"
                                            "Total change: 10.00\n"
                                            "Weekend\n"
                                            "Sometown FID 2026-03-07 2026-03-08\n"
                                            "Rc\tRo\t\t\t\tw\tn\tchg\tK\tK*chg\n"
                                            "1800\t1800\t\t\t\t1.00\t1\t0.50\t20\t10.00\n\n"
                                            "File, Kai\n"
                                            "1800\tFID\t1.00\t1\t0.50\t20\t10.00\n");
    const EventReport report = rate_event({.today = today}, page.value()).value();
    EXPECT_EQ(report.after.rating, 1810);
    EXPECT_EQ(report.source.value().published_change, 10);
}

TEST(Release1Jobs, K) {
    const KReport report =
        find_k({.today = today, .player = {.rating = 1650, .games = 12}}).value();
    EXPECT_EQ(report.k, 40);
    expect_in_json_and_csv(report, "40");
}

TEST(Release1Jobs, HistoryAndOwnLog) {
    const Request request{.today = today, .player_name = "Ann"};
    const HistoryReport report = rate_history(request, compat::one_game_document()).value();
    EXPECT_EQ(report.periods.at(0).new_rating, 1810);
    expect_in_json_and_csv(report, "1810");
    const LogEntry entry = to_own_log(request, compat::one_game_document()).value().at(0);
    EXPECT_THAT(entry, Contains(LogEntry::value_type("opponent_rating", "1800")));
}

TEST(Release1Jobs, Tournament) {
    const Document document = compat::one_game_document();
    const TournamentReport report = rate_tournament({.today = today}, document).value();
    EXPECT_EQ(report.players.at(1).after.rating, 1790);
    expect_in_json_and_csv(report, "1790");
    const RosterSource players = ann_with_k_40;
    EXPECT_EQ(rate_tournament({.today = today}, document, players).value().players.at(0).change,
              20);
}

TEST(Release1Jobs, LadderFromAFeed) {
    std::string exported = ladder_games_header();
    const Ladder::Observer observer = [&](const LadderGame& game) { exported += to_csv(game); };
    const Ladder::Decode decode = [](std::string_view names) { return std::string(names); };
    Ladder ladder = Ladder::start({.today = today, .player_name = "Ann"}, {}, observer).value();
    ASSERT_TRUE(ladder.open("match.pgn", decode));
    LadderFeed feed(ladder);
    compat::scan(compat::one_game, feed);
    EXPECT_EQ(feed.size(), 1U);
    feed.number_names();
    ASSERT_TRUE(ladder.take(feed, 0));
    ASSERT_TRUE(ladder.take(feed));
    ASSERT_TRUE(ladder.close());
    Notes remarks;
    remarks.add("Remarked.");
    ladder.remark(remarks);

    const LadderReport report = std::move(ladder).finish().value();
    EXPECT_EQ(report.played, 1U);
    EXPECT_EQ(points_of(report.courses.at(0)).at(1).rating, 1810);
    EXPECT_THAT(exported, HasSubstr("2026-05-02,Ann,Bob,1,0.5,1800,1800,1810,1790"));
    EXPECT_THAT(to_json(report), HasSubstr("Remarked."));
    expect_in_json_and_csv(report, "1810");
}

TEST(Release1Jobs, LadderFromRows) {
    Ladder ladder = Ladder::start({.today = today}).value();
    ladder = Ladder::start({.today = today}, ann_with_k_40).value();
    using Cells = std::array<std::string_view, 3>;
    ASSERT_TRUE(ladder.open("log.csv"));
    ASSERT_TRUE(ladder.add_row(1, Cells{"white", "black", "result"}));
    ASSERT_TRUE(ladder.add_row(2, Cells{"Ann", "Bob", "1-0"}));
    ASSERT_TRUE(ladder.close());
    const LadderReport report = std::move(ladder).finish().value();
    EXPECT_EQ(report.players.at(0).new_rating, 1520);
    EXPECT_EQ(report.players.at(1).new_rating, 1490);
}

} // namespace
