#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/norms/outlook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

Table conditions_table(const Norm& norm) {
    constexpr std::array labels{"GM conditions", "IM conditions", "WGM conditions",
                                "WIM conditions"};
    return TableOf(labels[std::to_underlying(norm.title)], schema::condition_keys(),
                   norm.conditions, {"article", "what", "found", "needed", "met"})
        .table;
}

std::string titles_demanded(const NormDemand& demand, NormTitle title, std::size_t unpaired) {
    const auto of_them = [&](int count, std::string_view what) {
        return unpaired == 1 ? std::string(what) : fmt::format("{} {}", count, what);
    };
    const std::string text = joined(
        demand.strong > 0 ? of_them(demand.strong, detail::norms::limits_of(title).strong_titles)
                          : "",
        "; ",
        demand.titled > demand.strong ? of_them(demand.titled - demand.strong, "WFM or above")
                                      : "");
    return text.empty() ? "any" : text;
}

Table demands_table(const Norm& norm, std::size_t unpaired) {
    constexpr std::array labels{"Opponents for GM", "Opponents for IM", "Opponents for WGM",
                                "Opponents for WIM"};
    TableOf demands(labels[std::to_underlying(norm.title)], schema::demand_keys(), norm.demands,
                    {"score", "rating"});
    demands.add("title", "Title", Kind::text, [&norm, unpaired](const NormDemand& demand) {
        return words(titles_demanded(demand, norm.title, unpaired));
    });
    demands.add("federation", "Federation", Kind::text, [unpaired](const NormDemand& demand) {
        const std::string barred = detail::listed(demand.barred, "or");
        return words(barred.empty() ? "any" : (unpaired == 1 ? "not " : "not all ") + barred);
    });
    return demands.table;
}

std::string ignored_rounds(const Norm& norm, std::span<const GameRow> rows) {
    std::vector<std::string> rounds;
    rounds.reserve(norm.ignored.size());
    for (const std::size_t round : norm.ignored) {
        rounds.push_back(fmt::format("{} ({})", round + 1, result(rows[round].game).text));
    }
    return rounds.empty()
               ? ""
               : fmt::format("Ignored, as 1.4.1e and f allow: round{} {}.",
                             rounds.size() == 1 ? "" : "s", detail::listed(rounds, "and"));
}

Section norm_section(const Norm& norm, std::span<const GameRow> rows) {
    constexpr std::array keys{"gm", "im", "wgm", "wim"};
    const auto unpaired = static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const GameRow& row) { return row.game.against.unpaired; }));
    const bool running = std::ranges::any_of(
        rows, [](const GameRow& row) { return row.game.status == Status::pending; });
    const std::string title = fmt::format("{} norm{}", to_string(norm.title),
                                          running && !norm.achieved ? ", so far" : "");
    Section section{keys[std::to_underlying(norm.title)],
                    title,
                    {Line{title, Line::Kind::headline}, conditions_table(norm),
                     Line{ignored_rounds(norm, rows)}}};
    if (!norm.demands.empty()) {
        section.parts.emplace_back(Line{fmt::format(
            "Depending on your score in the games left, the {} must be:",
            unpaired == 1 ? "opponent not yet paired"
                          : fmt::format("{} opponents not yet paired, on average,", unpaired))});
        section.parts.emplace_back(demands_table(norm, unpaired));
    }
    return section;
}

Table rounds_table(std::span<const GameRow> rows) {
    const auto of_opponent = [](auto fact) {
        return [fact](const GameRow& row) {
            return row.game.status == Status::bye
                       ? Cell()
                       : words(std::invoke(fact, row.game.against.profile));
        };
    };
    TableOf rounds("Rounds", schema::game_row_keys(), rows);
    rounds.add("round", "Round", Kind::ordinal,
               [rows](const GameRow& row) { return count(&row - rows.data() + 1); });
    rounds.add("opponent_title", "Title", Kind::text, of_opponent(strongest_title));
    rounds.add("opponent_name").joins_next = false;
    rounds.add("opponent");
    rounds.add("opponent_federation", "Fed", Kind::text, of_opponent(&Profile::federation));
    rounds.add("result");
    rounds.table.facts = [rows](std::size_t at) { return RowFacts{.note = rows[at].note}; };
    return rounds.table;
}

bool is_in_reach(const Norm& norm) {
    return norm.score_needed || !norm.demands.empty();
}

/// Those that are made come first, then those in reach.
std::vector<const Norm*> by_prospect(std::span<const Norm> norms) {
    std::vector<const Norm*> sorted;
    for (const Norm& norm : norms) {
        sorted.push_back(&norm);
    }
    std::ranges::stable_sort(sorted, {}, [](const Norm* norm) {
        return std::tuple(!norm->achieved, norm->barred_hosts.empty(), !norm->score_needed,
                          !is_in_reach(*norm));
    });
    return sorted;
}

std::string summary_of(const Norm& best, const NormReport& report) {
    const std::string_view title = to_string(best.title);
    if (report.lacks_ratings) {
        return "Cannot judge without ratings";
    }
    if (best.achieved) {
        return fmt::format("{} norm{}", title,
                           best.open_points.empty() ? "" : ", on an open point");
    }
    if (!best.barred_hosts.empty()) {
        return fmt::format("{} norm, depending on the host", title);
    }
    const std::string rounds = detail::count_of(report.rows.size(), "round");
    if (is_in_reach(best)) {
        const std::string needed =
            best.score_needed ? fmt::format(": {} from {}", show_points(*best.score_needed),
                                            detail::count_of(best.games_ahead, "more game"))
                              : "";
        return fmt::format("{} norm in reach{}{}", title, needed,
                           report.rounds_assumed ? ", if there are " + rounds : "");
    }
    if (std::ranges::any_of(report.norms,
                            [](const Norm& norm) { return !norm.open_points.empty(); })) {
        return "No norm, on an open point";
    }
    return report.rounds_assumed || report.rows.size() < detail::norms::usual_games
               ? "No norm from " + rounds
               : "No norm";
}

} // namespace

std::vector<Column> building::norm_columns(const std::vector<const Norm*>& norms) {
    return TableOf("", schema::norm_keys(), norms,
                   {"title", "score", "average_opponent", "performance", "length"})
        .table.columns;
}

View view_of(const NormReport& report) {
    const std::vector<const Norm*> norms = by_prospect(report.norms);
    const std::string summary = summary_of(*norms.front(), report);
    const std::string who =
        report.source ? joined(report.source->player, " in ", report.source->title) : "";
    const std::string kind =
        joined(joined(report.facts.federation, ", ",
                      std::string(to_string(report.facts.pairing.value_or(PairingSystem::swiss)))),
               ", ", report.facts.exempt ? "exempt" : "");
    View view{.headline = {"Title norms", joined(who, "; ", kind), words(summary)},
              .notes = report.notes};
    Section answer{
        "answer", "", {Line{summary, Line::Kind::headline}, restated(view.headline.subject)}};
    for (const Norm* norm : norms) {
        answer.parts.emplace_back(Line{norm->verdict, Line::Kind::aside});
    }
    view.sections.push_back(std::move(answer));
    for (const Norm* norm : report.lacks_ratings ? std::vector<const Norm*>() : norms) {
        view.sections.push_back(norm_section(*norm, report.rows));
    }
    view.sections.push_back({"rounds", "Rounds", {rounds_table(report.rows)}});
    return tidied(std::move(view));
}

} // namespace kfactor::view
