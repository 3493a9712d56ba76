#include "formats/logs/log_plan.hpp"

#include "formats/logs/group_columns.hpp"
#include "formats/logs/log_row.hpp"
#include "formats/logs/roles.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;
using Kind = Verdicts::Kind;

constexpr std::string_view name_the_columns =
    "Correct the headings, or name the columns with " KFACTOR_OPTION("columns") ".";

Sides sides_of(const Roles& roles, const Sample& sample) {
    const LogColumns& columns = roles.columns;
    const bool are_colours = roles.first == Party::white;
    return {are_colours,
            roles.first == Party::home,
            are_colours && columns[Role::black] < columns[Role::white],
            heading_key(columns.cell(sample.header, Role::white)),
            heading_key(columns.cell(sample.header, Role::black)),
            roles.first == Party::home && columns[Role::black] < columns[Role::white]};
}

Result<void> check_names(const Sample& sample, const LogColumns& columns) {
    for (const Role role : {columns.first(), columns.second()}) {
        const Sample::Fit fit = sample.fit(columns[role], [](std::string_view cell) {
            return !is_digit(cell[0]) || all_digits(cell) ||
                   (!parse_pair_result(cell) && !is_plainly_a_date(cell));
        });
        if (fit.contradicted()) {
            return fail(
                fmt::format("The names should be in {}, but it holds results or dates, such as {}.",
                            sample.label(columns[role]), quote(fit.misfit)),
                std::string(name_the_columns));
        }
    }
    const auto alike =
        static_cast<std::size_t>(std::ranges::count_if(sample.rows, [&](const Cells& cells) {
            const std::string_view name = columns.cell(cells, columns.first());
            return !is_blank(name) && name == columns.cell(cells, columns.second()) &&
                   columns.cell(cells, Role::white_id) == columns.cell(cells, Role::black_id);
        }));
    if (alike > 1 && 5 * alike > sample.rows.size()) {
        return fail(
            fmt::format("In {} of {}, {} and {} are the same, so they are not the two players.",
                        alike, count_of(sample.rows.size(), "row"),
                        sample.label(columns[columns.first()]),
                        sample.label(columns[columns.second()])),
            std::string(name_the_columns));
    }
    return {};
}

/// With "player3", the first two may as well be partners as opponents.
Result<void> check_for_more_players(const Sample& sample, const Headings& headings,
                                    const Roles& roles) {
    const bool names_teams =
        one_of(heading_key(roles.columns.cell(sample.header, Role::white)), {"team1", "teama"});
    for (const std::size_t column : headings.all(Party::third, Topic::name)) {
        const std::size_t filled = sample.fit(column, [](std::string_view) { return true; }).filled;
        if (roles.first == Party::first && !names_teams && !roles.columns.takes(column) &&
            2 * filled > sample.rows.size()) {
            return fail(
                fmt::format(
                    "{} is a further player, and the table does not say who played with whom.",
                    sample.label(column)),
                "Head the partners white, white2, black and black2, or name them "
                "with " KFACTOR_OPTION("columns") ", as in white,white,black,black.");
        }
    }
    return {};
}

std::size_t rows_settled(const Verdicts& verdicts, const Sample& sample) {
    return std::ranges::count_if(sample.rows, [&](const Cells& cells) {
        const auto result = verdicts.read(cells);
        return result && result->status != Status::pending;
    });
}

/// Whether the two mostly name opposite winners, as scores do where the lower one wins.
bool mostly_disagree(const Verdicts& one, const Verdicts& other, const Sample& sample) {
    std::size_t decided = 0;
    std::size_t opposed = 0;
    for (const Cells& cells : sample.rows) {
        const auto first = one.read(cells);
        const auto second = other.read(cells);
        decided += has_winner(first) && has_winner(second) ? 1 : 0;
        opposed += has_winner(first) && has_winner(second) && first != second ? 1 : 0;
    }
    return opposed > 1 && 5 * opposed > decided;
}

void drop(Kind kind, LogColumns& columns) {
    if (kind == Kind::scores) {
        columns.set(Role::white_score, std::nullopt);
        columns.set(Role::black_score, std::nullopt);
    } else {
        columns.set(kind == Kind::result ? Role::result : Role::winner, std::nullopt);
    }
}

struct Candidate {
    Verdicts verdicts;
    std::size_t column = 0;
    std::size_t settled = 0;
};

/// Every column that may say who won, the one that settles most rows first.
Result<std::vector<Candidate>> candidates_in(const Sample& sample, const Roles& roles) {
    std::vector<std::pair<Kind, std::size_t>> sources;
    if (roles.columns.has(Role::white_score) && roles.columns.has(Role::black_score)) {
        sources.emplace_back(Kind::scores, roles.columns[Role::white_score]);
    }
    for (const std::size_t column : roles.results) {
        sources.emplace_back(Kind::result, column);
    }
    if (!roles.columns.by_winner() && roles.columns.has(Role::winner)) {
        sources.emplace_back(Kind::winner, roles.columns[Role::winner]);
    }

    std::vector<Candidate> candidates;
    std::optional<Error> ambiguity;
    for (const auto& [kind, column] : sources) {
        LogColumns columns = roles.columns;
        columns.set(Role::result, kind == Kind::result ? std::optional(column) : std::nullopt);
        if (auto verdicts = Verdicts::learn(kind, columns, sides_of(roles, sample), sample)) {
            const std::size_t settled = rows_settled(*verdicts, sample);
            candidates.push_back({std::move(*verdicts), column, settled});
        } else if (!ambiguity) {
            ambiguity = std::move(verdicts.error());
        }
    }
    // A few rows more or less do not outweigh the surer heading.
    const std::size_t most =
        candidates.empty() ? 0 : std::ranges::max(candidates, {}, &Candidate::settled).settled;
    std::ranges::stable_partition(
        candidates, [&](const Candidate& candidate) { return 10 * candidate.settled >= 9 * most; });
    if (ambiguity && !roles.columns.by_winner() && 2 * most <= sample.rows.size()) {
        return std::unexpected(std::move(*ambiguity));
    }
    return candidates;
}

Result<void> choose_verdicts(const Sample& sample, const Roles& roles, LogPlan& plan) {
    KFACTOR_TRY(std::vector<Candidate> candidates, candidates_in(sample, roles));
    const auto find = [&](Kind kind) {
        return std::ranges::find(
            candidates, kind, [](const Candidate& candidate) { return candidate.verdicts.kind(); });
    };
    // What is said outright beats what is inferred from numbers.
    for (const Kind kind : {Kind::winner, Kind::result}) {
        const auto stated = find(kind);
        if (stated != candidates.end() && stated != candidates.begin() &&
            2 * stated->settled > candidates.front().settled &&
            mostly_disagree(stated->verdicts, candidates.front().verdicts, sample)) {
            plan.notes.warn(fmt::format("{} often contradicts {}, and is ignored.",
                                        sample.label(candidates.front().column),
                                        sample.label(stated->column)));
            candidates.erase(candidates.begin());
            const auto moved = find(kind);
            std::rotate(candidates.begin(), moved, moved + 1);
        }
    }
    for (const Kind kind : {Kind::scores, Kind::result, Kind::winner}) {
        const auto best = find(kind);
        const bool needed = best == candidates.begin() && !plan.columns.by_winner();
        const bool is_kept =
            best != candidates.end() && (needed || best->settled > 0) &&
            (needed || plan.columns.by_winner() ||
             !mostly_disagree(best->verdicts, candidates.front().verdicts, sample));
        if (!is_kept && (kind != Kind::winner || !plan.columns.by_winner())) {
            drop(kind, plan.columns);
        } else if (is_kept) {
            plan.verdicts.insert(needed ? plan.verdicts.begin() : plan.verdicts.end(),
                                 best->verdicts);
        }
        if (is_kept && kind == Kind::result) {
            plan.columns.set(Role::result, best->column);
        }
    }
    return {};
}

/// A column that marks every game as drawn holds something else: the odds, or a bracket's name.
void check_draws(const Sample& sample, LogPlan& plan) {
    const std::size_t column = plan.columns[Role::draw];
    const std::size_t marked = sample.fit(column, marks_draw).fitting;
    if (marked >= 4 && 10 * marked > 9 * sample.rows.size()) {
        plan.notes.warn(fmt::format("{} would make nearly every game a draw, and is ignored.",
                                    sample.label(column)));
        plan.columns.set(Role::draw, std::nullopt);
    }
}

/// Rounds order a day's games unless they start again within it, for a second event.
bool rounds_give_order(const Sample& sample, const LogColumns& columns) {
    using Text = std::string_view;
    std::map<std::pair<Text, Text>, Text> events;
    std::map<std::tuple<Text, Text, Text>, Text> opponents;
    return columns.has(Role::round) && columns.has(Role::date) &&
           std::ranges::all_of(sample.rows, [&](const Cells& cells) {
               const Text day = columns.cell(cells, Role::date);
               const Text round = columns.cell(cells, Role::round);
               const Text event = columns.cell(cells, Role::event);
               const auto is_in_step = [&](Role own, Role other) {
                   const Text name = columns.cell(cells, own);
                   const Text opponent = columns.cell(cells, other);
                   return is_blank(name) || is_bye_name(name) ||
                          (events.try_emplace({day, name}, event).first->second == event &&
                           opponents.try_emplace({day, round, name}, opponent).first->second ==
                               opponent);
               };
               const bool is_game = !columns.cell(cells, columns.second()).empty();
               return !is_game ||
                      (round_number(round) > 0 && is_in_step(columns.first(), columns.second()) &&
                       is_in_step(columns.second(), columns.first()));
           });
}

/// In a log by player, whether every game has its twin with the two sides changed.
void look_for_twins(const Sample& sample, LogPlan& plan) {
    Twins twins;
    std::size_t games = 0;
    std::size_t seconds = 0;
    for (const Cells& cells : sample.rows) {
        if (const auto result = result_in(plan, cells);
            result && !is_bye_name(plan.columns.cell(cells, Role::black))) {
            ++games;
            seconds += twins.is_second(plan.columns, cells, *result) ? 1 : 0;
        }
    }
    const bool is_dated = plan.columns.has(Role::date) || plan.columns.has(Role::round);
    plan.listed_twice = seconds > 0 && 20 * seconds >= 9 * games && (is_dated || seconds > 1);
    if (plan.listed_twice) {
        plan.notes.add("The games stand twice, once for each player, and are rated once.");
    } else if (seconds > 0 && is_dated) {
        plan.notes.warn(fmt::format(
            "{} may stand twice, once for each player. Every row is rated as a game of its own.",
            count_of(seconds, "game")));
    }
}

/// What to call the roles white and black, which are colours only in some games.
std::pair<std::string_view, std::string_view> words_for_sides(const Roles& roles) {
    switch (roles.columns.by_winner() && !roles.columns.has_field() ? Party::winner : roles.first) {
    case Party::white:
        return {"white", "black"};
    case Party::winner:
        return {"winner", "loser"};
    case Party::home:
        return {"home", "away"};
    case Party::first:
        return {"player1", "player2"};
    default:
        return {"player", "opponent"};
    }
}

void describe(const Sample& sample, const Headings& headings, const Roles& roles, LogPlan& plan) {
    ColumnNote note(sample);
    const auto [first, second] = words_for_sides(roles);
    for (std::uint8_t index = 0; index < Role::role_count; ++index) {
        const auto role = static_cast<Role>(index);
        const std::string name =
            replace_all(replace_all(LogColumns::name_of(role), "white", first), "black", second);
        note.add(name, plan.columns.has(role) ? std::optional(plan.columns[role]) : std::nullopt);
    }
    for (const auto& [name, list] :
         {std::pair{"the first side's partner", plan.columns.partners[0]},
          {"the second side's partner", plan.columns.partners[1]},
          {"player", plan.columns.field.players},
          {plan.columns.field.by_place ? "place" : "score", plan.columns.field.values}}) {
        // The first few stand for the rest.
        for (const std::size_t column :
             std::span(list).first(std::min<std::size_t>(list.size(), 4))) {
            note.add(name, column);
        }
    }
    plan.notes.add(note.text());

    std::vector<std::string> ignored;
    const std::size_t width =
        sample.rows.empty() ? 0 : std::max(sample.header.size(), sample.rows.front().size());
    for (std::size_t column = 0; column < width; ++column) {
        const Heading heading = column < headings.size() ? headings[column] : Heading();
        const auto in_use = [&] { return sample.fit(column, marks_draw).fitting > 0; };
        if (plan.columns.takes(column)) {
            continue;
        }
        if (heading.party == Party::third && heading.topic == Topic::name && in_use()) {
            ignored.push_back(sample.label(column) + " (a further player)");
        } else if (heading.topic == Topic::handicap && in_use()) {
            ignored.push_back(sample.label(column) + " (a handicap)");
        } else if (heading.topic == Topic::k && in_use()) {
            ignored.push_back(sample.label(column) + " (a K for each game)");
        } else if (one_of(heading_key(cell_at(sample.header, column)),
                          {"count", "times", "weight", "frequency"}) &&
                   in_use()) {
            ignored.push_back(sample.label(column) + " (every row is one game)");
        } else if (!plan.columns.has(Role::date) &&
                   ((heading.topic == Topic::date && !heading.is_loose() && in_use()) ||
                    sample.fit(column, is_plainly_a_date).mostly())) {
            ignored.push_back(sample.label(column) + " (dates)");
        }
    }
    if (!ignored.empty()) {
        plan.notes.warn(fmt::format("Not read, though it may matter: {}.", listed(ignored, "and")));
    }
}

Roles roles_for(const Sample& sample, const Headings& headings,
                const std::optional<LogColumns>& named, const UsableColumns& usable) {
    if (named) {
        Roles roles{*named, Party::white, Party::black};
        if (named->has(Role::result)) {
            roles.results = {(*named)[Role::result]};
        }
        for (const TermColumn& term : term_columns) {
            if (!(usable.*term.wish)) {
                roles.columns.set(term.role, std::nullopt);
            }
        }
        return roles;
    }
    const auto field = field_columns_in(sample.header);
    Roles roles = field ? Roles{*field} : roles_in(sample, headings);
    if (!field && usable.groups) {
        choose_partners(sample, headings, roles);
    }
    choose_terms(headings, usable, roles);
    return roles;
}

Result<void> check_usable(const Sample& sample, const Roles& roles, const UsableColumns& usable) {
    const LogColumns& columns = roles.columns;
    if (!usable.groups && (columns.has_field() || columns.has_partners())) {
        return fail("This is a log of games between more than two players.",
                    "Rate it with ladder.");
    }
    if (columns.has(Role::handicap) && !columns.has(Role::colour) &&
        (roles.first != Party::white || columns.by_winner()) &&
        sample.fit(columns[Role::handicap], marks_draw).fitting > 0) {
        return fail("The table has handicaps, and does not say who played Black.",
                    "Head the players' columns white and black.");
    }
    if (usable.season && !columns.has(Role::season)) {
        return fail(KFACTOR_OPTION("regress") " needs the season of each game.",
                    "Add a column headed \"season\".");
    }
    return {};
}

} // namespace

bool is_log_header(std::span<const std::string_view> cells) {
    const Headings headings(cells);
    const Roles roles = roles_in({{cells.begin(), cells.end()}}, headings);
    const LogColumns& columns = roles.columns;
    // "Home" and "Away" beside two names may prove to be the scores.
    const auto has_spare = [&](Party party) {
        return headings.all(party, Topic::name).size() > (roles.first == Party::home ? 1 : 0);
    };
    return columns.complete() ||
           (!columns.by_winner() && has_spare(Party::home) && has_spare(Party::away)) ||
           field_columns_in(cells);
}

bool is_by_player(std::span<const std::string_view> header) {
    const Roles roles = roles_in({{header.begin(), header.end()}}, Headings(header));
    return roles.first == Party::nobody && roles.second == Party::opponent;
}

std::string_view missing_role(std::span<const std::string_view> cells) {
    const Headings headings(cells);
    const auto has_any = [&](std::initializer_list<Party> parties) {
        return std::ranges::any_of(
            parties, [&](Party party) { return headings.find(party, Topic::name).has_value(); });
    };
    std::vector<std::string_view> missing;
    for (const auto& [name, present] :
         {std::pair{"white", has_any({Party::white, Party::first, Party::home})},
          {"black", has_any({Party::black, Party::second, Party::away})},
          {"result", headings.find(Party::nobody, Topic::result) ||
                         headings.find(Party::nobody, Topic::score)}}) {
        if (!present) {
            missing.emplace_back(name);
        }
    }
    return missing.size() == 1 ? missing.front() : "";
}

Result<LogPlan> plan_log(const Sample& sample, const std::optional<LogColumns>& named,
                         const UsableColumns& usable) {
    const Headings headings(sample.header);
    Roles roles = roles_for(sample, headings, named, usable);
    KFACTOR_CHECK(check_usable(sample, roles, usable));
    if (named && named->has(Role::date)) {
        KFACTOR_CHECK(check_dates(sample, (*named)[Role::date]));
    } else if (!named) {
        KFACTOR_CHECK(check_for_more_players(sample, headings, roles));
        KFACTOR_TRY(const auto dates, choose_date_column(sample, headings));
        roles.columns.set(Role::date, dates);
    }
    if (roles.columns.has_field()) {
        LogPlan plan{.columns = roles.columns, .sides_known = false, .usable = usable};
        describe(sample, headings, roles, plan);
        return plan;
    }
    if (!roles.columns.complete()) {
        return fail("No column says who won.", std::string(name_the_columns));
    }
    KFACTOR_CHECK(check_names(sample, roles.columns));

    const bool by_player = roles.first == Party::nobody;
    LogPlan plan{.columns = roles.columns,
                 .sides_known = !roles.columns.by_winner() && !by_player,
                 .plain_sides = !roles.columns.by_winner() && roles.first != Party::white,
                 .usable = usable};
    KFACTOR_CHECK(choose_verdicts(sample, roles, plan));
    if (sides_of(roles, sample).away_first && !plan.columns.by_winner() &&
        plan.verdicts.front().kind() == Kind::result) {
        plan.notes.warn(
            fmt::format("The away side stands first, so a score such as 2-1 in {} is read in that "
                        "order. A single figure or letter is the home side's.",
                        sample.label(plan.columns[Role::result])));
    }
    check_draws(sample, plan);
    plan.has_terms =
        usable.margin || std::ranges::any_of(term_columns, [&](const TermColumn& term) {
            return plan.columns.has(term.role);
        });
    plan.rounds_order = rounds_give_order(sample, plan.columns);
    for (std::uint8_t role = Role::time; role < Role::role_count; ++role) {
        plan.has_rare_roles |= plan.columns.has(static_cast<Role>(role));
    }
    describe(sample, headings, roles, plan);
    if (by_player) {
        look_for_twins(sample, plan);
    }
    return plan;
}

} // namespace kfactor::detail
