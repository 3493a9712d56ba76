#include "cli/program.hpp"
#include "property.hpp"

#include <random>

namespace kfactor::test {
namespace {

/// Several of the scanner's parts of PGN. Some games are damaged, and the comments of some hold
/// what looks like the start of a game. Returns the number of sound games too.
std::pair<std::string, int> long_pgn(unsigned seed, unsigned decoy_share) {
    std::mt19937 random(seed);
    std::string text;
    int sound = 0;
    while (text.size() < 7'000'000) {
        const bool damaged = random() % 300 == 0;
        sound += damaged ? 0 : 1;
        text += "[Event \"E\"]\n[Date \"2026.01." + std::to_string(10 + random() % 9) +
                "\"]\n[White \"W\xFC" + std::to_string(random() % 50) + "\"]\n[Black \"B" +
                std::to_string(random() % 50) + "\"]\n";
        text += damaged ? "[Result \"what\"]\n\n" : "[Result \"1-0\"]\n\n";
        text += "1. e4 { " + std::string(random() % 9000, 'x');
        text += random() % 100 < decoy_share
                    ? "\n\n[Event \"X\"]\n[White \"X\"]\n[Black \"Y\"]\n[Result \"0-1\"]\n} 1-0\n\n"
                    : "} ; {\n1-0\n\n";
    }
    return {text, sound};
}

TEST_F(Program, AFileGivenTwiceIsPointedOut) {
    write("a.csv", "white,black,result\nAnn,Bob,1-0\n");
    write("b.csv", "white,black,result\nAnn,Bob,0-1\n");
    shell("cp a.csv c.csv");
    EXPECT_THAT(run("ladder a.csv b.csv a.csv").err, HasSubstr("a.csv is given twice"));
    EXPECT_THAT(run("ladder a.csv c.csv").err, HasSubstr("c.csv is a copy of a.csv"));
    EXPECT_EQ(run("ladder a.csv b.csv").err, "");
}

TEST_F(Program, AnExportKeepsPermissionsOrGoesToStandardOutput) {
    write("a.csv", "white,black,result\nAnn,Bob,1-0\n");
    shell("touch out.csv; chmod 600 out.csv");
    run("ladder a.csv --export out.csv");
    EXPECT_EQ(shell("stat -c %a out.csv").out, "600\n");
    EXPECT_THAT(read("out.csv"), HasSubstr("Ann,Bob,1,"));
    EXPECT_EQ(run("ladder a.csv --export -").out, read("out.csv"));
}

TEST_F(Program, HelpListsOnlyTheSystemsThatACommandTakes) {
    EXPECT_THAT(run("game --help").out, HasSubstr("chesscom"));
    EXPECT_THAT(run("ladder --help").out, AllOf(HasSubstr("glicko2"), Not(HasSubstr("chesscom"))));
    EXPECT_THAT(run("k --help").out, AllOf(HasSubstr("uschess"), Not(HasSubstr("glicko2"))));
}

TEST_F(Program, AnyNumberOfThreadsGivesTheSameReport) {
    for (const unsigned decoy_share : {0, 30, 100}) {
        const auto [text, sound] = long_pgn(decoy_share, decoy_share);
        write("in.pgn", text);
        const auto single = json_of("ladder in.pgn --threads 1");
        EXPECT_EQ(single["played"], sound);
        EXPECT_EQ(single["pool_size"], 100);
        for (const char* threads : {"2", "3", "7"}) {
            EXPECT_EQ(json_of(std::string("ladder in.pgn --threads ") + threads), single)
                << decoy_share << "% decoys, threads: " << threads;
        }
        EXPECT_EQ(json_of("ladder in.pgn --order file --threads 3"),
                  json_of("ladder in.pgn --order file --threads 1"));
    }
}

TEST_F(Program, ATruncatedArchiveIsAnErrorAndLeavesTheExportAlone) {
    write("in.pgn", long_pgn(1, 0).first.substr(0, 2'000'000));
    write("games.csv", "old");
    for (const std::string packer : {"zstd", "gzip", "xz -0", "bzip2 -1"}) {
        const Finished done = shell(
            packer + " <in.pgn | head -c -40 | kfactor ladder - --order file --export games.csv");
        EXPECT_EQ(done.status, 1) << packer;
        EXPECT_THAT(done.err, HasSubstr("cannot be read to its end")) << packer;
        EXPECT_EQ(done.out, "");
        EXPECT_EQ(shell("cat games.csv*").out, "old");
    }
}

TEST_F(Program, AnInterruptedRunLeavesNoExport) {
    const Finished done = shell("mkfifo pipe; kfactor ladder pipe --export games.csv & exec "
                                "3>pipe; kill $!; wait $!; echo $? games*");
    EXPECT_EQ(done.out, "143 games*\n");
}

TEST_F(Program, TheExportReadsBackAsAGameLog) {
    write("club.csv", example("club.csv"));
    write("match.pgn", example("match.pgn"));
    const auto report = json_of("ladder match.pgn club.csv --export games.csv");
    EXPECT_THAT(read("games.csv"),
                HasSubstr("\n2026-01-08,Ada,Björn,1,0.5,1500,1500,1510,1490,,\n"));
    const auto again = json_of("ladder games.csv")["players"];
    ASSERT_EQ(again.size(), 6);
    for (std::size_t rank = 0; rank < again.size(); ++rank) {
        EXPECT_EQ(again[rank]["new_rating"], report["players"][rank]["new_rating"]);
    }
    EXPECT_THAT(run("ladder club.csv --export ./club.csv").err, HasSubstr("would overwrite"));
    const Finished unwritten = run("ladder club.csv --export /dev/full");
    EXPECT_EQ(unwritten.status, 1);
    EXPECT_THAT(unwritten.err, HasSubstr("The file is not written."));
}

TEST_F(Program, ALongLogIsStreamed) {
    write("in.csv", "white;black;result\n" + replace_all(repeated("Ann;Bob;=\n", 40'000), " ", "") +
                        "Ann;;1\n");
    const auto report = json_of("ladder in.csv");
    EXPECT_EQ(report["played"], 40'000);
    EXPECT_EQ(report["problems"][0]["line"], 40'002);
}

} // namespace
} // namespace kfactor::test
