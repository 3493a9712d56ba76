#include "kfactor/model/numbers.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace kfactor::view {

using namespace building;

namespace {

std::optional<double> margin_of(std::optional<double> error) {
    return error ? std::optional(errors_in_interval * *error) : std::nullopt;
}

/// "−12.5 ± 13.3".
std::string with_margin(const std::string& value, std::optional<double> error) {
    return joined(value, " ± ", fixed(margin_of(error), 1).text);
}

/// Every interval on one axis.
Column intervals(std::span<const FittedPlayer> rows) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const FittedPlayer& player : rows) {
        low = std::min(low, player.rating - margin_of(player.error).value_or(0));
        high = std::max(high, player.rating + margin_of(player.error).value_or(0));
    }
    const auto ends = [rows, low, width = std::max(high - low, 1e-9)](std::size_t at) {
        const double margin = margin_of(rows[at].error).value_or(0);
        return std::array{(rows[at].rating - margin - low) / width,
                          (rows[at].rating + margin - low) / width};
    };
    const auto drawn = [rows, ends](std::size_t at) {
        constexpr int last = 14;
        const auto [from, to] = ends(at);
        Cell cell;
        for (long place = 0; rows[at].error && place <= last; ++place) {
            const char* mark =
                place >= std::lround(from * last) && place <= std::lround(to * last) ? "─" : "·";
            cell.text += place == std::lround((from + to) / 2 * last) ? "●" : mark;
        }
        return cell;
    };
    return {.key = "interval",
            .heading = "Interval",
            .kind = Kind::text,
            .cell = drawn,
            .interval = ends};
}

Section fitted_list(const FitReport& report) {
    const std::span<const FittedPlayer> rows = report.players;
    TableOf list("Players", schema::fitted_keys(), rows, {"rank", "name"});
    list.add("id", "Id", Kind::text,
             [id = namesake_ids(rows)](const FittedPlayer& player) { return words(id(player)); });
    list.add("rating");
    list.add("margin", "±", Kind::number,
             [](const FittedPlayer& player) { return fixed(margin_of(player.error), 1); })
        .essential = true;
    list.table.columns.push_back(intervals(rows));
    list.add({"superiority", "played", "points"});
    make_sortable(
        list.table,
        {{"name", "name"}, {"rating", "rating"}, {"played", "games"}, {"points", "points"}});
    const bool has_errors = std::ranges::any_of(
        rows, [](const FittedPlayer& player) { return player.error.has_value(); });
    return {"players",
            "Ratings",
            {selection_line(rows.size(), report.pool_size, report.selection), list.table,
             Line{!has_errors ? ""
                              : fmt::format("± is the 95% interval, relative to {}. \"Above next\" "
                                            "is the chance of being better than the next {}.",
                                            report.anchor.empty() ? "the mean" : report.anchor,
                                            report.selection.empty() ? "player" : "in rank")}}};
}

Section unfitted_list(const FitReport& report) {
    const std::span<const UnfittedPlayer> rows = report.unfitted;
    if (rows.empty()) {
        return {};
    }
    return {"unfitted",
            "Without a finite rating",
            {restated("Without a finite rating:"),
             TableOf("Not fitted", schema::unfitted_keys(), rows, {"name", "reason"}).table,
             Line{report.unfitted_count > rows.size()
                      ? fmt::format("And {} more.", report.unfitted_count - rows.size())
                      : ""}}};
}

std::string settings_of(const FitReport& report) {
    std::string text = report.anchor.empty()
                           ? "Mean " + show_number(report.start)
                           : fmt::format("{} at {}", report.anchor, show_number(report.start));
    if (report.home) {
        text += ", first side's advantage " +
                with_margin(show_number(*report.home, 1), report.home_error);
    }
    return report.prior > 0 ? fmt::format("{}, prior {}", text, show_number(report.prior)) : text;
}

void tell_of_match(const MatchResult& match, View& view) {
    const Cell difference = change(match.difference, 1);
    const std::string games = fmt::format("+{} ={} -{}", show_number(match.wins),
                                          show_number(match.draws), show_number(match.losses));
    const std::string interval =
        fmt::format("{} to {}", show_change(match.low, 1), show_change(match.high, 1));
    const std::string pairs =
        match.pairs ? fmt::format("{:.0f}", fmt::join(*match.pairs, ", ")) : "";
    const Cell normalised = match.normalised_elo ? change(match.normalised_elo, 1) : Cell();
    view.headline.label = fmt::format("{} against {}", match.name, match.opponent);
    view.headline.value = {
        joined(difference.text, " ± ", fixed((match.high - match.low) / 2, 1).text),
        match.difference};
    view.headline.unit = "Elo";
    view.figures = {{"Games", words(games)},
                    {"95% interval", words(interval)},
                    {"Likelihood of superiority", chance(match.superiority)}};
    if (match.pairs) {
        view.figures.push_back({"Pairs with 0 to 2 points", words(pairs)});
        view.figures.push_back({"Normalised Elo", normalised});
    }
    view.sections.push_back(
        {"match",
         "",
         {Line{fmt::format("{}: {} Elo ({})", view.headline.label, view.headline.value.text, games),
               Line::Kind::headline},
          restated(fmt::format("95% interval {}. Likelihood of superiority {}.", interval,
                               chance(match.superiority).text)),
          restated(match.pairs ? fmt::format("Pairs with 0 to 2 points: {}. Normalised Elo {}.",
                                             pairs, normalised.text)
                               : "")}});
}

} // namespace

View view_of(const FitReport& report) {
    const std::string games =
        show_number(report.rated) +
        (report.rated < report.played ? " of " + show_number(report.played) : "");
    View view{.headline = {report.heading.empty() ? "Fitted ratings" : report.heading,
                           settings_of(report), count(report.pool_size), "players"},
              .figures = {{"Games", words(games)}},
              .notes = report.notes};
    if (report.match) {
        tell_of_match(*report.match, view);
    }
    view.sections.push_back(
        {"answer",
         "",
         {restated(report.heading),
          Line{fmt::format("{}. Players: {}. Games: {}.", view.headline.subject, report.pool_size,
                           games),
               report.match ? Line::Kind::restated : Line::Kind::headline},
          Line{report.paired > 0
                   ? fmt::format("The errors allow for {} games in pairs from one opening.",
                                 show_number(report.paired))
                   : ""},
          left_out(report.findings)}});
    view.sections.push_back(fitted_list(report));
    view.sections.push_back(unfitted_list(report));
    return tidied(std::move(view));
}

} // namespace kfactor::view
