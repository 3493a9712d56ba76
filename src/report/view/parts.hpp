#pragma once

#include "kfactor/report/view.hpp"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What the views of several reports have in common.
namespace kfactor::view::building {

using Kind = Column::Kind;
using Weight = Section::Weight;

/// The view without what is empty in it: figures, lines, columns, tables and sections.
View tidied(View view);

/// A line that says in words what the headline, the figures or a title say.
Line restated(std::string text);

/// The texts that are not empty, with `between` between them.
std::string joined(const std::string& first, std::string_view between, const std::string& second);

/// "FIDE standard", "US Chess Quick".
std::string list_title(const System& system, const Context& context);

/// "FIDE standard, K 20".
std::string circumstances(const System& system, const Context& context, std::optional<double> k);

/// How far a rating moved. That is the games' change, unless it does not lead to the new rating.
struct Movement {
    Cell from;
    Cell change;
    std::string causes;    ///< Then "games -123.72, floor +113.72".
    bool is_whole = false; ///< The change is that of the rating, and not the games' alone.
};

Movement movement_of(const Calculation& calculation);

/// "1826 (+25.60) if a junior", for each assumption that changes the answer.
std::string other_endings(const Calculation& calculation, const Movement& moved);

/// A view of the new rating, whose one section has the answer and the circumstances.
View answer_of(const Calculation& calculation, const std::string& player = "");

/// Adds the system's own figures to the view, and returns the line that says them.
Line add_own_figures(View& view, const Calculation& calculation);

/// Adds the games, and then score, average opponent, performance and the system's own figures.
void add_games(View& view, const Calculation& calculation, std::string title);

/// "3 of 283 players: by performance, the first 3.", if the list is sorted or selected.
Line selection_line(std::size_t listed, std::size_t all, const std::string& selection);

/// Makes it the list of players. Each pair is a column's key and the `sort` that orders by it.
void make_sortable(Table& table,
                   std::initializer_list<std::pair<std::string_view, std::string_view>> sorts);

/// The counts of games left out, by reason.
Line left_out(const Findings& findings);

/// What the other system would make of the same games.
std::optional<Alternative> alternative_of(const EventReport& report);

/// A row per game and their total.
Table games_table(const Calculation& calculation);

/// A row per game with its date and the rating after it, for games over months.
Table dated_games_table(const System& system, std::span<const GameRow> rows);

/// The same with the rating at which each was played.
Table history_games_table(const HistoryList& list, std::span<const GameRow> rows);

/// The second rating of a dual-rated event.
Line quick_line(const EventReport& report);

Line target_line(const Target& target, std::optional<double> assumed_opponent);

/// The final rating for each score from the games to play, and what it rests on.
Section plan_section(const System& system, int to_play, std::span<const Prospect> plan,
                     const std::optional<Target>& target, std::optional<double> assumed_opponent);

/// Null if the system gives no such figure.
const Detail* find_detail(const Calculation& calculation, std::string_view key);

/// What a table says of each norm.
std::vector<Column> norm_columns(const std::vector<const Norm*>& norms);

/// Gives the id of a player who shares its name with another, and nothing for the rest.
template <class Entry>
auto namesake_ids(std::span<const Entry> rows) {
    auto uses = std::make_shared<std::map<std::string_view, int>>();
    for (const Entry& entry : rows) {
        if (!entry.id.empty()) {
            ++(*uses)[entry.name];
        }
    }
    return [uses](const Entry& entry) {
        return !entry.id.empty() && (*uses)[entry.name] > 1 ? entry.id : "";
    };
}

struct NamedCourse {
    std::string name;
    std::span<const CoursePoint> points;
};

/// Ratings over time or, where the games are within a week, game by game.
Chart course_chart(std::span<const NamedCourse> courses);

} // namespace kfactor::view::building
