// A game of https://lichess.org/api/games/user/NAME.

#include "formats/game_facts.hpp"
#include "formats/sites/site_games.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor::detail {
namespace {

/// As Lichess's PGN has it.
std::string lichess_name(const JsonNode& player) {
    if (player.has("aiLevel")) {
        return fmt::format("lichess AI level {}", player["aiLevel"].text());
    }
    for (const JsonNode* name :
         {&player["user"]["name"], &player["user"]["id"], &player["userId"], &player["name"]}) {
        if (!trim(name->text()).empty()) {
            return std::string(trim(name->text()));
        }
    }
    return "Anonymous";
}

/// Older replies have only the id.
std::string lichess_event(const JsonNode& object) {
    for (const char* key : {"arenaTour", "swissTour", "tournament", "swiss"}) {
        const JsonNode& event = object[key];
        if (event.has("name")) {
            return std::string(event["name"].text());
        }
        if (!event.is_empty()) {
            return fmt::format("{} {}", key[0] == 's' ? "Swiss" : "Arena",
                               (event.has("id") ? event["id"] : event).text());
        }
    }
    return "";
}

std::optional<PairResult> lichess_result(std::string_view winner, std::string_view status,
                                         bool has_change) {
    if (one_of(status, {"created", "started", "aborted"})) {
        return PairResult{.status = Status::pending};
    }
    if (one_of(winner, {"white", "black"})) {
        return winner == "white" ? PairResult{Score::win, Score::loss}
                                 : PairResult{Score::loss, Score::win};
    }
    if (!winner.empty() || one_of(status, {"mate", "resign"})) {
        return std::nullopt;
    }
    // Time that runs out against a lone king is a draw, and so is a race that both kings finish.
    return has_change || one_of(status, {"draw", "stalemate", "outoftime", "timeout", "variantEnd",
                                         "insufficientMaterialClaim"})
               ? PairResult{Score::draw, Score::draw}
               : PairResult{.status = Status::pending};
}

} // namespace

bool is_lichess_game(const JsonNode& object) {
    const JsonNode& players = object["players"];
    return players["white"].kind == JsonNode::Kind::object &&
           players["black"].kind == JsonNode::Kind::object && object.has("status") &&
           (object.has("perf") || (object.has("speed") && object.has("createdAt")));
}

void read_lichess_game(const JsonNode& object, std::size_t line, GameSink& sink) {
    const JsonNode& white = object["players"]["white"];
    const JsonNode& black = object["players"]["black"];
    const JsonNode& clock = object["clock"];
    const std::string white_name = lichess_name(white);
    const std::string black_name = lichess_name(black);
    const std::string event = lichess_event(object);
    const std::string link = fmt::format("https://lichess.org/{}", object["id"].text());
    const std::string time_control =
        clock.is_empty() ? ""
                         : fmt::format("{}+{}", clock["initial"].text(), clock["increment"].text());
    GameRecord game{.line = line,
                    .white = white_name,
                    .black = black_name,
                    .event = event,
                    .site = link,
                    .time_control = time_control,
                    .variant = object["variant"].text(),
                    .white_change = white["ratingDiff"].text(),
                    .black_change = black["ratingDiff"].text(),
                    .white_is_bot = white["user"]["title"].text() == "BOT",
                    .black_is_bot = black["user"]["title"].text() == "BOT",
                    .white_provisional = white["provisional"].text() == "true",
                    .black_provisional = black["provisional"].text() == "true",
                    .white_title = white["user"]["title"].text(),
                    .black_title = black["user"]["title"].text(),
                    .set_position = object.has("initialFen"),
                    .speed = object[object.has("speed") ? "speed" : "perf"].text(),
                    .opening_name = object["opening"]["name"].text(),
                    .eco = object["opening"]["eco"].text()};
    const auto result =
        lichess_result(object["winner"].text(), object["status"].text(), shows_change(game));
    if (!result) {
        sink.findings.damaged(line, fmt::format("The game {} names neither side as its winner.",
                                                quote(object["id"].text())));
        return;
    }
    game.result = *result;
    deliver_site_game(game, object, object["players"], object["createdAt"].text(), sink);
}

} // namespace kfactor::detail
