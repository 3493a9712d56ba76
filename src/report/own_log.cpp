#include "report/own_log.hpp"

#include "formats/tables/own_export.hpp"
#include "formats/values/profile.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "report/display.hpp"
#include "systems/system.hpp"

#include <utility>

namespace kfactor {

using namespace detail;

namespace {

/// What a norm needs to know of the player.
std::string settings_for(const Profile& profile) {
    const std::string federation = read_federation(profile.federation).value_or("");
    if (federation.empty()) {
        return "";
    }
    const std::string title = read_title(profile.title).value_or("");
    return "federation=" + federation + (title.empty() ? "" : "; held=" + title) +
           (is_woman(profile) ? "; woman" : "");
}

LogEntry entry_of(std::vector<std::string> cells) {
    LogEntry entry;
    for (const std::string_view column : own_log::exported_columns) {
        entry.emplace(column, std::move(cells[entry.size()]));
    }
    return entry;
}

Result<std::vector<LogEntry>> copy_export(const Request& request, const Document& document) {
    auto rows = own_log::exported_rows(document, read_options(request));
    if (!rows) {
        return std::unexpected(in_file(std::move(rows.error()), document.name));
    }
    std::vector<LogEntry> entries;
    for (std::vector<std::string>& cells : *rows) {
        entries.push_back(entry_of(std::move(cells)));
    }
    return entries;
}

} // namespace

Result<std::vector<LogEntry>> to_own_log(const Request& request, const Document& document) {
    if (own_log::is_export(document)) {
        return copy_export(request, document);
    }
    KFACTOR_TRY(const PlayerRecord record, record_in(document, request, read_options(request)));
    Notes unused;
    if (auto whole = report_problems(record.origin.findings, document.name,
                                     {.file = {.strict = true}}, unused);
        !whole) {
        whole.error().remedy = "Correct it, then import the file again.";
        whole.error().remedy_mentions.clear();
        return std::unexpected(std::move(whole.error()));
    }
    const auto number = [](std::optional<double> value) {
        return value ? show_number(*value, 6) : "";
    };
    const System& system =
        *find_system(record.origin.system.empty() ? "fide" : record.origin.system);
    std::vector<LogEntry> entries;
    for (const Game& game : record.games) {
        const Timing timing = game.timing.known() ? game.timing : record.origin.timing;
        const auto rating = game.shown.rating ? game.shown.rating : record.player.rating;
        const LoggedEvent event = game.event.logged > 0
                                      ? record.events[game.event.logged - 1]
                                      : LoggedEvent{.system = std::string(record.origin.system),
                                                    .birth_year = number(record.player.birth_year),
                                                    .settings = settings_for(record.profile)};
        entries.push_back(entry_of({
            to_string(game.when),
            game.event.name,
            to_string(Date{game.event.period.year, game.event.period.month}),
            timing.known()
                ? std::string(to_string(timing.named ? *timing.named : system.speed_of(timing)))
                : "",
            !rating && record.unrated ? "unrated" : number(rating),
            number(game.shown.k ? game.shown.k : record.player.k),
            game.round,
            std::string(to_string(game.colour)),
            game.against.name,
            number(game.opponent) + (game.against.at_limit ? "*" : ""),
            number(game.against.rd),
            show_result(game),
            event.id,
            event.system,
            to_string(game.event.end),
            event.birth_year,
            event.settings,
            read_title(strongest_title(game.against.profile)).value_or(""),
            read_federation(game.against.profile.federation).value_or(""),
        }));
    }
    return entries;
}

} // namespace kfactor
