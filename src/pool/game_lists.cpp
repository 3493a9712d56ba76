#include "pool/game_lists.hpp"

#include "formats/game_facts.hpp"
#include "formats/readers.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/playing_order.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "pool/choice.hpp"
#include "pool/duplicates.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

/// A game with its players' numbers.
struct Identified {
    const GameRecord* record = nullptr;
    PlayerNumber white = no_player;
    PlayerNumber black = no_player;
};

std::vector<GameRecord> unpacked(const GameList& list) {
    std::vector<GameRecord> records(list.size());
    std::ranges::copy(list.games(), records.begin());
    return records;
}

Identified identified(const GameRecord& game, Directory& directory) {
    return {&game, directory.enter(identity_of(game, Colour::white)),
            directory.enter(identity_of(game, Colour::black))};
}

/// Whether every two of the events have a player in common.
bool all_overlap(std::vector<std::set<PlayerNumber>> players) {
    std::map<PlayerNumber, std::vector<std::size_t>> events_of;
    for (std::size_t event = 0; event < players.size(); ++event) {
        players[event].erase(no_player);
        for (const PlayerNumber player : players[event]) {
            events_of[player].push_back(event);
        }
    }
    const auto in_all = [&](const auto& player) { return player.second.size() == players.size(); };
    return std::ranges::any_of(events_of, in_all) ||
           std::ranges::all_of(players, [&](const auto& own) {
               std::set<std::size_t> met;
               for (const PlayerNumber player : own) {
                   met.insert(events_of[player].begin(), events_of[player].end());
               }
               return met.size() == players.size();
           });
}

/// The key of the event that is named. If none is, events that share players are rated as one.
Result<std::optional<std::u32string>> choose_event(const GameList& list, std::string_view wanted,
                                                   Directory directory, Origin& origin) {
    std::map<std::u32string, std::size_t> numbers;
    std::vector<std::string> events;
    std::vector<std::set<PlayerNumber>> players;
    for (const GameRecord& game : list.games()) {
        if (event_of(game).empty()) {
            continue;
        }
        const auto [event, added] = numbers.emplace(name_key(event_of(game)), events.size());
        if (added) {
            events.push_back(tidy_name(event_of(game)));
            players.emplace_back();
        }
        const Identified sides = identified(game, directory);
        players[event->second].insert({sides.white, sides.black});
    }
    if (!wanted.empty()) {
        KFACTOR_TRY(const std::size_t chosen, choose_name(events, wanted, "event", "event"));
        origin.title = events[chosen];
        return name_key(origin.title);
    }
    if (events.size() > 1 && !all_overlap(std::move(players))) {
        return which_event(events);
    }
    if (events.size() > 1) {
        origin.notes.warn_and_offer(
            fmt::format("The file holds {} events, which are rated as one: {}. Pick "
                        "one with " KFACTOR_OPTION("event") ".",
                        events.size(), some_names(events)),
            offers_of("event", events));
    }
    origin.title = events.size() == 1 ? events.front() : "";
    return std::nullopt;
}

/// Gives each entrant the first rating that the games show.
void take_ratings(std::span<const Identified> games, const System& system, Tournament& tournament) {
    std::set<std::string> changing;
    for (const Identified& game : games) {
        for (const auto& [number, side] :
             {std::pair{game.white, Colour::white}, {game.black, Colour::black}}) {
            const auto rating = rating_of(*game.record, side, system);
            if (number == no_player || !rating) {
                continue;
            }
            Entrant& entrant = tournament.entrants[number];
            entrant.player.rating = entrant.player.rating.value_or(*rating);
            if (entrant.player.rating != rating) {
                changing.insert(entrant.name);
            }
        }
    }
    if (!changing.empty()) {
        tournament.origin.notes.warn(
            fmt::format("The file gives more than one rating for {}. The first is used.",
                        some_names(std::vector(changing.begin(), changing.end()))));
    }
}

void sort_by_playing_order(std::vector<Identified>& games, Directory directory) {
    std::vector<TimedTurn> turns;
    for (const Identified& game : games) {
        const GameRecord& record = *game.record;
        const Identified sides = identified(record, directory);
        // Everybody may have a bye in one round.
        const PlayerNumber first = sides.white == no_player ? sides.black : sides.white;
        turns.push_back(
            {record.when,
             {static_cast<std::uint32_t>(digest(0, event_of(record))), record.when.round, first,
              sides.black == no_player ? first : sides.black}});
    }
    rearrange(games, playing_order(turns, true));
}

/// Leaves out the games that an earlier one's id or link names.
void drop_named_twice(std::vector<Identified>& games, Origin& origin) {
    std::map<std::tuple<PlayerNumber, PlayerNumber, Moment>, std::vector<Identified*>> meetings;
    for (Identified& game : games) {
        if (mark_of(*game.record).names_game()) {
            meetings[{std::min(game.white, game.black), std::max(game.white, game.black),
                      game.record->when}]
                .push_back(&game);
        }
    }
    for (const auto& [meeting, rows] : meetings) {
        std::vector<Encounter> encounters;
        for (const Identified* game : rows) {
            const PairResult result = game->record->result;
            const Score score = game->white < game->black ? result.white : result.black;
            encounters.push_back(
                {.result = digest(std::to_underlying(result.status), std::to_underlying(score)),
                 .mark = mark_of(*game->record)});
        }
        const auto repeats = find_repeats(encounters, TimeKnown::no_day);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            rows[index]->record = repeats[index] == Repeat::no ? rows[index]->record : nullptr;
        }
    }
    if (const std::size_t count =
            std::erase_if(games, [](const Identified& game) { return game.record == nullptr; });
        count > 0) {
        origin.findings.leave_out(duplicate, count);
        origin.notes.add(fmt::format(same_id_note, count_of(count, "game")));
    }
}

/// Leaves out the games that repeat a pairing of their round, colours and all.
void drop_paired_twice(std::vector<Identified>& games, Origin& origin) {
    using Round = std::tuple<Moment, std::string_view, std::string_view>;
    std::map<std::tuple<PlayerNumber, PlayerNumber, Round>, std::vector<const GameRecord*>>
        pairings;
    for (const auto& [game, white, black] : games) {
        if (game->sides_known && !game->terms.plain_sides && !round_of(*game).empty() &&
            white != no_player && black != no_player) {
            pairings[{white, black, {game->when, event_of(*game), game->round}}].push_back(game);
        }
    }
    std::set<const GameRecord*> repeats;
    for (const auto& [pairing, records] : pairings) {
        const auto& [white, black, round] = pairing;
        if (records.size() > 1 &&
            is_one_pairing(records, pairings.contains({black, white, round}))) {
            repeats.insert(records.begin() + 1, records.end());
        }
    }
    if (repeats.empty()) {
        return;
    }
    const GameRecord& first = **repeats.begin();
    std::erase_if(games, [&](const Identified& game) { return repeats.contains(game.record); });
    origin.findings.leave_out(duplicate, repeats.size());
    origin.notes.warn_maker(
        fmt::format(
            "Games of the same players with the same colours in one round count once: {} left out, "
            "first {} against {} on line {}. If they are rematches, give them rounds of their own, "
            "such as 3.1 and 3.2.",
            count_of(repeats.size(), "game"), quote(first.white), quote(first.black), first.line),
        fmt::format("Games that stand twice count once: {} left out.",
                    count_of(repeats.size(), "game")));
}

/// For what may be a game twice, or a rematch. Only in PGN, since a club's log may well have two
/// like rows for two games.
void doubt_repeats(std::span<const Identified> games, Findings& findings) {
    using Text = std::string_view;
    std::map<std::tuple<PlayerNumber, PlayerNumber, Moment, Score, Text, Text, Text>, std::size_t>
        lines;
    for (const auto& [game, white, black] : games) {
        if (game->ending.empty() || game->result.status != Status::played ||
            mark_of(*game).names_game()) {
            continue;
        }
        const Text which = round_of(*game).empty() ? game->ending : game->round;
        const auto [first, added] = lines.try_emplace(
            {white, black, game->when, game->result.white, game->event, game->site, which},
            game->line);
        if (!added) {
            findings.doubt(game->line,
                           fmt::format("The game of {} against {} seems to stand on line {} too. "
                                       "Both are rated; delete one if they are the same.",
                                       quote(game->white), quote(game->black), first->second));
            findings.attribute(game->line, game->white, game->black);
        }
    }
}

Pairing pairing_of(const Identified& game) {
    const GameRecord& record = *game.record;
    Pairing pairing{.white = static_cast<int>(game.white),
                    .black = static_cast<int>(game.black),
                    .result = record.result,
                    .colours_known = record.sides_known && !record.terms.plain_sides,
                    .when = record.when,
                    .round = round_of(record),
                    .bots = {record.white_is_bot, record.black_is_bot},
                    .set_position = from_set_position(record),
                    .timing = timing_of(record)};
    if (game.white == no_player || game.black == no_player) {
        pairing.result = {game.black == no_player ? record.result.white : record.result.black,
                          Score::loss, Status::bye};
        pairing.white = static_cast<int>(std::min(game.white, game.black));
        pairing.black = Pairing::nobody;
    }
    return pairing;
}

Result<PlayerNumber> player_to_follow(std::span<const Sides> games, const Directory& directory,
                                      std::string_view wanted) {
    Candidates players;
    for (const Person& person : directory) {
        players.add(person.name, person.id);
    }
    if (!wanted.empty()) {
        KFACTOR_TRY(const std::size_t chosen, players.choose(wanted));
        return static_cast<PlayerNumber>(chosen);
    }
    if (const auto always = in_every_game(games); always.size() == 1 || directory.size() == 0) {
        return always.empty() ? no_player : always.front();
    }
    return std::unexpected(whose_games(players.names()));
}

} // namespace

Result<Tournament> tournament_of(const GameList& list, std::string_view event, const System& system,
                                 Directory& directory) {
    Tournament tournament{{.notes = list.notes, .findings = list.findings}};
    Origin& origin = tournament.origin;
    KFACTOR_TRY(const auto chosen, choose_event(list, event, directory, origin));

    std::vector<Identified> games;
    UnusualGames unusual;
    const std::vector<GameRecord> records = unpacked(list);
    for (const GameRecord& game : records) {
        if (chosen && name_key(event_of(game)) != chosen) {
            origin.findings.leave_out("other event");
        } else if (admit(game, system, origin.findings, unusual)) {
            games.push_back({&game});
        }
    }
    sort_by_playing_order(games, directory);
    for (Identified& game : games) {
        game = identified(*game.record, directory);
    }
    drop_named_twice(games, origin);
    drop_paired_twice(games, origin);

    if (!games.empty()) {
        origin.timing = timing_of(*games.front().record);
        origin.host = federation_in(games.front().record->site);
    }

    for (const Person& person : directory) {
        tournament.entrants.push_back(
            {.name = person.name, .id = person.id, .profile = person.profile});
    }
    take_ratings(games, system, tournament);
    doubt_repeats(games, origin.findings);
    for (const Identified& game : games) {
        if (game.white == game.black) { // nobody has such a round to show
            origin.findings.leave_out(
                why_left_out(game.record->result.status, game.white, game.black));
            continue;
        }
        tournament.pairings.push_back(pairing_of(game));
        for (const auto& [player, team] : {std::pair{game.white, game.record->white_team},
                                           {game.black, game.record->black_team}}) {
            if (player != no_player && !team.empty()) {
                tournament.entrants[player].team = tidy_name(team);
            }
        }
        directory.note_meeting(game.white, game.black);
        origin.start = origin.start.known() ? origin.start : game.record->when.date;
    }
    add_notes(unusual, origin.notes);
    directory.add_near_misses(origin.notes);
    return tournament;
}

std::vector<Sides> sides_in(const GameList& list, Directory& directory) {
    std::vector<Sides> sides;
    sides.reserve(list.size());
    for (const GameRecord& record : list.games()) {
        const Identified game = identified(record, directory);
        sides.push_back({game.white, game.black});
    }
    return sides;
}

std::vector<PlayerNumber> in_every_game(std::span<const Sides> games) {
    if (games.empty()) {
        return {};
    }
    std::set<PlayerNumber> always{games.front().white, games.front().black};
    for (const Sides& game : games) {
        std::erase_if(always, [&](PlayerNumber player) {
            return player == no_player || (player != game.white && player != game.black);
        });
    }
    return {always.begin(), always.end()};
}

std::vector<std::uint32_t> games_of(PlayerNumber own, const GameList& list,
                                    std::span<const Sides> sides, Origin& origin) {
    std::vector<std::tuple<PlayerNumber, Moment, std::uint32_t>> meetings;
    for (std::uint32_t index = 0; index < sides.size(); ++index) {
        const auto [white, black] = sides[index];
        if (white == own && black == own) {
            origin.findings.leave_out(why_left_out(list[index].result.status, own, own));
        } else if (white == own || black == own) {
            meetings.emplace_back(white == own ? black : white, list[index].when, index);
        }
    }
    // Only games against one opponent at one time can be repeats, so only those are unpacked.
    std::ranges::sort(meetings);
    const auto are_alike = [&](std::size_t one, std::size_t next) {
        return next < meetings.size() && one < next &&
               std::get<0>(meetings[one]) == std::get<0>(meetings[next]) &&
               std::is_eq(std::get<1>(meetings[one]) <=> std::get<1>(meetings[next]));
    };
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> doubtful;
    for (std::size_t at = 0; at < meetings.size(); ++at) {
        (are_alike(at - 1, at) || are_alike(at, at + 1) ? doubtful : kept)
            .push_back(std::get<2>(meetings[at]));
    }
    std::ranges::sort(doubtful);
    std::vector<GameRecord> records;
    records.reserve(doubtful.size());
    std::vector<Identified> games;
    games.reserve(doubtful.size());
    for (const std::uint32_t index : doubtful) {
        games.push_back(
            {&records.emplace_back(list[index]), sides[index].white, sides[index].black});
    }
    drop_named_twice(games, origin);
    doubt_repeats(games, origin.findings);
    for (const Identified& game : games) {
        kept.push_back(doubtful[game.record - records.data()]);
    }
    std::ranges::sort(kept);
    return kept;
}

Game seen_by(PlayerNumber own, const GameRecord& record, Sides sides, const Directory* directory,
             const System& system) {
    const bool white = sides.white == own;
    const Colour side = white ? Colour::white : Colour::black;
    const Colour other_side = white ? Colour::black : Colour::white;
    const PlayerNumber other = white ? sides.black : sides.white;
    Game seen{
        .opponent = rating_of(record, other_side, system),
        .score = white ? record.result.white : record.result.black,
        .status = other == no_player ? Status::bye : record.result.status,
        .colour = record.sides_known && !record.terms.plain_sides ? side : Colour::unknown,
        .round = round_of(record),
        .when = record.when,
        .timing = timing_of(record),
        .variant = variant_of(record),
        .set_position = from_set_position(record),
        .against = {.provisional = white ? record.black_provisional : record.white_provisional,
                    .bot = Bots{record.white_is_bot, record.black_is_bot}.face(side)},
        .event = {.name = std::string(named_event_of(record))},
        .shown = {.rating = rating_of(record, side, system),
                  .change = parse_number(white ? record.white_change : record.black_change)},
        .opening = std::string(record.opening_name)};
    const Identity opponent = other != no_player && directory != nullptr
                                  ? Identity((*directory)[other])
                                  : identity_of(record, other_side);
    seen.against.name = tidy_name(opponent.name);
    seen.against.profile = opponent.profile;
    seen.against.number = other == no_player ? 0 : other + 1;
    return seen;
}

Result<PlayerRecord> record_of(const GameList& list, std::string_view player,
                               const System* system) {
    Directory directory;
    const std::vector<Sides> sides = sides_in(list, directory);
    KFACTOR_TRY(const PlayerNumber own, player_to_follow(sides, directory, player));
    PlayerRecord record{.origin = {.notes = list.notes, .findings = list.findings}};
    if (own == no_player) {
        return record;
    }
    record.name = directory[own].name;
    record.id = directory[own].id;
    record.profile = directory[own].profile;

    Origin& origin = record.origin;
    const std::vector<std::uint32_t> games = games_of(own, list, sides, origin);
    std::set<std::string_view> sites;
    for (const std::uint32_t index : games) {
        sites.insert(site_of(list[index]));
    }
    origin.system = sites.size() == 1 ? *sites.begin() : "";
    if (sites.size() > 1) {
        origin.notes.warn("The games come from different sites, whose ratings do not compare. "
                          "Give each site's games in a file of its own.");
    }

    const System& rules =
        system != nullptr ? *system : *find_system(origin.system.empty() ? "fide" : origin.system);
    UnusualGames unusual;
    for (const std::uint32_t index : games) {
        if (const GameRecord game = list[index]; admit(game, rules, origin.findings, unusual)) {
            record.games.push_back(seen_by(own, game, sides[index], &directory, rules));
        }
    }
    add_notes(unusual, origin.notes);
    return record;
}

bool is_one_players(const GameList& list) {
    Directory directory;
    return in_every_game(sides_in(list, directory)).size() == 1;
}

bool is_one_event(const GameList& list) {
    std::set<std::string_view> events{""};
    std::ranges::transform(list.games(), std::inserter(events, events.end()), event_of);
    return events.size() <= 2;
}

} // namespace kfactor::detail
