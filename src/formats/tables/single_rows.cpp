#include "formats/tables/single_rows.hpp"

#include "formats/tables/arrange.hpp"
#include "formats/tables/checks.hpp"
#include "formats/tables/group_rows.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/pair_rows.hpp"
#include "formats/tables/row_details.hpp"
#include "formats/tables/words.hpp"
#include "formats/values/date_column.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_readings_kept = 100;

/// "A" or "2" may be a player's name, which only a whole table could tell.
void keep_sure_words(Outcome& outcome) {
    const auto usual = outcome.words.begin() + static_cast<std::ptrdiff_t>(outcome.given_words);
    const auto is_unsure = [&](const ResultWord& word) {
        return outcome.kind != Outcome::Kind::result || one_of(word.key, {"a", "b", "h"});
    };
    outcome.words.erase(std::remove_if(usual, outcome.words.end(), is_unsure), outcome.words.end());
}

Result<void> check_names(const Reading& reading, RowCells cells) {
    for (const Side& side : reading.sides) {
        const std::string_view name =
            side.in(cells, side.has(Topic::finisher) ? Topic::finisher : Topic::name);
        // A table of many may have empty chairs.
        if (!name.empty() || reading.shape == Reading::Shape::two_sides) {
            KFACTOR_CHECK(check_name(name));
        }
    }
    return {};
}

} // namespace

std::unexpected<Error> bad_game(std::string_view code, std::string message, std::string remedy) {
    auto failure = fail(std::move(message), std::move(remedy));
    failure.error().code = code;
    return failure;
}

Result<void> check_name(std::string_view name) {
    std::string flaw = is_bye_name(name) && !name.empty()
                           ? fmt::format("{} stands for no opponent, not a name.", quote(name))
                           : flaw_in_name(name_key(name).empty() ? "" : name);
    return flaw.empty() ? Result<void>()
                        : bad_game("bad_name", std::move(flaw), "Give a name or an id.");
}

Result<const Reading*> SingleRows::reading_for(const std::vector<std::string>& headings) {
    if (const auto known = readings_.find(headings); known != readings_.end()) {
        return &known->second;
    }
    const ReadOptions& options = table_.options();
    const Survey survey({headings.begin(), headings.end()});
    const Meanings meanings(survey);
    Reading reading = is_too_wide(survey.header()) ? Reading() : arrange(survey, meanings, options);
    if (reading.shape != Reading::Shape::two_sides && reading.shape != Reading::Shape::several) {
        return bad_game("no_game",
                        headings.empty()
                            ? "The game is empty."
                            : fmt::format("{} do not make a game.", headings_in(survey.header())),
                        "Give winner and loser; or player1, player2 and result; or first, second, "
                        "third and so on.");
    }
    reading.low_wins = options.low_wins;
    drop_unusable_terms(options.usable, reading);
    // "time" or "day" may hold anything.
    const auto date = meanings.find({}, Topic::date);
    reading.game.set(Topic::date, date && !meanings[*date].is_loose() ? date : std::nullopt);
    for (Outcome& outcome : reading.outcomes) {
        KFACTOR_CHECK(learn_words(outcome, reading, survey, options.words));
        keep_sure_words(outcome);
    }
    if (readings_.size() == most_readings_kept) {
        readings_.clear();
    }
    return &readings_.emplace(headings, std::move(reading)).first->second;
}

Result<Moment> SingleRows::moment_in(const Reading& reading, RowCells cells) const {
    const std::string_view text = reading.game.in(cells, Topic::date);
    if (const auto day = parse_plain_date(text)) {
        return Moment{*day};
    }
    const DateReadings readings(text);
    const std::optional<DateOrder> order = table_.options().date_order;
    if (const auto moment = order ? readings.under(*order) : readings.certain()) {
        return *moment;
    }
    return bad_game("bad_date", fmt::format("{} is not one certain date.", quote(text)),
                    "Write it as 2026-03-14 or 2026-03-14T19:30:00Z.");
}

Result<void> SingleRows::read(const std::vector<std::string>& headings, RowCells cells,
                              GameSink& sink) {
    KFACTOR_TRY(const Reading* reading, reading_for(headings));
    KFACTOR_CHECK(check_names(*reading, cells));
    GameRecord game{.line = 1};
    KFACTOR_TRY(game.when, moment_in(*reading, cells));
    if (const auto terms = read_terms(*reading, cells, game); !terms) {
        return bad_game("bad_value", terms.error().message, "Correct it, or leave it out.");
    }
    const auto is_game = reading->shape == Reading::Shape::two_sides
                             ? PairRows(*reading, table_, sink).add(*reading, cells, game, sink)
                             : GroupRows(table_.options().usable).add(*reading, cells, game, sink);
    if (!is_game) {
        return bad_game("bad_name", is_game.error().message, "Give partners as a list.");
    }
    if (!*is_game) {
        return bad_game("bad_name", "The game has no players.", "Give their names.");
    }
    if (sink.findings.problems().empty()) {
        return {};
    }
    const Problem first = std::exchange(sink.findings, {}).problems().front();
    const std::string message = marked(first.message, first.mentions);
    if (first.skipped || first.consequence.empty()) {
        return bad_game("bad_result",
                        first.skipped ? message : "The game's results contradict each other.",
                        "Correct the result.");
    }
    return bad_game("bad_value", std::string(trim(replace_all(message, first.consequence, ""))),
                    "Correct it, or leave it out.");
}

} // namespace kfactor::detail
