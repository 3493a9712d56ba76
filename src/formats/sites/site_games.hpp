#pragma once

#include "formats/files/json_tree.hpp"
#include "formats/pgn/conditions.hpp"
#include "formats/sites/json_splitter.hpp"
#include "kfactor/formats/games.hpp"

#include <string_view>

// The JSON of Lichess and Chess.com, which gives the same records as their PGN.
namespace kfactor::detail {

/// Whether the text begins with a site's games, or is a reply that a site gives in their place.
bool is_site_json(std::string_view start);

/// Reads chunks of UTF-8 of any size, and keeps one game at a time.
class SiteScanner {
public:
    explicit SiteScanner(GameSink& sink) : sink_(sink), filter_(sink.where) {}

    void feed(std::string_view chunk);
    void finish();

    std::size_t line() const { return splitter_.line(); }

private:
    void take(const JsonSplitter::Piece& piece);
    void show_to_filter(const JsonNode& object, const std::string& path);

    GameSink& sink_;
    pgn::TagFilter filter_;
    JsonSplitter splitter_;
    JsonTree tree_;
};

// Each site's object for a game, as a record for the sink.
bool is_lichess_game(const JsonNode& object);
void read_lichess_game(const JsonNode& object, std::size_t line, GameSink& sink);
bool is_chesscom_game(const JsonNode& object);
void read_chesscom_game(const JsonNode& object, std::size_t line, GameSink& sink);

/// What both sites write alike: `rated`, each side's `rating`, and the time. Gives the game to the
/// sink.
void deliver_site_game(GameRecord& game, const JsonNode& object, const JsonNode& sides,
                       std::string_view time, GameSink& sink);

} // namespace kfactor::detail
