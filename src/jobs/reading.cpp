#include "jobs/reading.hpp"

#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "pool/game_lists.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {

namespace {

void admit_logged_games(PlayerRecord& record) {
    std::vector<Game> games;
    UnusualGames unusual;
    for (std::size_t index = 0; index < record.games.size(); ++index) {
        if (index < record.tags.size() && !record.tags[index].rated) {
            record.origin.findings.leave_out("casual");
        } else {
            unusual.variants += record.games[index].variant.empty() ? 0 : 1;
            games.push_back(std::move(record.games[index]));
        }
    }
    record.games = std::move(games);
    record.tags.clear();
    add_notes(unusual, record.origin.notes);
}

} // namespace

ReadOptions read_options(const Request& request) {
    const FileOptions& file = request.file;
    return {file.date_order, file.columns, file.words,    file.where,
            file.low_wins,   file.event,   request.speed, std::string(request.listing.player())};
}

Result<void> report_problems(const Findings& findings, std::string_view file,
                             const Request& request, Notes& notes, std::string_view player) {
    constexpr std::size_t most_shown = 10;
    const auto own = name_words(player);
    const auto asked = name_words(request.listing.player());
    const auto is_own = [&](const std::string& name) {
        return name_words(name) == own || (!asked.empty() && is_part_of_name(asked, name));
    };
    std::vector<Problem> problems = findings.problems();
    const std::size_t others = std::erase_if(problems, [&](const Problem& problem) {
        return !player.empty() && !request.file.strict && !problem.players.empty() &&
               std::ranges::none_of(problem.players, is_own);
    });
    if (others > 0) {
        notes.tell_maker(
            fmt::format("Not shown: {} in other players' games.", count_of(others, "problem")));
    }
    problems.resize(std::min(problems.size(), most_shown));
    for (const Problem& problem : problems) {
        if (request.file.strict) {
            return std::unexpected(strict_refusal(problem, file));
        }
        notes.warn_maker(fmt::format("{}{}: {}", place_of(problem, file),
                                     problem.skipped ? " is skipped" : "",
                                     marked(problem.message, problem.mentions)),
                         "Some entries in the file are faulty, and were left out or read in part.");
    }
    if (const std::size_t more = findings.problem_count() - others - problems.size(); more > 0) {
        notes.warn_maker(fmt::format(
            "There are {} more problems like these. The JSON report lists the first 100.", more));
    }
    return {};
}

Error nothing_to_rate(const Findings& findings, std::string_view file) {
    if (!findings.problems().empty()) {
        const Problem& first = findings.problems().front();
        return {.place = place_of(first, file),
                .message = first.message,
                .remedy = "No game at all could be read.",
                .message_mentions = first.mentions};
    }
    std::vector<std::string> counts;
    for (const auto& [reason, count] : findings.skipped()) {
        counts.push_back(fmt::format("{} {}", count, reason));
    }
    return {.place = std::string(file),
            .message = "There is no game to rate.",
            .remedy = counts.empty() ? "Check that the file is complete."
                                     : fmt::format("Left out: {}.", listed(counts, "and"))};
}

Result<void> report_on(const Roster& roster, const Request& request, Notes& notes) {
    notes.append(roster.notes);
    return report_problems(roster.findings, roster.name, request, notes);
}

Result<PlayerRecord> record_in(const Document& document, const Request& request,
                               const ReadOptions& options) {
    if (request.listing.players.size() > 1) {
        return misuse("player", "This follows one player.", "Name just one.");
    }
    if (!lists_games(document, options) || is_own_log(document, options)) {
        KFACTOR_TRY(PlayerRecord record, read_record(document, options));
        admit_logged_games(record);
        return record;
    }
    KFACTOR_TRY(const auto games, read_games(document, options));
    auto record = record_of(*games, request.listing.player(), request.system);
    if (!record) {
        return std::unexpected(in_file(std::move(record.error()), document.name));
    }
    record->origin.notes.append(document.notes);
    return record;
}

void note_circumstances(const Setup& setup, const Request& request, const Origin& origin,
                        Notes& notes) {
    if (setup.system->about().batches.by == Batching::game &&
        setup.system->about().speeds.empty()) {
        return;
    }
    if (!request.date && !origin.start.known()) {
        notes.add("The file has no date, so today's rules apply. For an older event, "
                  "give " KFACTOR_OPTION("date") ".");
    } else if (!request.date && origin.start.year != request.today.year) {
        notes.add(
            fmt::format("The rules of {} apply; " KFACTOR_OPTION("date") " picks another day's.",
                        to_string(origin.start)));
    }
    if (!request.date && request.today.known() && origin.start.year > request.today.year + 1) {
        notes.warn(fmt::format(
            "The file's date, {}, lies in the future. Give the right one with " KFACTOR_OPTION(
                "date") ".",
            to_string(origin.start)));
    }
    if (!request.speed && !origin.timing.known() && !setup.system->about().speeds.empty()) {
        notes.add(
            fmt::format("The speed is assumed to be {}; " KFACTOR_OPTION("speed") " picks another.",
                        to_string(setup.context.speed)));
    }
}

Player merge_player(PlayerRecord& record, const Request& request) {
    Player player = request.player;
    if (!player.rating && !request.unrated) {
        player.rating = record.player.rating;
    }
    player.birth_year = player.birth_year ? player.birth_year : record.player.birth_year;
    player.k = player.k ? player.k : record.player.k;
    if (request.player.k) {
        for (Game& game : record.games) {
            game.shown.k.reset();
        }
    }
    return player;
}

FileFacts source_of(const PlayerRecord& record) {
    return {.title = record.origin.title,
            .player = record.name,
            .birth_year = record.player.birth_year,
            .stated_k = record.player.k,
            .published_change = record.published_change,
            .findings = record.origin.findings,
            .profile = record.profile};
}

std::string harmless_ambiguity(DateOrder taken) {
    return fmt::format("The dates can be read in more than one order, with the same ratings. They "
                       "are taken as {}; " KFACTOR_OPTION("date-order") " picks another.",
                       to_string(taken));
}

} // namespace kfactor::detail
