#include "systems/norms/judge.hpp"

#include "kfactor/model/numbers.hpp"
#include "systems/fide/thinking_time.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail::norms {
namespace {

constexpr int longest_norm = 13;    // 1.7
constexpr int fewest_opponents = 5; // 1.4.5f
constexpr int unrated = 1400;       // 1.4.6d

bool is_round_robin(PairingSystem pairing) {
    return pairing == PairingSystem::round_robin || pairing == PairingSystem::double_round_robin;
}

bool look_alike(const Game& one, const Game& other) {
    return one.against.number == other.against.number && one.against.name == other.against.name &&
           one.opponent == other.opponent && one.against.profile == other.against.profile;
}

/// The first round against the same opponent. Typed lists do not say who is who, so there equal
/// opponents are taken two by two.
std::size_t first_meeting(std::span<const Game> rounds, std::size_t round) {
    std::optional<std::size_t> single;
    for (std::size_t earlier = 0; earlier < round; ++earlier) {
        if (rounds[earlier].status != Status::bye && look_alike(rounds[earlier], rounds[round])) {
            single = single ? std::nullopt : std::optional(earlier);
        }
    }
    return single.value_or(round);
}

/// 1.4.1d: each whole point above the score needed adds a game.
int points_to_spare(Figures figures, const Rules& rules) {
    int spare = 0;
    for (figures.halves -= 2; figures.halves >= 0 && passes(figures, rules); figures.halves -= 2) {
        ++spare;
    }
    return spare;
}

} // namespace

std::string_view why_left_out(const Game& game) {
    if (game.status == Status::forfeit || game.status == Status::bye) {
        return "not played (1.4.2c)";
    }
    if (game.against.pointless) {
        return "unrated, and scored nothing (1.4.2b)";
    }
    if (game.against.missing) {
        return "opponent not in the table";
    }
    return game.against.profile.federation == no_federation && !game.against.unpaired
               ? "no FIDE federation (1.4.2a)"
               : "";
}

Attempt::Attempt(std::span<const Game> rounds, const Rules& rules)
    : rounds_(rounds), rules_(rules) {
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        if (why_left_out(rounds[round]).empty()) {
            too_fast_ = too_fast_
                            ? too_fast_
                            : fide::too_few_minutes(rounds[round].timing, fide::minutes_for_a_norm);
            (rounds[round].status == Status::played ? played_ : pending_).push_back(bout_of(round));
        }
        if (rules.pairing == PairingSystem::double_round_robin &&
            rounds[round].status != Status::bye && !rounds[round].against.pointless &&
            first_meeting(rounds, round) == round) {
            ++opponents_;
            strong_opponents_ += bout_of(round).rank == Rank::strong ? 1 : 0;
        }
    }
}

Bout Attempt::bout_of(std::size_t round) const {
    const Game& game = rounds_[round];
    std::string_view federation = game.against.profile.federation;
    if (federation == "FID" || federation == no_federation) {
        federation = federation == "FID" && rules_.reading.fid_is_russia ? "RUS" : "";
    }
    const bool raised_twice =
        rules_.pairing == PairingSystem::double_round_robin && !rules_.reading.raise_one_game;
    const bool played = game.status == Status::played;
    return {.round = round,
            .rating = game.opponent ? static_cast<int>(std::lround(*game.opponent)) : unrated,
            .rank = rank_of(strongest_title(game.against.profile), rules_.title),
            .federation = federation,
            .opponent = raised_twice ? first_meeting(rounds_, round) : round,
            .halves = played ? half_points(game.score) : 0,
            .may_be_ignored = played && game.score == Score::win};
}

bool Attempt::may_stop() const {
    return !is_round_robin(rules_.pairing);
}

int Attempt::fewest_games() const { // 1.4.1b
    if (rules_.pairing == PairingSystem::team_championship && rounds_.size() <= usual_games) {
        return 7;
    }
    return rules_.pairing == PairingSystem::world_cup ? 8 : usual_games;
}

int Attempt::fewest_strong_opponents() const { // 1.4.5f
    return (opponents_ + 1) / 2 + rules_.reading.strong_shift;
}

bool Attempt::has_free_point(std::size_t games) const { // 1.4.1c
    const bool byes_count = may_stop() || rules_.reading.free_round_is_bye;
    return rounds_.size() == usual_games && games + 1 == usual_games &&
           std::ranges::any_of(rounds_, [&](const Game& game) {
               const bool won = game.score == Score::win;
               return (game.status == Status::forfeit && won) ||
                      (game.status == Status::bye && byes_count && (won || !may_stop()));
           });
}

/// A forfeit or a bye may stand in for one missing game.
std::optional<Basis> Attempt::basis_of_too_few(std::vector<Bout> games) const {
    const auto passing = [&](std::span<const Bout> set) {
        return passes(figures_of(set, rules_), rules_);
    };
    const Game& last = rounds_.back();
    if (std::cmp_equal(games.size() + 1, fewest_games()) && last.status == Status::forfeit &&
        last.score == Score::win) {
        std::vector<Bout> with_loss = games;
        with_loss.push_back(bout_of(rounds_.size() - 1));
        if (passing(with_loss)) {
            return Basis{.games = std::move(with_loss), .by_default = true};
        }
    }
    return has_free_point(games.size()) && passing(games)
               ? std::optional(Basis{std::move(games), true})
               : std::nullopt;
}

/// No game before `kept_rounds` is cut off.
std::optional<Basis> Attempt::best_of(std::vector<Bout> games, std::size_t kept_rounds) const {
    if (too_fast_) {
        return std::nullopt;
    }
    if (rules_.pairing == PairingSystem::double_round_robin &&
        (opponents_ < fewest_opponents || strong_opponents_ < fewest_strong_opponents())) {
        return std::nullopt;
    }
    if (std::cmp_less(games.size(), fewest_games())) {
        return basis_of_too_few(std::move(games));
    }
    if (!may_stop() && !field_passes(figures_of(games, rules_), rules_)) { // 1.4.1f
        return std::nullopt;
    }
    for (auto count = static_cast<int>(games.size()); count >= fewest_games(); --count) {
        std::optional<Basis> best;
        for (std::size_t end = games.size(); std::cmp_greater_equal(end, count); --end) {
            // To stop before a win is only one way of ignoring it.
            const bool is_stop =
                end == games.size() ||
                (may_stop() && games[end].round >= kept_rounds && !games[end].may_be_ignored);
            auto choice =
                is_stop ? best_choice(std::span(games).first(end), count, rules_) : std::nullopt;
            if (choice && (!best || figures_of(*choice, rules_).performance >
                                        figures_of(best->games, rules_).performance)) {
                best = Basis{std::move(*choice)};
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

std::optional<Basis> Attempt::best() const {
    // A game still to play stays between the others, and so all after it go with it.
    if (!pending_.empty() && !may_stop()) {
        return std::nullopt;
    }
    std::vector<Bout> games = played_;
    std::erase_if(games, [&](const Bout& game) {
        return !pending_.empty() && game.round > pending_.front().round;
    });
    return best_of(std::move(games), 0);
}

bool Attempt::suffices(std::size_t ahead, int halves) const {
    std::vector<Bout> games = played_;
    std::erase_if(games, [&](const Bout& game) {
        return ahead < pending_.size() && game.round > pending_[ahead].round;
    });
    for (Bout game : std::span(pending_).first(ahead)) {
        game.halves = std::min(halves, 2);
        halves -= game.halves;
        games.push_back(game);
    }
    std::ranges::sort(games, {}, &Bout::round);
    return best_of(std::move(games), pending_[ahead - 1].round + 1).has_value();
}

bool Attempt::is_in_reach() const {
    std::vector<Bout> games = played_;
    for (Bout game : pending_) {
        game.halves = 2;
        game.may_be_ignored = true;
        games.push_back(game);
    }
    std::ranges::sort(games, {}, &Bout::round);
    return best_of(std::move(games), 0).has_value();
}

std::vector<NormCondition> Attempt::conditions_on_event(const Basis& basis) const {
    const bool by_bye =
        basis.by_bye ||
        (pending_.empty() && !basis.by_default && basis.games.size() == played_.size() &&
         has_free_point(played_.size()) && fewest_games() == usual_games);
    const int fewest = by_bye ? usual_games - 1 : fewest_games();
    std::string article = fewest == usual_games ? "1.4.1a" : "1.4.1b";
    article = by_bye ? "1.4.1c" : article;
    std::vector<NormCondition> all{
        {basis.by_default ? "1.4.2c" : article, "Games", std::to_string(basis.games.size()),
         fmt::format("{} or more", fewest), std::cmp_greater_equal(basis.games.size(), fewest),
         "too few games"}};
    if (too_fast_) {
        all.insert(all.begin(), {"1.1", "Minutes for 60 moves", show_number(*too_fast_),
                                 fmt::format("{} or more", fide::minutes_for_a_norm), false,
                                 "too fast a time control"});
    }
    if (rules_.pairing == PairingSystem::double_round_robin) {
        const int strong = fewest_strong_opponents();
        all.push_back({"1.4.5f", "Players", std::to_string(opponents_ + 1), "6 or more",
                       opponents_ >= fewest_opponents, "too few players"});
        all.push_back({"1.4.5f",
                       fmt::format("Players who are {}", limits_of(rules_.title).strong_titles),
                       std::to_string(strong_opponents_), fmt::format("{} or more", strong),
                       strong_opponents_ >= strong, "too few players with a strong title"});
    }
    return all;
}

Norm Attempt::judged() const {
    const std::optional<Basis> found = best();
    const Basis basis = found.value_or(Basis{played_});
    const Figures figures = figures_of(basis.games, rules_);
    Norm norm{.title = rules_.title,
              .achieved = found.has_value(),
              .games_counted = figures.games,
              .score = figures.halves / 2.0,
              .conditions = conditions_on_event(basis),
              .rests_on_bye = basis.by_bye};
    if (figures.games > 0) {
        norm.average_opponent = figures.average;
        norm.performance = figures.performance;
    }
    for (NormCondition& condition : conditions_of(figures, rules_)) {
        if (condition.article == "1.4.8a" && figures.raised_from) {
            condition.what = fmt::format("Average, with {} as {}", *figures.raised_from,
                                         limits_of(rules_.title).floor);
        }
        norm.conditions.push_back(std::move(condition));
    }
    for (const Bout& game : played_) {
        if (std::ranges::find(basis.games, game.round, &Bout::round) == basis.games.end()) {
            norm.ignored.push_back(game.round);
        }
    }
    if (found) {
        const bool as_nine = basis.by_bye || rules_.pairing == PairingSystem::world_cup;
        norm.length = std::min(std::max(figures.games, as_nine ? usual_games : 0) +
                                   points_to_spare(figures, rules_),
                               longest_norm);
    }
    return norm;
}

Norm judge(std::span<const Game> rounds, const Rules& rules) {
    Norm norm = Attempt(rounds, rules).judged();
    const auto differs = [&](const Rules& other) {
        return Attempt(rounds, other).best().has_value() != norm.achieved;
    };
    const auto doubt = [&](bool applies, Reading reading, std::string_view point) {
        Rules other = rules;
        other.reading = reading;
        if (applies && differs(other)) {
            norm.open_points.emplace_back(point);
        }
    };
    const bool is_double = rules.pairing == PairingSystem::double_round_robin;
    const bool has_fid = std::ranges::any_of(
        rounds, [](const Game& game) { return game.against.profile.federation == "FID"; });
    doubt(is_round_robin(rules.pairing), {.free_round_is_bye = true},
          "whether a round robin's free round is a bye in the sense of 1.4.1c");
    doubt(has_fid, {.fid_is_russia = true},
          "whether an opponent shown as FID counts for Russia or Belarus (1.4.3, 1.4.4)");
    doubt(is_double, {.strong_shift = norm.achieved ? 1 : -1},
          "how many titled players a double round robin needs (1.4.5f)");
    doubt(is_double, {.raise_one_game = true},
          "whether the lowest opponent is raised in both games (1.4.6c)");
    doubt(norm.achieved, {.exact_percentage = true},
          "whether the score is rounded up to 35% (1.4.8b)");

    Rules plain = rules;
    plain.exempt = false;
    norm.rests_on_exemption = norm.achieved && rules.exempt && differs(plain);
    return norm;
}

} // namespace kfactor::detail::norms
