// Whole histories: the sites' own figures, several files, lists and people.

#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

namespace kfactor::test {
namespace {

class Histories : public Program {
protected:
    /// A game of Mia's with White, on that day of January 2026.
    static std::string lichess(int day, std::string_view speed, int rating, int change,
                               std::string_view more = "") {
        return fmt::format(
            R"({{"id":"game{0:04}","rated":true,"variant":"standard","speed":"{1}","perf":"{1}",)"
            R"("createdAt":{2},"status":"{3}","players":{{"white":{{"user":{{"name":"Mia",)"
            R"("id":"mia"}},"rating":{4},"ratingDiff":{5}}},"black":{{"user":{{"name":"opp{0}",)"
            R"("id":"opp{0}"}},"rating":{4},"ratingDiff":{6}}}}}{7}{8}}})"
            "\n",
            day, speed, 1'767'182'400'000 + day * 86'400'000LL, change == 0 ? "outoftime" : "mate",
            rating, change, -change,
            change == 0 ? "" : fmt::format(R"(,"winner":"{}")", change > 0 ? "white" : "black"),
            more);
    }

    static std::string chesscom(int day, int rating, bool won, bool rated = true) {
        return fmt::format(
            R"({{"url":"https://www.chess.com/game/live/{0}","time_control":"180","end_time":{1},)"
            R"("rated":{2},"time_class":"blitz","rules":"chess","white":{{"rating":{3},)"
            R"("result":"{4}","username":"Mia"}},"black":{{"rating":1200,"result":"{5}",)"
            R"("username":"opp{0}"}}}})",
            day, 1'767'182'400 + day * 86'400, rated, rating, won ? "win" : "resigned",
            won ? "checkmated" : "win");
    }

    static std::string month(std::initializer_list<std::string> games) {
        return fmt::format(R"({{"games":[{}]}})", fmt::join(games, ","));
    }

    /// One game against an equal at K 20, which is worth 10.
    static std::string fide_page(std::string_view month, std::string_view day, int rating) {
        return fmt::format("Standard Ratings {0} 2026\nTotal change: 10.00\nOpen\n"
                           "Town FID 2026-{1} 2026-{1}\nRc\tRo\tw\tn\tchg\tK\tK*chg\n"
                           "{2}\t{2}\t1.00\t1\t0.50\t20\t10.00\n\nRook, Ada\n"
                           "{2}\tFID\t1.00\t1\t0.50\t20\t10.00\n",
                           month, day, rating);
    }

    /// "Mia lichess blitz 1500 1512", for each list.
    std::string lists_in(const std::string& arguments) const {
        const auto report = json_of("history " + arguments);
        std::vector<std::string> lists;
        for (const auto& pool : report["pools"]) {
            const auto figure = [&](const char* key) {
                return pool[key].is_null() ? "?" : show_number(pool[key].template get<double>());
            };
            lists.push_back(fmt::format(
                "{} {} {} {} {}", pool["name"].is_null() ? "-" : pool["name"].get<std::string>(),
                pool["system"].get<std::string>(), pool["speed"].get<std::string>(),
                figure("rating"), figure("new_rating")));
        }
        return fmt::to_string(fmt::join(lists, "; "));
    }
};

TEST_F(Histories, LichessIsReportedAsItStands) {
    write("a", lichess(4, "rapid", 1700, -40) + lichess(3, "blitz", 1531, -9) +
                   lichess(2, "blitz", 1531, 0) + lichess(1, "blitz", 1500, 31));
    EXPECT_EQ(lists_in("a"), "Mia lichess blitz 1500 1522; Mia lichess rapid 1700 1660");
    const auto report = json_of("history a");
    EXPECT_EQ(report["change"], 22);
    EXPECT_EQ(report["draws"], 1);
    EXPECT_EQ(report["peak"]["rating"], 1531);
    EXPECT_EQ(report["games"][2]["rating"], 1531);
    EXPECT_EQ(report["estimated"], false);
    const std::string text = run("history a").out;
    EXPECT_THAT(text, testing::StartsWith("List"));
    EXPECT_THAT(text, HasSubstr(" (+22 from 1500)\nMia, Lichess blitz"));
    EXPECT_EQ(json_of("history a --speed rapid")["new_rating"], 1660);
}

TEST_F(Histories, OverlappingCorrespondenceGamesAddUp) {
    write("a", lichess(1, "correspondence", 1600, 20) + lichess(2, "correspondence", 1600, 15));
    EXPECT_EQ(lists_in("a"), "Mia lichess correspondence 1600 1635");
    // In live chess the same figures mean that games are missing.
    write("b", lichess(1, "blitz", 1600, 20) + lichess(2, "blitz", 1600, 15));
    EXPECT_EQ(lists_in("b"), "Mia lichess blitz 1600 1615");
    EXPECT_THAT(run("history b").out, HasSubstr("-20"));
}

TEST_F(Histories, ChessComsStartIsUnknownUnlessSomethingShowsIt) {
    write("a", month({chesscom(2, 1208, true), chesscom(3, 1199, false)}));
    const auto report = json_of("history a");
    for (const auto& unknown : {report["rating"], report["change"], report["games"][0]["change"]}) {
        EXPECT_TRUE(unknown.is_null());
    }
    EXPECT_EQ(report["games"][1]["change"], -9);
    EXPECT_EQ(report["peak"]["rating"], 1208);
    EXPECT_THAT(run("history a").out,
                testing::StartsWith("Rating now: 1199 (-9 from 1208, after the first game)"));
    EXPECT_EQ(lists_in("a --rating 1200"), "Mia chesscom blitz 1200 1199");
    write("casual", month({chesscom(1, 1201, true, false)}));
    EXPECT_EQ(lists_in("a casual"), "Mia chesscom blitz 1201 1199");
    // PGN does not say that the same game was casual.
    write("pgn", R"([Site "Chess.com"][White "Mia"][Black "opp1"][Result "1-0"][WhiteElo "1201"])"
                 R"([BlackElo "1200"][TimeControl "180"][Date "2026.01.01"] 1-0)");
    EXPECT_EQ(json_of("history pgn casual a")["played"], 2);
}

TEST_F(Histories, FilesComeInAnyOrderAndOverlapsCountOnce) {
    write("a", month({chesscom(1, 1208, true), chesscom(2, 1216, true)}));
    write("b", month({chesscom(2, 1216, true), chesscom(3, 1207, false)}));
    write("empty", month({}));
    write("l", lichess(1, "blitz", 1500, 31));
    const auto report = json_of("history b empty a a l");
    EXPECT_EQ(report["played"], 3);
    EXPECT_EQ(report["skipped"]["duplicate"], 3);
    EXPECT_EQ(lists_in("b empty a a l"), "Mia chesscom blitz ? 1207; Mia lichess blitz 1500 1531");
    EXPECT_EQ(json_of("history a l --system lichess")["new_rating"], 1531);
}

TEST_F(Histories, DatesChooseWhatIsShown) {
    write("a", lichess(1, "blitz", 1500, 30) + lichess(2, "blitz", 1530, -8) +
                   lichess(3, "blitz", 1522, 7));
    EXPECT_EQ(lists_in("a --since 2026-01-02 --until 2026-01-02"), "Mia lichess blitz 1530 1522");
    // The first win, at K 20 against an equal, still gives 10.
    write("log", "date,opponent_rating,result\n2026-01-10,1600,1\n2026-03-10,1610,0\n");
    const auto report = json_of("history log --rating 1600 -k 20 --since 2026-03-01");
    EXPECT_EQ(report["rating"], 1610);
    EXPECT_EQ(report["change"], -10);
    EXPECT_EQ(report["played"], 1);
    EXPECT_THAT(run("history log --rating 1600 --since 2027-01-01").err,
                HasSubstr("2 outside the dates"));
}

// Every game is against an equal, so it is worth K / 2.
TEST_F(Histories, AFamilyIsOneTable) {
    write("log", "player,date,speed,opponent_rating,result\nMia,2026-01-10,standard,1600,1\n"
                 "Tom,2026-01-10,standard,1900,0\nMia,2026-01-11,rapid,1500,0\n"
                 "Tom,2026-01-11,blitz,1800,1\n");
    write("family", "name,rating,rapid,birth_year\nTom,1900,,1980\nMia,1600,1500,2014\n");
    EXPECT_EQ(lists_in("log --players family"),
              "Tom fide standard 1900 1890; Tom fide blitz ? ?; "
              "Mia fide standard 1600 1620; Mia fide rapid 1500 1480");
    EXPECT_THAT(run("history log --players family").err, HasSubstr("under \"blitz\""));
    EXPECT_EQ(json_of("history log --players family --player Mia --player Tom")["new_rating"],
              1620);
    EXPECT_THAT(run("history log --player 'Mia|Tom' --rating 1500").err, HasSubstr("--players"));
}

TEST_F(Histories, APartOfANameMeansOnePlayerInAllFiles) {
    write("a", lichess(1, "blitz", 1500, 30));
    write("b", edited(lichess(2, "blitz", 900, 5), "\"Mia\"", "\"Mia_2010\""));
    EXPECT_EQ(lists_in("a b --player mia"), "Mia lichess blitz 1500 1530");
}

TEST_F(Histories, FidePagesAreOnePlayersOnlyIfTheyGoOnFromEachOther) {
    const std::string april = fide_page("April", "03-07", 1850);
    write("own", fide_page("May", "04-07", 1860) + april + april);
    EXPECT_EQ(lists_in("own"), "- fide standard 1850 1870");
    for (const std::string& other :
         {fide_page("April", "03-07", 1500), fide_page("May", "04-07", 1500)}) {
        write("two", april + other);
        EXPECT_EQ(lists_in("two"),
                  "two, page 1 fide standard 1850 1860; two, page 2 fide standard 1500 1510");
    }
    EXPECT_THAT(run("event --from two").err, HasSubstr("several pages"));
}

TEST_F(Histories, LogsThatNameNobodyAreJoinedOnlyOneAfterTheOther) {
    const std::string header = "date,rating,opponent_rating,result\n";
    write("a", header + "2026-01-10,1600,1600,1\n2026-03-10,1610,1610,1\n");
    write("later", header + "2026-05-10,1620,1620,1\n");
    write("beside", header + "2026-02-10,1610,1610,=\n");
    EXPECT_EQ(lists_in("later a -k 20"), "- fide standard 1600 1630");
    EXPECT_EQ(lists_in("a beside -k 20"),
              "a fide standard 1600 1620; beside fide standard 1610 1610");
    EXPECT_EQ(lists_in("a beside -k 20 --player Mia"), "- fide standard 1600 1620");
}

TEST_F(Histories, ALogThatIsNotFidesIsFollowed) {
    const auto log = [](std::array<int, 4> ratings) {
        return fmt::format("date,rating,opponent_rating,result\n2026-01-10,{},1600,1\n"
                           "2026-01-11,{},1608,1\n2026-01-12,{},1616,0\n2026-01-13,{},1608,1\n",
                           ratings[0], ratings[1], ratings[2], ratings[3]);
    };
    write("before", log({1600, 1608, 1616, 1608}));
    const auto report = json_of("history before");
    EXPECT_EQ(report["followed"], true);
    EXPECT_EQ(report["estimated"], true);
    EXPECT_EQ(report["new_rating"], 1616); // as the other wins against equals
    EXPECT_THAT(report["warnings"].dump(), HasSubstr("not FIDE's"));
    write("after", log({1608, 1616, 1608, 1617}));
    EXPECT_EQ(lists_in("after"), "- elo standard ? 1617");
    EXPECT_EQ(json_of("history before --system fide")["system"], "fide");
    write("fide", log({1600, 1600, 1600, 1600}));
    EXPECT_EQ(json_of("history fide")["system"], "fide");
}

TEST_F(Histories, OnlyADifferenceBeyondChanceIsMarked) {
    std::string games;
    int rating = 1500;
    for (int day = 1; day <= 35; ++day) {
        // 25 of 30 against equals has a chance of 1 in 3,000; 0 of 5 one of 1 in 16.
        const int change = day <= 25 ? 6 : -6;
        games += lichess(day, "blitz", rating, change,
                         day <= 30 ? R"(,"opening":{"name":"Italian Game: Classical Variation"})"
                                   : R"(,"opening":{"name":"French Defense"})");
        rating += change;
    }
    write("a", games);
    const auto report = json_of("history a --target 1650");
    const auto& openings = report["by_opening"];
    EXPECT_EQ(openings[0]["label"], "Italian Game");
    EXPECT_EQ(openings[0]["score"], 25);
    EXPECT_EQ(openings[0]["beyond_chance"], true);
    EXPECT_EQ(openings[1]["beyond_chance"], false);
    EXPECT_EQ(report["longest_win_streak"], 25);
    EXPECT_EQ(report["streak"], -10);
    EXPECT_EQ(report["best_wins"][0]["opponent"], 1644);
    EXPECT_EQ(report["target"]["points"], 60);
    EXPECT_NEAR(report["target"]["net_wins"].get<double>(), 10, 1);
}

TEST_F(Histories, AnUnratedPlayersPageIsNotARatedOnes) {
    write("two", fide_page("April", "03-07", 1850) +
                     edited(fide_page("June", "05-07", 1500), "1500\t1500", "1500\t0"));
    EXPECT_EQ(lists_in("two"),
              "two, page 1 fide standard 1850 1860; two, page 2 fide standard ? ?");
}

TEST_F(Histories, OneGameInFilesOfAnyKindCountsOnce) {
    write("page", fide_page("April", "03-07", 1850));
    write("log", "date,rating,opponent_rating,result\n2026-03-08,1850,1850,1\n");
    EXPECT_EQ(lists_in("log page"), "- fide standard 1850 1860");
    // A card is dated by the day on which it was saved.
    const std::string header = "player,event,date,round,rating,opponent_rating,result\n";
    write("early", header + "Mia,Open,2026-03-02,1,1600,1600,1\n");
    write("late",
          header + "Mia,Open,2026-03-09,1,1600,1600,1\nMia,Open,2026-03-09,2,1600,1600,1\n");
    EXPECT_EQ(lists_in("early late -k 20"), "Mia fide standard 1600 1620");
    write("full", lichess(1, "blitz", 1500, 31));
    write("bare", edited(read("full"), "ratingDiff", "other"));
    write("empty", "");
    EXPECT_EQ(lists_in("bare empty full --player Mia"), "Mia lichess blitz 1500 1531");
}

TEST_F(Histories, ALogMayHaveOneRatingForEachEventAndRunEitherWay) {
    // Three wins against equals give 30, and three losses cost as much.
    const auto log = [](std::array<int, 3> ratings) {
        std::string text = "date,rating,opponent_rating,result\n";
        for (int game = 0; game < 9; ++game) {
            text += fmt::format("2026-0{}-10,{},800,{}\n", 1 + game / 3, ratings.at(game / 3),
                                game / 3 == 1 ? 0 : 1);
        }
        return text;
    };
    write("after", log({830, 800, 830}));
    EXPECT_EQ(lists_in("after"), "- elo standard ? 830");
    write("before", log({800, 830, 800}));
    EXPECT_EQ(lists_in("before -k 20"), "- elo standard 800 830");
    write("backward", "rating,opponent_rating,result\n1576,1576,0\n1584,1584,0\n1592,1592,0\n"
                      "1584,1584,1\n1592,1592,0\n1600,1600,0\n");
    EXPECT_EQ(lists_in("backward"), "- elo standard 1600 1568");
}

TEST_F(Histories, ATableOfPlayersMayHaveTheUnratedAndLackSome) {
    write("log", "player,date,opponent_rating,result\nTomm,2026-01-10,1800,0\n" +
                     replace_all(repeated("Mia,2026-01-10,1800,=\n", 5), "\n ", "\n"));
    write("family", "name,rating\nMia,0\nTom,1900\n");
    EXPECT_EQ(lists_in("log --players family"), "Mia fide standard ? 1800");
    EXPECT_THAT(run("history log --players family").err, HasSubstr("\"Tomm\" are left out"));
}

// Each event is a win against an equal, at K 20.
TEST_F(Histories, ALaterRatingTellsTheListOfAnEarlierEvent) {
    const std::string log =
        "event,date,rating,opponent_rating,result\nMarch,2026-03-30,1800,1800,1\n";
    write("sooner", log + "April,2026-04-11,1810,1810,1\n");
    EXPECT_EQ(lists_in("sooner -k 20"), "- fide standard 1800 1820");
    write("usual", log + "April,2026-04-11,1800,1800,1\n");
    EXPECT_EQ(json_of("history usual -k 20")["periods"].size(), 1);
    write("overridden", log + "June,2026-06-11,1830,1830,1\n");
    EXPECT_THAT(json_of("history overridden")["notes"].dump(),
                HasSubstr(R"(\"June\" of 2026-06-11 starts from 1830)"));
}

// B.02 8.2: five draws against 1700 and two imaginary ones against 1800 give 1729.
TEST_F(Histories, TheNextEventGoesOnFromTheLast) {
    write("log", "date,opponent_rating,result\n" +
                     replace_all(repeated("2026-03-07,1700,=\n", 3), "\n ", "\n"));
    for (const char* day : {"2026-03-20", "2026-05-20"}) {
        const auto next =
            json_of(fmt::format("history log --rating unrated --until {}", day))["next_event"];
        EXPECT_EQ(json_of(fmt::format(
                      "event unrated --system fide --opponents 1700,1700 --results 0.5,0.5 "
                      "--date {} --earlier-games {}",
                      day, next["earlier_games"].get<std::string>()))["new_rating"],
                  1729);
    }
    EXPECT_EQ(
        json_of("history log --rating unrated --until 2028-07-01")["next_event"]["earlier_games"],
        "none");
    EXPECT_EQ(
        json_of("history log --rating 1700 --games 28 --until 2026-03-20")["next_event"]["games"],
        28);
    EXPECT_EQ(
        json_of("history log --rating 1700 --games 28 --until 2026-04-01")["next_event"]["games"],
        31);
}

TEST_F(Histories, TheLogThatThePageKeepsGivesWhatItsFilesGave) {
    const std::vector<std::string> files{
        lichess(1, "blitz", 1500, 31) +
            edited(lichess(2, "blitz", 1500, -40), "standard", "chess960"),
        month({chesscom(1, 1201, true, false), chesscom(2, 1208, true), chesscom(3, 1199, false)}),
        month({chesscom(3, 1199, false)})};
    dispatch::Door door;
    for (const std::string& text : files) {
        door.answer(nlohmann::json{{"command", "open_text"}, {"text", text}, {"add", true}}.dump());
        write(fmt::format("file{}", &text - files.data()), text);
    }
    const auto kept = nlohmann::json::parse(door.answer(R"({"command": "log", "file": true})"));
    nlohmann::json backup{{"kfactor_backup", 3},
                          {"log", nlohmann::json::array({nlohmann::json::array()})}};
    for (const char* player : {"Mia", "Tom"}) {
        for (nlohmann::json entry : kept.at("entries")) {
            entry["player"] = player;
            backup["log"][0].clear();
            backup["log"].emplace_back();
            for (const auto& [column, cell] : entry.items()) {
                backup["log"][0].push_back(column);
                backup["log"].back().push_back(cell);
            }
        }
    }
    write("backup", backup.dump() + "\n");
    const std::string lists =
        "Mia chesscom blitz 1201 1199; Mia lichess blitz 1500 1531; Mia lichess blitz 1500 1460";
    EXPECT_EQ(lists_in("file0 file1 file2"), lists);
    EXPECT_EQ(lists_in("backup file0 file1 --player Mia"), lists);
    EXPECT_EQ(lists_in("backup"), lists + "; " + edited(lists, "Mia", "Tom"));
    EXPECT_THAT(run("history backup --format csv").out, HasSubstr("Tom,Lichess chess960,"));
}

TEST_F(Histories, ALogsVariantsAndUnratedGamesAreKeptApart) {
    write("log", "date,variant,rating,opponent_rating,result,rated\n2026-01-10,,1600,1600,1,yes\n"
                 "2026-01-11,,1600,1600,1,unrated\n2026-01-12,Chess960,1500,1500,0,\n");
    EXPECT_EQ(lists_in("log -k 20"), "- fide standard 1600 1610; - fide standard 1500 1490");
    const auto event = json_of("event --from log");
    EXPECT_EQ(event["skipped"]["casual"], 1);
    EXPECT_THAT(event["warnings"].dump(), HasSubstr("Variants"));
}

// B.02 8.3.3.
TEST_F(Histories, FideSaysWhenKChangesNext) {
    write("log", "date,opponent_rating,result\n2026-01-10,2000,=\n");
    const auto outlook = [&](const std::string& facts) {
        return json_of("history log --until 2026-06-01 " + facts)["k_outlook"].dump();
    };
    EXPECT_THAT(outlook("--rating 2000 --birth-year 2010"), HasSubstr("1 January 2029"));
    EXPECT_THAT(outlook("--rating 2000 --games 20"), HasSubstr("after 9 rated games more"));
    EXPECT_THAT(outlook("--rating 2000"), HasSubstr("2400, which is 400 points away"));
    EXPECT_THAT(outlook("--rating 2000 --peak 2410"), HasSubstr("stays 10"));
    // At K 20 a win against an equal gives 10.
    EXPECT_EQ(json_of("history log --rating 2000 --target 2035")["target"]["net_wins"], 4);
}

} // namespace
} // namespace kfactor::test
