#include "support.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

template <class Report>
std::string headline_of(const Report& report) {
    return std::get<view::Line>(view_of(report).sections.front().parts.front()).text;
}

// At K 20 against an equal, a game is worth 10.
TEST(Headline, NamesWhatElseMovedTheRating) {
    EXPECT_EQ(headline_of(event("1500", "1500", "0", {{"floor", "1496"}})),
              "New rating: 1496 (-4 from 1500: games -10.00, floor +6.00)");
    EXPECT_EQ(headline_of(history("date,rating,opponent_rating,result\n"
                                  "2026-01-10,1600,1600,1\n2026-05-10,1800,1800,1")),
              "Rating now: 1810 (+210 from 1600); 1820 (+220) if a junior or newly rated");
    // 1610 is raised by 40% of 390.
    EXPECT_EQ(
        headline_of(history("date,opponent_rating,result\n2024-01-10,1600,1\n2024-05-10,1766,1",
                            {{"rating", "1600"}, {"k", "20"}})),
        "Rating now: 1776 (+176 from 1600, with uplift +156)");
    EXPECT_THAT(headline_of(event("1410", "1200,1250,1100,1300", "L,L,L,L",
                                  {{"system", "uschess"}, {"peak", "1650"}})),
                testing::MatchesRegex("New rating: 1400 .-10 from 1410: games .*, floor .*"));
}

TEST(Headline, OnlyAFirstRatingIsCalledThat) {
    const std::string first = "date,opponent_rating,result\n2026-01-10,600,1\n2026-01-10,600,0\n";
    const OptionValues newcomer{{"system", "uschess"}, {"rating", "unrated"}, {"age", "12"}};
    EXPECT_EQ(headline_of(history(first, newcomer)), "First rating: 600");
    EXPECT_EQ(headline_of(history(first + "2026-03-10,600,=", newcomer)),
              "Rating now: 600 (0 from 600). New rating since 2026-01-10.");
}

TEST(Headline, TheBonusHasARow) {
    const auto report = event("1410", "1500,1650,1600,1700", "W,W,W,L", {{"system", "uschess"}});
    const View shown = view_of(report);
    const auto& table = std::get<view::Table>(shown.sections.at(1).parts.front());
    const auto changes = std::ranges::find(table.columns, "change", &view::Column::key);
    double sum = 0;
    for (std::size_t row = 0; row < table.rows; ++row) {
        sum += std::get<double>(changes->cell(row).value);
    }
    EXPECT_EQ(table.columns.front().cell(4).text, "Bonus");
    EXPECT_NEAR(sum, std::get<double>(changes->total.value), 1e-9);
}

std::string lichess_game(const std::string& more) {
    return "[Event \"Rated blitz game\"][Site \"https://lichess.org/a\"][Date \"2026.03.01\"]"
           "[White \"mia\"][Black \"tom\"][Result \"1/2-1/2\"][WhiteElo \"1800\"][BlackElo "
           "\"1800\"]" +
           more + "\n1/2-1/2\n";
}

TEST(Headline, ASitesOwnFigureIsTaken) {
    EXPECT_THAT(
        headline_of(history(lichess_game("[WhiteRatingDiff \"+31\"]"), {{"player", "mia"}})),
        testing::Eq("Rating now: 1831 (+31 from 1800)"));
}

TEST(Rules, NoColourAdvantageFromASetPosition) {
    EXPECT_GT(history(lichess_game(""), {{"player", "mia"}}).totals.expected, 0.51);
    for (const char* tags : {"[Variant \"From Position\"]", "[SetUp \"1\"]"}) {
        EXPECT_NEAR(*history(lichess_game(tags), {{"player", "mia"}}).totals.expected, 0.5, 0.001)
            << tags;
        EXPECT_EQ(tournament(lichess_game(tags), {{"system", "lichess"}}).players[0].change, 0)
            << tags;
    }
}

// From 2500 on, a dual-rated event has K = 200 / (50 + 1) in place of 800 / (50 + 1).
TEST(Rules, DualRatingFollowsFromTheTimeControl) {
    for (const auto& [control, top] :
         std::initializer_list<std::pair<const char*, double>>{{"G/45;d5", 200},
                                                               {"G/25 d/5", 200},
                                                               {"G60+5", 200},
                                                               {"G/60 inc10", 800},
                                                               {"40/90 SD/30;d5", 800}}) {
        const std::string game =
            fmt::format("[White \"A\"][Black \"B\"][Result \"0-1\"][WhiteElo \"2500\"]"
                        "[BlackElo \"2100\"][TimeControl \"{}\"]",
                        control);
        EXPECT_DOUBLE_EQ(tournament(game, {{"system", "uschess"}}).players[0].k.value(), top / 51)
            << control;
        EXPECT_DOUBLE_EQ(history(game, {{"system", "uschess"}, {"player", "A"}}).k.value(),
                         top / 51)
            << control;
    }
}

TEST(Rules, AMatchGivesNoFirstRating) {
    const std::string match =
        "white,black,result,white_rating\n" + replace_all(repeated("Ann,New,=,1900", 6), " ", "\n");
    const auto report = tournament(match);
    EXPECT_EQ(report.players[1].after.rating, std::nullopt);
    EXPECT_THAT(text_of(report.notes), HasSubstr("(6.1)"));
    // (7 × 1900 + 2 × 1800) / 9, at half the points.
    EXPECT_EQ(tournament(match + "Bob,New,=,1900").players[1].after.rating, 1878);
    EXPECT_THAT(text_of(tournament(match, {{"player", "Ann"}}).notes), Not(HasSubstr("(6.1)")));
}

// Three games in five are a lead of 70 points.
TEST(Rules, GlickoStaysSoundWhenTwoMeetOften) {
    for (const int meetings : {10, 30, 50, 60, 400, 3000}) {
        std::string log = "date,white,black,result\n";
        for (int game = 0; game < 12 * meetings; ++game) {
            log += fmt::format("2026-{:02}-01,A,B,{}\n", game / meetings + 1, game % 5 < 3 ? 1 : 0);
        }
        for (const char* system : {"glicko", "glicko2"}) {
            EXPECT_NEAR(ladder(log, {{"system", system}}).players.front().new_rating, 1535, 15)
                << system << ", " << meetings;
        }
    }
}

} // namespace
} // namespace kfactor::test
