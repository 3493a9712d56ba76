#include "formats/tables/row_details.hpp"

#include "formats/tables/outcomes.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace kfactor::detail {
namespace {

constexpr std::array<
    std::tuple<Topic, std::string_view GameRecord::*, std::string_view GameRecord::*>, 4>
    tags_of_sides{{{Topic::id, &GameRecord::white_id, &GameRecord::black_id},
                   {Topic::title, &GameRecord::white_title, &GameRecord::black_title},
                   {Topic::change, &GameRecord::white_change, &GameRecord::black_change},
                   {Topic::uscf, &GameRecord::white_uscf, &GameRecord::black_uscf}}};

bool has_any(const TopicColumns& columns, std::initializer_list<Topic> topics) {
    return std::ranges::any_of(topics, [&](Topic topic) { return columns.has(topic); });
}

} // namespace

void read_details(const Reading& reading, const Scale& scale, RowCells cells, GameRecord& game,
                  Findings& findings) {
    game.event = reading.game.in(cells, Topic::event);
    game.round = reading.game.in(cells, Topic::round);
    game.time_control = reading.game.in(cells, Topic::speed);
    if (reading.game.has(Topic::time) && game.when.date.known() && game.when.second == 0) {
        game.when.second = parse_time_of_day(reading.game.in(cells, Topic::time)).value_or(0);
    }
    for (std::size_t side = 0; side < std::min<std::size_t>(reading.sides.size(), 2); ++side) {
        const std::string_view text = reading.sides[side].in(cells, Topic::rating);
        if (is_blank(text)) {
            continue;
        }
        if (const auto read = read_rating_on(scale, text)) {
            (side == 0 ? game.white_rating : game.black_rating) = *read;
        } else {
            findings.doubt(game.line, read.error().message, "The game is rated without it.");
        }
    }
}

bool has_tags(const Reading& reading) {
    return has_any(reading.game,
                   {Topic::link, Topic::site, Topic::variant, Topic::opening, Topic::rated}) ||
           std::ranges::any_of(reading.sides, [](const Side& side) {
               return has_any(side, {Topic::id, Topic::title, Topic::change, Topic::uscf});
           });
}

void read_tags(const Reading& reading, RowCells cells, GameRecord& game) {
    const auto text_in = [&](const TopicColumns& columns, Topic topic) {
        const std::string_view text = columns.in(cells, topic);
        return is_blank(text) ? "" : text;
    };
    game.id = text_in(reading.game, Topic::link);
    game.site = text_in(reading.game, Topic::site);
    game.variant = text_in(reading.game, Topic::variant);
    game.opening_name = game.eco = text_in(reading.game, Topic::opening);
    for (const auto& [topic, white, black] : tags_of_sides) {
        game.*white = text_in(reading.sides[0], topic);
        game.*black = text_in(reading.sides[1], topic);
    }
    game.white_is_bot = game.white_title == "BOT";
    game.black_is_bot = game.black_title == "BOT";
    if (const std::string_view rated = reading.game.in(cells, Topic::rated);
        !rated.empty() || !reading.sides[0].has(Topic::change)) {
        game.rated = says_rated(rated);
    }
}

bool says_rated(std::string_view cell) {
    return cell.empty() ||
           (is_marked(cell) && !one_of(lower(cell), {"casual", "unrated", "friendly"}));
}

bool has_terms(const Reading& reading) {
    return has_any(reading.game, {Topic::season, Topic::neutral, Topic::k, Topic::handicap});
}

Result<void> read_terms(const Reading& reading, RowCells cells, GameRecord& game) {
    const TopicColumns& columns = reading.game;
    game.season = columns.in(cells, Topic::season);
    const std::string_view venue = columns.in(cells, Topic::neutral);
    if (is_error_cell(venue)) {
        return fail(fmt::format("{} does not say whether the ground was neutral.", quote(venue)),
                    "");
    }
    game.terms.neutral = is_marked(venue);
    if (!is_blank(columns.in(cells, Topic::k))) {
        KFACTOR_TRY(game.terms.k, read_k(columns.in(cells, Topic::k)));
    }
    if (const std::string_view text = columns.in(cells, Topic::handicap); !is_blank(text)) {
        const auto stones = read_handicap(text);
        if (!stones) {
            return fail(fmt::format("{} is not a number of stones.", quote(text)), "");
        }
        game.terms.handicap = *stones;
    }
    return {};
}

std::string flaw_in_name(std::string_view name) {
    if (name.empty() || name == "?") {
        return "A player has no name.";
    }
    if (name[0] == '#' && is_error_cell(name)) {
        return fmt::format("{} is a spreadsheet's error, not a name.", quote(name));
    }
    return is_blank(name) && !is_bye_name(name)
               ? fmt::format("{} stands for a missing value, not a name.", quote(name))
               : "";
}

} // namespace kfactor::detail
