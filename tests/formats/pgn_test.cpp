#include "property.hpp"
#include "support.hpp"

namespace kfactor::test {
namespace {

/// Each game as "line:white-black:half points", then the problems.
std::string scanned(std::string_view text, std::size_t chunk = 1 << 20) {
    GameList list;
    PgnScanner scanner(list);
    for (std::size_t at = 0; at < text.size(); at += chunk) {
        scanner.feed(std::string(text.substr(at, chunk)));
    }
    scanner.finish();
    std::string games;
    for (const GameRecord& game : list.games()) {
        games += std::to_string(game.line) + ":" + std::string(game.white) + "-" +
                 std::string(game.black) + ":" +
                 show_result({.score = game.result.white, .status = game.result.status}) + " ";
    }
    for (const Problem& problem : list.findings.problems()) {
        games += "!" + std::to_string(problem.line) + " " + problem.message;
    }
    return games;
}

std::string pgn_tags(const std::string& white, const std::string& black,
                     const std::string& result = "1-0") {
    return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Result \"" + result + "\"]\n";
}

TEST(Pgn, BracketsInCommentsAreNoTags) {
    EXPECT_EQ(scanned(pgn_tags("A", "B") + "1. e4 { a ; note\n" + pgn_tags("X", "Y") +
                      "} e5 ; an open { brace\n% [White \"X\"] {\n1-0\n" + pgn_tags("C", "D")),
              "1:A-B:1 11:C-D:1 ");
}

TEST(Pgn, GamesWithoutMovesOrWithoutABreakBetweenThem) {
    EXPECT_EQ(scanned(pgn_tags("A", "B") + "\n" + pgn_tags("C", "D") + "1. e4 [#] 1-0\uFEFF" +
                      pgn_tags("E", "F")),
              "1:A-B:1 5:C-D:1 8:E-F:1 ");
}

TEST(Pgn, LooseTags) {
    EXPECT_EQ(
        scanned("[ WHITE\n\"A \\\"Ace\\\" \\\\\" ]  [Black   \"the \"B\"\"]\n\n[result \"½-½\"]"),
        "1:A \"Ace\" \\-the \"B\":½ ");
}

TEST(Pgn, Results) {
    for (const auto& [text, read] :
         std::initializer_list<std::pair<const char*, const char*>>{{"0.5-0.5", "½"},
                                                                    {"0–1", "0"},
                                                                    {"+--", "1F"},
                                                                    {"-:+", "0F"},
                                                                    {"1-0FF", "1F"},
                                                                    {"0-0", "0F"},
                                                                    {"½-0", "½"},
                                                                    {"BLACKWIN", "0"},
                                                                    {"*", "?"},
                                                                    {"?", "?"}}) {
        EXPECT_EQ(scanned(pgn_tags("A", "B", text)), std::string("1:A-B:") + read + " ") << text;
    }
    EXPECT_EQ(scanned(pgn_tags("A", "B") + "[Termination \"Unplayed\"]"), "1:A-B:1F ");
    EXPECT_EQ(scanned(pgn_tags("A", "B") + "[Termination \"Time forfeit\"]"), "1:A-B:1 ");
}

TEST(Pgn, DamageCostsOnlyItsOwnGame) {
    EXPECT_EQ(scanned("[White \"A”]\n[Black \"B\"]\n[Result \"1-0\"]\n1-0\n" + pgn_tags("C", "D")),
              "5:C-D:1 !1 The White tag is not of the form [Name \"value\"].");
    EXPECT_EQ(scanned(pgn_tags("A", "B", "2-2") + pgn_tags("C", "D")),
              "4:C-D:1 !1 \"2-2\" is not a result.");
    EXPECT_EQ(scanned("[Annotator \"open\n" + pgn_tags("A", "B")), "1:A-B:1 ");
}

TEST(Pgn, AnOpenCommentIsReported) {
    EXPECT_THAT(scanned(pgn_tags("A", "B") + "{ open\n"), HasSubstr("never closed"));
    EXPECT_THAT(scanned(pgn_tags("A", "B") + "{ open\n\n[Event \"E\"]\n" + pgn_tags("C", "D") +
                        "{ x } 1-0"),
                HasSubstr("6:C-D:1 !1 A comment in this game is never closed"));
}

/// The plain reading: a byte at a time, for text in which every tag is a White, Black or Result.
std::string read_byte_by_byte(std::string_view text) {
    std::string games;
    std::size_t line = 1;
    std::size_t first_line = 0;
    std::vector<std::string> values;
    char closer = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        line += c == '\n' ? 1 : 0;
        if (closer != 0) {
            closer = c == closer ? '\0' : closer;
        } else if (c == '{' || c == ';' || (c == '%' && text[at - 1] == '\n')) {
            closer = c == '{' ? '}' : '\n';
        } else if (c == '[') {
            const std::size_t open = text.find('"', at);
            at = text.find('"', open + 1);
            first_line = values.empty() ? line : first_line;
            values.emplace_back(text.substr(open + 1, at - open - 1));
        }
        if (values.size() == 3) {
            games += std::to_string(first_line) + ":" + values[0] + "-" + values[1] + ":1 ";
            values.clear();
        }
    }
    return games;
}

std::string any_text_of(std::initializer_list<std::string> pieces, int most) {
    std::string text;
    for (int count = between(0, most); count > 0; --count) {
        text += pieces.begin()[between(0, static_cast<int>(pieces.size()) - 1)];
    }
    return text;
}

std::string any_moves() {
    const std::string tags = "\n" + pgn_tags("X", "Y");
    std::string moves;
    for (int count = between(0, 8); count > 0; --count) {
        moves += any_text_of(
            {"1. e4 ", "\n", "\r\n", "} ", " % ", std::string(between(0, 150), 'x')}, 3);
        moves += any_text_of(
            {"{" +
                 any_text_of({"{", ";", "\n%", "[%clk 1]", tags, std::string(between(0, 150), ' ')},
                             5) +
                 "}",
             any_text_of({";", "\n%"}, 1) + ";" + any_text_of({"{", "}", "[White \"X\"]"}, 3) +
                 "\n"},
            2);
    }
    return moves;
}

TEST(Pgn, AgreesWithAPlainReadingAtEveryChunkSize) {
    EXPECT_TRUE(holds(
        [] {
            std::string text;
            for (int game = between(1, 30); game > 0; --game) {
                text += pgn_tags("W" + any_text_of({"{", ";", "é", std::string(30, 'w')}, 3),
                                 "B" + std::to_string(game)) +
                        any_moves();
            }
            const std::string expected = read_byte_by_byte(text);
            for (const int chunk : {1, between(2, 100), between(4000, 9000), 1 << 20}) {
                RC_ASSERT(scanned(text, chunk) == expected);
            }
        },
        40));
}

} // namespace
} // namespace kfactor::test
