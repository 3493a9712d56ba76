// Titles over a career: norms toward the 27 games, and the titles that a rating alone earns.

#include "jobs/norm/norms.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

struct Peak {
    double rating = 0;
    Date day;
    bool interim = false;
};

/// 1.3 and 1.5.3 take a rating between two lists as well as a published one.
Peak highest_reached(const HistoryReport& report,
                     const std::map<int, std::vector<const GameRow*>>& events) {
    Peak peak;
    if (report.trend.peak) {
        peak = {report.trend.peak->rating, report.trend.peak->when.date};
    }
    for (const auto& [number, rows] : events) {
        double change = 0;
        for (const GameRow* row : rows) {
            change += row->change.value_or(0);
            const double interim =
                row->rating ? report.system->published(*row->rating + change) : 0;
            peak = interim > peak.rating ? Peak{interim, row->game.when.date, true} : peak;
        }
    }
    return peak;
}

/// `before` is the highest rating before these games, whose titles are no news.
void note_rating_titles(const Peak& peak, double before, const NormFacts& player, Notes& notes) {
    const std::string& held = player.held;
    struct Earned {
        std::string_view title;
        double rating = 0;
    };
    const auto note = [&](std::array<Earned, 2> titles, bool has_higher) {
        const auto earned = std::ranges::find_if(titles, [&](const Earned& one) {
            return held == one.title || player.held_womens == one.title ||
                   peak.rating >= one.rating;
        });
        if (!has_higher && earned != titles.end() && earned->title != held &&
            earned->title != player.held_womens && before < earned->rating) {
            notes.add(fmt::format("The {}rating of {} on {} is enough for the title {}, for a "
                                  "player with 30 rated games by then (1.3).",
                                  peak.interim ? "interim " : "", peak.rating, to_string(peak.day),
                                  earned->title));
        }
    };
    note({{{"FM", 2300}, {"CM", 2200}}}, one_of(held, {"GM", "IM"}));
    note({{{"WFM", 2100}, {"WCM", 2000}}}, !player.woman ||
                                               one_of(held, {"GM", "IM", "FM", "WGM", "WIM"}) ||
                                               one_of(player.held_womens, {"WGM", "WIM"}));
}

void count_in(TitleProgress& progress, EarnedNorm earned, Notes& notes) {
    const bool bye_is_spent = earned.norm.rests_on_bye &&
                              std::ranges::any_of(progress.norms, [](const EarnedNorm& other) {
                                  return other.norm.rests_on_bye;
                              });
    if (bye_is_spent) {
        notes.add("An application may have one norm of 8 games and a bye (1.4.1c), so a second is "
                  "not added.");
    }
    progress.games += bye_is_spent ? 0 : earned.norm.length;
    progress.norms.push_back(std::move(earned));
}

} // namespace

std::vector<TitleProgress> titles_in(const HistoryReport& report, const Request& request,
                                     const Profile& profile, std::span<const Stated> stated,
                                     Notes& notes) {
    if (!report.system->uses("titles") || report.context.speed != Speed::standard) {
        return {};
    }
    NormFacts player = facts_with(request.norm, profile);
    for (const Stated& event : stated) {
        player.woman |= facts_with(event.norm, {}).woman;
        player.held = event.norm.held.empty() ? player.held : event.norm.held;
    }
    std::map<int, std::vector<const GameRow*>> events;
    for (const GameRow& row : report.rows) {
        events[row.game.event.number].push_back(&row);
    }
    std::map<NormTitle, TitleProgress> titles;
    for (const auto& [number, rows] : events) {
        std::vector<Game> rounds;
        for (const GameRow* row : rows) {
            rounds.push_back(row->game);
        }
        const Game& first = rounds.front();
        NormFacts facts = facts_with(
            first.event.logged > 0 ? stated[first.event.logged - 1].norm : request.norm, profile);
        facts.woman = player.woman;
        facts.held = player.held;
        if (!can_judge(rounds, facts)) {
            continue;
        }
        doubt_rounds(rounds, facts, first.when.date, notes);
        for (const NormTitle title : open_titles(facts)) {
            if (Norm norm = judge_for(title, rounds, facts); norm.achieved) {
                add_open_points(norm, first.event.name, notes);
                add_caveats(first.when.date, notes);
                count_in(titles[title], {first.event.name, first.when.date, std::move(norm)},
                         notes);
            }
        }
    }

    const Peak peak = highest_reached(report, events);
    std::vector<TitleProgress> all;
    for (auto& [title, progress] : titles) {
        progress.title = title;
        progress.rating_needed = norms::limits_of(title).rating;
        progress.rating_reached =
            std::max(peak.rating, report.before.peak.value_or(0)) >= progress.rating_needed;
        if (std::ranges::all_of(progress.norms, [](const EarnedNorm& one) {
                return one.norm.rests_on_exemption;
            })) {
            notes.add(fmt::format(
                "One {} norm must pass without an exemption (1.4.3e), and none does yet.",
                to_string(title)));
        }
        all.push_back(std::move(progress));
    }
    if (!all.empty()) {
        notes.add(
            "Not checked: that one norm is from a large Swiss or its like (1.5.6) and, for GM and "
            "WGM, one from an event with three days of a single round (1.1.3a).");
    }
    note_rating_titles(peak, std::max(report.before.rating, report.before.peak).value_or(0), player,
                       notes);
    return all;
}

} // namespace kfactor::detail
