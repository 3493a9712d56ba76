#include "formats/sites/site_games.hpp"

#include "formats/readers.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor::detail {
namespace {

/// The piece's object, or null if it is not valid.
const JsonNode* parsed_piece(const JsonSplitter::Piece& piece, JsonTree& tree) {
    tree.clear();
    const auto parsed = piece.text.empty() ? JsonTree::Parsed() : tree.parse(piece.text, 1, true);
    return parsed && parsed->is_valid ? &*tree.root().begin() : nullptr;
}

/// What a site's reply without games is, and what to fetch; empty for any other object.
std::string complaint_about_reply(const JsonNode& object) {
    if (object.extent == 2 && object["archives"].kind == JsonNode::Kind::list) {
        return "This is Chess.com's list of a player's months, without their games. Fetch the "
               "addresses in it, which end in /games/YYYY/MM.";
    }
    const std::string_view message = object[object.has("code") ? "message" : "error"].text();
    if (message.empty() || object.extent > (object.has("code") ? 3 : 2)) {
        return "";
    }
    return fmt::format("In place of games, the site replied {}. Check the user name, and fetch {} "
                       "again; after too many requests, wait a minute first.",
                       quote(message),
                       object.has("code") ? "https://api.chess.com/pub/player/NAME/games/YYYY/MM"
                                          : "https://lichess.org/api/games/user/NAME");
}

} // namespace

bool is_site_json(std::string_view start) {
    if (!looks_like_json(start)) {
        return false;
    }
    JsonSplitter splitter;
    JsonTree tree;
    bool has_reply = false;
    bool has_damage = false;
    start = start.substr(0, std::size_t{256} << 10);
    while (const auto piece = splitter.next(start)) {
        const JsonNode* object = parsed_piece(*piece, tree);
        if (object != nullptr && complaint_about_reply(*object).empty()) {
            return is_lichess_game(*object) || is_chesscom_game(*object);
        }
        (object == nullptr ? has_damage : has_reply) = true;
    }
    return !has_damage && (has_reply || splitter.has_only_months());
}

void SiteScanner::feed(std::string_view chunk) {
    while (const auto piece = splitter_.next(chunk)) {
        take(*piece);
    }
}

void SiteScanner::finish() {
    if (const auto piece = splitter_.finish()) {
        take(*piece);
    }
    if (sink_.format == "PGN") { // only empty months
        sink_.format = "Chess.com's JSON";
        sink_.where.met.clear();
    }
}

void SiteScanner::take(const JsonSplitter::Piece& piece) {
    const JsonNode* object = parsed_piece(piece, tree_);
    if (object == nullptr) {
        sink_.findings.damaged(piece.line, "The JSON is cut short or broken here, so games may be "
                                           "missing. Fetch it again.");
        return;
    }
    const bool is_lichess = is_lichess_game(*object);
    if (!is_lichess && !is_chesscom_game(*object)) {
        const std::string complaint = complaint_about_reply(*object);
        sink_.findings.damaged(
            piece.line,
            complaint.empty() ? "This is no game as Lichess or Chess.com writes it." : complaint);
        return;
    }
    sink_.format = is_lichess ? "Lichess's JSON" : "Chess.com's JSON";
    if (filter_.is_active()) {
        show_to_filter(*object, "");
        if (!filter_.keeps()) {
            sink_.findings.leave_out(filtered_out);
            return;
        }
    }
    (is_lichess ? read_lichess_game : read_chesscom_game)(*object, piece.line, sink_);
}

void SiteScanner::show_to_filter(const JsonNode& object, const std::string& path) {
    for (const JsonNode& member : object) {
        const std::string name = path + std::string(member.key());
        if (member.kind == JsonNode::Kind::plain) {
            filter_.see(name, member.text());
        } else {
            show_to_filter(member, name + ".");
        }
    }
}

void deliver_site_game(GameRecord& game, const JsonNode& object, const JsonNode& sides,
                       std::string_view time, GameSink& sink) {
    game.rated = object["rated"].text() != "false";
    for (const auto& [side, rating] :
         {std::pair{"white", &game.white_rating}, {"black", &game.black_rating}}) {
        const std::string_view text = sides[side]["rating"].text();
        if (const auto read = read_rating(text)) {
            *rating = *read;
        } else {
            sink.findings.doubt(game.line, read.error().message, "The game is rated without it.");
        }
    }
    if (const auto when = DateReadings(time).certain(); when && when->date.known()) {
        game.when = *when;
    } else {
        sink.findings.doubt(
            game.line,
            fmt::format("{} is not a time, so the game of {} against {} counts as undated.",
                        quote(time), quote(game.white), quote(game.black)));
    }
    sink.add(game);
}

} // namespace kfactor::detail
