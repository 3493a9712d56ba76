#include "cli/program.hpp"

namespace kfactor::test {
namespace {

constexpr std::string_view french_results = "joueur1;joueur2;resultat;lieu\n"
                                            "Mia;Tom;V;Lyon\nTom;Ben;D;Nice\nMia;Ben;N;Lyon\n"
                                            "Ben;Mia;V;Nice\n";

TEST_F(Program, ReadShowsATablesReading) {
    write("in.csv", "Our club\nDatum;Wei\xDF;Schwarz;Ergebnis;Notiz\n13/01/2026;Ada;Bob;0-1;x\n"
                    "14/01/2026;Bob;Cy;1/2;y\n15/01/2026;Cy;;1-0;\n16/01/2026;Cy;Ada;+/-;\n");
    const auto report = json_of("read in.csv --encoding windows-1252");
    const auto& reading = report["readings"][0];
    EXPECT_EQ(reading["encodings"][0], "windows-1252");
    EXPECT_EQ(reading["header_line"], 2);
    EXPECT_EQ(reading["shape"], "two_sides");
    EXPECT_EQ(reading["date_order"], "dmy");
    EXPECT_EQ(reading["columns"][1]["heading"], "Weiß");
    EXPECT_EQ(reading["columns"][1]["role"], "white");
    EXPECT_EQ(reading["columns"][4]["role"], "-");
    EXPECT_EQ(report["first_games"][0], "Bob beat Ada on 2026-01-13.");
    EXPECT_EQ(report["played"], 2);
    EXPECT_EQ(report["skipped"]["forfeit"], 1);
    EXPECT_EQ(report["problems"][0]["line"], 5);
    for (const std::string form : {"text", "csv", "html", "markdown"}) {
        EXPECT_THAT(run("read in.csv --encoding windows-1252 --format " + form).out,
                    HasSubstr("Schwarz"));
    }
}

TEST_F(Program, ReadShowsAProposalWhoseOptionsCanBePasted) {
    write("in.csv", french_results);
    EXPECT_EQ(run("ladder in.csv").status, 1);
    const auto report = json_of("read in.csv");
    EXPECT_EQ(report["question"]["offers"][0]["option"], "words");
    EXPECT_TRUE(report["played"].is_null());
    EXPECT_EQ(report["first_games"][1], "Ben beat Tom.");
    const Finished pasted = shell("kfactor read in.csv | grep ^-- >options; "
                                  "eval kfactor ladder in.csv --format json $(cat options)");
    const auto leader = nlohmann::json::parse(pasted.out)["players"][0];
    EXPECT_EQ(leader["name"], "Ben");
    EXPECT_EQ(leader["wins"], 2);
}

TEST_F(Program, ReadShowsTheRowsOfATableThatMakesNoGame) {
    write("in.csv", "Item,Price\nClock,40\nBoard,25\n");
    const Finished done = run("read in.csv");
    EXPECT_THAT(done.out, HasSubstr("Clock | 40"));
    EXPECT_THAT(done.out, HasSubstr("cannot be rated"));
    EXPECT_EQ(run("read in.csv missing.csv").status, 1);
}

TEST_F(Program, ReadGroupsFilesAndCountsAsALadderDoes) {
    write("a.csv", "white,black,result\nAda,Bob,1-0\n");
    write("b.csv", "winner,loser\nCy,Ada\n");
    write("c.csv", "white,black,result\nBob,Cy,0-1\nBob,Dee,*\n");
    write("d.pgn", "[White \"Eve\"]\n[Black \"Ada\"]\n[Result \"1-0\"]\n\n1-0\n");
    const auto report = json_of("read a.csv b.csv c.csv d.pgn");
    ASSERT_EQ(report["readings"].size(), 3);
    EXPECT_EQ(report["readings"][0]["files"], nlohmann::json({"a.csv", "c.csv"}));
    EXPECT_EQ(report["readings"][2]["kind"], "pgn");
    EXPECT_EQ(report["played"], 4);
    EXPECT_EQ(report["pool_size"], 4);
    EXPECT_EQ(report["skipped"], json_of("ladder a.csv b.csv c.csv d.pgn")["skipped"]);
}

TEST_F(Program, ReadTakesOnePlayersFilesAlone) {
    write("card.txt", example("card.txt"));
    EXPECT_EQ(json_of("read card.txt")["readings"][0]["kind"], "card");
    write("other.txt", read("card.txt") + "\n");
    EXPECT_THAT(run("read card.txt other.txt").err, HasSubstr("one player's games"));
    std::string log = "when,them,how\n";
    for (int game = 0; game < 2500; ++game) { // more than a reading is proposed from
        log += "2026-01-10,1750,1\n";
    }
    write("log.csv", log);
    const auto report = json_of("read log.csv --columns date,opponent_rating,result");
    EXPECT_EQ(report["played"], 2500);
    EXPECT_EQ(report["first_games"][0], "A win against 1750 on 2026-01-10.");
}

} // namespace
} // namespace kfactor::test
