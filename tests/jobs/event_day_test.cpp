// What a coach, an arbiter and a parent ask during and after an event.

#include "support.hpp"

#include <fmt/format.h>

#include <array>

namespace kfactor::test {
namespace {

std::vector<std::string> listed_names(const OptionValues& values) {
    const TournamentReport report = tournament(example("open.trf"), values);
    std::vector<std::string> names;
    std::ranges::transform(report.listed, std::back_inserter(names), [&](std::size_t index) {
        return report.players[index].name.substr(0, 4);
    });
    return names;
}

TEST(Plans, AssumeARatingForTheUnpaired) {
    const EventReport report = event("1800", "1700 1900 ?", "1 0 ?", {{"target", "1810"}});
    EXPECT_EQ(report.assumed_opponent, 1800);
    ASSERT_EQ(report.plan.size(), 3);
    EXPECT_NEAR(report.plan[2].change.value_or(0), 10, 1e-9);
    EXPECT_NEAR(report.plan[2].performance.value_or(0), 1800 + 400.0 / 3, 1e-9);
    // 20 × (1 − 0.2403)
    EXPECT_NEAR(event("1800", "1700 1900", "1 0", {{"rounds", "3"}, {"assume", "2000"}})
                    .plan.at(2)
                    .change.value_or(0),
                15.19, 0.005);
    EXPECT_EQ(event("1800", "?", "1").totals.counted, 0); // played, against somebody unrated
}

TEST(Plans, CoverASquad) {
    const TournamentReport report = tournament(
        "white,black,result,white_rating,black_rating\nAda,Bob,1-0,1800,1800\nCy,Ada,*,1800,1800\n",
        {{"player", "Ada|Cy"}, {"target", "1810"}});
    ASSERT_EQ(report.squad.size(), 2);
    EXPECT_EQ(report.players[report.squad[0]].target.value_or(Target()).score, 0.5);
    EXPECT_EQ(report.players[report.squad[1]].target.value_or(Target()).score, 1);
    EXPECT_THAT(
        to_text(view_of(report)),
        testing::ContainsRegex("Ada +1800 +1/1 +\\+10.00 +1810 +1800 +1820 +1810 +1800 +½"));
}

TEST(Standings, CountEveryPointAndCanBeCut) {
    using testing::ElementsAre;
    const TournamentReport report = tournament(example("open.trf"));
    EXPECT_THAT(
        to_text(view_of(report)),
        testing::ContainsRegex("6 +Castle, Eli .* 1/5 ")); // its one win is against the unrated
    EXPECT_THAT(listed_names({{"top", "2"}}), ElementsAre("Rook", "Knig", "Gamb"));
    EXPECT_THAT(listed_names({{"under", "1850"}, {"sort", "rating"}}),
                ElementsAre("Pawn", "Cast", "Gamb"));
    EXPECT_THAT(listed_names({{"max-age", "12"}}), ElementsAre("Gamb"));
    EXPECT_THAT(listed_names({{"min-age", "51"}, {"sort", "age"}, {"reverse", ""}}),
                ElementsAre("Cast", "Bish"));
    EXPECT_THAT(error_of(try_tournament(example("open.trf"), {{"sex", "female"}})),
                HasSubstr("gives nobody's sex"));
}

/// A Swiss of 9 rounds between the host's players and as many guests, who are all GMs.
std::string swiss_with_guests(int guests) {
    const std::array federations{"GER", "FRA", "ESP"};
    std::string table = "No.;Title;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;4.Rd;5.Rd;6.Rd;7.Rd;8.Rd;9.Rd\n";
    for (int player = 0; player < 2 * guests; ++player) {
        const bool is_host = player < guests;
        table += fmt::format("{0};{1};Player {0};2500;{2}", player + 1, is_host ? "IM" : "GM",
                             is_host ? "IND" : federations[player % 3]);
        for (int round = 0; round < 9; ++round) {
            table += is_host ? fmt::format(";{}w½", guests + (player + round) % guests + 1)
                             : fmt::format(";{}b½", (player + guests - round) % guests + 1);
        }
        table += '\n';
    }
    return table;
}

TEST(Standings, WorkOutTheExemptionFromTheFile) {
    const OptionValues options{{"norms", ""}, {"host", "IND"}};
    EXPECT_THAT(text_of(tournament(swiss_with_guests(20), options).notes),
                HasSubstr("event is exempt"));
    EXPECT_THAT(text_of(tournament(swiss_with_guests(19), options).notes),
                HasSubstr("event is not exempt"));

    // Without their titles the guests perform 2500 against nine Indians: an IM norm, if exempt.
    const std::string untitled = edited(swiss_with_guests(20), ";GM;", ";FM;");
    EXPECT_THAT(tournament(untitled, options).players.back().norms, testing::IsEmpty());
    EXPECT_THAT(tournament(untitled, {{"norms", ""}, {"exempt", ""}}).players.back().norms,
                testing::ElementsAre(testing::Field(&Norm::title, NormTitle::im)));
}

TEST(UsChessTerms, AreAccepted) {
    // The paper's example, between rounds that were not played.
    const EventReport report = event("1500/6", "1400 1550 1650 1700 1700 0 0 0", "W D L X F B H U",
                                     {{"system", "USCF"}, {"speed", "regular"}});
    EXPECT_NEAR(report.after.rating.value_or(0), 1511.11, 0.005);
    EXPECT_EQ(report.totals.points, 4);
    EXPECT_THAT(replace_all(to_text(view_of(report)), "\n", " "),
                HasSubstr("provisional after 9 games, 17 to go"));
    const EventReport plain = event("1500", "1500", "1", {{"system", "uscf"}});
    EXPECT_THAT(replace_all(to_text(view_of(plain)), "\n", " "), HasSubstr("assumed established"));
    EXPECT_THAT(error_of(read_request("event", {{"opponents", "1500"}, {"results", "X"}}, today)),
                HasSubstr("\"X\" is not a result"));
    EXPECT_EQ(
        history(
            "date,opponent_rating,result\n2026-01-10,1400,W\n2026-01-10,1700,X\n2026-01-10,,H\n",
            {{"rating", "1500"}})
            .totals.points,
        2.5);
}

TEST(UsChessTerms, AnUnratedOpponentIsEstimated) {
    const EventReport report =
        event("1500P6", "1400 unrated 1650", "W D L", {{"system", "uscf"}, {"assume", "1550"}});
    EXPECT_NEAR(report.after.rating.value_or(0), 1511.11, 0.005);
    EXPECT_THAT(report.rows[1].note, HasSubstr("estimated"));
}

TEST(UsChessTerms, ADualRatedEventHasBothRatings) {
    const EventReport report = event("900", "900 900 900", "W D L",
                                     {{"system", "uscf"},
                                      {"dual-rated", ""},
                                      {"quick-rating", "1500P6"},
                                      {"quick-opponents", "1400 1550 1650"}});
    EXPECT_EQ(report.after.rating, 900);
    EXPECT_THAT(to_text(view_of(report)), HasSubstr("Quick: 1511 (+11.11 from 1500)"));

    const TournamentReport section =
        tournament("Pair | Player Name |Total|Round|\n"
                   "1 | ADA |0.5|D 2|\nNY | 1 / R: 1700 ->1700 | |W |\n | Q: 1200 ->1200 | | |\n"
                   "2 | BOB |0.5|D 1|\nNY | 2 / R: 1700 ->1700 | |B |\n | Q: 1200 ->1200 | | |\n");
    EXPECT_EQ(section.players.at(0).after.rating, 1700);
    EXPECT_EQ(section.players.at(0).new_quick_rating, 1200);
}

} // namespace
} // namespace kfactor::test
