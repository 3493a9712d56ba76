#include "property.hpp"
#include "support.hpp"

#include <cmath>

namespace kfactor::test {
namespace {

std::map<std::string, double> ratings_of(const LadderReport& report) {
    std::map<std::string, double> ratings;
    for (const Rung& rung : report.players) {
        ratings[rung.name] = rung.new_rating;
    }
    return ratings;
}

/// Whom Ada met, in the order in which the games were rated.
std::string order_of(const std::string& rows, OptionValues values = {}) {
    values["player"] = "Ada";
    const LadderReport report =
        ladder("date,black,white,result\n" + replace_all(rows, " ", ",Ada,1\n"), values);
    std::string order;
    for (const GameRow& row : report.courses.at(0).rows) {
        order += row.game.against.name;
    }
    return order;
}

TEST(Ladder, AgreesWithAPlainReplayInEitherDirection) {
    EXPECT_TRUE(holds(
        [] {
            std::map<std::string, double> expected;
            std::string forward;
            std::string backward;
            for (int game = 0, count = between(10, 60); game < count; ++game) {
                const int first = between(0, 5);
                const std::string white = "P" + std::to_string(first);
                const std::string black = "P" + std::to_string((first + between(1, 5)) % 6);
                const double score = between(0, 2) / 2.0;
                double& whites = expected.try_emplace(white, 1500).first->second;
                double& blacks = expected.try_emplace(black, 1500).first->second;
                const double change =
                    20 * (score - 1 / (1 + std::pow(10, (blacks - whites) / 400)));
                whites += change;
                blacks -= change;
                std::string row = to_string(Date{2026, 1, 1 + game / 3});
                row.append(",")
                    .append(white)
                    .append(",")
                    .append(black)
                    .append(",")
                    .append(show_number(score))
                    .append("\n");
                forward += row;
                backward.insert(0, row);
            }
            for (const std::string& rows : {forward, backward}) {
                const auto actual = ratings_of(ladder("date,white,black,result\n" + rows));
                RC_ASSERT(
                    std::ranges::equal(actual, expected, [](const auto& one, const auto& other) {
                        return std::abs(one.second - other.second) < 1e-9;
                    }));
            }
        },
        30));
}

TEST(Ladder, OrderOfTime) {
    EXPECT_EQ(order_of("2026-01-02,c 2026-01-01,a 2026-01-03,e 2026-01-01,b 2026-01-02,d "),
              "abcde");
    EXPECT_EQ(order_of("2026-01-02,d 2026-01-02,c 2026-01-01,b 2026-01-01,a "), "abcd");
    EXPECT_EQ(order_of("2026.05.01,c 2026.??.??,a 2026.05.??,b 2026.05.02,d "), "abcd");
    EXPECT_EQ(order_of("2026-01-01,a 2026-01-05,c ,d 2026-01-03,b "), "abcd");
    EXPECT_EQ(order_of("2026-01-02,a 2026-01-01,b ", {{"order", "file"}}), "ab");
    EXPECT_EQ(order_of("2026-01-01,a 2026-01-02,b 2026-01-03,c ",
                       {{"since", "2026-01-02"}, {"until", "2026-01-02"}}),
              "b");
}

TEST(Ladder, AmbiguousDatesAreNamedIfTheyMatter) {
    const std::string header = "date,white,black,result\n";
    const std::string harmless = header + "01/01/2026,Ada,Bob,1\n02/01/2026,Ada,Bob,0\n";
    EXPECT_THAT(text_of(ladder(harmless).notes), HasSubstr("with the same ratings"));
    EXPECT_THAT(error_of(try_ladder({harmless, harmless})), HasSubstr("--date-order"));
    EXPECT_THAT(error_of(try_ladder({header + "01/02/2026,Ada,Bob,1\n02/01/2026,Ada,Bob,0\n"})),
                HasSubstr("file, line 2: The date \"01/02/2026\" may mean"));
    EXPECT_EQ(order_of("01/02/2026,b 02/01/2026,a 13/02/2026,c "), "abc");
}

TEST(Ladder, WherePlayersStart) {
    const std::string log = "date,white,black,result,white_rating\n2026-01-02,Ada,Bob,=,1900\n2026-"
                            "01-01,Ada,Bob,=,1750.5\n2026-01-01,Ada,Bob,=,1700.5\n";
    const auto start_of = [](const LadderReport& report, const char* name) {
        return std::ranges::find(report.players, name, &Rung::name)->rating;
    };
    EXPECT_EQ(start_of(ladder(log), "Ada"), 1700.5);
    EXPECT_EQ(start_of(ladder(log), "Bob"), 1500);
    EXPECT_EQ(start_of(ladder(log, {{"order", "file"}}), "Ada"), 1900);
    EXPECT_EQ(start_of(ladder(log, {{"start", "1200"}}), "Ada"), 1200);
    EXPECT_EQ(start_of(ladder(log, {{"start", "1200"}}, "name,rating\nada,2000"), "ada"), 2000);
}

TEST(Ladder, NewcomersKAndFloor) {
    const std::string log = "winner,loser\nAda,Bob\nAda,Cy\n";
    const auto report = ladder(log, {{"new-k", "40"}, {"new-games", "1"}}, "name,rating\nCy,1520");
    EXPECT_EQ(ratings_of(report),
              (std::map<std::string, double>{{"Ada", 1530}, {"Bob", 1480}, {"Cy", 1510}}));
    EXPECT_EQ(ratings_of(ladder(log, {{"floor", "1495"}})).at("Bob"), 1495);
    EXPECT_TRUE(ladder(log).players[0].provisional);
    EXPECT_FALSE(report.players[0].provisional);
}

TEST(Ladder, TheList) {
    const auto report = ladder(example("club.csv"), {{"top", "1"}});
    ASSERT_EQ(report.players.size(), 1);
    const Rung& ada = report.players[0];
    EXPECT_EQ(std::tie(ada.name, ada.wins, ada.draws, ada.losses, ada.last_game),
              std::tuple("Ada", 2, 1, 0, Date{2026, 1, 22}));
    EXPECT_GT(ada.peak, ada.new_rating);
    EXPECT_EQ(report.pool_size, 4);
    EXPECT_EQ(ladder("winner,loser\nAda,Bob\nAda,Cy\n", {{"min-games", "2"}}).players.size(), 1);
}

TEST(Ladder, WhoIsWho) {
    const std::string log = "white,black,result\nJürgen Groß,Anna,1\nJÜRGEN  Groß,Bobby,1\nJurgen "
                            "Groß,Robert,1\nAnne,Anna,1\nAnna,anna,1\nAnna,bye,1\nAnna,Zoe,*\n";
    const auto report = ladder(log, {{"aliases", "bobby=Robert"}});
    EXPECT_EQ(report.pool_size, 5);
    EXPECT_EQ(report.findings.skipped(),
              (Findings::Counts{{"bye", 1}, {"self-play", 1}, {"unfinished", 1}}));
    EXPECT_THAT(text_of(report.notes),
                HasSubstr("rated apart: \"Jürgen Groß\" and \"Jurgen Groß\". To join"));
    EXPECT_EQ(ladder(log, {}, "name,aliases\nJürgen Groß,Jurgen Groß|JG").pool_size, 5);
}

TEST(Ladder, FilterBySpeed) {
    const std::string games =
        example("match.pgn") + edited(example("match.pgn"), "5400+30", "180+2");
    EXPECT_EQ(ladder(games, {{"speed", "blitz"}}).findings.skipped().at("other speed"), 2);
}

// One batch of games must come out as the tournament, which is checked against published figures.
TEST(Ladder, EverySystemAgreesWithItsTournament) {
    const std::string log =
        "date,white,black,result,white_rating,black_rating\n2026-01-10,Ada,Bob,1,1800,1700\n2026-"
        "01-10,Cy,Ada,=,1950,1800\n2026-01-10,Bob,Cy,1,1700,1950\n";
    for (const char* system : {"fide", "uschess", "glicko", "glicko2", "lichess"}) {
        const auto ratings = ratings_of(ladder(log, {{"system", system}}));
        const auto players = tournament(log, {{"system", system}}).players;
        EXPECT_EQ(players.size(), 3) << system;
        for (const Standing& player : players) {
            EXPECT_NEAR(ratings.at(player.name), *player.after.rating, 1e-9) << system;
        }
    }
    EXPECT_THAT(error_of(try_ladder({log}, {{"system", "chesscom"}})),
                HasSubstr("one player only"));
}

TEST(Ladder, TuneScoresThePredictions) {
    // The first game is a toss-up; the second is predicted from a gap of K points.
    const auto report = ladder("winner,loser\nAda,Bob\nAda,Bob\n", {{"tune", ""}});
    const Trial& trial = *std::ranges::find(report.trials, 40, &Trial::k);
    const double second = 1 / (1 + std::pow(10, -0.1));
    EXPECT_NEAR(trial.log_loss, -(std::log(0.5) + std::log(second)) / 2, 1e-12);
    EXPECT_NEAR(trial.brier, (0.25 + (1 - second) * (1 - second)) / 2, 1e-12);
    EXPECT_EQ(report.best_k, 80);
    EXPECT_EQ(ladder("winner,loser\nAda,Bob\nBob,Ada\n", {{"tune", ""}}).best_k, 4);
}

} // namespace
} // namespace kfactor::test
