#include "jobs/pool_reading.hpp"

#include "jobs/reading.hpp"
#include "model/choosing.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::detail {

PoolReader::Settings pool_settings(const Request& request, const System& system,
                                   RosterSource players) {
    // A pool that starts outside the usual scale has one of its own, on which 0 is a rating.
    const Scale& usual = system.about().scale;
    const Scale scale =
        usual.holds(request.ladder.start.value_or(usual.lowest)) ? usual : usual.widened();
    ReadOptions options = read_options(request);
    options.usable = {.groups = true,
                      .venue =
                          system.uses("home") && (request.tuning.home != 0 || request.ladder.tune),
                      .margin = request.tuning.margin.has_value(),
                      .k = system.uses("k") && system.about().batches.by == Batching::game,
                      .season = request.ladder.regress.has_value(),
                      .handicap = system.uses("handicap"),
                      .scale = scale};
    return {.selection = {&system, request.file.since, request.file.until, request.speed,
                          request.ladder.teams, request.tuning.margin.has_value(),
                          request.ladder.keep_lines, false, request.file.where, scale},
            .reading = std::move(options),
            .order = request.ladder.file_order ? GameOrder::file : GameOrder::time,
            .aliases = request.file.aliases,
            .players = std::move(players),
            .strict = request.file.strict};
}

Result<void> account_for_pool(const PoolReader& reader, const PlayerPool& pool, bool has_games,
                              const Request& request, Findings& findings, Notes& notes) {
    if (!has_games) {
        return std::unexpected(nothing_to_rate(reader.findings(), listed(reader.files(), "and")));
    }
    findings = reader.findings();
    notes = reader.notes();
    if (const Roster* roster = reader.roster()) {
        KFACTOR_CHECK(report_on(*roster, request, notes));
    }
    KFACTOR_CHECK(report_problems(findings, "", request, notes));
    if (const auto absent = pool.directory.unlisted();
        !absent.empty() && !reader.has_saved_list()) {
        notes.tell_maker(
            fmt::format("No row of {} fits {}.", reader.roster()->name, some_names(absent)));
    }
    pool.directory.add_doubts(notes);
    pool.directory.add_near_misses(notes);
    return {};
}

} // namespace kfactor::detail
