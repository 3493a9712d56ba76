#pragma once

#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"
#include "jobs/options/option_table.hpp"
#include "jobs/setup.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <utility>
#include <vector>

// What the jobs that read a file have in common.
namespace kfactor::detail {

ReadOptions read_options(const Request& request);

/// Turns the problems into warnings or, for a strict request, the first into an error. A report
/// on one `player` only counts those of other players' games.
Result<void> report_problems(const Findings& findings, std::string_view file,
                             const Request& request, Notes& notes, std::string_view player = "");

/// The error for a file of a known kind in which no game is left.
Error nothing_to_rate(const Findings& findings, std::string_view file);

/// Adds what there is to say of a roster, or fails as `report_problems` does.
Result<void> report_on(const Roster& roster, const Request& request, Notes& notes);

/// One player's games, from any kind of file that has them.
Result<PlayerRecord> record_in(const Document& document, const Request& request,
                               const ReadOptions& options);

/// Says where the date and the speed came from, if not from the request.
void note_circumstances(const Setup& setup, const Request& request, const Origin& origin,
                        Notes& notes);

/// What the file says of the player, with what the request says on top. A K in the request also
/// replaces those of the record's games.
Player merge_player(PlayerRecord& record, const Request& request);

FileFacts source_of(const PlayerRecord& record);

/// The sentence for dates that read two ways with the same result.
std::string harmless_ambiguity(DateOrder taken);

/// Reads a file and rates it. If its dates read in several ways, each is tried: a result that all
/// share is taken with a note, and otherwise the reader's error stands.
template <class Read, class Rate, class Same>
auto rate_every_reading(const Request& request, Read read, Rate rate, Same same)
    -> decltype(rate(std::move(*read(ReadOptions())))) {
    KFACTOR_CHECK(check_ranges(request));
    ReadOptions options = read_options(request);
    auto first = read(options);
    if (first) {
        return rate(std::move(*first));
    }
    if (first.error().kind != Error::Kind::ambiguous_dates) {
        return std::unexpected(std::move(first.error()));
    }

    // An order under which dates do not exist shows as more damaged rows.
    std::vector<std::pair<DateOrder, typename decltype(first)::value_type>> readings;
    for (const DateOrder order : all_date_orders) {
        options.date_order = order;
        if (auto reading = read(options)) {
            readings.emplace_back(order, std::move(*reading));
        }
    }
    const auto damage = [](const auto& reading) {
        return reading.second.origin.findings.problem_count();
    };
    if (readings.empty()) {
        return std::unexpected(std::move(first.error()));
    }
    const std::size_t least = damage(*std::ranges::min_element(readings, {}, damage));
    std::erase_if(readings, [&](const auto& reading) { return damage(reading) > least; });

    KFACTOR_TRY(auto report, rate(std::move(readings.front().second)));
    for (auto& reading : std::span(readings).subspan(1)) {
        const auto other = rate(std::move(reading.second));
        if (!other || !same(report, *other)) {
            return std::unexpected(std::move(first.error()));
        }
    }
    report.notes.add(harmless_ambiguity(readings.front().first));
    return report;
}

} // namespace kfactor::detail
