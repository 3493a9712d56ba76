#include "pool/replay.hpp"

#include "pool/section.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_map>
#include <utility>

namespace kfactor::detail {
namespace {

/// How many games lie before the one in which two players meet for that many times.
std::size_t games_until_meeting(std::span<const PoolGame> games, int times) {
    std::unordered_map<std::uint64_t, int> meetings;
    const auto found = std::ranges::find_if(games, [&](const PoolGame& game) {
        const auto [low, high] = std::minmax(game.white, game.black);
        return ++meetings[std::uint64_t{low} << 32 | high] == times;
    });
    return found - games.begin();
}

} // namespace

Replay::Replay(ReplayRules rules, const Directory& directory, Listener listener)
    : rules_(std::move(rules)), system_(*rules_.setup.system), directory_(directory),
      listener_(std::move(listener)) {
    members_.reserve(directory.size());
}

void Replay::admit_newcomers() {
    const Context& context = rules_.setup.context;
    while (members_.size() < directory_.size()) {
        const Person& person = directory_[static_cast<PlayerNumber>(members_.size())];
        Member& member = members_.emplace_back();
        Player& player = member.player;
        player = rules_.everybody;
        player.k.reset();
        player.birth_year = person.birth_year;
        if (person.listed != nullptr) {
            apply_listing(*person.listed, context.speed, player);
        }
        if (!player.rating && !rules_.start) {
            player.rating = person.first_rating;
            player.games = player.games ? player.games : person.games;
        }
        Notes unused;
        if (!player.rating) {
            // A system with starting values of its own takes the player for a new one.
            system_.prepare(player, context, unused);
            player.rating = rules_.start.value_or(player.rating.value_or(1500));
            player.games = player.games.value_or(0);
        }
        system_.prepare(player, context, unused);
        member.own_k = player.k.has_value();
        member.start = member.peak = *player.rating;
        choose_k(member);
    }
}

bool Replay::is_new(const Member& member) const {
    return member.player.games && *member.player.games < rules_.new_games;
}

bool Replay::provisional(const Member& member) const {
    return rules_.k ? is_new(member) : system_.provisional(member.player);
}

void Replay::choose_k(Member& member) const {
    if (!member.own_k) {
        member.player.k = rules_.new_k && is_new(member) ? rules_.new_k : rules_.k;
    }
}

void Replay::play(const GameTable& games) {
    admit_newcomers();
    const bool at_once = system_.about().batching == Batching::game;
    for (const PoolGame& game : games) {
        if (at_once) {
            play_at_once(game);
        } else {
            add_to_period(game);
        }
    }
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void Replay::play_at_once(const PoolGame& game) {
    Duel duel = game.duel();
    duel.when.date = duel.when.date.known() ? duel.when.date : rules_.setup.context.date;
    Player& white = members_[game.white].player;
    Player& black = members_[game.black].player;
    Step step{{*white.rating}, {*black.rating}};
    step.expected = system_.play(white, black, duel, rules_.setup.context);
    step.white.new_rating = *white.rating;
    step.black.new_rating = *black.rating;
    record(game, step);
}

void Replay::add_to_period(const PoolGame& game) {
    if (open_period_.empty() || game.date != open_period_.back().date) {
        Context from_first_day = rules_.setup.context;
        Moment when = game.when();
        when.date = when.date.known() ? when.date : from_first_day.date;
        from_first_day.date = first_day_ = first_day_.known() ? first_day_ : when.date;
        const Date period =
            system_.period_of({.when = when, .event_end = when.date}, from_first_day);
        if (period != period_) {
            finish();
            period_ = period;
        }
    }
    open_period_.push_back(game);
}

void Replay::finish() {
    const std::span<const PoolGame> games = open_period_;
    const int most = system_.about().most_meetings;
    const bool in_parts = most > 0 && games_until_meeting(games, most + 1) < games.size();
    periods_in_parts_ += in_parts ? 1 : 0;
    for (std::size_t done = 0; done < games.size();) {
        const std::size_t count =
            in_parts ? games_until_meeting(games.subspan(done), meetings_in_a_part + 1)
                     : games.size();
        rate_period(games.subspan(done, count));
        done += count;
    }
    open_period_.clear();
}

void Replay::rate_period(std::span<const PoolGame> games) {
    Setup setup = rules_.setup;
    setup.context.period = period_;
    if (const Date first = games.front().when().date; first.known() && !rules_.fixed_edition) {
        setup.context.date = first;
    }

    std::vector<Entrant> entrants;
    tsl::robin_map<PlayerNumber, int> places;
    const auto place_of = [&](PlayerNumber number) {
        const auto [entry, added] = places.try_emplace(number, static_cast<int>(entrants.size()));
        if (added) {
            Notes unused;
            system_.advance(entrants.emplace_back("", "", members_[number].player).player,
                            {period_}, setup.context, unused);
        }
        return entry->second;
    };
    std::vector<Pairing> pairings;
    pairings.reserve(games.size());
    for (const PoolGame& game : games) {
        pairings.push_back({.white = place_of(game.white),
                            .black = place_of(game.black),
                            .result = game.result()});
    }

    std::vector<Player> after(entrants.size());
    std::vector<std::vector<double>> expectations(entrants.size()); // each player's, last first
    rate_section(setup, entrants, pairings, [&](std::size_t place, Rated rated) {
        after[place] = std::move(rated.after);
        after[place].last_rated = {period_};
        std::transform(rated.rows.rbegin(), rated.rows.rend(),
                       std::back_inserter(expectations[place]),
                       [](const GameRow& row) { return row.expected.value_or(0.5); });
    });
    for (const auto& [number, place] : places) {
        members_[number].player = after[place];
    }

    const auto side = [&](int place) {
        return Step::Side{*entrants[place].player.rating, *after[place].rating};
    };
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const Pairing& pairing = pairings[index];
        record(games[index],
               {side(pairing.white), side(pairing.black), expectations[pairing.white].back()});
        expectations[pairing.white].pop_back();
        expectations[pairing.black].pop_back();
    }
}

void Replay::record(const PoolGame& game, const Step& step) {
    const PairResult result = game.result();
    const Date day = game.dated != 0 ? game.when().date : Date();
    for (const auto& [number, score] :
         {std::pair{game.white, result.white}, {game.black, result.black}}) {
        Member& member = members_[number];
        member.wins += score == Score::win ? 1 : 0;
        member.draws += score == Score::draw ? 1 : 0;
        member.losses += score == Score::loss ? 1 : 0;
        member.last_game = std::max(member.last_game, day);
        member.peak = std::max(member.peak, *member.player.rating);
        if (rules_.new_k) {
            choose_k(member);
        }
    }
    if (listener_) {
        listener_(game, step);
    }
}

} // namespace kfactor::detail
