#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"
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
    const std::span<const NormCondition> rows = norm.conditions;
    const auto text = [rows](std::string NormCondition::* member) {
        return [rows, member](std::size_t at) { return words(rows[at].*member); };
    };
    constexpr std::array labels{"GM conditions", "IM conditions", "WGM conditions",
                                "WIM conditions"};
    return {labels[std::to_underlying(norm.title)],
            rows.size(),
            {{"article", "Article", Kind::text, text(&NormCondition::article)},
             {"what", "Condition", Kind::text, text(&NormCondition::what)},
             {"found", "Found", Kind::number, text(&NormCondition::found)},
             {"needed", "Needed", Kind::text, text(&NormCondition::needed)},
             {"met", "Met", Kind::outcome,
              [rows](std::size_t at) { return words(rows[at].met ? "yes" : "no"); }}}};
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
    const std::span<const NormDemand> rows = norm.demands;
    const auto federation = [rows, unpaired](std::size_t at) {
        return words(rows[at].barred.empty() ? "any"
                                             : (unpaired == 1 ? "not " : "not all ") +
                                                   detail::listed(rows[at].barred, "or"));
    };
    constexpr std::array labels{"Opponents for GM", "Opponents for IM", "Opponents for WGM",
                                "Opponents for WIM"};
    return {labels[std::to_underlying(norm.title)],
            rows.size(),
            {{"score", "Score", Kind::ordinal,
              [rows](std::size_t at) { return chess_points(rows[at].score); }},
             {"rating", "Rated at least", Kind::number,
              [rows](std::size_t at) {
                  return rows[at].rating ? number(rows[at].rating) : words("any");
              }},
             {"title", "Title", Kind::text,
              [rows, &norm, unpaired](std::size_t at) {
                  return words(titles_demanded(rows[at], norm.title, unpaired));
              }},
             {"federation", "Federation", Kind::text, federation}}};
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
            "For each score from all the games left, the {} must be:",
            unpaired == 1 ? "opponent not yet paired"
                          : fmt::format("{} opponents not yet paired, on average,", unpaired))});
        section.parts.emplace_back(demands_table(norm, unpaired));
    }
    return section;
}

Table rounds_table(std::span<const GameRow> rows) {
    const auto of_opponent = [rows](auto fact) {
        return [rows, fact](std::size_t at) {
            return rows[at].game.status == Status::bye
                       ? Cell()
                       : words(std::invoke(fact, rows[at].game.against.profile));
        };
    };
    const auto opponent = [rows](std::size_t at) {
        const Game& game = rows[at].game;
        return game.opponent || game.status == Status::bye ? number(game.opponent)
                                                           : words("unrated");
    };
    return {"Rounds",
            rows.size(),
            {{"round", "Round", Kind::ordinal, [](std::size_t at) { return count(at + 1); }},
             {"opponent_title", "Title", Kind::text, of_opponent(strongest_title)},
             {"opponent_name", "Name", Kind::name,
              [rows](std::size_t at) { return words(rows[at].game.against.name); }},
             {"opponent", "Opponent", Kind::number, opponent},
             {"opponent_federation", "Fed", Kind::text, of_opponent(&Profile::federation)},
             {"result", "Result", Kind::number,
              [rows](std::size_t at) { return result(rows[at].game); }}},
            [rows](std::size_t at) { return RowFacts{.note = rows[at].note}; }};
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

std::vector<Column>
building::norm_columns(const std::function<const Norm&(std::size_t row)>& norm_at) {
    return {
        {"title", "Norm", Kind::text,
         [norm_at](std::size_t at) { return words(std::string(to_string(norm_at(at).title))); }},
        {"score", "Score", Kind::number,
         [norm_at](std::size_t at) { return score(norm_at(at).score, norm_at(at).games_counted); }},
        {.key = "average_opponent",
         .heading = "Average",
         .cell = [norm_at](std::size_t at) { return number(norm_at(at).average_opponent); },
         .minor = true},
        {"performance", "Perf.", Kind::number,
         [norm_at](std::size_t at) { return number(norm_at(at).performance); }},
        {"length", "Counts as", Kind::number,
         [norm_at](std::size_t at) { return number(norm_at(at).length); }}};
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
