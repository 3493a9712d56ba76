#include "jobs/ladder/table.hpp"

#include "jobs/section.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {

RatingTable::RatingTable(const Setup& setup, const Request& request, const Directory& directory,
                         std::optional<double> k, Listener listener)
    : system_(*setup.system), context_(setup.context), request_(request), directory_(directory),
      k_(k), listener_(std::move(listener)) {
    members_.reserve(directory.people().size());
    admit_newcomers();
}

void RatingTable::admit_newcomers() {
    while (members_.size() < directory_.people().size()) {
        const Directory::Person& person = directory_.people()[members_.size()];
        Member& member = members_.emplace_back();
        Player& player = member.player;
        player = request_.player;
        player.k.reset();
        if (person.listed != nullptr) {
            apply_listing(*person.listed, context_.speed, player);
        }
        if (!player.rating && !request_.start) {
            player.rating = person.first_rating;
        }
        if (!player.rating) {
            // A system with starting values of its own takes the player for a new one.
            Notes unused;
            system_.prepare(player, context_, unused);
            player.rating = request_.start.value_or(player.rating.value_or(1500));
            player.games = player.games.value_or(0);
        }
        Notes unused;
        system_.prepare(player, context_, unused);
        member.own_k = player.k.has_value();
        member.start = member.peak = *player.rating;
        choose_k(member);
    }
}

bool RatingTable::is_new(const Member& member) const {
    return member.player.games && *member.player.games < request_.new_games;
}

bool RatingTable::provisional(const Member& member) const {
    return k_ ? is_new(member) : system_.provisional(member.player);
}

void RatingTable::choose_k(Member& member) const {
    if (!member.own_k) {
        member.player.k = request_.new_k && is_new(member) ? request_.new_k : k_;
    }
}

void RatingTable::play(const KeptGame& game) {
    if (std::max(game.white, game.black) >= members_.size()) {
        admit_newcomers();
    }
    Moment when = game.when();
    when.date = when.date.known() ? when.date : context_.date;
    if (system_.about().batching == Batching::game) {
        Player& white = members_[game.white].player;
        Player& black = members_[game.black].player;
        LadderGame rated{.white = {.rating = *white.rating}, .black = {.rating = *black.rating}};
        rated.expected =
            system_.play(white, black, {game.result(), game.sides_known != 0, when}, context_);
        rated.white.new_rating = *white.rating;
        rated.black.new_rating = *black.rating;
        record(game, rated);
        return;
    }

    if (open_period_.empty() || game.date != open_period_.back().date) {
        Context from_first_day = context_;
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

void RatingTable::finish() {
    if (open_period_.empty()) {
        return;
    }
    Setup setup{&system_, context_};
    setup.context.period = period_;
    if (const Date first = open_period_.front().when().date; first.known() && !request_.date) {
        setup.context.date = first;
    }

    std::vector<Entrant> entrants;
    tsl::robin_map<std::uint32_t, int> places;
    const auto place_of = [&](std::uint32_t number) {
        const auto [entry, added] = places.try_emplace(number, static_cast<int>(entrants.size()));
        if (added) {
            Notes unused;
            system_.advance(
                entrants.emplace_back(std::to_string(number), "", members_[number].player).player,
                {period_}, setup.context, unused);
        }
        return entry->second;
    };
    std::vector<Pairing> pairings;
    pairings.reserve(open_period_.size());
    for (const KeptGame& game : open_period_) {
        pairings.push_back({.white = place_of(game.white),
                            .black = place_of(game.black),
                            .result = game.result()});
    }

    std::vector<Player> after(entrants.size());
    std::vector<std::vector<double>> expectations(
        entrants.size()); // each player's, last game first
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
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const auto side = [&](int place) {
            return LadderGame::Side{.rating = *entrants[place].player.rating,
                                    .new_rating = *after[place].rating};
        };
        const Pairing& pairing = pairings[index];
        record(open_period_[index], {.white = side(pairing.white),
                                     .black = side(pairing.black),
                                     .expected = expectations[pairing.white].back()});
        expectations[pairing.white].pop_back();
        expectations[pairing.black].pop_back();
    }
    open_period_.clear();
}

void RatingTable::record(const KeptGame& game, const LadderGame& rated) {
    const PairResult result = game.result();
    const Moment when = game.dated != 0 ? game.when() : Moment();
    for (const auto& [number, score] :
         {std::pair{game.white, result.white}, {game.black, result.black}}) {
        Member& member = members_[number];
        member.wins += score == Score::win ? 1 : 0;
        member.draws += score == Score::draw ? 1 : 0;
        member.losses += score == Score::loss ? 1 : 0;
        member.last_game = std::max(member.last_game, when.date);
        member.peak = std::max(member.peak, *member.player.rating);
        if (request_.new_k) {
            choose_k(member);
        }
    }
    if (listener_) {
        const auto& people = directory_.people();
        listener_(
            game,
            {when,
             {people[game.white].name, result.white, rated.white.rating, rated.white.new_rating},
             {people[game.black].name, result.black, rated.black.rating, rated.black.new_rating},
             rated.expected});
    }
}

} // namespace kfactor::detail
