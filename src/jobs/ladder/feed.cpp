#include "jobs/ladder/feed.hpp"

#include "formats/game_facts.hpp"
#include "jobs/reading.hpp"

#include <utility>

namespace kfactor {

using namespace detail;

namespace {

bool has_speed(const GameRecord& game, Speed speed, const System& system) {
    const Timing timing = timing_of(game);
    const System* site = find_system(site_of(game));
    // A game that does not say is kept: for a club's log, the speed only names the system's list.
    return !timing.known() || timing.named == speed ||
           (site != nullptr ? *site : system).speed_of(timing) == speed;
}

bool fits_speed(const GameRecord& game, LadderFeed::Gathered& feed) {
    // Most games share a few time controls, and reading one is slow.
    feed.timing_key.assign(game.time_control).append("\n").append(game.event).append(site_of(game));
    if (const auto known = feed.speed_fits.find(feed.timing_key); known != feed.speed_fits.end()) {
        return known->second;
    }
    if (feed.speed_fits.size() > 10'000) {
        feed.speed_fits.clear();
    }
    return feed.speed_fits[feed.timing_key] = has_speed(game, *feed.request.speed, feed.system);
}

/// A date with unknown parts fits if any day of it would.
bool fits_dates(Date date, const Request& request) {
    const Date latest{date.year, date.month == 0 ? 12 : date.month, date.day == 0 ? 31 : date.day};
    return date.known() && (!request.since || latest >= *request.since) &&
           (!request.until || date <= *request.until);
}

} // namespace

LadderFeed::~LadderFeed() = default;

std::size_t LadderFeed::size() const {
    return gathered_->games.size();
}

void LadderFeed::number_names() {
    Gathered& feed = *gathered_;
    for (FedGame& game :
         std::span(feed.games).subspan(std::exchange(feed.numbered, feed.games.size()))) {
        game.white = feed.names.number_of(game.white_name);
        game.black = feed.names.number_of(game.black_name);
    }
}

void LadderFeed::add(const GameRecord& game) {
    Gathered& feed = *gathered_;
    const Request& request = feed.request;
    if ((request.since || request.until) && !fits_dates(game.when.date, request)) {
        findings.leave_out(game.when.date.known() ? "other date" : "no date");
    } else if (request.speed && !fits_speed(game, feed)) {
        findings.leave_out("other speed");
    } else if (game.result.status != Status::played) {
        findings.leave_out(skip_reason(game.result.status));
    } else {
        feed.variant_games +=
            game.variant.empty() || game.variant == "Standard" || variant_of(game).empty() ? 0 : 1;
        FedGame& fed = feed.games.emplace_back();
        feed.names.make_key(game.white, fed.white_name);
        feed.names.make_key(game.black, fed.black_name);
        fed.when = game.when;
        fed.result = game.result;
        fed.sides_known = game.sides_known;
        fed.white_rating = game.white_rating.value_or(0);
        fed.black_rating = game.black_rating.value_or(0);
    }
}

} // namespace kfactor
