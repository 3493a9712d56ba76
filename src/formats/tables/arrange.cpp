#include "formats/tables/arrange.hpp"

#include "model/names.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

using TableShape = Reading::Shape;
using Naming = std::array<Who, 2>;

constexpr Who numbered(int number) {
    return {Party::numbered, number};
}

/// The ways to call two sides, the surest first.
constexpr std::array<Naming, 6> namings{{{{{Party::white}, {Party::black}}},
                                         {{numbered(1), numbered(2)}},
                                         {{{Party::home}, {Party::away}}},
                                         {{{Party::nobody}, {Party::opponent}}},
                                         {{{Party::winner}, {Party::loser}}},
                                         {{{Party::winner}, {Party::opponent}}}}};

/// Those that can stand for each other: "team1" goes with "home_score".
constexpr auto like_namings = std::span(namings).first<3>();

class Arranger {
public:
    Arranger(const Survey& survey, const Meanings& meanings, const ReadOptions& options)
        : survey_(survey), meanings_(meanings), options_(options) {
        reading_.headings.assign(survey.header().begin(), survey.header().end());
    }

    Reading arrange() && {
        for (const auto attempt :
             {&Arranger::as_scores_by_player, &Arranger::as_several, &Arranger::as_two_sides,
              &Arranger::as_row_per_player, &Arranger::as_order_of_finish}) {
            reading_ = {.headings = std::move(reading_.headings)};
            if ((this->*attempt)()) {
                add_game_columns();
                return std::move(reading_);
            }
        }
        // The sides without an outcome, if there are any, are where a proposal goes on from.
        reading_ = {.headings = std::move(reading_.headings)};
        as_two_sides();
        return std::move(reading_);
    }

private:
    bool holds_numbers(std::size_t column) const {
        return survey_.holds(column, Survey::Kind::numbers);
    }

    /// The first that is not taken yet.
    std::optional<std::size_t> find(Who who, Topic topic) const {
        for (const std::size_t column : meanings_.all(who, topic)) {
            if (!reading_.takes(column)) {
                return column;
            }
        }
        return std::nullopt;
    }

    /// Words before numbers, since "Home" may head the goals; an id serves if there is no name.
    std::optional<std::size_t> name_column(Who who) const {
        auto names = meanings_.all(who, Topic::name);
        names = names.empty() ? meanings_.all(who, Topic::team) : names;
        const auto best = std::ranges::find_if(names, [&](std::size_t column) {
            return meanings_.is_given(column) || !holds_numbers(column);
        });
        if (names.empty()) {
            return meanings_.find(who, Topic::id);
        }
        return best == names.end() ? names.front() : *best;
    }

    Side& add_side(Who who, std::optional<std::size_t> name, Topic topic = Topic::name) {
        Side& side = reading_.sides.emplace_back();
        side.who = who;
        side.set(topic, name);
        return side;
    }

    std::set<int> numbers_of(Topic topic) const {
        std::set<int> numbers;
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            const Heading& meaning = meanings_[column];
            if (meaning.who.party == Party::numbered && meaning.topic == topic &&
                !meaning.partner) {
                numbers.insert(meaning.who.number);
            }
        }
        return numbers;
    }

    bool as_scores_by_player() {
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            if (!meanings_[column].owner.empty()) {
                add_side({}, column, Topic::score).owner = meanings_[column].owner;
            }
        }
        reading_.shape = TableShape::several;
        return reading_.sides.size() > 1;
    }

    /// "player1_team" beside "player1_name".
    void add_player_with_team(Who who) {
        auto names = meanings_.all(who, Topic::name);
        const auto teams = std::ranges::stable_partition(names, [&](std::size_t column) {
            return meanings_.is_given(column) ||
                   !heading_key(cell_at(survey_.header(), column)).contains("team");
        });
        if (teams.empty() || teams.size() == names.size()) {
            add_side(who, name_column(who)).set(Topic::team, meanings_.find(who, Topic::team));
        } else {
            add_side(who, names.front()).set(Topic::team, teams.front());
        }
    }

    /// Partners share their result. Where they do not, the teams are only the players' clubs.
    void doubt_teams(Topic merit) {
        auto& sides = reading_.sides;
        const std::size_t differing = survey_.count_rows([&](const Cells& cells) {
            std::map<std::string_view, std::string_view> results;
            return std::ranges::any_of(sides, [&](const Side& side) {
                const std::string_view team = side.in(cells, Topic::team);
                return !is_blank(team) &&
                       results.try_emplace(team, side.in(cells, merit)).first->second !=
                           side.in(cells, merit);
            });
        });
        for (Side& side : sides) {
            if (differing > 0 && side.has(Topic::team) && !meanings_.is_given(side[Topic::team])) {
                side.set(Topic::team, std::nullopt);
            }
        }
    }

    bool as_several() {
        const std::set<int> players = numbers_of(Topic::name);
        for (const int number : players) {
            add_player_with_team(numbered(number));
        }
        reading_.shape = TableShape::several;
        // Beside the outcome of a game of two, "Rank 1" is the standing before it.
        const bool has_outcome = find({Party::winner}, Topic::name) || find({}, Topic::result);
        for (const Topic topic : {Topic::place, Topic::score, Topic::grade}) {
            const bool serves_two = !has_outcome && topic != Topic::score &&
                                    (topic == Topic::place || numbers_of(Topic::score).empty());
            if (players.size() > (serves_two ? 1 : 2) &&
                std::ranges::includes(numbers_of(topic), players)) {
                for (Side& side : reading_.sides) {
                    side.set(topic == Topic::score ? topic : Topic::place, find(side.who, topic));
                }
                doubt_teams(topic == Topic::score ? topic : Topic::place);
                return true;
            }
        }
        const auto winner = find({Party::winner}, Topic::name);
        if (!winner || players.size() <= 2 ||
            (survey_.filled(reading_.sides[2][Topic::name]) == 0 && !survey_.rows().empty())) {
            return false;
        }
        // Where it names a side instead, the players are partners.
        const std::size_t named = survey_.count_rows([&](const Cells& cells) {
            const auto winners = name_words(cell_at(cells, *winner));
            return std::ranges::any_of(reading_.sides, [&](const Side& side) {
                const auto name = name_words(side.in(cells, Topic::name));
                return !name.empty() && std::ranges::includes(winners, name);
            });
        });
        reading_.outcomes = {{Outcome::Kind::winner, *winner}};
        doubt_teams(Topic::name);
        return 2 * named >= survey_.filled(*winner);
    }

    void choose_two_names() {
        int best = 0;
        for (const auto& [one, other] : namings) {
            const auto first = name_column(one);
            const auto second = name_column(other);
            if (!first || !second) {
                continue;
            }
            const auto is_settled = [&](std::size_t column) {
                return meanings_.ground(column) != Meanings::Ground::heading ? 2 : 0;
            };
            const int worth = (holds_numbers(*first) && holds_numbers(*second) ? 1 : 2) +
                              is_settled(*first) + is_settled(*second);
            // Beside two named sides, a winner only says which of them won.
            if (worth > best && (one.party != Party::winner || best < 2)) {
                best = worth;
                reading_.sides.clear();
                add_side(one, first);
                add_side(other, second);
            }
        }
        // A table of pairings has "Name" on either side of the result, and may keep "White" for a
        // number.
        if (const auto twins = twin_columns(Topic::name); twins && best < 2) {
            reading_.sides.clear();
            add_side(numbered(1), twins->first);
            add_side(numbered(2), twins->second);
        }
    }

    std::optional<std::pair<std::size_t, std::size_t>> twin_columns(Topic topic) const {
        const auto twins = meanings_.all({}, topic);
        return twins.size() == 2 &&
                       cell_at(survey_.header(), twins[0]) == cell_at(survey_.header(), twins[1])
                   ? std::optional(std::pair{twins[0], twins[1]})
                   : std::nullopt;
    }

    /// A side's columns may go by its role, by the heading of its name, or by a like naming.
    std::vector<std::size_t> columns_of_side(const Side& side, Topic topic) const {
        std::vector<Who> aliases{side.who};
        const Who written = side.has(Topic::name) && meanings_.is_given(side[Topic::name])
                                ? meanings_.written(side[Topic::name]).who
                                : Who();
        const Who by =
            written.party == Party::nobody
                ? side.who
                : Who{written.party, written.party == Party::numbered ? written.number : 0};
        if (by != side.who) {
            aliases.push_back(by);
        }
        for (const std::size_t index : {0U, 1U}) {
            const auto is_by = [&](const Naming& naming) { return naming[index] == by; };
            for (const Naming& naming : like_namings) {
                if (std::ranges::any_of(like_namings, is_by) && naming[1 - index] != side.who) {
                    aliases.push_back(naming[index]);
                }
            }
        }
        std::vector<std::size_t> columns;
        for (const Who who : aliases) {
            std::ranges::copy_if(meanings_.all(who, topic), std::back_inserter(columns),
                                 [&](std::size_t column) { return !reading_.takes(column); });
        }
        // A column that few rows fill, such as that of a shoot-out, gives way to a full one.
        std::ranges::stable_partition(columns, [&](std::size_t column) {
            return meanings_.is_given(column) ||
                   std::ranges::none_of(columns, [&](std::size_t other) {
                       return survey_.filled(other) > 2 * survey_.filled(column);
                   });
        });
        return columns;
    }

    std::optional<std::size_t> column_of_side(const Side& side, Topic topic) const {
        const auto columns = columns_of_side(side, topic);
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    /// Columns of both sides. One alone is something else, such as the whole result under "Score".
    void choose_scores() {
        auto& sides = reading_.sides;
        std::optional<std::pair<std::size_t, std::size_t>> scores;
        for (const Topic topic : {Topic::score, Topic::result, Topic::name}) {
            const auto first = column_of_side(sides[0], topic);
            const auto second = column_of_side(sides[1], topic);
            // Without rows, "Home" and "Away" beside two names may still prove to be the scores.
            if (!scores && first && second && first != second &&
                (topic == Topic::score || survey_.rows().empty() ||
                 (holds_numbers(*first) && holds_numbers(*second)))) {
                scores = {*first, *second};
            }
        }
        // Beside a result, two "Pts." are the standings.
        scores = scores || meanings_.find({}, Topic::result) ? scores : twin_columns(Topic::score);
        if (scores) {
            sides[0].set(Topic::score, scores->first);
            sides[1].set(Topic::score, scores->second);
            reading_.outcomes.push_back({Outcome::Kind::scores, scores->first});
        }
    }

    void choose_facts(Side& side, bool of_the_game_unless_paired) {
        for (const Topic topic :
             {Topic::rating, Topic::id, Topic::title, Topic::change, Topic::uscf}) {
            // A bare "title" is the game's, unless the opponent has one too.
            if (!of_the_game_unless_paired || topic != Topic::title ||
                meanings_.find({Party::opponent}, topic)) {
                side.set(topic, column_of_side(side, topic));
            }
        }
        // A table of pairings has a plain "Rtg" after each name.
        const std::size_t next = side[Topic::name] + 1;
        if (side.has(Topic::name) && !side.has(Topic::rating) && next < meanings_.size() &&
            meanings_[next].who == Who() && meanings_[next].topic == Topic::rating &&
            !reading_.takes(next)) {
            side.set(Topic::rating, next);
        }
        if (options_.usable.scale.grades && !side.has(Topic::rating)) {
            side.set(Topic::rating, column_of_side(side, Topic::grade));
        }
    }

    void choose_partners() {
        auto& sides = reading_.sides;
        const std::array firsts{sides[0][Topic::name], sides[1][Topic::name]};
        const auto has_names = [&](std::size_t column) {
            return holds_numbers(column) == holds_numbers(firsts[0]) || survey_.filled(column) == 0;
        };
        // Beside a team's own name, its players are only a remark.
        const bool names_teams =
            std::ranges::count_if(meanings_.all(sides[1].who, Topic::name), has_names) > 1;
        const bool are_teams =
            heading_key(cell_at(survey_.header(), firsts[0])).starts_with("team");
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            const Heading& meaning = meanings_[column];
            const bool is_further = meaning.partner || (meaning.who.party == Party::numbered &&
                                                        meaning.who.number > 2 && !are_teams);
            if (meaning.topic != Topic::name || !is_further || reading_.takes(column) ||
                (!meanings_.is_given(column) && (names_teams || !has_names(column)))) {
                continue;
            }
            auto side = std::ranges::find_if(sides, [&](const Side& one) {
                return one.who.party == meaning.who.party &&
                       (one.who.party != Party::numbered || one.who == meaning.who);
            });
            if (meaning.who == Who()) { // a plain "Partner" belongs to the nearest on its left
                side =
                    sides.begin() +
                    (firsts[1] < column && (firsts[0] > column || firsts[0] < firsts[1]) ? 1 : 0);
            }
            (side == sides.end() ? reading_.strays : side->partners).push_back(column);
        }
    }

    void add_result_columns() {
        std::vector<std::size_t> results = meanings_.all({}, Topic::result);
        for (const Topic topic : {Topic::score, Topic::wins}) {
            std::ranges::copy(meanings_.all({}, topic), std::back_inserter(results));
        }
        if (const auto firsts = column_of_side(reading_.sides[0], Topic::result)) {
            results.push_back(*firsts);
        }
        std::ranges::stable_partition(
            results, [&](std::size_t column) { return !meanings_[column].is_loose(); });
        for (const std::size_t column : results) {
            if (!reading_.takes(column)) {
                reading_.outcomes.push_back({Outcome::Kind::result, column});
            }
        }
        if (auto sets = meanings_.all({}, Topic::set); !sets.empty()) {
            reading_.outcomes.push_back({.column = sets.front(), .sets = std::move(sets)});
        }
    }

    bool as_counts() {
        TopicColumns& game = reading_.game;
        const Side& first = reading_.sides[0];
        const Side& second = reading_.sides[1];
        const auto draws = find({}, Topic::draws);
        game.set(Topic::wins, find({}, Topic::wins));
        game.set(Topic::losses, find({}, Topic::losses));
        // Without a count of draws, "wins 1" and "wins 2" are the sets of one match.
        if (!game.has(Topic::losses) && draws && !meanings_[*draws].is_loose()) {
            game.set(Topic::wins, column_of_side(first, Topic::score));
            game.set(Topic::losses, column_of_side(second, Topic::score));
        }
        const auto result = find({}, Topic::result);
        if (!game.has(Topic::wins) || !game.has(Topic::losses) ||
            reading_.naming() == Party::winner || find({Party::winner}, Topic::name) ||
            (result && !meanings_[*result].is_loose())) {
            game = {};
            return false;
        }
        game.set(Topic::draws, draws ? draws : find({}, Topic::draw));
        reading_.shape = TableShape::counts;
        return true;
    }

    bool as_own_log() {
        const Who opponent{Party::opponent};
        auto rating = meanings_.find(opponent, Topic::rating);
        const auto names = meanings_.all(opponent, Topic::name);
        // An event's own CSV has the rating under "opponent", and the name apart.
        const bool is_report =
            names.size() > 1 && heading_key(cell_at(survey_.header(), names[1])) == "opponentname";
        rating = rating || !is_report ? rating : names[0];
        if (!rating) {
            return false;
        }
        reading_.sides.clear();
        Side& own = add_side({}, meanings_.find({}, Topic::name));
        for (const Topic topic : {Topic::rating, Topic::change}) {
            own.set(topic, find({}, topic));
        }
        Side& other = add_side(opponent, rating, Topic::rating);
        other.set(Topic::name, is_report ? names[1] : find(opponent, Topic::name));
        for (const Topic topic : {Topic::rd, Topic::title, Topic::federation}) {
            other.set(topic, find(opponent, topic));
        }
        add_result_columns();
        reading_.outcomes.resize(std::min<std::size_t>(reading_.outcomes.size(), 1));
        reading_.shape = reading_.outcomes.empty() ? TableShape::none : TableShape::own_log;
        return true;
    }

    bool as_two_sides() {
        choose_two_names();
        if (!reading_.sides.empty() && as_counts()) {
            return true;
        }
        if ((reading_.sides.empty() ||
             (options_.one_player && reading_.naming() == Party::nobody)) &&
            as_own_log()) {
            return reading_.shape == TableShape::own_log;
        }
        if (reading_.sides.empty()) {
            return false;
        }
        choose_scores();
        choose_facts(reading_.sides[1], false);
        choose_facts(reading_.sides[0], reading_.naming() == Party::nobody);
        add_result_columns();
        for (const auto& [party, kind] : {std::pair{Party::winner, Outcome::Kind::winner},
                                          {Party::loser, Outcome::Kind::loser}}) {
            const auto named = find({party}, Topic::name);
            const auto column = named ? named : find({party}, Topic::id);
            if (column && reading_.naming() != Party::winner) {
                reading_.outcomes.push_back({kind, *column});
            }
        }
        choose_partners();
        const bool is_whole = !reading_.outcomes.empty() || reading_.naming() == Party::winner;
        reading_.shape = is_whole ? TableShape::two_sides : TableShape::none;
        return is_whole;
    }

    bool as_row_per_player() {
        // A bare "id" may as well be the player's or the row's.
        auto game = find({}, Topic::link);
        game = game && meanings_[*game].vagueness != 1 ? game : find({}, Topic::game);
        const auto player = find({}, Topic::name);
        const auto team = find({}, Topic::team);
        auto place = find({}, Topic::place);
        place = place ? place : find({}, Topic::grade);
        auto score = find({}, Topic::result);
        score = score ? score : find({}, Topic::score);
        score = score ? score : find({}, Topic::wins);
        place = place && score && meanings_.is_given(*score) && !meanings_.is_given(*place)
                    ? std::nullopt
                    : place;
        // Without a column for the game, the user must say that a day's rows are one.
        const bool is_by_day = player && meanings_.ground(*player) != Meanings::Ground::heading &&
                               (find({}, Topic::date) || find({}, Topic::round));
        if ((!game && !is_by_day) || (!player && !team) || (!place && !score) ||
            find({Party::opponent}, Topic::name) || find({Party::opponent}, Topic::rating)) {
            return false;
        }
        Side& side = add_side({}, player ? player : team);
        side.set(place ? Topic::place : Topic::score, place ? place : score);
        if (player) {
            side.set(Topic::team, team ? team : find({}, Topic::colour));
        }
        side.set(Topic::rating, find({}, Topic::rating));
        side.set(Topic::id, find({}, Topic::id));
        reading_.game.set(Topic::game, game);
        reading_.shape = TableShape::row_per_player;
        return true;
    }

    bool as_order_of_finish() {
        const Topic topic = numbers_of(Topic::finisher).empty() ? Topic::place : Topic::finisher;
        const auto first = find(numbered(1), topic);
        add_side(numbered(1), first ? first : find({Party::winner}, Topic::name), Topic::finisher);
        for (const int number : numbers_of(topic)) {
            if (number > 1) {
                add_side(numbered(number), find(numbered(number), topic), Topic::finisher);
            }
        }
        reading_.shape = TableShape::several;
        return reading_.sides.size() > 1 && reading_.sides[0].has(Topic::finisher) &&
               reading_.sides[1].who.number == 2 && !find({}, Topic::name) &&
               !find(numbered(1), Topic::name);
    }

    void add_game_columns() {
        using enum Topic;
        const auto add = [&](std::initializer_list<Topic> topics) {
            for (const Topic topic : topics) {
                reading_.game.set(topic, find({}, topic));
            }
        };
        if (reading_.shape == TableShape::own_log) {
            add({round, event, speed, colour, k, period, event_id, system, last_day, birth_year,
                 settings, variant, link, rated, opening});
            return;
        }
        add({neutral});
        if (reading_.shape != TableShape::counts) {
            add({round, event, speed, time, k, season, handicap});
        }
        if (reading_.shape == TableShape::two_sides) {
            add({draw, link, rated, site, variant, opening});
            if (!reading_.game.has(draw)) {
                reading_.game.set(draw, find({Party::winner}, draw));
            }
            reading_.game.set(colour,
                              reading_.naming() == Party::nobody ? find({}, colour) : std::nullopt);
        }
    }

    const Survey& survey_;
    const Meanings& meanings_;
    const ReadOptions& options_;
    Reading reading_;
};

} // namespace

Reading arrange(const Survey& survey, const Meanings& meanings, const ReadOptions& options) {
    return Arranger(survey, meanings, options).arrange();
}

} // namespace kfactor::detail
