#include "cli/program.hpp"

#include <fmt/format.h>

namespace kfactor::test {
namespace {

TEST_F(Program, PairsSpanThePartsOfThreads) {
    const std::string comment(4000, 'x');
    std::string text;
    for (int game = 0; game < 3000; ++game) { // 12 MB, with partners 100 games apart
        const bool first = game / 100 % 2 == 0;
        const int opening = game / 200 * 100 + game % 100;
        text += fmt::format("[Event \"?\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n\n"
                            "1. N{} {{book}} e5 {{{}}}\n\n",
                            first ? "New" : "Old", first ? "Old" : "New",
                            opening % 3 == 0 ? "1-0" : "1/2-1/2", opening, comment);
    }
    write("in.pgn", text);
    const auto single = json_of("fit in.pgn --threads 1");
    EXPECT_EQ(single["match"]["pairs"].dump(), "[0,0,1500,0,0]");
    EXPECT_EQ(json_of("fit in.pgn --threads 3"), single);
}

} // namespace
} // namespace kfactor::test
