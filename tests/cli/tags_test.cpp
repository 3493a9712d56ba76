// PGN's games chosen by their tags, and tags past the limit.

#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <string>

namespace kfactor::test {
namespace {

std::string tagged_game(std::string_view tags, std::string_view white = "Ann") {
    return fmt::format(
        "[Event \"Open\"]\n{}\n[Date \"2026.01.05\"]\n[White \"{}\"]\n[Black \"Bob\"]\n"
        "[Result \"1/2-1/2\"]\n[WhiteElo \"1800\"]\n[BlackElo \"1800\"]\n\n1/2-1/2\n\n",
        tags, white);
}

TEST_F(Program, WhereChoosesPgnByAnyTagInEveryJob) {
    write("games.pgn", tagged_game("[ECO \"B90\"]\n[Hall \"East\"]") +
                           tagged_game("[ eco  \"b90\" ]\n[Hall \"West\"]") +
                           tagged_game("[ECO \"C42\"]\n[Hall \"East\"]") +
                           tagged_game("[Hall \"East\"]"));
    for (const std::string job : {"ladder", "fit", "tournament", "history --player Ann"}) {
        const auto left_out = [&](const std::string& where) {
            return json_of(fmt::format("{} games.pgn {}", job, where))["skipped"].value(
                "filtered out", 0);
        };
        EXPECT_EQ(left_out("--where eco=B90"), 2) << job;
        EXPECT_EQ(left_out("--where ECO=B90 --where ECO=C42"), 1) << job;
        EXPECT_EQ(left_out("--where ECO=B90 --where Hall=east"), 3) << job;
        EXPECT_THAT(run(job + " games.pgn --where Room=East").err,
                    HasSubstr("No game has the tag \"Room\""));
    }
    write("more.pgn", tagged_game("[Room \"East\"]", "Cy"));
    EXPECT_EQ(json_of("ladder games.pgn more.pgn --where Room=East")["played"], 1);
}

TEST_F(Program, WhereComparesValuesInTheFilesEncoding) {
    write("games.pgn", tagged_game("[Site \"M\xDCNCHEN\"]") + tagged_game("[Site \"Bonn\"]"));
    EXPECT_EQ(json_of("ladder games.pgn --encoding windows-1252 --where Site=München")["played"],
              1);
}

TEST_F(Program, ATagPastTheLimitIsCalledTooLong) {
    const std::string sound = tagged_game("") + tagged_game("");
    write("name.pgn", sound + tagged_game("", std::string(3000, 'x')));
    EXPECT_THAT(run("ladder name.pgn").err, HasSubstr("White tag is too long"));
    write("site.pgn", sound + tagged_game("[Site \"" + std::string(3000, 'x') + "\"]"));
    EXPECT_THAT(run("ladder site.pgn").err, HasSubstr("Site tag is too long"));
    EXPECT_EQ(json_of("ladder site.pgn")["played"], 3);
    write("cut.pgn", sound + "[Event \"Open\"]\n[White \"An");
    EXPECT_THAT(run("ladder cut.pgn").err, HasSubstr("White tag is not of the form"));
}

} // namespace
} // namespace kfactor::test
