#include "jobs/tournament/entries.hpp"

#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "jobs/reading.hpp"
#include "jobs/speeds.hpp"
#include "model/choosing.hpp"
#include "model/text.hpp"
#include "pool/choice.hpp"
#include "pool/game_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

namespace kfactor::detail {
namespace {

std::vector<Entrant> named_in(const GameList& games) {
    std::set<std::pair<std::string_view, std::string_view>> spellings;
    for (const GameRecord& game : games.games()) {
        spellings.insert({{game.white, game.white_id}, {game.black, game.black_id}});
    }
    std::vector<Entrant> entrants;
    entrants.reserve(spellings.size());
    for (const auto& [name, id] : spellings) {
        entrants.push_back({std::string(name), std::string(id)});
    }
    return entrants;
}

/// For "Moscow Open 2018" that year's rules are likelier than today's. "U2000" is no year.
void date_by_title(Origin& origin, Date today) {
    for (const std::string_view word : words(origin.title)) {
        const auto year = is_digit(word[0]) ? year_in(word) : std::nullopt;
        if (!origin.start.known() && year > 2000 && year < today.year) {
            origin.start = {*year};
        }
    }
}

void add_doubts(const Directory& directory, Entries& entries) {
    if (const auto absent = directory.unlisted(); !absent.empty()) {
        entries.origin.notes.warn(
            fmt::format("{} does not list these players, who keep the event's figures: {}.",
                        entries.roster->name, some_names(absent)));
    }
    directory.add_doubts(entries.origin.notes);
}

} // namespace

Result<Entries> EntryReader::read(ReadOptions options) {
    options.one_ranking = true;
    Entries entries;
    if (lists_games(document_, options)) {
        KFACTOR_TRY(const auto games, read_games(document_, options));
        KFACTOR_TRY(entries, from_games(*games));
    } else {
        KFACTOR_TRY(Tournament tournament, read_tournament(document_, options));
        KFACTOR_TRY(entries, from_table(std::move(tournament)));
    }
    date_by_title(entries.origin, request_.today);
    keep_one_speed(entries.pairings, entries.origin, system(), request_.speed);
    return entries;
}

const System& EntryReader::system() const {
    return request_.system != nullptr ? *request_.system : *find_system("fide");
}

Result<Entries> EntryReader::from_games(const GameList& games) {
    KFACTOR_TRY(const Roster* roster, roster_for(named_in(games)));
    Directory directory(roster, request_.file.aliases);
    auto tournament = tournament_of(games, request_.file.event, system(), directory);
    if (!tournament) {
        return std::unexpected(in_file(std::move(tournament.error()), document_.name));
    }
    Entries entries{std::move(*tournament), roster};
    for (const Person& person : directory) {
        entries.rows.push_back(person.listed);
    }
    entries.origin.notes.append(document_.notes);
    add_doubts(directory, entries);
    return entries;
}

Result<Entries> EntryReader::from_table(Tournament tournament) {
    KFACTOR_TRY(const Roster* roster, roster_for(tournament.entrants));
    Directory directory(roster, request_.file.aliases);
    Entries entries{std::move(tournament), roster};
    std::vector<PlayerNumber> numbers;
    for (Identity& who : identities_of(entries.entrants)) {
        numbers.push_back(directory.enter(std::move(who)));
    }
    for (const PlayerNumber number : numbers) { // a later namesake can claim an earlier one's row
        entries.rows.push_back(number == no_player ? nullptr : directory[number].listed);
    }
    add_doubts(directory, entries);
    return entries;
}

Result<const Roster*> EntryReader::roster_for(std::span<const Entrant> entrants) {
    if (players_ && !roster_) {
        std::vector<Entrant> wanted(entrants.begin(), entrants.end());
        for (const auto& alias : request_.file.aliases) {
            wanted.push_back({alias.second});
        }
        KFACTOR_TRY(roster_, players_(PlayerFilter(wanted)));
    }
    return roster_ ? &*roster_ : nullptr;
}

Result<std::vector<std::size_t>> choose_entrants(std::span<const Entrant> entrants,
                                                 std::span<const std::string> wanted) {
    Candidates players;
    for (const Entrant& entrant : wanted.empty() ? std::span<const Entrant>() : entrants) {
        players.add(entrant.name, entrant.id);
    }
    std::vector<std::size_t> chosen;
    for (const std::string_view name : wanted) {
        // Two entrants can have one name, and then only the place in the table tells them apart.
        const auto place = name.starts_with('#') ? parse_digits(name.substr(1)) : std::nullopt;
        KFACTOR_TRY(const std::size_t index,
                    place > 0 && std::cmp_less_equal(*place, entrants.size())
                        ? Result<std::size_t>(*place - 1)
                        : players.choose(name));
        if (std::ranges::find(chosen, index) == chosen.end()) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

Result<void> complete_entrants(Entries& entries, const Request& request, Speed speed,
                               Notes& notes) {
    std::vector<std::string> other_rating;
    for (std::size_t index = 0; index < entries.entrants.size(); ++index) {
        Entrant& entrant = entries.entrants[index];
        Player& player = entrant.player;
        apply_listing({.player = request.player}, speed, player);
        player.ceiling = request.player.ceiling;
        if (const ListedPlayer* row = entries.rows[index]) {
            const std::optional<double> before = player.rating;
            apply_listing(*row, speed, player);
            Profile in_file = std::exchange(entrant.profile, row->profile);
            if (row->states_title) {
                in_file.title = in_file.womens_title = "";
            }
            complete(entrant.profile, in_file);
            if (before && before != player.rating && before != player.standard_rating) {
                other_rating.push_back(entrant.name);
            }
        }
    }
    if (!other_rating.empty()) {
        notes.warn(fmt::format("{} changes the rating of these players (it should be the list of "
                               "the event's first day): {}.",
                               entries.roster->name, some_names(other_rating)));
    }
    return entries.roster != nullptr ? report_on(*entries.roster, request, notes) : Result<void>();
}

} // namespace kfactor::detail
