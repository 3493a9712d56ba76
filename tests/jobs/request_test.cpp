#include "support.hpp"

#include <cmath>
#include <functional>

namespace kfactor::test {
namespace {

/// The option that every job blames for a request that a program has spoilt.
std::string blamed(const std::function<void(Request&)>& spoil) {
    Request filled{.today = today, .system = find_system("glicko2"), .player = {.rating = 1500}};
    spoil(filled);
    const Document log = document(example("club.csv"));
    filled.listing.players = {"Ada"};
    const std::string message = error_of(rate_history(filled, log));
    EXPECT_EQ(error_of(rate_tournament(filled, log)), message);
    EXPECT_EQ(error_of(Ladder::start(filled)), message);
    EXPECT_EQ(error_of(find_k(filled)), message);
    return message;
}

TEST(FilledRequest, IsHeldToTheLimitsOfATypedOne) {
    EXPECT_EQ(blamed([](Request& filled) { filled.tuning.period_days = 0; }),
              "--period-days: \"0\" is out of range. Give a whole number from 1 to 3660.");
    EXPECT_THAT(blamed([](Request& filled) { filled.player.rating = NAN; }), HasSubstr("RATING"));
    EXPECT_THAT(blamed([](Request& filled) { filled.player.rd = 0; }), HasSubstr("--rd"));
    EXPECT_THAT(blamed([](Request& filled) { filled.listing.top = -1; }), HasSubstr("--top"));
    EXPECT_THAT(blamed([](Request& filled) { filled.date = Date{2026, 13, 1}; }),
                HasSubstr("--date"));
    EXPECT_THAT(blamed([](Request& filled) { filled.file.columns = {{"", "red"}}; }),
                HasSubstr("--columns"));
    EXPECT_THAT(blamed([](Request& filled) { filled.games = {{1500}, {1e300}}; }),
                HasSubstr("--opponents, item 2"));
}

TEST(Mentions, AFrontEndSpellsAnOptionInItsOwnWay) {
    const auto in_brackets = [](std::string_view option) {
        return "[" + std::string(option) + "]";
    };
    const Error error =
        try_tournament(example("open.trf"), {{"event", "\x01k\x02 --date x"}}).error();
    EXPECT_EQ(error.remedy, "Leave out --event.");
    EXPECT_EQ(spelled(error.remedy, error.remedy_mentions, in_brackets), "Leave out [event].");
    EXPECT_TRUE(error.message_mentions.empty()) << "the user's own words are no mention";
}

} // namespace
} // namespace kfactor::test
