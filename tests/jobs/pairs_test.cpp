#include "pool/reader.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

namespace kfactor::test {
namespace {

using Pentanomial = std::array<double, 5>;

/// `halves` are White's.
std::string engine_game(std::string_view white, std::string_view black, int halves,
                        std::string_view tags, std::string_view moves = "") {
    const char* result = std::array{"0-1", "1/2-1/2", "1-0", "*"}.at(halves);
    return fmt::format(
        "[Event \"Test\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n{}\n\n{} {}\n\n", white,
        black, result, tags, moves, result);
}

std::string fen_tag(int opening) {
    return fmt::format("[FEN \"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 {}\"]",
                       opening);
}

std::string round_tag(int opening) {
    return fmt::format("[Round \"{}\"]", opening + 1);
}

/// All of New's games with White come first, so no partners are adjacent.
std::string engine_match(
    const Pentanomial& counts, const std::function<std::string(int)>& tags,
    const std::function<std::string(int)>& moves = [](int) { return ""; }) {
    std::string as_white;
    std::string as_black;
    for (int halves = 0, opening = 0; halves < 5; ++halves) {
        for (int count = 0; count < counts.at(halves); ++count, ++opening) {
            const int first = std::min(halves, 2);
            as_white += engine_game("New", "Old", first, tags(opening), moves(opening));
            as_black +=
                engine_game("Old", "New", 2 - (halves - first), tags(opening), moves(opening));
        }
    }
    return as_white + as_black;
}

/// Streamed in small pieces, as a file is. A document must give the same.
FitReport fit_of_pgn(std::string_view text, const OptionValues& values = {{"anchor", "Old"}}) {
    FitReport report = value_of(fit_pool(request("fit", values), [&](Ladder& ladder) {
        PoolFeed feed(ladder.reader().selection());
        PgnScanner scanner(feed);
        auto read = ladder.open("file");
        for (std::size_t at = 0; read && at < text.size(); at += 997) {
            scanner.feed(text.substr(at, 997));
            read = ladder.reader().take(feed);
        }
        scanner.finish();
        read = read ? ladder.reader().take(feed) : read;
        return read ? ladder.close() : read;
    }));
    EXPECT_EQ(to_csv(report), to_csv(value_of(fit_pool(request("fit", values), [&](Ladder& ladder) {
                  return ladder.add_document(document(text));
              }))));
    return report;
}

// What fastchess printed for pull request 727 of the engine Cinder.
TEST(Pairs, GiveThePublishedFigures) {
    const Pentanomial counts{50, 287, 610, 387, 73};
    const FitReport report = fit_of_pgn(engine_match(counts, fen_tag));
    const MatchResult& match = *report.match;
    EXPECT_EQ(match.pairs, counts);
    EXPECT_NEAR(match.difference, 18.04, 0.005);
    EXPECT_NEAR((match.high - match.low) / 2, 8.23, 0.005);
    EXPECT_NEAR(*match.normalised_elo, 28.19, 0.005);
    EXPECT_THAT(to_json(report), testing::ContainsRegex("\"pairs\": ?\\[\\s*50,\\s*287,"));
}

// By fastchess's formulas, in which a lopsided interval is not symmetric.
TEST(Pairs, AreSeenFromEitherSide) {
    const std::string games = engine_match({30, 6, 18, 0, 6}, fen_tag);
    const MatchResult match = *fit_of_pgn(games, {}).match;
    EXPECT_EQ(match.name, "Old");
    EXPECT_EQ(match.pairs, (Pentanomial{6, 0, 18, 6, 30}));
    EXPECT_NEAR((match.high - match.low) / 2, 73.37, 0.005);
    EXPECT_NEAR(*fit_of_pgn(games).match->normalised_elo, -*match.normalised_elo, 1e-9);
}

TEST(Pairs, AreFoundByBookMovesOrByRound) {
    const Pentanomial counts{3, 10, 20, 12, 5};
    const auto one_round = [](int) { return round_tag(0); };
    for (const char* moves :
         {"1. e4 {{book}} N{} {{book}}\n2. d4 {{+0.31/12 0.1s}}",
          "{{Options: Hash=16}}\n1.e4 {{ book, mb=+0 }} 1... N{}\n{{ Book }} 2.d4 d5"}) {
        const auto book = [&](int opening) { return fmt::format(fmt::runtime(moves), opening); };
        EXPECT_EQ(fit_of_pgn(engine_match(counts, one_round, book)).match->pairs, counts) << moves;
    }
    EXPECT_EQ(fit_of_pgn(engine_match(counts, round_tag)).match->pairs, counts);
}

TEST(Pairs, LeaveOutAGameWhosePartnerIsUnfinished) {
    std::string games;
    for (const auto& [first, second] : {std::pair{2, 3}, {1, 1}, {0, 2}}) {
        games += engine_game("New", "Old", first, fen_tag(1)) +
                 engine_game("Old", "New", second, fen_tag(1));
    }
    const FitReport report = fit_of_pgn(games);
    EXPECT_EQ(report.match->pairs, (Pentanomial{1, 0, 1, 0, 0}));
    EXPECT_EQ(report.rated, 5);
}

TEST(Pairs, AreNotFoundInOrdinaryArchives) {
    const Pentanomial counts{2, 4, 8, 4, 2};
    const auto pairs_with = [&](const std::function<std::string(int)>& tags) {
        return fit_of_pgn(engine_match(counts, tags, [](int) { return "1. e4 {Best by test} e5"; }))
            .paired;
    };
    EXPECT_EQ(pairs_with([](int) { return "[Round \"?\"]"; }), 0);
    EXPECT_EQ(pairs_with([](int) { return round_tag(0); }), 0);
    EXPECT_EQ(pairs_with([game = 0](int) mutable { return round_tag(game++); }), 0);
    EXPECT_EQ(pairs_with([](int opening) {
                  return "[Site \"https://lichess.org/abcdefgh\"]\n" + fen_tag(opening);
              }),
              0);
    // Next year's match has the same name and rounds.
    EXPECT_EQ(pairs_with([game = 0](int opening) mutable {
                  return fmt::format("{}\n[Date \"{}.09.03\"]", round_tag(opening),
                                     1985 + game++ % 2);
              }),
              0);
    // One opening comes twice by chance.
    EXPECT_EQ(pairs_with([game = 0](int) mutable { return fen_tag(std::max(game++, 1)); }), 0);
    // Two games a round, as in a blitz tournament.
    EXPECT_FALSE(fit_of_pgn(engine_match({0, 1, 0, 1, 0}, round_tag)).match->pairs);
}

TEST(Pairs, AreFoundAfterManySingleGames) {
    std::string games;
    for (int game = 0; game < 17'000; ++game) {
        games += engine_game("Old", "Other", 1, round_tag(game % 9000));
    }
    EXPECT_EQ(fit_of_pgn(games + engine_match({1, 2, 3, 2, 1}, fen_tag)).paired, 18);
}

// By the rule of three, 3 more points in 100 pairs cannot be ruled out. Half a point each is 5 Elo.
TEST(Pairs, ThatAllScoreAlikeLeaveADoubt) {
    const MatchResult many = *fit_of_pgn(engine_match({0, 0, 100, 0, 0}, fen_tag)).match;
    EXPECT_GT(many.high, 400 * std::log10(101.5 / 98.5));
    EXPECT_EQ(many.normalised_elo, 0);
    // Two pairs tell no more than four decisive games.
    const MatchResult few = *fit_of_pgn(engine_match({0, 0, 0, 2, 0}, fen_tag)).match;
    EXPECT_NEAR(*few.error, 400 / std::numbers::ln10 / std::sqrt(4 * 0.75 * 0.25), 1e-5);
    EXPECT_TRUE(std::isfinite(few.high));
}

// The errors are Liang and Zeger's, worked out game by game with dense matrices in Python.
TEST(Pairs, NarrowAPoolsErrors) {
    constexpr std::array<std::pair<int, int>, 6> results{
        {{2, 2}, {2, 1}, {1, 1}, {1, 2}, {2, 0}, {0, 2}}};
    std::string games = engine_game("Ace", "Old", 2, ""); // who is not fitted
    const auto meet = [&](const char* one, const char* other, std::array<int, 6> counts) {
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            for (int count = 0; count < counts[kind]; ++count) {
                games += engine_game(one, other, results[kind].first, "", "1. e4 {book}") +
                         engine_game(other, one, results[kind].second, "", "1. e4 {book}");
            }
        }
    };
    meet("Old", "Mid", {20, 12, 9, 5, 4, 2});
    meet("Mid", "New", {8, 15, 10, 6, 6, 3});
    meet("Old", "New", {5, 14, 4, 2, 11, 3});
    const FitReport plain = fit_of_pgn(games);
    EXPECT_NEAR(*plain.players.at(1).error, 19.810547, 1e-4);
    EXPECT_NEAR(*plain.players.at(2).error, 25.425972, 1e-4);
    EXPECT_NEAR(*fit_of_pgn(games, {}).players.at(0).error, 13.161727, 1e-4);
    const FitReport hosted = fit_of_pgn(games, {{"anchor", "Old"}, {"home", "fit"}});
    EXPECT_NEAR(*hosted.players.at(1).error, 24.943832, 1e-4);
    EXPECT_NEAR(*hosted.players.at(2).error, 32.946618, 1e-4);
    EXPECT_NEAR(*hosted.home_error, 15.793064, 1e-4);
}

} // namespace
} // namespace kfactor::test
