#include "jobs/history/people.hpp"

#include "formats/tables/own_export.hpp"
#include "jobs/options/ranges.hpp"
#include "jobs/reading.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "pool/choice.hpp"
#include "pool/game_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_players = 1000;

/// A document as read: games between names, or else a record for each player.
struct OpenFile {
    const Document* document = nullptr;
    SharedGames games;
    std::vector<PlayerRecord> records;

    std::vector<Sides> sides;
    std::vector<PlayerNumber> named;  ///< Those whose records it has.
    std::vector<PlayerNumber> owners; ///< Those whose file it could be.

    bool is_nameless() const { return !games && named.empty(); }
    bool is_backup() const { return !games && own_log::is_export(*document); }
};

Result<OpenFile> open_file(const Document& document, const ReadOptions& options) {
    OpenFile file{&document};
    if (!lists_games(document, options) || is_own_log(document, options)) {
        KFACTOR_TRY(PlayerRecord first, read_record(document, options));
        file.records = std::exchange(first.others, {});
        file.records.insert(file.records.begin(), std::move(first));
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
    for (const PlayerRecord& record : file.records) {
        if (!record.name.empty()) {
            file.named.push_back(directory.enter({record.name, record.id, record.profile}));
        }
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
        options_.everybody = true;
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
        if (wanted.size() > most_players) {
            return misuse(
                "player",
                fmt::format("A history follows {} players at most, and these are {}.", most_players,
                            wanted.size()),
                "Name fewer with " KFACTOR_OPTION("player") ", or rate them all with ladder.");
        }
        for (const PlayerNumber number : wanted) {
            const Person& person = (*directory_)[number];
            Subject& subject = found_.all.emplace_back(listed_name(person), person.profile);
            subject.listed =
                person.listed != nullptr ? std::optional(*person.listed) : std::nullopt;
            for (OpenFile& file : files_) {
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

    Result<void> take_record(PlayerRecord record, const Document& document, Subject& subject) {
        take_origin(record.origin, document, subject);
        return add_sources(std::move(record), document, files_.size() > 1, subject);
    }

    Result<void> take_games(OpenFile& file, PlayerNumber number, Subject& subject) {
        if (file.games) {
            const System* rules =
                request_.system != nullptr ? request_.system : find_system("fide");
            subject.sources.push_back(
                source_in(*file.document, file.games, number, file.sides, directory_, *rules));
            take_origin(subject.sources.back().facts.origin, *file.document, subject);
        }
        for (std::size_t index = 0; index < file.named.size(); ++index) {
            if (file.named[index] == number) {
                KFACTOR_CHECK(take_record(std::move(file.records[index]), *file.document, subject));
            }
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
                    take_record(std::move(file.records[0]), *file.document, found_.all.back()));
            } else if (file.games && directory_->size() == 0) {
                KFACTOR_CHECK(take_games(file, no_player, found_.all.back()));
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
