#include "jobs/history/sources.hpp"

#include "formats/game_facts.hpp"
#include "formats/tables/own_export.hpp"
#include "formats/values/profile.hpp"
#include "jobs/logged_events.hpp"
#include "jobs/options/ranges.hpp"
#include "jobs/reading.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/playing_order.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "pool/choice.hpp"
#include "pool/game_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <utility>

namespace kfactor::detail {
namespace {

/// A document as read: games between names, or else one player's record.
struct OpenFile {
    const Document* document = nullptr;
    SharedGames games;
    PlayerRecord record;

    std::vector<Sides> sides;
    std::vector<PlayerNumber> named;  ///< Those whose records it has.
    std::vector<PlayerNumber> owners; ///< Those whose file it could be.

    bool is_nameless() const { return !games && record.name.empty(); }
    bool is_backup() const { return !games && own_log::is_export(*document); }
};

Result<OpenFile> open_file(const Document& document, const ReadOptions& options) {
    OpenFile file{&document};
    if (!lists_games(document, options) || is_own_log(document, options)) {
        KFACTOR_TRY(file.record, read_record(document, options));
    } else {
        KFACTOR_TRY(file.games, read_games(document, options));
    }
    return file;
}

void enter_players(OpenFile& file, Directory& directory) {
    file.named.clear();
    if (file.games) {
        file.sides = sides_in(*file.games, directory);
        file.owners = in_every_game(file.sides);
        return;
    }
    const PlayerRecord& record = file.record;
    for (const std::string& name : record.everybody) {
        file.named.push_back(directory.enter({name}));
    }
    if (record.everybody.empty() && !record.name.empty()) {
        file.named.push_back(directory.enter({record.name, record.id, record.profile}));
    }
    file.owners = file.named.size() == 1 ? file.named : std::vector<PlayerNumber>();
}

/// Each file's owner; nobody if a file has none. Of the two in a month's only game, it is the one
/// who owns most files.
std::vector<PlayerNumber> owners_of(std::span<const OpenFile> files) {
    std::map<PlayerNumber, std::size_t> claims;
    for (const OpenFile& file : files) {
        for (const PlayerNumber owner : file.owners) {
            claims[owner] += file.owners.size() == 1 ? files.size() : 1;
        }
    }
    std::vector<PlayerNumber> owners;
    for (const OpenFile& file : files) {
        if (file.is_nameless() || (file.games && file.sides.empty())) {
            continue;
        }
        if (file.is_backup()) {
            owners.insert(owners.end(), file.named.begin(), file.named.end());
            continue;
        }
        if (file.owners.empty() ||
            (file.owners.size() > 1 && claims[file.owners[0]] == claims[file.owners[1]])) {
            return {};
        }
        owners.push_back(std::ranges::max(file.owners, {}, [&](auto one) { return claims[one]; }));
    }
    return owners;
}

class Gatherer {
public:
    Gatherer(const Request& request, ReadOptions options)
        : request_(request), options_(std::move(options)) {
        options_.player.clear();
        options_.any_player = true;
    }

    Result<Subjects> gather(std::span<const Document> documents, const RosterSource& roster) && {
        for (const Document& document : documents) {
            // Lichess sends nothing at all for a time without games.
            if (documents.size() > 1 && !document.pgn && document.rows.empty()) {
                found_.origin.notes.warn(document.name + " is empty.");
                continue;
            }
            KFACTOR_TRY(files_.emplace_back(), open_file(document, options_));
        }
        enter_everybody(nullptr);
        if (roster) {
            KFACTOR_CHECK(read_roster(roster));
            enter_everybody(&roster_);
        }
        KFACTOR_TRY(const auto wanted, players_wanted());
        for (const PlayerNumber number : wanted) {
            const Person& person = (*directory_)[number];
            Subject& subject = found_.all.emplace_back(listed_name(person), person.profile);
            subject.listed =
                person.listed != nullptr ? std::optional(*person.listed) : std::nullopt;
            for (const OpenFile& file : files_) {
                KFACTOR_CHECK(take_games(file, number, subject));
            }
        }
        KFACTOR_CHECK(take_nameless());
        for (const Subject& subject : found_.all) {
            found_.origin.findings.append(subject.findings, "", 0);
        }
        return std::move(found_);
    }

private:
    void enter_everybody(const Roster* roster) {
        directory_ = std::make_shared<Directory>(roster, request_.file.aliases);
        for (OpenFile& file : files_) {
            enter_players(file, *directory_);
        }
    }

    Result<void> read_roster(const RosterSource& source) {
        std::vector<Entrant> entrants;
        for (const Person& person : *directory_) {
            entrants.push_back({person.name, person.id});
        }
        for (const std::string& name : request_.listing.players) {
            entrants.push_back({name});
        }
        PlayerFilter filter(entrants);
        filter.scale = scale_of(request_);
        KFACTOR_TRY(roster_, source(filter));
        return report_on(roster_, request_, found_.origin.notes);
    }

    Result<std::vector<PlayerNumber>> players_wanted() {
        const std::vector<std::string>& names = request_.listing.players;
        if (directory_->size() == 0) {
            return std::vector<PlayerNumber>();
        }
        std::vector<PlayerNumber> wanted =
            names.empty() ? owners_of(files_) : std::vector<PlayerNumber>();
        if (names.empty() && wanted.empty()) {
            wanted = players_of_roster();
        }
        if (wanted.empty()) {
            Candidates candidates;
            for (const Person& person : *directory_) {
                candidates.add(listed_name(person), person.id);
            }
            for (const std::string& name : names) {
                KFACTOR_TRY(const std::size_t chosen, about_files(candidates.choose(name)));
                wanted.push_back(static_cast<PlayerNumber>(chosen));
            }
            if (wanted.empty()) {
                return about_files<std::vector<PlayerNumber>>(
                    std::unexpected(whose_games(candidates.names())));
            }
        }
        std::vector<bool> seen(directory_->size());
        std::erase_if(wanted, [&](PlayerNumber number) {
            const bool again = seen[number];
            seen[number] = true;
            return again;
        });
        return wanted;
    }

    std::vector<PlayerNumber> players_of_roster() {
        std::map<const ListedPlayer*, PlayerNumber> by_row;
        for (PlayerNumber number = 0; number < directory_->size(); ++number) {
            by_row.emplace((*directory_)[number].listed, number);
        }
        std::vector<PlayerNumber> players;
        std::vector<std::string> idle;
        for (const ListedPlayer& row : roster_.players) {
            if (const auto found = by_row.find(&row); found != by_row.end()) {
                players.push_back(found->second);
            } else if (!row.states_title && !row.name.empty()) { // FIDE's list has everybody
                idle.push_back(row.name);
            }
        }
        std::vector<std::string> strangers;
        for (const OpenFile& file : files_) {
            for (const PlayerNumber number : file.named) {
                if ((*directory_)[number].listed == nullptr) {
                    strangers.push_back((*directory_)[number].name);
                }
            }
        }
        Notes& notes = found_.origin.notes;
        if (!strangers.empty()) {
            notes.warn(fmt::format("The games of {} are left out, since {} has no row of that "
                                   "name, or two. " KFACTOR_OPTION("aliases") " joins spellings.",
                                   some_names(strangers), roster_.name));
        }
        std::erase_if(
            idle, [&](const std::string& name) { return std::ranges::count(strangers, name) > 0; });
        if (!idle.empty()) {
            notes.warn(fmt::format("There are no games of {}.", some_names(idle)));
        }
        return players;
    }

    template <class T>
    Result<T> about_files(Result<T> result) const {
        if (!result && files_.size() == 1) {
            return std::unexpected(in_file(std::move(result.error()), files_[0].document->name));
        }
        return result;
    }

    void take_origin(const Origin& origin, const Document& document, Subject& subject) {
        subject.findings.append(origin.findings, files_.size() > 1 ? document.name : "", 0);
        found_.origin.notes.append(origin.notes);
    }

    Result<void> take_games(const OpenFile& file, PlayerNumber number, Subject& subject) {
        if (file.games) {
            take_listed_games(file, number, subject);
            return {};
        }
        const PlayerRecord& record = file.record;
        for (std::size_t index = 0; index < file.named.size(); ++index) {
            if (file.named[index] == number) {
                ReadOptions options = options_;
                options.player = index > 0 ? record.everybody[index] : "";
                KFACTOR_TRY(PlayerRecord own,
                            index > 0 ? read_record(*file.document, options) : record);
                KFACTOR_CHECK(take_record(std::move(own), *file.document, subject));
            }
        }
        return {};
    }

    void take_listed_games(const OpenFile& file, PlayerNumber own, Subject& subject) {
        struct Place {
            std::uint32_t index = 0;
            Sides sides;
        };
        const GameList& list = *file.games;
        Origin origin{.notes = list.notes, .findings = list.findings};
        origin.notes.append(file.document->notes);
        std::vector<Place> places;
        bool all_from_sites = true;
        for (const std::uint32_t index : games_of(own, list, file.sides, origin)) {
            const GameRecord record = list[index];
            if (const std::string_view nobody = nobody_in(record); !nobody.empty()) {
                origin.findings.leave_out(nobody);
            } else {
                places.push_back({index, file.sides[index]});
                all_from_sites &= !site_of(record).empty();
            }
        }
        take_origin(origin, *file.document, subject);
        // A site spells each name in one way, so its many opponents need not be kept.
        const std::shared_ptr<const Directory> directory = all_from_sites ? nullptr : directory_;
        const System* rules = request_.system != nullptr ? request_.system : find_system("fide");
        subject.sources.push_back(
            {.name = file.document->name,
             .kind = file.document->pgn ? Source::Kind::other : Source::Kind::table,
             .size = places.size(),
             .game = [games = file.games, places, own, directory, rules](std::size_t at) {
                 const GameRecord record = (*games)[places[at].index];
                 const System* site = find_system(site_of(record));
                 const bool is_at_site = record.id.empty() && !lichess_game_in(record.site).empty();
                 return OwnGame{seen_by(own, record, places[at].sides, directory.get(), *rules),
                                site,
                                site != nullptr,
                                why_unlisted(record),
                                mark_of(record),
                                std::string(is_at_site ? record.site : record.id)};
             }});
    }

    /// Makes the record's events the subject's, of which another file may have some already.
    static void join_events(PlayerRecord& record, Subject& subject) {
        const auto key_of = [](const LoggedEvent& event) {
            return std::array{event.id, event.system, event.rating, event.birth_year,
                              event.settings};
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

    Result<void> take_record(PlayerRecord record, const Document& document, Subject& subject) {
        take_origin(record.origin, document, subject);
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
            if (files_.size() > 1) { // a card's figures hold for its own event alone
                game.shown.rating = game.shown.rating ? game.shown.rating : record.player.rating;
                game.shown.k = game.shown.k ? game.shown.k : record.player.k;
            }
        }
        if (files_.size() > 1) {
            record.player.rating = record.player.k = std::nullopt;
        }
        record.games = {};
        record.events = {};
        record.tags = {};

        const bool has_pages = !record.pages.empty();
        std::vector<std::size_t> bounds = has_pages ? record.pages : std::vector<std::size_t>{0};
        bounds.push_back(games->size());
        for (std::size_t page = 1; page < bounds.size(); ++page) {
            Source& source =
                subject.sources.emplace_back(document.name, Source::Kind::page, record);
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

    /// Files that name nobody are those of the one player who is asked for, or else stand apart.
    Result<void> take_nameless() {
        const std::vector<std::string>& names = request_.listing.players;
        const auto nameless = std::ranges::find_if(files_, &OpenFile::is_nameless);
        if (names.size() > 1 && found_.all.empty() && nameless != files_.end()) {
            return misuse(
                "player",
                fmt::format("{} does not say whose games it has.", nameless->document->name),
                "Name one player, or give the table a column \"player\".");
        }
        if (found_.all.empty() || (nameless != files_.end() && names.size() != 1)) {
            Subject& subject = found_.all.emplace_back();
            if (found_.all.size() == 1 && !roster_.players.empty()) {
                KFACTOR_TRY(subject.listed, row_for_nameless());
            }
        }
        for (OpenFile& file : files_) {
            if (file.is_nameless()) {
                KFACTOR_CHECK(
                    take_record(std::move(file.record), *file.document, found_.all.back()));
            } else if (file.games && directory_->size() == 0) {
                take_listed_games(file, no_player, found_.all.back());
            }
        }
        if (names.size() == 1 && files_.size() == 1 && nameless != files_.end()) {
            found_.origin.notes.warn("Nothing in the file says whose games these are, so all are "
                                     "rated, whatever " KFACTOR_OPTION("player") " says.");
        }
        return {};
    }

    Result<ListedPlayer> row_for_nameless() const {
        Candidates candidates;
        for (const ListedPlayer& row : roster_.players) {
            candidates.add(row.name, row.id);
        }
        if (request_.listing.players.empty() && roster_.players.size() > 1) {
            return misuse("player",
                          fmt::format("The games could be those of anybody in {}.", roster_.name),
                          "Say whose they are with " KFACTOR_OPTION("player") ".");
        }
        KFACTOR_TRY(const std::size_t row, request_.listing.players.empty()
                                               ? Result<std::size_t>(0)
                                               : candidates.choose(request_.listing.player()));
        return roster_.players[row];
    }

    const Request& request_;
    ReadOptions options_;
    std::vector<OpenFile> files_;
    Roster roster_;
    std::shared_ptr<Directory> directory_;
    Subjects found_;
};

} // namespace

Result<Subjects> subjects_in(std::span<const Document> documents, const Request& request,
                             ReadOptions options, const RosterSource& roster) {
    return Gatherer(request, std::move(options)).gather(documents, roster);
}

} // namespace kfactor::detail
