#include "jobs/history/trend.hpp"

#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <span>
#include <utility>

namespace kfactor::detail {
namespace {

using RowList = std::span<const GameRow* const>;

/// Sums games by label, in the order in which the labels come.
class FormTable {
public:
    explicit FormTable(std::initializer_list<const char*> labels = {}) {
        for (const char* label : labels) {
            place_of(label);
        }
    }

    void count(const std::string& label, const GameRow& row) {
        if (label.empty()) {
            return;
        }
        const std::size_t place = place_of(label);
        ++forms_[place].games;
        forms_[place].score += points(row.game.score);
        forms_[place].expected += *row.expected;
        variances_[place] += *row.expected * (1 - *row.expected); // draws only lessen it
    }

    /// By luck alone, one table in twenty at most has a mark, however many rows it has.
    std::vector<Form> done() && {
        constexpr int fewest_games = 10;
        const auto tested = std::ranges::count_if(
            forms_, [](const Form& form) { return form.games >= fewest_games; });
        for (std::size_t place = 0; place < forms_.size(); ++place) {
            Form& form = forms_[place];
            // Half a point less, since a score moves in steps.
            const double excess = std::abs(form.score - form.expected) - 0.5;
            // The floor stands for the long tail that upsets have in lopsided games.
            const double deviation = std::sqrt(std::max(variances_[place], 1.0));
            const double chance = std::erfc(excess / deviation / std::numbers::sqrt2);
            form.beyond_chance =
                form.games >= fewest_games && chance * static_cast<double>(tested) < 0.05;
        }
        std::erase_if(forms_, [](const Form& form) { return form.games == 0; });
        return std::move(forms_);
    }

private:
    std::size_t place_of(const std::string& label) {
        const auto [entry, added] = places_.try_emplace(label, forms_.size());
        if (added) {
            forms_.push_back({label});
            variances_.push_back(0);
        }
        return entry->second;
    }

    std::map<std::string, std::size_t> places_;
    std::vector<Form> forms_;
    std::vector<double> variances_;
};

std::vector<Form> recent_form(RowList rows) {
    FormTable table;
    for (const std::size_t wanted : {20, 50}) {
        const std::size_t count = std::min(wanted, rows.size());
        for (const GameRow* row : rows.last(wanted == 20 || count > 20 ? count : 0)) {
            table.count(count == 1 ? "The last game" : fmt::format("Last {} games", count), *row);
        }
    }
    return std::move(table).done();
}

/// `ratings_after`: the opponent's is the one after the game, which follows the result.
std::vector<Form> form_by_strength(RowList rows, bool ratings_after) {
    const auto labels = {"Against weaker (by over 100)", "Against equals (within 100)",
                         "Against stronger (by over 100)"};
    FormTable table(labels);
    for (const GameRow* row : rows) {
        const double lead = *row->game.opponent + (ratings_after ? row->change.value_or(0) : 0) -
                            (row->rating ? *row->rating : row->new_rating.value_or(0));
        table.count(labels.begin()[(lead >= -100 ? 1 : 0) + (lead > 100 ? 1 : 0)], *row);
    }
    return std::move(table).done();
}

/// An event that comes back, as a yearly open does, has a row each time.
std::vector<Form> form_by_event(RowList rows) {
    std::map<std::string_view, std::map<int, Date>> editions;
    for (const GameRow* row : rows) {
        editions[row->game.event.name].emplace(row->game.event.number, row->game.when.date);
    }
    FormTable table;
    for (const GameRow* row : rows) {
        const EventOfGame& event = row->game.event;
        const std::map<int, Date>& all = editions[event.name];
        const Date day = all.at(event.number);
        table.count(all.size() == 1 || event.name.empty()
                        ? event.name
                        : fmt::format("{}, {}", event.name, to_string(Date{day.year, day.month})),
                    *row);
    }
    return std::move(table).done();
}

Outcomes outcomes_of(std::span<const GameRow> rows) {
    Outcomes all;
    int unbeaten = 0;
    for (const GameRow& row : rows) {
        if (row.game.status != Status::played) {
            continue;
        }
        const int step = half_points(row.game.score) - 1;
        all.wins += step > 0 ? 1 : 0;
        all.draws += step == 0 ? 1 : 0;
        all.losses += step < 0 ? 1 : 0;
        all.streak = step + (all.streak * step > 0 ? all.streak : 0);
        unbeaten = step < 0 ? 0 : unbeaten + 1;
        all.longest_win_streak = std::max(all.longest_win_streak, all.streak);
        all.longest_losing_streak = std::max(all.longest_losing_streak, -all.streak);
        all.longest_unbeaten_streak = std::max(all.longest_unbeaten_streak, unbeaten);
    }
    return all;
}

/// A provisional rating may be far above its player's strength.
std::vector<GameRow> best_wins(std::span<const GameRow> rows) {
    constexpr std::size_t most = 5;
    std::vector<GameRow> best;
    for (const GameRow& row : rows) {
        const Game& game = row.game;
        if (game.status == Status::played && game.score == Score::win && game.opponent &&
            !game.against.provisional &&
            (best.size() < most || game.opponent > best.back().game.opponent)) {
            best.insert(std::ranges::upper_bound(best, game.opponent, std::greater(),
                                                 [](auto& one) { return one.game.opponent; }),
                        row);
            best.resize(std::min(best.size(), most));
        }
    }
    return best;
}

} // namespace

void add_trend(HistoryList& list) {
    Trend& trend = list.trend;
    if (const std::size_t size = trend.course.size(); size > 0) {
        trend.peak = *std::ranges::max_element(trend.course, {}, &CoursePoint::rating);
        const std::size_t steps = std::min<std::size_t>(size - 1, 24);
        for (std::size_t step = 0; step <= steps; ++step) {
            trend.outline.push_back(trend.course[step == 0 ? 0 : step * (size - 1) / steps].rating);
        }
    }
    trend.outcomes = outcomes_of(list.rows);
    trend.best_wins = best_wins(list.rows);

    std::vector<const GameRow*> counted;
    FormTable colours{"White", "Black"};
    FormTable openings;
    for (const GameRow& row : list.rows) {
        if (row.counted && row.expected && (row.rating || list.followed)) {
            counted.push_back(&row);
            if (row.game.colour != Colour::unknown) {
                colours.count(row.game.colour == Colour::white ? "White" : "Black", row);
            }
            openings.count(row.game.opening, row);
        }
    }
    trend.recent = recent_form(counted);
    trend.by_strength =
        form_by_strength(counted, list.followed && list.system->about().reading.ratings_after);
    trend.by_colour = std::move(colours).done();
    trend.by_opening = std::move(openings).done();
    std::ranges::stable_sort(trend.by_opening, std::greater(), &Form::games);
    trend.by_event = form_by_event(counted);
}

} // namespace kfactor::detail
