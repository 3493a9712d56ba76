#include "formats/pgn/game.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/dates.hpp"
#include "formats/values/results.hpp"
#include "formats/values/rounds.hpp"
#include "formats/values/values.hpp"
#include "model/digest.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::detail::pgn {
namespace {

[[gnu::noinline]] Date odd_date_in(const TagValues& tags, Tag tag, std::size_t line,
                                   Findings& findings) {
    const auto moment = DateReadings(tags[tag]).certain();
    if (!moment) {
        findings.doubt(
            line, fmt::format("The date {} is not year.month.day, so the game counts as undated.",
                              quote(tags[tag])));
    }
    return moment.value_or(Moment()).date;
}

Date date_in(const TagValues& tags, Tag tag, std::size_t line, Findings& findings) {
    const auto plain = parse_plain_date(tags[tag]);
    return plain ? *plain : odd_date_in(tags, tag, line, findings);
}

/// Chess.com's download comes in pages, so only its time puts a day's games in order.
[[gnu::noinline]] Moment moment_at_end_time(Date day, std::string_view end) {
    const std::string time = replace_all(replace_all(end, "PST", "-08"), "PDT", "-07");
    return DateReadings(to_string(day) + " " + time).certain().value_or(Moment{day});
}

Moment moment_in(const TagValues& tags, std::size_t line, Findings& findings) {
    if (!tags[end_date].empty() && tags[site] == "Chess.com") {
        const auto day = parse_plain_date(tags[end_date]);
        if (const auto second = parse_time_of_day(tags[end_time]); day && second) {
            return {*day, *second};
        }
    }
    const Date local = date_in(tags, date, line, findings);
    const Date utc = tags[utc_date] == tags[date] ? local : date_in(tags, utc_date, line, findings);
    if (!utc.known() && !tags[end_time].empty() && exists(local)) {
        return moment_at_end_time(local, tags[end_time]);
    }
    if (!local.known() && !utc.known()) {
        return {date_in(tags, event_date, line, findings)};
    }
    // In a broadcast the UTC tags tell when the record was made, which can be days earlier.
    if (!utc.known() ||
        (utc != local && exists(local) && std::abs(day_number(utc) - day_number(local)) > 1)) {
        return {local};
    }
    return {utc, parse_time_of_day(tags[utc_time]).value_or(0)};
}

[[gnu::noinline]] std::optional<double> odd_rating_in(std::string_view text, Tag tag,
                                                      std::size_t line, Findings& findings) {
    const auto rating = read_rating(text.ends_with('?') ? text.substr(0, text.size() - 1) : text);
    if (!rating) {
        findings.doubt(line, fmt::format("{} {} is not a rating, so the player counts as unrated.",
                                         tag_names[tag], quote(text)));
    }
    return rating.value_or(std::nullopt);
}

void read_rating_tag(const TagValues& tags, Tag tag, std::size_t line, Findings& findings,
                     std::optional<double>& rating) {
    if (const int plain = parse_digits(tags[tag]).value_or(0);
        plain >= lowest_rating && plain <= highest_rating) {
        rating = plain;
    } else if (!tags[tag].empty()) {
        rating = odd_rating_in(tags[tag], tag, line, findings);
    }
}

[[gnu::noinline]] void report_result(std::string_view text, std::size_t line, Findings& findings) {
    findings.damaged(line, text.empty() ? "The game has no Result tag."
                                        : fmt::format("{} is not a result.", quote(text)));
}

[[gnu::noinline]] void compare_results(const GameRecord& game, std::string_view tag,
                                       Findings& findings) {
    for (const std::string_view marker : {"1-0", "0-1", "1/2-1/2", "½-½"}) {
        if (game.ending.ends_with(marker) && game.result.status != Status::forfeit &&
            parse_pair_result(marker) != game.result) {
            findings.doubt(
                game.line,
                fmt::format("The moves of {} against {} end in {}, but the Result tag has {}. "
                            "The tag is taken.",
                            quote(game.white), quote(game.black), marker, quote(tag)));
        }
    }
}

OpeningMark opening_of(const GameRecord& game, std::string_view position, std::uint64_t book) {
    if (position == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") {
        position = {};
    }
    const bool marked = book != 0 || !position.empty();
    const bool has_round = !game.round.empty() && game.round != "-" && game.round != "?";
    // On the sites, a position comes again in a rematch or a themed arena, and not by a plan.
    if ((!marked && !has_round) || !site_of(game).empty()) {
        return {};
    }
    return {marked ? digest(book, position) : digest(digest(0, game.event), game.round), marked};
}

} // namespace

void extend_ending(std::string& ending, std::string_view moves) {
    constexpr std::size_t kept = 40;
    std::string last;
    for (auto at = moves.rbegin(); at != moves.rend() && last.size() < kept; ++at) {
        if (!is_space(*at)) {
            last += *at;
        }
    }
    ending.append(last.rbegin(), last.rend());
    ending.erase(0, ending.size() - std::min(ending.size(), kept));
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void deliver_game(const TagValues& tags, std::string_view ending,
                                   const Fingerprint& moves, std::uint64_t book, std::size_t line,
                                   GameSink& sink) {
    GameRecord game{
        .line = line,
        .white = trim(tags[white]),
        .black = trim(tags[black]),
        .event = tags[event],
        .site = tags[site],
        .round = tags[round],
        .time_control = tags[time_control],
        .variant = tags[variant],
        .white_id = tags[white_id],
        .black_id = tags[black_id],
        .white_change = tags[white_change],
        .black_change = tags[black_change],
        .white_uscf = tags[white_uscf],
        .black_uscf = tags[black_uscf],
        .white_is_bot = tags[white_title] == "BOT",
        .black_is_bot = tags[black_title] == "BOT",
        .white_provisional = tags[white_elo].size() > 1 && tags[white_elo].ends_with('?'),
        .black_provisional = tags[black_elo].size() > 1 && tags[black_elo].ends_with('?'),
        .white_title = tags[white_title],
        .black_title = tags[black_title],
        .white_team = tags[white_team],
        .black_team = tags[black_team],
        .set_position = tags[set_up] == "1",
        .ending = ending};
    const auto outcome = parse_pair_result(tags[result]);
    if (!outcome || tags[result].empty()) {
        report_result(tags[result], line, sink.findings);
        return;
    }
    if (game.white.empty() || game.black.empty() || game.white == "?" || game.black == "?") {
        sink.findings.damaged(line, "A player has no name.");
        return;
    }
    game.result = *outcome;
    if (game.result.status == Status::played &&
        (tags[termination] == "Unplayed" || tags[termination] == "unplayed")) {
        game.result.status = Status::forfeit;
    }
    if (!ending.empty()) {
        compare_results(game, tags[result], sink.findings);
    }
    game.when = moment_in(tags, line, sink.findings);
    game.two_zones = !tags[end_time].empty() && tags[utc_date].empty() && tags[end_date].empty() &&
                     game.site == "Chess.com" && (game.when.second != 0 || game.when.zone != 0);
    game.when.round = round_rank(trim(game.round));
    if (tags[game_link].contains("/game/")) { // other links are to an event
        game.id = tags[game_link];
    } else if (lichess_game_in(game.site).empty()) {
        game.moves = moves.value();
    }
    read_rating_tag(tags, white_elo, line, sink.findings, game.white_rating);
    read_rating_tag(tags, black_elo, line, sink.findings, game.black_rating);
    if (sink.wants_openings) {
        game.opening = opening_of(game, tags[fen], book);
        game.tournament = tags[tournament];
        game.opening_name = tags[opening].size() > 1 ? tags[opening] : tags[eco_url];
        game.eco = tags[eco];
    }
    sink.add(game);
}

} // namespace kfactor::detail::pgn
