#include "formats/game_facts.hpp"

#include "formats/cells.hpp"
#include "formats/values/timing.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

namespace kfactor::detail {

std::string_view site_of(const GameRecord& game) {
    // Lichess also relays games played over the board, whose ratings are FIDE's.
    if (game.site.contains("lichess.org/") && !game.site.contains("/broadcast") &&
        !game.site.contains("/study")) {
        return "lichess";
    }
    return game.site == "Chess.com" ? "chesscom" : "";
}

std::string_view lichess_game_in(std::string_view link) {
    constexpr std::string_view site = "https://lichess.org/";
    constexpr std::size_t id_size = 8;
    constexpr std::size_t players_id_size = 12;
    if (link.size() < site.size() + id_size || !link.starts_with(site)) {
        return "";
    }
    link.remove_prefix(site.size());
    const std::size_t size =
        link.size() == id_size ? id_size : std::min(link.find_first_of("/#?"), link.size());
    link = link.substr(0, id_size);
    return (size == id_size || size == players_id_size) && link != "analysis" && link != "training"
               ? link
               : "";
}

std::string_view event_of(const GameRecord& game) {
    const std::string_view event = trim(game.event);
    return event == "?" || (event.starts_with("Round ") && event.contains(':')) ? "" : event;
}

std::string variant_of(const GameRecord& game) {
    const std::string variant = heading_key(game.variant);
    return one_of(variant, {"standard", "normal", "chess", "fromposition"}) ? "" : variant;
}

Timing timing_of(const GameRecord& game) {
    const std::string_view site = site_of(game);
    if (site.empty()) {
        return timing_from(game.time_control, game.event);
    }
    // The sites write seconds, however few, and "-" or moves per day for correspondence.
    auto timing = game.time_control.contains('/') ? std::nullopt : parse_periods(game.time_control);
    if (!timing) {
        return {game.time_control.empty() ? speed_named_in(game.event) : Speed::correspondence};
    }
    // Lichess has moved the borders of its pools, and its own name for the game knows best.
    if (site == "lichess" && lower(game.event.substr(0, 6)) == "rated ") {
        timing->named = speed_named_in(game.event);
    }
    return *timing;
}

bool is_casual_on_lichess(const GameRecord& game) {
    if (site_of(game) != "lichess") {
        return false;
    }
    // An arena's name does not say, but a rated game of a full export has its changes.
    const std::string event = lower(game.event.substr(0, 7));
    return event == "casual " || (!game.rated && !event.starts_with("rated "));
}

std::string round_of(const GameRecord& game) {
    const std::string_view round = trim(game.round.substr(0, game.round.find('.')));
    return round == "?" || round == "-" ? "" : std::string(round);
}

} // namespace kfactor::detail
