#include "formats/game_lists.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/near_misses.hpp"
#include "model/playing_order.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

/// Numbers names in order of appearance, those that differ in spacing or case alike.
class NameIndex {
public:
    std::size_t operator[](std::string_view name) {
        const auto [entry, added] = numbers_.try_emplace(name_key(name), names_.size());
        if (added) {
            names_.push_back(tidy_name(name));
        }
        return entry->second;
    }
    const std::vector<std::string>& names() const { return names_; }

private:
    std::map<std::u32string, std::size_t> numbers_;
    std::vector<std::string> names_;
};

/// The games of the event that the options name; all of them, with a warning, if they name none.
Result<std::vector<const GameRecord*>> games_of_event(const GameList& list,
                                                      const ReadOptions& options, Origin& origin) {
    NameIndex events;
    for (const GameRecord& game : list.games()) {
        if (!event_of(game).empty()) {
            events[event_of(game)];
        }
    }
    std::optional<std::size_t> chosen;
    if (!options.event.empty()) {
        KFACTOR_TRY(chosen, choose_name(events.names(), options.event, "event", "event"));
    } else if (events.names().size() > 1) {
        origin.notes.warn(fmt::format(
            "The file holds {} events, which are rated as one: {}. Pick one with " KFACTOR_OPTION(
                "event") ".",
            events.names().size(), some_names(events.names())));
    }
    origin.title = chosen || events.names().size() == 1 ? events.names()[chosen.value_or(0)] : "";
    std::vector<const GameRecord*> games;
    for (const GameRecord& game : list.games()) {
        if (!chosen || events[event_of(game)] == *chosen) {
            games.push_back(&game);
        }
    }
    origin.findings.leave_out("other event", list.games().size() - games.size());
    return games;
}

/// Enters the players of games, each with the first rating that the file gives.
class Entries {
public:
    explicit Entries(Tournament& tournament) : tournament_(tournament) {}

    int enter(std::string_view name, std::optional<double> rating, std::string_view id) {
        if (is_bye_name(name)) {
            return Pairing::nobody;
        }
        const std::string plain_id = player_id(id);
        const std::size_t index = find_or_add(name, all_digits(plain_id) ? plain_id : "");
        Entrant& entrant = tournament_.entrants[index];
        entrant.id = entrant.id.empty() ? plain_id : entrant.id;
        if (rating && entrant.player.rating && rating != entrant.player.rating) {
            changing_.insert(entrant.name);
        }
        entrant.player.rating = entrant.player.rating ? entrant.player.rating : rating;
        return static_cast<int>(index);
    }

    void warn_of_changing_ratings() const {
        if (!changing_.empty()) {
            tournament_.origin.notes.warn(
                fmt::format("The file gives more than one rating for {}. The first is used.",
                            some_names(std::vector(changing_.begin(), changing_.end()))));
        }
    }

private:
    /// An id joins two spellings, and parts two players of one name.
    std::size_t find_or_add(std::string_view name, const std::string& id) {
        if (const auto known = by_id_.find(id); known != by_id_.end()) {
            return known->second;
        }
        std::vector<Entrant>& entrants = tournament_.entrants;
        const std::size_t named =
            by_name_.try_emplace(name_key(name), entrants.size()).first->second;
        const bool is_new =
            named == entrants.size() || (!id.empty() && all_digits(entrants[named].id));
        const std::size_t index = is_new ? entrants.size() : named;
        if (is_new) {
            entrants.push_back({tidy_name(name)});
        }
        if (!id.empty()) {
            by_id_[id] = index;
        }
        return index;
    }

    Tournament& tournament_;
    std::map<std::string, std::size_t> by_id_;
    std::map<std::u32string, std::size_t> by_name_;
    std::set<std::string> changing_;
};

void warn_of_near_misses(Tournament& tournament) {
    if (tournament.entrants.size() > Meetings::most_players) {
        return;
    }
    Meetings meetings;
    for (const Pairing& pairing : tournament.pairings) {
        meetings.add(pairing.white, pairing.black);
    }
    std::vector<std::string> names;
    std::ranges::transform(tournament.entrants, std::back_inserter(names), &Entrant::name);
    if (const std::string pairs = near_misses(names, meetings); !pairs.empty()) {
        tournament.origin.notes.warn(
            fmt::format("These names are alike, and are rated apart: {}.", pairs));
    }
}

std::optional<std::size_t> player_in_every_game(const GameList& list, NameIndex& players) {
    std::map<std::size_t, std::size_t> appearances;
    for (const GameRecord& game : list.games()) {
        for (const std::size_t player : std::set{players[game.white], players[game.black]}) {
            ++appearances[player];
        }
    }
    std::erase_if(appearances,
                  [&](const auto& entry) { return entry.second != list.games().size(); });
    return appearances.size() == 1 ? std::optional(appearances.begin()->first) : std::nullopt;
}

Game seen_by(const GameRecord& game, bool white, std::string_view system) {
    Game seen{.opponent = rating_of(game, white ? Colour::black : Colour::white, system),
              .score = white ? game.result.white : game.result.black,
              .status = game.result.status,
              .against_bot = game.white_is_bot != game.black_is_bot && white == game.black_is_bot,
              .opponent_name = tidy_name(white ? game.black : game.white),
              .round = round_of(game),
              .when = game.when,
              .timing = timing_of(game),
              .variant = variant_of(game),
              .event = std::string(event_of(game)),
              .own_rating = rating_of(game, white ? Colour::white : Colour::black, system),
              .published_change = parse_number(white ? game.white_change : game.black_change)};
    if (game.sides_known) {
        seen.colour = white ? Colour::white : Colour::black;
    }
    seen.status = is_bye_name(seen.opponent_name) ? Status::bye : seen.status;
    return seen;
}

} // namespace

Result<Tournament> tournament_of(const GameList& list, const ReadOptions& options) {
    Tournament tournament{{.findings = list.findings}};
    Origin& origin = tournament.origin;
    KFACTOR_TRY(auto games, games_of_event(list, options, origin));
    put_in_playing_order(games, [](const GameRecord* game) { return game->when; });
    origin.timing = games.empty() ? Timing() : timing_of(*games.front());
    Entries entries(tournament);
    for (const GameRecord* game : games) {
        Pairing pairing{
            .white = entries.enter(game->white, rating_of(*game, Colour::white, options.system),
                                   game->white_id),
            .black = entries.enter(game->black, rating_of(*game, Colour::black, options.system),
                                   game->black_id),
            .result = game->result,
            .colours_known = game->sides_known,
            .when = game->when,
            .round = round_of(*game)};
        if (pairing.white == pairing.black) {
            origin.findings.leave_out("self-play");
            continue;
        }
        if (pairing.white == Pairing::nobody || pairing.black == Pairing::nobody) {
            pairing.result = {pairing.black == Pairing::nobody ? game->result.white
                                                               : game->result.black,
                              Score::loss, Status::bye};
            pairing.white = std::max(pairing.white, pairing.black);
            pairing.black = Pairing::nobody;
        }
        tournament.pairings.push_back(std::move(pairing));
        origin.start = origin.start.known() ? origin.start : game->when.date;

        if (const std::string variant = variant_of(*game); !variant.empty()) {
            origin.notes.warn(fmt::format("Games of the variant {} are rated like any others.",
                                          quote(game->variant)));
        }
    }
    entries.warn_of_changing_ratings();
    warn_of_near_misses(tournament);
    return tournament;
}

Result<PlayerRecord> record_of(const GameList& list, const ReadOptions& options) {
    NameIndex players;
    std::optional<std::size_t> player = player_in_every_game(list, players);
    if (!options.player.empty()) {
        KFACTOR_TRY(player, choose_name(players.names(), options.player, "player", "player"));
    } else if (!player && !list.games().empty()) {
        return misuse("player",
                      fmt::format("The file has the games of {}.", some_names(players.names())),
                      "Say whose to follow with " KFACTOR_OPTION("player") ".");
    }
    PlayerRecord record{.origin = {.findings = list.findings},
                        .name = player ? players.names()[*player] : ""};

    std::set<std::string_view> sites;
    for (const GameRecord& game : list.games()) {
        const bool white = players[game.white] == player;
        const bool black = players[game.black] == player;
        if (white && black) {
            record.origin.findings.leave_out("self-play");
        } else if ((white || black) && is_casual(game)) {
            record.origin.findings.leave_out("casual");
        } else if (white || black) {
            record.games.push_back(seen_by(game, white, options.system));
            sites.insert(site_of(game));
        }
    }
    record.origin.system = sites.size() == 1 ? *sites.begin() : "";
    record.ratings_after = record.origin.system == "chesscom";
    if (sites.size() > 1) {
        record.origin.notes.warn("The games come from different sites, whose ratings do not "
                                 "compare. Give each site's games in a file of its own.");
    }
    return record;
}

bool is_one_players(const GameList& list) {
    NameIndex players;
    return player_in_every_game(list, players).has_value();
}

bool is_one_event(const GameList& list) {
    std::set<std::string_view> events{""};
    std::ranges::transform(list.games(), std::inserter(events, events.end()), event_of);
    return events.size() <= 2;
}

Format pgn_format() {
    return {
        .name = "PGN",
        .recognises = [](const Document& document) { return document.pgn.has_value(); },
        .read_tournament =
            [](const Document& document, const ReadOptions& options) {
                return tournament_of(*document.pgn, options);
            },
        .read_record = [](const Document& document,
                          const ReadOptions& options) { return record_of(*document.pgn, options); },
    };
}

} // namespace kfactor::detail
