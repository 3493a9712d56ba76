#include "invariants.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <set>

namespace kfactor::fuzz {
namespace {

bool finite(std::optional<double> number) {
    return !number || std::isfinite(*number);
}

bool is_rectangular(std::string_view csv) {
    std::set<int> widths;
    int commas = 0;
    bool quoted = false;
    for (const char c : csv) {
        quoted = quoted != (c == '"');
        commas += c == ',' && !quoted ? 1 : 0;
        if (c == '\n' && !quoted) {
            widths.insert(commas);
            commas = 0;
        }
    }
    return widths.size() == 1 && !quoted;
}

template <class Report>
void check_csv(const Report& report) {
    require(is_rectangular(to_csv(report)), "every line of the CSV has the header's columns");
}

void check_figures(const Calculation& calculation) {
    const Totals& totals = calculation.totals;
    for (const auto figure : {calculation.after.rating, calculation.after.rd, calculation.change,
                              totals.expected, totals.performance}) {
        require(finite(figure), "every figure is finite");
    }
    require(totals.counted <= totals.played, "only played games count");
    require(totals.score >= 0 && totals.score <= totals.counted, "the score fits the games");
    for (const GameRow& row : calculation.rows) {
        require(!row.expected || (*row.expected >= 0 && *row.expected <= 1),
                "an expected score lies between 0 and 1");
    }
}

} // namespace

void require(bool holds, std::string_view claim) {
    if (!holds) {
        std::cerr << "It is not true that " << claim << ".\n";
        std::abort();
    }
}

void check(const Error& error) {
    require(!error.message.empty(), "an error says what is wrong");
}

void check(const GameReport& report) {
    for (const GameOutcome* outcome : {&report.win, &report.draw, &report.loss}) {
        check_figures(*outcome);
    }
    check_csv(report);
}

void check(const EventReport& report) {
    check_figures(report);
    check_csv(report);
}

void check(const HistoryReport& report) {
    check_figures(report);
    check_csv(report);
}

void check(const TournamentReport& report) {
    for (const Standing& player : report.players) {
        check_figures(player);
    }
    require(report.rated <= report.played, "only played games are rated");
    check_csv(report);
}

void check(const LadderReport& report) {
    std::size_t results = 0;
    for (const Rung& rung : report.players) {
        require(finite(rung.new_rating) && finite(rung.new_rd), "every rating is finite");
        results += rung.wins + rung.draws + rung.losses;
    }
    require(results >= 2 * report.played, "each game has two results or more");
    for (const Forecast& forecast : report.forecasts) {
        require(forecast.expected >= 0 && forecast.expected <= 1, "a forecast is a share");
    }
    // The one report whose JSON is put together as text.
    require(nlohmann::json::accept(to_json(report)), "the JSON is well formed");
    check_csv(report);
}

void check(const FitReport& report) {
    for (const FittedPlayer& player : report.players) {
        require(finite(player.rating) && finite(player.error) && finite(player.superiority),
                "every figure of a fit is finite");
    }
    require(nlohmann::json::accept(to_json(report)), "the JSON is well formed");
    check_csv(report);
}

void check(const Roster& roster) {
    // A saved list has ratings from play, which can take them anywhere.
    const Scale scale = roster.saved ? Scale().widened() : Scale();
    for (const ListedPlayer& listed : roster.players) {
        const double rating = listed.player.rating.value_or(scale.lowest);
        require(rating >= scale.lowest && rating <= scale.highest, "a listed rating is in range");
    }
}

} // namespace kfactor::fuzz
