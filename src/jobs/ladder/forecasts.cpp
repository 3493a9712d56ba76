// Games that are still to play: fixtures, the next game of two, and games for those present.

#include "jobs/ladder/results.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "pool/fairness.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace kfactor::detail {
namespace {

struct Contender {
    std::string name;
    Replay::Member member;
    int side = 0;
};

Contender contender_of(PlayerNumber number, int side, const RatedPool& rated) {
    return {listed_name(rated.pool.directory[number]), rated.replay.listed(number), side};
}

double mean_change(std::span<const Move> moves) {
    double sum = 0;
    for (const Move& move : moves) {
        sum += move.new_rating - move.rating;
    }
    return sum / static_cast<double>(moves.size());
}

/// The contenders stand side by side. Where margins count, the stakes are those of the narrowest
/// win.
Forecast forecast_of(std::span<const Contender> contenders, Match match, const Replay& replay) {
    Forecast forecast{match.duel.when};
    std::vector<Replay::Member> members;
    std::size_t firsts = 0;
    for (const Contender& one : contenders) {
        const bool is_first = one.side == contenders.front().side;
        std::string& name = (is_first ? forecast.white : forecast.black).name;
        if (!name.empty()) {
            name += one.side == contenders[members.size() - 1].side ? " & " : " v ";
        }
        name += one.name;
        firsts += is_first ? 1 : 0;
        members.push_back(one.member);
    }
    using Side = Forecast::Side;
    constexpr std::array stakes{&Side::loss, &Side::draw, &Side::win};
    for (const Score score : {Score::loss, Score::draw, Score::win}) {
        const auto pair = seats_of(0, 0, {score, opposite(score)});
        std::vector<PoolSeat> seats;
        for (const Contender& one : contenders) {
            seats.push_back({0, static_cast<std::uint16_t>(one.side),
                             pair[seats.size() < firsts ? 0 : 1].place});
        }
        match.seats = seats;
        match.duel.result = {score, opposite(score)};
        match.duel.terms.margin = score == Score::draw ? 0 : 1;
        const std::vector<Move> moves = replay.preview(match, members);
        forecast.white.*stakes[half_points(score)] = mean_change(std::span(moves).first(firsts));
        forecast.black.*stakes[half_points(opposite(score))] =
            mean_change(std::span(moves).subspan(firsts));

        const auto sides = sides_of(moves);
        forecast.expected = moves.front().expected;
        forecast.white.rating = strength_of(sides.front(), replay.system());
        forecast.black.rating = 0;
        for (const auto side : std::span(sides).subspan(1)) {
            forecast.black.rating +=
                strength_of(side, replay.system()) / static_cast<double>(sides.size() - 1);
        }
    }
    return forecast;
}

Forecast friendly(std::span<const Contender> contenders, const Replay& replay) {
    return forecast_of(contenders, {{.colours_known = false}}, replay);
}

/// Somebody without a game starts as the roster says, or as any newcomer.
Contender guest_called(const std::string& name, const RatedPool& rated, const RosterIndex* roster,
                       Notes& notes) {
    const auto rows = roster != nullptr ? roster->find("", name) : RosterIndex::Matches();
    const Person person{{tidy_name(name)}, rows.size() == 1 ? rows.front() : nullptr};
    if (person.listed == nullptr) {
        notes.warn(fmt::format("Nobody is called {}, who is taken for a newcomer.", quote(name)));
    }
    return {listed_name(person), rated.replay.newcomer(person)};
}

/// The highest rated first.
Result<std::vector<Contender>> those_present(const RatedPool& rated, const Roster* roster,
                                             Notes& notes) {
    Shortlists names(rated.request.ladder.present, rated.pool.directory);
    names.update();
    const auto index = roster != nullptr ? std::optional<RosterIndex>(*roster) : std::nullopt;
    std::vector<Contender> present;
    std::set<std::pair<PlayerNumber, std::u32string>> seen;
    for (std::size_t at = 0; at < names.wanted().size(); ++at) {
        const auto number = names.of(at).empty() ? no_player : names.choose(at, names.of(at));
        if (!number) {
            return misuse("present", message_of(number.error()), "Give more of the name.");
        }
        present.push_back(*number == no_player ? guest_called(names.wanted()[at], rated,
                                                              index ? &*index : nullptr, notes)
                                               : contender_of(*number, 0, rated));
        if (!seen.emplace(*number, name_key(present.back().name)).second) {
            return misuse("present", fmt::format("{} is named twice.", quote(present.back().name)),
                          "Name each player once.");
        }
    }
    std::ranges::stable_sort(present, std::greater(),
                             [](const Contender& one) { return *one.member.player.rating; });
    return present;
}

} // namespace

Forecast forecast_between(PlayerNumber one, PlayerNumber other, const RatedPool& rated) {
    return friendly(std::array{contender_of(one, 0, rated), contender_of(other, 1, rated)},
                    rated.replay);
}

void add_forecasts(LadderReport& report, const RatedPool& rated) {
    for (const PoolGame& game : rated.pool.fixtures) {
        std::array<PoolSeat, 2> pair;
        const Match match = rated.pool.fixtures.match_of(game, pair);
        std::vector<Contender> contenders;
        for (const PoolSeat& seat : match.seats) {
            contenders.push_back(contender_of(seat.player, seat.side, rated));
        }
        report.forecasts.push_back(forecast_of(contenders, match, rated.replay));
    }
}

Result<void> add_suggestion(LadderReport& report, const RatedPool& rated, const Roster* roster) {
    KFACTOR_TRY(std::vector<Contender> present, those_present(rated, roster, report.notes));
    std::vector<double> ratings;
    std::ranges::transform(present, std::back_inserter(ratings),
                           [](const Contender& one) { return *one.member.player.rating; });
    Suggestion& suggestion =
        report.suggestion.emplace(Suggestion{.split = rated.request.ladder.split});
    if (suggestion.split) {
        const std::vector<bool> first =
            fairest_split(ratings, report.system->about().teams == Descriptor::Teams::sum);
        for (std::size_t index = 0; index < present.size(); ++index) {
            present[index].side = first[index] ? 0 : 1;
        }
        std::ranges::stable_sort(present, {}, &Contender::side);
        suggestion.games = {friendly(present, rated.replay)};
        if (present.size() > most_split_exactly) {
            report.notes.add(
                fmt::format("With over {} players not every split is tried; no exchange "
                            "of two makes this one fairer.",
                            most_split_exactly));
        }
        return {};
    }
    if (const auto out = odd_one_out(ratings)) {
        suggestion.sits_out = present[*out].name;
        present.erase(present.begin() + static_cast<std::ptrdiff_t>(*out));
    }
    for (std::size_t index = 0; index < present.size(); index += 2) {
        present[index + 1].side = 1;
        suggestion.games.push_back(friendly(std::span(present).subspan(index, 2), rated.replay));
    }
    return {};
}

} // namespace kfactor::detail
