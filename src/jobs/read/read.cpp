#include "kfactor/jobs/read.hpp"

#include "formats/sentences.hpp"
#include "formats/tables/asking.hpp"
#include "jobs/options/option_table.hpp"
#include "jobs/pool_reading.hpp"
#include "jobs/read/files_seen.hpp"
#include "jobs/reading.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::string sentence_for(const PoolGame& game, const PlayerPool& pool) {
    std::array<PoolSeat, 2> pair;
    std::vector<Seat> seats;
    for (const PoolSeat& seat : pool.games.match_of(game, pair).seats) {
        seats.push_back({listed_name(pool.directory[seat.player]), seat.side, seat.place});
    }
    return sentence_of(GameRecord{.white = seats.front().name,
                                  .black = seats.back().name,
                                  .result = game.result(),
                                  .when = game.dated != 0 ? game.when() : Moment(),
                                  .seats = seats});
}

/// Puts together what a reader and its witness know, once the files are read or one is refused.
class ReadReporter {
public:
    ReadReporter(const Request& request, PoolReader& reader, const FilesSeen& seen)
        : request_(request), reader_(reader), groups_(seen.groups()) {}

    Result<ReadReport> report(Result<void> read) && {
        // The last tables are read only now.
        const auto pool = read ? reader_.hand_over(PoolReader::More::none)
                               : std::unexpected(std::move(read.error()));
        const bool is_one_players = std::ranges::any_of(groups_, &FilesSeen::Group::is_taken);
        if (is_one_players && reader_.files().size() > 1) {
            const auto own = std::ranges::find_if(groups_, &FilesSeen::Group::is_taken);
            return std::unexpected(error_at(reader_.files()[own->files.front()],
                                            "This holds one player's games, and joins no pool.",
                                            "Give it alone."));
        }
        if (pool) {
            read = is_one_players ? count_own_games(groups_.front()) : count_pool(*pool);
        } else {
            read = std::unexpected(pool.error());
        }
        if (!read && std::ranges::none_of(groups_, [&](const FilesSeen::Group& group) {
                return is_about(read.error(), group);
            })) {
            return std::unexpected(std::move(read.error()));
        }
        if (!read) {
            // What was left out without the offers says nothing of the reading that is shown.
            Findings findings = read.error().offers.empty() ? reader_.findings() : Findings();
            report_ = {.question = std::move(read.error()),
                       .findings = std::move(findings),
                       .notes = reader_.notes()};
        }
        const bool shows_games = report_.first_games.empty();
        for (const FilesSeen::Group& group : groups_) {
            add_reading(group, shows_games);
        }
        return std::move(report_);
    }

private:
    bool is_about(const Error& error, const FilesSeen::Group& group) const {
        return std::ranges::any_of(group.files, [&](std::size_t file) {
            const std::string& name = reader_.files()[file];
            return error.place == name || error.place.starts_with(name + ", ") ||
                   error.place == listed(reader_.files(), "and");
        });
    }

    Result<void> count_pool(const PlayerPool* pool) {
        KFACTOR_CHECK(account_for_pool(reader_, *pool, pool->games.size() > 0, request_,
                                       report_.findings, report_.notes));
        // A table shows its own first games, which go with its first rows.
        const bool are_tables = std::ranges::none_of(
            groups_, [](const FilesSeen::Group& group) { return group.kin.tables.empty(); });
        std::size_t played = 0;
        std::vector<bool> has_played;
        std::array<PoolSeat, 2> pair;
        for (const PoolGame& game : pool->games) {
            played += pool->games.times_of(game);
            for (const PoolSeat& seat : pool->games.match_of(game, pair).seats) {
                has_played.resize(std::max<std::size_t>(has_played.size(), seat.player + 1));
                has_played[seat.player] = true;
            }
            if (!are_tables && report_.first_games.size() < games_shown) {
                report_.first_games.push_back(sentence_for(game, *pool));
            }
        }
        report_.played = played;
        report_.pool_size = std::ranges::count(has_played, true);
        return {};
    }

    Result<void> count_own_games(const FilesSeen::Group& group) {
        const std::string& name = reader_.files().front();
        Result<PlayerRecord> record =
            group.card ? *group.card : show_table(group.kin, {}).record.value_or(PlayerRecord());
        if (!record) {
            return std::unexpected(
                in_file(with_proposal(std::move(record.error()), group.kin.tables.front()), name));
        }
        for (const Game& game : record->games) {
            if (report_.first_games.size() < games_shown) {
                report_.first_games.push_back(sentence_of(game));
            }
        }
        report_.played = std::ranges::count(record->games, Status::played, &Game::status);
        report_.findings = record->origin.findings;
        report_.notes = reader_.notes();
        report_.notes.append(record->origin.notes);
        if (auto sound = check_damage(report_.findings, record->games.size()); !sound) {
            return std::unexpected(in_file(std::move(sound.error()), name));
        }
        return report_problems(report_.findings, name, request_, report_.notes);
    }

    /// Those for ambiguous dates exclude each other.
    std::span<const Offer> offers_for(const FilesSeen::Group& group) const {
        const auto& question = report_.question;
        return question && question->kind != Error::Kind::ambiguous_dates &&
                       is_about(*question, group)
                   ? std::span(question->offers)
                   : std::span<const Offer>();
    }

    void add_reading(const FilesSeen::Group& group, bool shows_games) {
        FileReading reading{.kind = std::string(group.kind),
                            .description = std::string(group.description)};
        if (!group.kin.tables.empty()) {
            ShownTable shown = show_table(group.kin, offers_for(group));
            reading = std::move(shown.reading);
            report_.notes.append(shown.notes);
            if (shows_games) {
                std::ranges::move(shown.first_games, std::back_inserter(report_.first_games));
            }
        }
        if (reading.shape == "counts") {
            report_.notes.add("Only fit rates a table of counts.");
        }
        std::set<std::string> encodings;
        for (const std::size_t file : group.files) {
            reading.files.push_back(reader_.files()[file]);
            if (const auto told = reader_.encodings().find(file);
                told != reader_.encodings().end() && !told->second.empty()) {
                encodings.insert(lower(told->second));
            }
        }
        reading.encodings.assign(encodings.begin(), encodings.end());
        report_.readings.push_back(std::move(reading));
    }

    const Request& request_;
    PoolReader& reader_;
    const std::deque<FilesSeen::Group>& groups_;
    ReadReport report_;
};

} // namespace

Result<ReadReport> read_files(const Request& request,
                              const std::function<Result<void>(Ladder&)>& read) {
    KFACTOR_CHECK(check_ranges(request));
    PoolReader::Settings settings = pool_settings(
        request, request.system != nullptr ? *request.system : *find_system("elo"), {});
    settings.reading.usable.counts = true;
    settings.reading.one_player = request.file.as_history;
    FilesSeen seen(settings.reading);
    settings.witness = &seen;
    Ladder files(std::make_unique<PoolReader>(std::move(settings)));
    return ReadReporter(request, files.reader(), seen).report(read(files));
}

} // namespace kfactor
