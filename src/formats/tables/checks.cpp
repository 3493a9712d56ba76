#include "formats/tables/checks.hpp"

#include "formats/tables/date_choice.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/values/dates.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

/// Some archives pair a player with himself, but never in a fifth of their games.
constexpr std::size_t rows_per_self_game = 5;

/// So many marks under "draw", in nine rows of ten, are odds or the name of a bracket.
constexpr std::size_t fewest_false_draws = 4;

/// The first few stand for the rest.
constexpr std::size_t most_roles_noted = 24;

std::unexpected<Error> no_game(const Survey& survey, const Meanings& meanings,
                               const Reading& reading) {
    if (meanings.size() > 0 && meanings.is_given(0) && meanings.is_given(meanings.size() - 1)) {
        return misuse("columns", "The columns do not make a game.",
                      "Name white, black and result; or winner and loser; or white, black, "
                      "white_score and black_score; or game, player and place; or a score for each "
                      "of several players.");
    }
    const std::string headings =
        survey.header().empty()
            ? ""
            : fmt::format(" The headings are {}.", headings_in(survey.header()));
    return fail((reading.sides.empty() ? "No columns hold two players or sides."
                                       : "No column says who won.") +
                    headings,
                reading.sides.empty() ? "If some do, name them with " KFACTOR_OPTION(
                                            "columns") ", as in \"#1=white,#2=black\"."
                                      : "Add one, or name it with " KFACTOR_OPTION(
                                            "columns") ", as in \"#3=result\".");
}

/// An id names a game only if its rows agree. If they do not, it numbers a match or an evening.
void doubt_game_ids(const Survey& survey, Reading& reading) {
    const auto roles = reading.roles();
    std::map<std::string_view, const Cells*> rows;
    const bool differ = survey.count_rows([&](const Cells& cells) {
        const std::string_view id = reading.game.in(cells, Topic::link);
        const Cells& first = is_blank(id) ? cells : *rows.try_emplace(id, &cells).first->second;
        const bool is_turned =
            reading.sides[0].in(cells, Topic::name) == reading.sides[1].in(first, Topic::name);
        return !is_turned && std::ranges::any_of(roles, [&](const auto& role) {
            return cell_at(cells, role.first) != cell_at(first, role.first);
        });
    }) > 0;
    if (differ || (rows.size() == 1 && survey.rows().size() > 2)) {
        reading.game.set(Topic::link, std::nullopt);
    }
}

void doubt_draws(const Survey& survey, Reading& reading) {
    const std::size_t column = reading.game[Topic::draw];
    const std::size_t marked = survey.share(column, is_marked).fitting;
    if (marked >= fewest_false_draws && 10 * marked > 9 * survey.rows().size()) {
        reading.notes.warn_maker(fmt::format(
            "{} would make nearly every game a draw, and is ignored.", reading.label(column)));
        reading.game.set(Topic::draw, std::nullopt);
    }
}

Result<void> fit_to_job(const Survey& survey, const UsableColumns& usable, Reading& reading) {
    using enum Reading::Shape;
    if (reading.shape == counts && !usable.counts) {
        return offering(fail("This table counts the games of each pair, and has no single games.",
                             "Rate it with fit."),
                        {{"Switch to the fit", "command", "fit"}});
    }
    if (reading.shape == own_log) {
        return {};
    }
    drop_unusable_terms(usable, reading);
    if (!reading.game.has(Topic::colour) && reading.naming() != Party::white &&
        survey.share(reading.game[Topic::handicap], is_marked).fitting > 0) {
        return fail(
            "The table has handicaps, and does not say who played Black.",
            "Head the players' columns white and black, or name them so with " KFACTOR_OPTION(
                "columns") ".");
    }
    if (usable.season && !reading.game.has(Topic::season)) {
        return fail(KFACTOR_OPTION("regress") " needs the season of each game.",
                    "Add a column headed \"season\".");
    }
    return {};
}

Result<void> check_options_used(const Survey& survey, const Meanings& meanings,
                                const ReadOptions& options, const Reading& reading) {
    for (std::size_t column = 0; column < meanings.size(); ++column) {
        const Topic topic = meanings[column].topic;
        const bool decides = (topic > Topic::unknown && topic <= Topic::place) ||
                             topic == Topic::result ||
                             (topic >= Topic::wins && topic <= Topic::losses);
        if (meanings.is_given(column) && decides && !reading.takes(column)) {
            return misuse("columns",
                          fmt::format("Beside the other columns, {} has no use as {}.",
                                      reading.label(column), to_string(meanings[column])),
                          "Give it another role, or - to skip it.");
        }
    }
    const auto has_words = [](const Outcome& one) { return one.kind != Outcome::Kind::scores; };
    if (!options.words.empty() && std::ranges::none_of(reading.outcomes, has_words)) {
        return misuse("words", "No column is read as result words.",
                      "Name it with " KFACTOR_OPTION("columns") ", as in \"#3=result\".");
    }
    const bool has_scores = reading.sides[0].has(Topic::score) ||
                            std::ranges::any_of(reading.outcomes, [&](const Outcome& one) {
                                return survey.holds(one.column, Survey::Kind::results);
                            });
    if (options.low_wins && !reading.sides[0].has(Topic::place) &&
        (!has_scores || reading.shape == Reading::Shape::own_log ||
         reading.naming() == Party::winner)) {
        return misuse("low-wins", "No scores say who won.",
                      "Leave out " KFACTOR_OPTION("low-wins") ".");
    }
    return {};
}

std::string note_on_columns(const Reading& reading) {
    std::vector<std::string> items;
    for (const auto& [column, role] : reading.roles()) {
        const std::string name = to_string(role);
        const bool says_so = column < reading.headings.size() &&
                             key_of_heading(reading.headings[column]) == key_of_heading(name);
        if (items.size() < most_roles_noted) {
            items.push_back(says_so ? name
                                    : fmt::format("{} as {}", reading.label(column),
                                                  role.owner.empty() ? name : quote(name)));
        }
    }
    return fmt::format("Columns: {}.", fmt::join(items, ", "));
}

void warn_of_unread(const Survey& survey, const Meanings& meanings, Reading& reading) {
    std::vector<std::string> unread;
    for (std::size_t column = 0; column < survey.width(); ++column) {
        const Heading& heading = meanings.written(column);
        std::string_view what;
        if (heading.topic == Topic::name && (heading.partner || heading.who.number > 2)) {
            what = "a further player";
        } else if (heading.topic == Topic::handicap) {
            what = "a handicap";
        } else if (heading.topic == Topic::k) {
            what = "a K for each game";
        } else if (heading.topic == Topic::weight) {
            what = "every row is one game";
        } else if (!reading.game.has(Topic::date) && survey.holds(column, Survey::Kind::dates)) {
            what = "dates";
        }
        if (!what.empty() && !reading.takes(column) &&
            survey.share(column, is_marked).fitting > 0) {
            unread.push_back(fmt::format("{} ({})", reading.label(column), what));
        }
    }
    if (!unread.empty()) {
        reading.notes.warn_maker(
            fmt::format("Not read, though it may matter: {}.", listed(unread, "and")));
    }
}

} // namespace

std::string misfit_in_names(const Survey& survey, const Reading& reading) {
    for (const Side& side : reading.sides) {
        const std::size_t column = side[Topic::name];
        const Share names = survey.share(column, [](std::string_view cell) {
            return !is_digit(cell[0]) || all_digits(cell) ||
                   kind_of_value(cell) == Survey::Kind::text;
        });
        if (names.contradicted() && reading.shape == Reading::Shape::two_sides) {
            return fmt::format(
                "The names should be in {}, but it holds results or dates, such as {}.",
                reading.label(column), quote(names.misfit));
        }
    }
    return "";
}

Result<void> check_sides(const Survey& survey, const Meanings& meanings, const Reading& reading) {
    constexpr std::string_view remedy =
        "Correct the headings, or name the columns with " KFACTOR_OPTION("columns") ".";
    if (reading.shape == Reading::Shape::none) {
        return no_game(survey, meanings, reading);
    }
    const std::size_t dates = reading.game[Topic::date];
    if (const Share valid = share_of_dates(survey, dates); valid.contradicted()) {
        return fail(doubt_of_dates(valid, reading.label(dates)),
                    "Write them as 2026-03-14, or give the column the role -.");
    }
    if (reading.shape != Reading::Shape::two_sides) {
        return {};
    }
    if (std::string misfit = misfit_in_names(survey, reading); !misfit.empty()) {
        return fail(std::move(misfit), std::string(remedy));
    }
    const Side& first = reading.sides[0];
    const Side& second = reading.sides[1];
    const std::size_t alike = survey.count_rows([&](const Cells& cells) {
        const std::string_view name = first.in(cells, Topic::name);
        return !is_blank(name) && name == second.in(cells, Topic::name) &&
               first.in(cells, Topic::id) == second.in(cells, Topic::id);
    });
    if (alike > 1 && rows_per_self_game * alike > survey.rows().size()) {
        return fail(
            fmt::format("In {} of {}, {} and {} are the same, so they are not the two players.",
                        alike, count_of(survey.rows().size(), "row"),
                        reading.label(first[Topic::name]), reading.label(second[Topic::name])),
            std::string(remedy));
    }
    return {};
}

void drop_unusable_terms(const UsableColumns& usable, Reading& reading) {
    for (const auto& [topic, is_usable] :
         {std::pair{Topic::neutral, usable.venue || reading.shape == Reading::Shape::counts},
          {Topic::k, usable.k},
          {Topic::season, usable.season},
          {Topic::handicap, usable.handicap}}) {
        if (!is_usable) {
            reading.game.set(topic, std::nullopt);
        }
    }
}

Result<void> check_reading(const Survey& survey, const Meanings& meanings,
                           const ReadOptions& options, Reading& reading) {
    KFACTOR_CHECK(check_options_used(survey, meanings, options, reading));
    KFACTOR_CHECK(fit_to_job(survey, options.usable, reading));
    if (reading.game.has(Topic::link) && !meanings.is_given(reading.game[Topic::link])) {
        doubt_game_ids(survey, reading);
    }
    if (reading.game.has(Topic::draw) && !meanings.is_given(reading.game[Topic::draw])) {
        doubt_draws(survey, reading);
    }
    if (reading.shape == Reading::Shape::two_sides && is_away_first(reading) &&
        reading.outcomes.front().kind == Outcome::Kind::result) {
        reading.notes.warn_maker(
            fmt::format("The away side stands first, so a score such as 2-1 in {} is read in that "
                        "order. A single figure or letter is the home side's.",
                        reading.label(reading.outcomes.front().column)));
    }
    reading.notes.tell_maker(note_on_columns(reading) +
                             (reading.low_wins ? " The lower score wins." : ""));
    if (reading.shape != Reading::Shape::own_log && reading.shape != Reading::Shape::counts) {
        warn_of_unread(survey, meanings, reading);
    }
    return {};
}

} // namespace kfactor::detail
