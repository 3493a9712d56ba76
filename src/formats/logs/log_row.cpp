#include "formats/logs/log_row.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;
using Kind = Verdicts::Kind;

/// With the winner named first, a result can only tell of a draw or a walkover.
PairResult result_for_winner(const LogPlan& plan, std::span<const std::string_view> cells) {
    for (const Verdicts& verdicts : plan.verdicts) {
        const auto stated = verdicts.read(cells);
        const std::string_view text = plan.columns.cell(cells, Role::result);
        if (stated && stated->status == Status::forfeit && !verdicts.leaves_open(cells)) {
            return {Score::win, Score::loss, Status::forfeit};
        }
        // A level score has its winner after penalties, and level sets after a retirement.
        if (stated == played(Score::draw) && verdicts.kind() == Kind::result &&
            (parse_pair_result(text) || !is_digit(text[0]))) {
            return *stated;
        }
    }
    return played(Score::win);
}

Colour own_colour(const LogPlan& plan, std::span<const std::string_view> cells) {
    return plan.columns.has(Role::colour)
               ? read_colour(plan.columns.cell(cells, Role::colour)).value_or(Colour::unknown)
               : Colour::unknown;
}

/// The columns that a PGN file's further tags become when it is turned into a table.
void read_tags(const LogColumns& columns, std::span<const std::string_view> cells,
               GameRecord& game) {
    for (const auto& [role, text] : {std::pair{Role::site, &game.site},
                                     {Role::variant, &game.variant},
                                     {Role::white_id, &game.white_id},
                                     {Role::black_id, &game.black_id},
                                     {Role::white_title, &game.white_title},
                                     {Role::black_title, &game.black_title},
                                     {Role::white_change, &game.white_change},
                                     {Role::black_change, &game.black_change},
                                     {Role::white_uscf, &game.white_uscf},
                                     {Role::black_uscf, &game.black_uscf}}) {
        *text = is_blank(columns.cell(cells, role)) ? "" : unguarded(columns.cell(cells, role));
    }
    game.white_is_bot = game.white_title == "BOT";
    game.black_is_bot = game.black_title == "BOT";
    if (const std::string_view rated = columns.cell(cells, Role::rated);
        !rated.empty() || !columns.has(Role::white_change)) {
        game.rated = rated.empty() || (marks_draw(rated) && lower(rated) != "casual");
    }
    if (game.when.date.known() && game.when.second == 0) {
        game.when.second = parse_time_of_day(columns.cell(cells, Role::time)).value_or(0);
    }
}

void change_sides(GameRecord& game) {
    std::swap(game.white, game.black);
    std::swap(game.result.white, game.result.black);
    std::swap(game.white_rating, game.black_rating);
    std::swap(game.white_id, game.black_id);
    std::swap(game.white_change, game.black_change);
    std::swap(game.white_uscf, game.black_uscf);
    std::swap(game.white_is_bot, game.black_is_bot);
    std::swap(game.white_title, game.black_title);
}

} // namespace

bool marks_draw(std::string_view cell) {
    return !is_blank(cell) && parse_number(cell) != 0 &&
           !one_of(lower(cell), {"no", "n", "f", "false", "nein", "falsch", "falso", "faux", "non",
                                 "nee", "onwaar", "não", "nie", "нет", "ЛОЖЬ"});
}

int round_number(std::string_view text) {
    constexpr int most = 2000;
    if (const std::size_t space = text.find(' ');
        space != std::string_view::npos &&
        heading_of(text.substr(0, space)).topic == Topic::round) {
        text.remove_prefix(space + 1);
    }
    const int number = parse_digits(text.substr(0, text.find('.'))).value_or(0);
    return number <= most ? number : 0;
}

std::optional<PairResult> result_in(const LogPlan& plan, std::span<const std::string_view> cells) {
    if (plan.columns.has(Role::draw) && marks_draw(plan.columns.cell(cells, Role::draw))) {
        return played(Score::draw);
    }
    if (plan.columns.by_winner()) {
        return result_for_winner(plan, cells);
    }
    std::optional<PairResult> result = plan.verdicts.front().read(cells);
    for (const Verdicts& verdicts : std::span(plan.verdicts).subspan(1)) {
        const auto other = verdicts.read(cells);
        if (!other || other->status == Status::pending || verdicts.leaves_open(cells)) {
            continue;
        }
        if (!result || result->status == Status::pending ||
            (result == double_forfeit && has_winner(other))) {
            result = {other->white, other->black,
                      result == double_forfeit ? Status::forfeit : other->status};
        } else if (other->status == Status::forfeit) {
            result->status = Status::forfeit;
        }
    }
    // "1-0" is White's win, whoever's row it is.
    if (result && own_colour(plan, cells) == Colour::black &&
        is_board_notation(plan.columns.cell(cells, Role::result))) {
        std::swap(result->white, result->black);
    }
    return result;
}

void doubt_result(const LogPlan& plan, std::span<const std::string_view> cells,
                  const GameRecord& game, Findings& findings) {
    for (const Verdicts& verdicts :
         std::span(plan.verdicts).subspan(plan.columns.by_winner() ? 0 : 1)) {
        const auto other = has_winner(game.result) ? verdicts.read(cells) : std::nullopt;
        // Beside a winner and a loser, one cell of both scores may be written from either side.
        if (plan.columns.by_winner() ? other && other->status == Status::played &&
                                           other != game.result && verdicts.kind() == Kind::scores
                                     : has_winner(other) && other != game.result) {
            findings.doubt(
                game.line,
                fmt::format("The game is rated as a win for {}, despite {}.",
                            quote(game.result.white == Score::win ? game.white : game.black),
                            verdicts.text_in(cells)));
        }
    }
}

void read_details(const LogPlan& plan, std::span<const std::string_view> cells, GameRecord& game,
                  Findings& findings) {
    const LogColumns& columns = plan.columns;
    game.event = columns.cell(cells, Role::event);
    game.round = columns.cell(cells, Role::round);
    game.time_control = columns.cell(cells, Role::speed);
    if (plan.rounds_order && game.when.date.known()) {
        game.when.round = round_number(game.round);
    }
    for (const auto& [role, rating] : {std::pair{Role::white_rating, &game.white_rating},
                                       {Role::black_rating, &game.black_rating}}) {
        const std::string_view text = columns.cell(cells, role);
        if (is_blank(text)) {
            continue;
        }
        if (const auto read = read_rating_on(plan.usable.scale, text)) {
            *rating = *read;
        } else {
            findings.doubt(game.line, read.error().message, "The game is rated without it.");
        }
    }
    if (plan.has_rare_roles) {
        read_tags(columns, cells, game);
        const Colour colour = own_colour(plan, cells);
        game.sides_known |= colour != Colour::unknown;
        game.terms.plain_sides &= colour == Colour::unknown;
        if (colour == Colour::black) {
            change_sides(game);
        }
    }
}

Result<void> read_terms(const LogPlan& plan, std::span<const std::string_view> cells,
                        GameRecord& game) {
    const LogColumns& columns = plan.columns;
    game.season = columns.cell(cells, Role::season);
    game.terms.neutral =
        columns.has(Role::neutral) && marks_draw(columns.cell(cells, Role::neutral));
    if (columns.has(Role::k) && !is_blank(columns.cell(cells, Role::k))) {
        KFACTOR_TRY(game.terms.k, read_k(columns.cell(cells, Role::k)));
    }
    if (columns.has(Role::handicap) && !is_blank(columns.cell(cells, Role::handicap))) {
        const std::string_view text = unguarded(columns.cell(cells, Role::handicap));
        const auto stones = read_handicap(text);
        if (!stones) {
            return fail(fmt::format("{} is not a number of stones.", quote(text)), "");
        }
        game.terms.handicap = *stones;
    }
    if (plan.usable.margin) {
        const auto first = parse_points(columns.cell(cells, Role::white_score));
        const auto second = parse_points(columns.cell(cells, Role::black_score));
        const auto lead = first && second
                              ? *first - *second
                              : parse_match_lead(unguarded(columns.cell(cells, Role::result)));
        game.terms.margin = lead ? std::optional(std::abs(*lead)) : std::nullopt;
    }
    return {};
}

void read_partners(const LogPlan& plan, std::span<const std::string_view> cells,
                   const GameRecord& game, std::vector<Seat>& seats) {
    seats.clear();
    const int changed = own_colour(plan, cells) == Colour::black ? 1 : 0;
    for (const int side : {0, 1}) {
        const Seat first = seat_of(game, side == 0 ? Colour::white : Colour::black);
        seats.push_back(first);
        for (const std::size_t column : plan.columns.partners[side ^ changed]) {
            if (const std::string_view name = cell_at(cells, column); !is_blank(name)) {
                seats.push_back({unguarded(name), side, first.place});
            }
        }
    }
    if (seats.size() == 2) {
        seats.clear();
    }
}

bool Twins::is_second(const LogColumns& columns, std::span<const std::string_view> cells,
                      PairResult result) {
    const auto key_for = [&](Role own, Role other, Score score) {
        std::u32string key(1, static_cast<char32_t>(score));
        for (const Role role : {own, other, Role::date, Role::round, Role::event}) {
            key += name_key(columns.cell(cells, role)) + U' ';
        }
        return key;
    };
    const auto twin = unpaired_.find(key_for(Role::black, Role::white, result.black));
    if (twin == unpaired_.end()) {
        ++unpaired_[key_for(Role::white, Role::black, result.white)];
        return false;
    }
    if (--twin->second == 0) {
        unpaired_.erase(twin);
    }
    return true;
}

} // namespace kfactor::detail
