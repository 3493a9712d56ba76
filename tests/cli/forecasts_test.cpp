// What is said of a game before it is played.

#include "cli/program.hpp"

#include <cmath>
#include <numbers>

namespace kfactor::test {
namespace {

class Forecasts : public Program {
protected:
    /// One column of the export of that log, from top to bottom.
    std::vector<std::string> exported(const std::string& log, const std::string& options,
                                      std::string_view heading) const {
        write("log.csv", log);
        const std::string table = run("ladder log.csv --export - " + options).out;
        const auto lines = split(trim(table), '\n');
        const auto headings = split(lines.at(0), ',');
        const auto column = std::ranges::find(headings, heading) - headings.begin();
        std::vector<std::string> cells;
        for (const std::string_view line : std::span(lines).subspan(1)) {
            cells.emplace_back(split(line, ',').at(column));
        }
        return cells;
    }

    nlohmann::json listed(const std::string& options, const std::string& name) const {
        const auto report = json_of("ladder log.csv --players players.csv " + options);
        for (const auto& player : report["players"]) {
            if (player["name"] == name) {
                return player;
            }
        }
        throw std::runtime_error(name + " is not listed");
    }
};

/// Glickman's g.
double weight_of_rd(double rd) {
    return 1 / std::sqrt(1 + 3 * std::pow(rd * std::numbers::ln10 / 400 / std::numbers::pi, 2));
}

/// Glickman's RD after one game between equals.
double rd_after_even_game(double rd, double opponent_rd) {
    const double slope = std::numbers::ln10 / 400 * weight_of_rd(opponent_rd);
    return 1 / std::sqrt(1 / (rd * rd) + slope * slope / 4);
}

TEST_F(Forecasts, KnowNoResultInAnySystem) {
    write("players.csv", "name,rating,rd,games\nAnn,190,60,3\nBob,150,200,60\nCy,170,90,0\n");
    const auto sides = [](const std::string& result) {
        return "date,white,black,result\n2026-01-05,Ann,Bob," + result + "\n2026-01-05,Cy,Bob," +
               result;
    };
    const auto winners = [](const std::string& first_game) {
        return "date,winner,loser\n2026-01-05," + first_game + "\n2026-01-05,Cy,Bob";
    };
    for (const std::string system :
         {"elo", "fide", "uschess", "glicko", "glicko2", "lichess", "egf", "openskill"}) {
        const std::string options = "--players players.csv --system " + system;
        EXPECT_EQ(exported(sides("1-0"), options, "expected").at(0),
                  exported(sides("0-1"), options, "expected").at(0))
            << system;
        for (const char* heading : {"white", "white_rating", "expected"}) {
            EXPECT_EQ(exported(winners("Ann,Bob"), options, heading).at(0),
                      exported(winners("Bob,Ann"), options, heading).at(0))
                << system << ", " << heading;
        }
    }
}

TEST_F(Forecasts, UnderUsChessGoByTheRatingsBeforeTheDay) {
    write("players.csv", "name,rating\nAnn,1700\nBob,1500\n");
    write("log.csv", "date,white,black,result\n2026-01-05,Ann,Bob,0-1\n");
    const auto report = json_of("ladder log.csv --players players.csv --system uschess "
                                "--player Bob --changes-since 2026-01-01");
    const double bobs = 1 / (1 + std::pow(10, 200.0 / 400));
    EXPECT_NEAR(report["courses"][0]["games"][0]["expected"], bobs, 1e-9);
    EXPECT_NEAR(report["week"]["upsets"][0]["expected"], bobs, 1e-9);
}

// The example that ends Glickman's "The Glicko system".
TEST_F(Forecasts, UnderGlickoWeighBothDeviations) {
    write("players.csv", "name,rating,rd\nAnn,1400,80\nBob,1500,150\n");
    write("log.csv", "home,away,result\nCy,Dee,1\nAnn,Bob,\nBob,Ann,\n");
    for (const std::string system : {"glicko", "glicko2", "lichess"}) {
        const auto report = json_of("ladder log.csv --players players.csv --system " + system);
        EXPECT_NEAR(report["forecasts"][0]["expected"], 0.376, 0.0005) << system;
        EXPECT_NEAR(report["forecasts"][1]["expected"], 0.624, 0.0005) << system;
    }
}

TEST_F(Forecasts, SidesThatFollowTheResultAreExportedByName) {
    using testing::ElementsAre;
    const std::string singles = "winner,loser\nBob,Ann\nCy,Dee\n";
    EXPECT_THAT(exported(singles, "", "white"), ElementsAre("Ann", "Cy"));
    EXPECT_THAT(exported(singles, "", "result"), ElementsAre("0", "1"));
    EXPECT_THAT(exported(singles, "--order file", "white_new_rating"), ElementsAre("1490", "1510"));

    const std::string doubles = "winner,loser\nBob & Cy,Dee & Ann\n";
    EXPECT_THAT(exported(doubles, "--teams", "player"), ElementsAre("Dee", "Ann", "Bob", "Cy"));
    EXPECT_THAT(exported(doubles, "--teams", "team"), ElementsAre("1", "1", "2", "2"));
    EXPECT_THAT(exported(doubles, "--teams", "place"), ElementsAre("2", "2", "1", "1"));

    for (const char* race :
         {"first,second,third\nCy,Ann,Bob\n", "game,player,place\n1,Cy,1\n1,Ann,2\n1,Bob,3\n"}) {
        EXPECT_THAT(exported(race, "", "player"), ElementsAre("Ann", "Bob", "Cy"));
        EXPECT_THAT(exported(race, "", "place"), ElementsAre("2", "3", "1"));
    }
}

TEST_F(Forecasts, OtherSidesStayAsWritten) {
    for (const char* log : {"white,black,result\nBob,Ann,1\n", "home,away,result\nBob,Ann,1\n",
                            "player,opponent,result\nBob,Ann,1\n",
                            "[White \"Bob\"]\n[Black \"Ann\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n"
                            "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1-0\n"}) {
        EXPECT_THAT(exported(log, "", "white"), testing::ElementsAre("Bob")) << log;
    }
}

// The last game is 300 days, or ten periods, after Ann's.
TEST_F(Forecasts, AnIdleDeviationGrowsUntilTheListsDay) {
    write("players.csv", "name,rating,rd\nAnn,1500,80\nBob,1500,80\n");
    write("log.csv", "date,home,away,result\n2025-01-01,Ann,Bob,0.5\n2025-10-28,Cy,Dee,1\n");
    const double played = rd_after_even_game(80, 80);
    const double step = 173.7178 * 0.06;
    for (const auto& [system, rd] :
         {std::pair{"glicko", std::hypot(played, 63.2 * std::sqrt(10))},
          {"glicko2",
           std::hypot(rd_after_even_game(std::hypot(80, step), 80), step * std::sqrt(10))},
          {"lichess", std::hypot(played, step * std::sqrt(300 * 0.21436))}}) {
        const auto ann = listed(std::string("--system ") + system, "Ann");
        EXPECT_NEAR(ann["new_rd"], rd, 0.02) << system;
        EXPECT_EQ(ann["provisional"], rd >= 110) << system;
    }
    EXPECT_NEAR(listed("--system glicko", "Cy")["new_rd"], rd_after_even_game(350, 350), 0.01);
    EXPECT_NEAR(listed("--system lichess --until 2025-04-11", "Ann")["new_rd"],
                std::hypot(played, step * std::sqrt(100 * 0.21436)), 0.02);
}

TEST_F(Forecasts, FollowTheListsDeviations) {
    write("players.csv", "name,rating,rd\nAnn,1700,80\nBob,1700,80\nCy,1500,50\nDee,1500,50\n");
    write("log.csv", "date,home,away,result\n2025-01-01,Ann,Bob,0.5\n2025-10-28,Cy,Dee,0.5\n");
    const double anns = std::hypot(rd_after_even_game(80, 80), 63.2 * std::sqrt(10));
    const double g = weight_of_rd(std::hypot(anns, rd_after_even_game(50, 50)));
    const auto report =
        json_of("ladder log.csv --players players.csv --system glicko --player Ann --player Cy");
    EXPECT_NEAR(report["head_to_head"]["next"]["expected"], 1 / (1 + std::pow(10, -g / 2)), 1e-5);
}

TEST_F(Forecasts, OnlyWhiteAndBlackAreColours) {
    write("football.csv", "date,HomeTeam,AwayTeam,FTHG,FTAG\n2026-01-05,Ajax,PSV,2,1\n");
    EXPECT_THAT(run("ladder football.csv").out,
                HasSubstr(R"("HomeTeam" as home, "AwayTeam" as away)"));
    const auto game = [&](const std::string& arguments) {
        return json_of("ladder " + arguments + " --player Ajax")["courses"][0]["games"][0];
    };
    EXPECT_EQ(game("football.csv")["colour"], nullptr);
    EXPECT_EQ(game("football.csv --system lichess")["expected"], 0.5);
    EXPECT_NEAR(game("football.csv --home 100")["expected"], 0.640, 0.0005);
    EXPECT_EQ(json_of("history football.csv --player Ajax --rating 1500")["games"][0]["colour"],
              nullptr);
    write("chess.csv", "white,black,result\nAjax,PSV,1\n");
    EXPECT_EQ(game("chess.csv")["colour"], "white");
}

} // namespace
} // namespace kfactor::test
