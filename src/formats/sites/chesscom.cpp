// A game of https://api.chess.com/pub/player/NAME/games/YYYY/MM.

#include "formats/sites/site_games.hpp"
#include "formats/values/results.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor::detail {
namespace {

/// `head` is the tag up to its value.
std::string_view tag_in_pgn(std::string_view pgn, std::string_view head) {
    const std::size_t at = pgn.find(head);
    pgn.remove_prefix(at == std::string_view::npos ? pgn.size() : at + head.size());
    return pgn.substr(0, pgn.find('"'));
}

/// A win is enough, so that a new word for a way to lose does no harm.
std::optional<PairResult> chesscom_result(std::string_view white, std::string_view black) {
    const auto first = parse_chesscom_result(white);
    const auto second = parse_chesscom_result(black);
    const PairResult result{first.value_or(Score::loss), second.value_or(Score::loss)};
    return result.black == opposite(result.white) ? std::optional(result) : std::nullopt;
}

} // namespace

bool is_chesscom_game(const JsonNode& object) {
    return object["white"].has("username") && object["white"].has("result") &&
           (object.has("time_class") || object.has("rules"));
}

void read_chesscom_game(const JsonNode& object, std::size_t line, GameSink& sink) {
    const JsonNode& white = object["white"];
    const JsonNode& black = object["black"];
    const std::string_view pgn = object["pgn"].text();
    const std::string_view setup = object["initial_setup"].text();
    const std::string_view opening = object["eco"].text();
    GameRecord game{.line = line,
                    .white = trim(white["username"].text()),
                    .black = trim(black["username"].text()),
                    .event = tag_in_pgn(pgn, "[Event \""),
                    .site = "Chess.com",
                    .time_control = object["time_control"].text(),
                    .variant = object["rules"].text(),
                    .set_position =
                        !setup.empty() &&
                        !setup.starts_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"),
                    .id = object["url"].text(),
                    .speed = object["time_class"].text(),
                    .tournament = object["tournament"].text(),
                    .opening_name = opening.contains('/') ? opening : tag_in_pgn(pgn, "[ECOUrl \""),
                    .eco = tag_in_pgn(pgn, "[ECO \"")};
    const auto result = chesscom_result(white["result"].text(), black["result"].text());
    if (game.white.empty() || game.black.empty()) {
        sink.findings.damaged(line, "A player has no name.");
    } else if (!result) {
        sink.findings.damaged(line, fmt::format("{} for {} and {} for {} are not a result.",
                                                quote(white["result"].text()), quote(game.white),
                                                quote(black["result"].text()), quote(game.black)));
    } else {
        game.result = *result;
        deliver_site_game(game, object, object, object["end_time"].text(), sink);
    }
}

} // namespace kfactor::detail
