#pragma once

#include <kfactor/kfactor.hpp>

#include <string_view>
#include <utility>

namespace compat {

inline constexpr kfactor::Date today{2026, 6, 15};

/// One game between equals, which at K 20 moves each by 10.
inline constexpr std::string_view one_game = R"([Event "Match"]
[Date "2026.05.02"]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
[WhiteElo "1800"]
[BlackElo "1800"]

1. e4 1-0
)";

inline void scan(std::string_view pgn, kfactor::GameSink& sink) {
    kfactor::PgnScanner scanner(sink);
    scanner.feed(pgn);
    scanner.finish();
}

inline kfactor::Document one_game_document() {
    kfactor::GameList games;
    scan(one_game, games);
    return kfactor::pgn_document("match.pgn", std::move(games)).value();
}

} // namespace compat
