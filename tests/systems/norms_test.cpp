#include "formats/values/typed_lists.hpp"
#include "property.hpp"
#include "support.hpp"
#include "systems/fide/tables.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <map>

namespace kfactor::test {
namespace {

const std::string nine_federations = "GER FRA ESP ITA NED POL CZE HUN AUT";

Norm norm(const std::string& opponents, const std::string& results, OptionValues more = {}) {
    const auto rounds = static_cast<int>(split_list_with_gaps(results).size());
    const std::string federations =
        repeated(nine_federations, 5).substr(0, std::size_t{4} * rounds);
    more.insert({{"title", "GM"},
                 {"federation", "IND"},
                 {"opponents", opponents},
                 {"results", results},
                 {"titles", repeated("GM", rounds)},
                 {"federations", federations}});
    return value_of(find_norms(request("norm", more))).norms.front();
}

// FIDE's annex to B.01: the lowest average at which the score makes a GM norm.
TEST(Norms, FollowFidesBands) {
    for (const auto& [results, average] : {std::pair{"0 0 1 1 1 1 1 1 1", 2380},
                                           {"0 0 = 1 1 1 1 1 1", 2434},
                                           {"0 0 0 0 1 1 1 1 1", 2557},
                                           {"0 0 0 0 0 = 1 1 1", 2680}}) {
        EXPECT_TRUE(norm(repeated(std::to_string(average), 9), results).achieved) << results;
        EXPECT_FALSE(norm(repeated(std::to_string(average - 1), 9), results).achieved) << results;
    }
}

TEST(Norms, SayWhatTheyIgnore) {
    // One 1500 is raised to 2200. Without the other and the last loss, 7½/10 against 2411 is 2604.
    const Norm made = norm("1500 1500 " + repeated("2434", 10), "1 1 0 0 = 1 1 1 1 1 1 0");
    EXPECT_TRUE(made.achieved);
    EXPECT_THAT(made.ignored, testing::ElementsAre(testing::AnyOf(0, 1), 11));
    EXPECT_FALSE(
        norm(repeated("2434", 10), "0 0 = 1 1 1 1 1 1 0", {{"pairing", "round-robin"}}).achieved);
}

TEST(Norms, TakeAPairingsByeButNotARequestedOne) {
    EXPECT_EQ(norm("0 " + repeated("2505", 8), "bye 0 0 0 1 1 1 1 1").length, 9);
    EXPECT_FALSE(norm("0 " + repeated("2505", 8), "½bye 0 0 0 1 1 1 1 1").achieved);
    EXPECT_THAT(
        norm("0 " + repeated("2505", 8), "0bye 0 0 0 1 1 1 1 1", {{"pairing", "round-robin"}})
            .open_points,
        testing::ElementsAre(HasSubstr("free round")));
}

TEST(Norms, SayWhatIsStillNeeded) {
    EXPECT_EQ(norm(repeated("2434", 9), "1 1 1 1 1 1 0 0 ?").verdict,
              "You need ½ from the last game for a GM norm.");
    EXPECT_EQ(norm(repeated("2434", 11), "1 1 1 1 1 1 0 0 ? ? ?").verdict,
              "You need ½ from the next game for a GM norm.");
    EXPECT_FALSE(norm(repeated("2434", 9), "1 1 1 1 0 0 0 ? ?").score_needed);

    // 6½ needs an average of 2433.5, so 9 × 2433.5 − 8 × 2434 = 2429.5 from the last.
    const Norm open = norm(repeated("2434", 8), "1 1 1 1 1 1 0 0",
                           {{"rounds", "9"},
                            {"titles", "GM GM FM FM FM - - -"},
                            {"federations", "IND IND IND IND IND GER FRA FRA"}});
    EXPECT_EQ(open.verdict, "You need ½ from the last game for a GM norm, against an opponent who "
                            "is rated 2430 or more, GM and not from IND.");
}

struct Opponent {
    int rating = 0;
    std::string title;
    std::string federation;
    int halves = 0;
};

/// 1.4.3 to 1.4.8 for an IM norm of an Indian player, written out afresh. Gives the performance.
std::optional<int> plain_verdict(const std::vector<Opponent>& games) {
    const auto n = static_cast<int>(games.size());
    std::map<std::string, int> from;
    int sum = 0;
    int halves = 0;
    int titled = 0;
    int strong = 0;
    for (const Opponent& game : games) {
        ++from[game.federation];
        sum += game.rating;
        halves += game.halves;
        titled += game.title == "-" ? 0 : 1;
        strong += game.title == "IM" ? 1 : 0;
    }
    sum += std::max(0, 2050 - std::ranges::min(games, {}, &Opponent::rating).rating);
    const int own = from["IND"];
    from.erase("IND");
    from.erase("FID");
    const auto average = static_cast<int>(std::lround(static_cast<double>(sum) / n));
    const int performance = average + fide::rating_difference(halves, n);
    const bool mixed =
        from.size() >= 2 && 5 * own <= 3 * n &&
        std::ranges::all_of(from, [&](const auto& one) { return 3 * one.second <= 2 * n; });
    const bool passes = n >= 9 && mixed && 2 * titled >= n && 3 * strong >= n && average >= 2230 &&
                        performance >= 2450 && std::lround(50.0 * halves / n) >= 35;
    return passes ? std::optional(performance) : std::nullopt;
}

/// The most games, and with them the best performance, over every stop and every set of wins.
std::pair<int, int> by_brute_force(const std::vector<Opponent>& games) {
    std::pair<int, int> best;
    for (std::size_t end = 9; end <= games.size(); ++end) {
        for (unsigned dropped = 0; dropped < 1U << end; ++dropped) {
            std::vector<Opponent> kept;
            bool allowed = std::cmp_less_equal(std::popcount(dropped), end - 9);
            for (std::size_t round = 0; allowed && round < end; ++round) {
                if ((dropped >> round & 1U) == 0) {
                    kept.push_back(games[round]);
                } else {
                    allowed = games[round].halves == 2;
                }
            }
            if (const auto performance = allowed ? plain_verdict(kept) : std::nullopt) {
                best = std::max(best, {static_cast<int>(kept.size()), *performance});
            }
        }
    }
    return best;
}

TEST(Norms, TheSearchAgreesWithBruteForce) {
    std::array<int, 3> kinds{}; // no norm, a plain one, one that ignores games
    EXPECT_TRUE(holds(
        [&] {
            constexpr std::array titles{"-", "-", "FM", "IM", "IM"};
            constexpr std::array federations{"IND", "IND", "IND", "IND",
                                             "GER", "GER", "FRA", "FID"};
            std::vector<Opponent> games(between(9, 13));
            std::map<std::string, std::string> lists{{"title", "IM"}};
            for (Opponent& game : games) {
                game = {between(0, 4) == 0 ? between(1500, 2100) : between(2200, 2550),
                        titles[between(0, 4)], federations[between(0, 7)],
                        std::min(between(0, 4), 2)};
                lists["opponents"] += std::to_string(game.rating) + ' ';
                lists["titles"] += game.title + ' ';
                lists["federations"] += game.federation + ' ';
                lists["results"] += show_points(game.halves / 2.0) + ' ';
            }
            const Norm found =
                norm(lists["opponents"], lists["results"], {lists.begin(), lists.end()});
            const auto [count, performance] = by_brute_force(games);
            RC_ASSERT(found.achieved == (count > 0));
            RC_ASSERT(!found.achieved ||
                      (found.games_counted == count && found.performance == performance));
            ++kinds[static_cast<int>(found.achieved) + static_cast<int>(!found.ignored.empty())];
        },
        400));
    EXPECT_THAT(kinds, testing::Each(testing::Gt(20)));
}

// The card's eight games: 5½ points against a sum of 18,890 once 2010 is raised to 2050. With a
// draw, 6 of 9 adds 125, so the average must round to 2325: 9 × 2324.5 − 18,890 = 2030.5.
TEST(Norms, AreFoundOnACardAndMentionedByEvent) {
    const Document card = document(example("norm-card.txt"));
    const NormReport report = value_of(find_norms(request("norm", {{"rounds", "9"}}), card));
    ASSERT_EQ(report.norms.size(), 2);
    EXPECT_THAT(report.norms[1].verdict,
                HasSubstr("need ½ from the last game for an IM norm, against an opponent who is "
                          "rated 2031 or more and not from IND"));
    const EventReport rated = value_of(rate_event(request("event", {{"rounds", "9"}}), card));
    ASSERT_EQ(rated.norms.size(), 1);
    EXPECT_EQ(rated.norms[0].verdict, report.norms[1].verdict);
}

TEST(Norms, AddUpInAHistory) {
    std::string log =
        "date,event,rating,opponent_rating,opponent_title,opponent_federation,result\n";
    for (const std::string start :
         {"2026-01-10,Winter,2290,2434,GM,", "2026-04-10,Spring,,2434,GM,"}) {
        const auto results = split_list_with_gaps("0 0 = 1 1 1 1 1 1");
        for (std::size_t round = 0; round < results.size(); ++round) {
            log += start + nine_federations.substr(4 * round, 3) + ',' +
                   std::string(results[round]) + '\n';
        }
    }
    const HistoryReport report = history(log, {{"federation", "IND"}});
    ASSERT_EQ(report.titles.size(), 2);
    EXPECT_EQ(report.titles[0].games, 18);
    EXPECT_EQ(report.titles[1].games,
              20); // 5 points suffice for IM, so each has a whole one to spare
    EXPECT_FALSE(report.titles[0].rating_reached);
    EXPECT_THAT(text_of(report.notes), HasSubstr("enough for the title FM"));
}

} // namespace
} // namespace kfactor::test
