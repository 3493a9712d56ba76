#include "jobs/history/sources.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/profile.hpp"
#include "jobs/logged_events.hpp"
#include "model/failure.hpp"
#include "model/playing_order.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

/// Makes the record's events the subject's, of which another file may have some already.
void join_events(PlayerRecord& record, Subject& subject) {
    const auto key_of = [](const LoggedEvent& event) {
        return std::array{event.id, event.system, event.rating, event.birth_year, event.settings};
    };
    std::map<std::array<std::string, 5>, std::size_t> known;
    for (std::size_t index = 0; index < subject.events.size(); ++index) {
        known.emplace(key_of(subject.events[index]), index + 1);
    }
    std::vector<std::size_t> numbers{0};
    for (LoggedEvent& event : record.events) {
        const auto found = event.id.empty() ? known.end() : known.find(key_of(event));
        if (found == known.end()) {
            subject.events.push_back(std::move(event));
        }
        numbers.push_back(found == known.end() ? subject.events.size() : found->second);
    }
    for (Game& game : record.games) {
        const bool has_id = has_event_id(game);
        game.event.logged = numbers[game.event.logged];
        game.event.number = has_id ? static_cast<int>(game.event.logged) : game.event.number;
    }
}

} // namespace

Source source_in(const Document& document, const SharedGames& games, PlayerNumber own,
                 std::span<const Sides> sides, std::shared_ptr<const Directory> directory,
                 const System& rules) {
    struct Place {
        std::uint32_t index = 0;
        Sides sides;
    };
    const GameList& list = *games;
    Origin origin{.notes = list.notes, .findings = list.findings};
    origin.notes.append(document.notes);
    std::vector<Place> places;
    bool all_from_sites = true;
    for (const std::uint32_t index : games_of(own, list, sides, origin)) {
        const GameRecord record = list[index];
        if (const std::string_view nobody = nobody_in(record); !nobody.empty()) {
            origin.findings.leave_out(nobody);
        } else {
            places.push_back({index, sides[index]});
            all_from_sites &= !site_of(record).empty();
        }
    }
    if (all_from_sites) { // a site spells each name in one way, so its many need not be kept
        directory.reset();
    }
    return {.name = document.name,
            .kind = document.pgn ? Source::Kind::other : Source::Kind::table,
            .facts = {std::move(origin)},
            .size = places.size(),
            .game = [games, places, own, directory, &rules](std::size_t at) {
                const GameRecord record = (*games)[places[at].index];
                const System* site = find_system(site_of(record));
                const bool is_at_site = record.id.empty() && !lichess_game_in(record.site).empty();
                return OwnGame{.game =
                                   seen_by(own, record, places[at].sides, directory.get(), rules),
                               .system = site,
                               .from_site = site != nullptr,
                               .unlisted = why_unlisted(record),
                               .mark = mark_of(record),
                               .id = std::string(is_at_site ? record.site : record.id)};
            }};
}

Result<void> add_sources(PlayerRecord record, const Document& document, bool is_one_of_several,
                         Subject& subject) {
    complete(subject.profile, record.profile);
    KFACTOR_TRY(const auto systems, systems_of(record, document.name));
    const auto games = std::make_shared<std::vector<OwnGame>>();
    games->reserve(record.games.size());
    record.tags.resize(record.games.size());
    for (PlayerRecord::Tags& tags : record.tags) {
        const std::size_t event = record.games[games->size()].event.logged;
        const System* system = systems[event];
        const bool followed =
            system != nullptr && event > 0 && is_followed(record.events[event - 1]);
        games->push_back({.system = system,
                          .from_site = followed && system->about().reading.skips_casual,
                          .unlisted = tags.rated ? "" : "casual",
                          .mark = mark_of({.id = tags.id}),
                          .id = std::move(tags.id),
                          .followed = followed});
    }
    join_events(record, subject);
    for (std::size_t index = 0; index < record.games.size(); ++index) {
        Game& game = (*games)[index].game = std::move(record.games[index]);
        if (is_one_of_several) { // a card's figures hold for its own event alone
            game.shown.rating = game.shown.rating ? game.shown.rating : record.player.rating;
            game.shown.k = game.shown.k ? game.shown.k : record.player.k;
        }
    }
    if (is_one_of_several) {
        record.player.rating = record.player.k = std::nullopt;
    }
    record.games = {};
    record.events = {};
    record.tags = {};

    const bool has_pages = !record.pages.empty();
    std::vector<std::size_t> bounds = has_pages ? record.pages : std::vector<std::size_t>{0};
    bounds.push_back(games->size());
    for (std::size_t page = 1; page < bounds.size(); ++page) {
        Source& source = subject.sources.emplace_back(document.name, Source::Kind::page, record);
        source.name += bounds.size() > 2 ? fmt::format(", page {}", page) : "";
        if (!has_pages) {
            source.kind = record.is_log ? Source::Kind::table : Source::Kind::other;
        }
        source.size = bounds[page] - bounds[page - 1];
        source.game = [games, first = bounds[page - 1]](std::size_t at) {
            return (*games)[first + at];
        };
    }
    return {};
}

} // namespace kfactor::detail
