#include "cli/program.hpp"
#include "model/text.hpp"

namespace kfactor::test {
namespace {

TEST_F(Program, EventPutsTheAnswerFirst) {
    const Finished done = run(
        "event 2000 --system fide -k 20 --date 2026-01-10 --opponents 2000,1500,0 --results 1,=,1");
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.err, "");
    EXPECT_THAT(done.out, testing::StartsWith(R"(New rating: 2002 (+1.60 from 2000)
FIDE standard, K 20

Round  Opponent  Result  Expected  Change
    1      2000       1      0.50  +10.00
    2      1500       ½      0.92   -8.40  gap of 500 counts as 400
    3   unrated       1                    unrated opponent, not rated
Total                1½      1.42   +1.60

Score 1½ out of 2 counted, average opponent 1750, performance 1943.
)"));
}

TEST_F(Program, GameShowsTheWorkingAndClosesWithFide) {
    const std::string text = run("game 1400 1600 win -k 40").out;
    EXPECT_THAT(text, testing::StartsWith("New rating: 1430 (+30.39 from 1400)\n"));
    EXPECT_THAT(text, HasSubstr("Change = 40 × (1 − 0.240) = +30.39\n"));
    EXPECT_THAT(text, testing::EndsWith("Under FIDE the same games give 1430 (+30.40).\n"));
}

TEST_F(Program, GameWithoutResultShowsTheStakes) {
    EXPECT_THAT(run("game 1500 1500").out, HasSubstr("New rating    1510  1500    1490\n"));
    EXPECT_EQ(json_of("game 1500 1500")["outcomes"]["loss"]["change"], -10);
}

TEST_F(Program, JsonHasNullForWhatDoesNotExist) {
    const auto report = json_of("event unrated --system fide --opponents 1800 0 --results 1 1");
    EXPECT_TRUE(report.at("new_rating").is_null());
    EXPECT_TRUE(report["games"][1].at("opponent").is_null());
    EXPECT_EQ(report["played"], 2);
    EXPECT_EQ(report["rated"], 0);
    EXPECT_EQ(report["games_missing"], 4);
}

TEST_F(Program, CsvHasARowPerGameAndATotal) {
    const auto lines = run("event 1500 --opponents 1500 --results 1 --format CSV").out;
    EXPECT_THAT(
        lines,
        HasSubstr(
            "\n1,,,,,1500,,1,1,0.5,10,true,,,,,false,,\ntotal,,,,,,,,1,0.5,10,,,1500,1510,,,,\n"));
}

TEST_F(Program, WarningsGoToStandardError) {
    const Finished done = run("game 1300 1500 win --system fide --date 2026-01-10");
    EXPECT_THAT(done.err, testing::StartsWith("warning: A rating below 1400"));
    EXPECT_THAT(done.out, AllOf(HasSubstr("1315"), Not(HasSubstr("below 1400"))));
}

TEST_F(Program, WrongUsageExitsWith2AndPrintsNoResult) {
    for (const auto& [arguments, message] :
         std::initializer_list<std::pair<const char*, const char*>>{
             {"game 18000 1600 win", "kfactor: RATING: \"18000\" is not a rating."},
             {"game 1500 1600 win -k 0", "-k: \"0\" is not a K-factor."},
             {"game 1500 1600 win --system fidee", "Give elo"},
             {"game 1500 1600 win --date 2026-02-30", "\"2026-02-30\" is not a date."},
             {"game 1500 1600 win --date 01/02/2026", "more than one date"},
             {"game 1500", "needs one opponent"},
             {"game 1500 1600 win --wrong", "--wrong"},
             {"game 1500 1600 win loss", "\"loss\" was not expected."},
             {"game 1500 1600 win -k", "-k lacks its value."},
             {"game 1500 1600 win -k 20 -k 40", "-k is given more than once."},
             {"game 1500 1600 win --format pdf", "Give one of text, json"},
             {"game 1500 1600 win --dual-rated=maybe", "--dual-rated takes no value."},
             {"game 1500 1600 $'\\e[2J'", "\"\uFFFD[2J\""},
             {"gmae", "\"gmae\" is not a command."}}) {
        const Finished done = run(arguments);
        EXPECT_EQ(done.status, 2) << arguments;
        EXPECT_EQ(done.out, "");
        EXPECT_THAT(done.err, HasSubstr(message));
    }
}

TEST_F(Program, OptionsAreReadAsTheyAreUsuallyTyped) {
    for (const char* words :
         {"1800 --opponents 1800 1800 --results 1 0F -k 40",
          "-k40 1800 --results=1,0F --opponents=1800,1800",
          "--k=40 --results 1 --results 0F --opponents 1800 1800 -- 1800",
          "1800 -k 40 --results '[1, 0F]' --opponents [1800,1800] --sequential --sequential=no"}) {
        EXPECT_EQ(json_of(std::string("event ") + words)["new_rating"], 1820) << words;
    }
    write("-k", "winner,loser\nAnn,Bob\n");
    EXPECT_THAT(run("ladder --format CSV --start -50 -- -k").out, HasSubstr(",-50,10,-40,"));
}

TEST_F(Program, AnOutputTakesItsFormatFromItsNameAndSparesTheInput) {
    write("log.csv", "winner,loser\nAnn,Bob\n");
    EXPECT_EQ(run("ladder log.csv --output list.CSV").out, "");
    EXPECT_THAT(read("list.CSV"), HasSubstr("1,Ann,1510,"));
    EXPECT_EQ(run("ladder absent.csv --output list.CSV").status, 1);
    EXPECT_EQ(run("ladder log.csv --players list.CSV --output ./list.CSV").status, 2);
    EXPECT_THAT(read("list.CSV"), HasSubstr("1,Ann,1510,"));
    EXPECT_EQ(run("ladder log.csv --output log.csv").status, 2);
    EXPECT_EQ(run("ladder log.csv --export both.csv --output both.csv").status, 2);
    EXPECT_EQ(run("ladder log.csv --export list.CSV --output list.CSV").status, 2);
    run("ladder log.csv --output /dev/stdout >> list.CSV");
    EXPECT_THAT(read("list.CSV"), AllOf(HasSubstr("1,Ann,1510,"), HasSubstr("Textbook Elo")));
    EXPECT_EQ(run("ladder log.csv --output list.pdf").status, 2);
    run("ladder log.csv --output list.csv --format json");
    EXPECT_THAT(read("list.csv"), testing::StartsWith("{"));
}

TEST_F(Program, AFullDiskIsAFailure) {
    const Finished done = run("k 1500 >/dev/full");
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr("The output is incomplete."));
}

TEST_F(Program, HelpHasExamplesAndFitsTheTerminal) {
    for (const char* arguments : {"--help", "game --help", "event -h", "help k"}) {
        const std::string help = run(arguments).out;
        EXPECT_THAT(help, HasSubstr("Examples:"));
        for (const std::string_view line : split(help, '\n')) {
            EXPECT_LE(line.size(), 80) << line;
        }
    }
    EXPECT_THAT(run("--version").out, testing::MatchesRegex("kfactor [0-9.]+\n"));
}

} // namespace
} // namespace kfactor::test
