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

std::string_view named_event_of(const GameRecord& game) {
    if (!game.tournament.empty() && site_of(game) == "chesscom") {
        return game.tournament.substr(game.tournament.rfind('/') + 1);
    }
    const std::string_view event = event_of(game);
    if (site_of(game).empty()) {
        return event;
    }
    const std::string kind = lower(event.substr(0, event.find(" - ")));
    const bool is_plain =
        ((kind.starts_with("rated ") || kind.starts_with("casual ")) && kind.ends_with(" game")) ||
        one_of(kind, {"live chess", "let's play!", "online chess", "daily chess"});
    return is_plain ? "" : event;
}

std::string variant_of(const GameRecord& game) {
    const std::string variant = heading_key(game.variant);
    if (variant == "3check") {
        return "threecheck";
    }
    return one_of(variant, {"standard", "normal", "chess", "fromposition"}) ? "" : variant;
}

Timing timing_of(const GameRecord& game) {
    const std::string_view site = site_of(game);
    if (site.empty()) {
        return timing_from(game.time_control, game.event);
    }
    // The sites write seconds, however few, and "-" or moves per day for correspondence.
    auto timing = game.time_control.contains('/') ? std::nullopt : parse_periods(game.time_control);
    const auto named =
        game.speed == "daily" ? Speed::correspondence : parse_speed(lower(game.speed));
    if (!timing) {
        const auto implied =
            game.time_control.empty() ? speed_named_in(game.event) : Speed::correspondence;
        return {named ? named : implied};
    }
    // The sites have moved the borders of their lists, and their own name for a game knows best.
    constexpr Date ten_minutes_became_rapid{2020, 9, 10};
    if (named) {
        timing->named = named;
    } else if (site == "lichess" && lower(game.event.substr(0, 6)) == "rated ") {
        timing->named = speed_named_in(game.event);
    } else if (site == "chesscom" && game.time_control == "600" && game.when.date.known() &&
               game.when.date < ten_minutes_became_rapid) {
        timing->named = Speed::blitz;
    }
    return *timing;
}

std::string_view nobody_in(const GameRecord& game) {
    const std::string_view site = site_of(game);
    if (site == "chesscom") {
        if (game.event == "Play vs Coach" || (game.event.empty() && game.time_control == "-")) {
            return "coach";
        }
        const bool is_computer =
            game.id.contains("/game/computer/") ||
            one_of(game.event, {"Play vs Bot", "Computer Game", "vs Computer"});
        return is_computer ? "computer" : "";
    }
    if (site == "lichess") {
        for (const std::string_view name : {game.white, game.black}) {
            if (name.starts_with("lichess AI level ")) {
                return "computer";
            }
            if (name == "Anonymous") {
                return "anonymous";
            }
        }
    }
    return "";
}

std::string_view why_unlisted(const GameRecord& game) {
    // Most games are told at a glance, which a pool needs.
    if (shows_change(game) || (game.site.size() < sizeof "Chess.com" - 1 && game.rated != false)) {
        return "";
    }
    if (const std::string_view nobody = nobody_in(game); !nobody.empty()) {
        return nobody;
    }
    // An arena's name does not say, but a rated game of a full export has its changes.
    const bool is_lichess = site_of(game) == "lichess";
    const std::string event = is_lichess ? lower(game.event.substr(0, 7)) : "";
    if (event == "casual " || !game.rated.value_or(!is_lichess || event.starts_with("rated "))) {
        return "casual";
    }
    return game.lacks_change && game.result.status == Status::played ? "no rating change" : "";
}

std::string round_of(const GameRecord& game) {
    const std::string_view round = trim(game.round.substr(0, game.round.find('.')));
    return round == "?" || round == "-" ? "" : std::string(round);
}

} // namespace kfactor::detail
