#include "pool/collector.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/profile.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/sides.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr char unit_separator = '\x1F';

} // namespace

std::string_view Selection::refuses(Date day) const {
    if (!since && !until) {
        return "";
    }
    if (!day.known()) {
        return "no date";
    }
    // A date with unknown parts fits if any day of it would.
    const Date latest{day.year, day.month == 0 ? 12 : day.month, day.day == 0 ? 31 : day.day};
    return (!since || latest >= *since) && (!until || day <= *until) ? "" : "other date";
}

bool Selection::fits(const Timing& timing, std::string_view site) const {
    // A game that does not say is kept: for a club's log, the speed only names the system's list.
    return !speed || !timing.known() || timing.named == speed ||
           speed_under(*system, timing, site) == speed;
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void GameCollector::add(const GameRecord& game, Findings& findings) {
    const System& system = *selection_.system;
    if (const std::string_view reason = selection_.refuses(game.when.date); !reason.empty()) {
        findings.leave_out(reason);
    } else if (selection_.speed && !fits_speed(game)) {
        findings.leave_out("other speed");
    } else if (admit(game, system, findings, unusual_)) {
        if (selection_.teams || selection_.margins || selection_.lines || !game.seats.empty() ||
            game.terms.k || game.terms.handicap != 0 || !game.season.empty() || game.times != 1) {
            add_with_extras(game, findings);
        } else {
            add_pair(game);
        }
    }
}

FedGame& GameCollector::add_pair(const GameRecord& game) {
    const System& system = *selection_.system;
    if (selection_.partners && game.opening.digest != 0) {
        openings_.push_back({partner_keys(game), static_cast<std::uint32_t>(games_.size())});
    }
    FedGame& fed = games_.emplace_back();
    make_key(game.white, game.white_id, game.white_title, fed.white_name);
    make_key(game.black, game.black_id, game.black_title, fed.black_name);
    // A pool knows the colours only for their advantage, which a set position does not give.
    fed.row.set({game.result,
                 game.sides_known && !from_set_position(game),
                 game.when,
                 {game.white_is_bot, game.black_is_bot},
                 {.neutral = game.terms.neutral,
                  .plain_sides = game.terms.plain_sides || from_set_position(game)}},
                game.fixture);
    fed.labels.mark = mark_of(game);
    if (game.when.round != 0) {
        fed.labels.round = game.when.round;
        fed.labels.event = static_cast<std::uint32_t>(digest(0, event_of(game)));
    }
    fed.white_rating = rating_on(selection_.scale, rating_of(game, Colour::white, system));
    fed.black_rating = rating_on(selection_.scale, rating_of(game, Colour::black, system));
    return fed;
}

bool GameCollector::settle_margin(GameRecord& game, Findings& findings) {
    const bool drawn = game.result.white == game.result.black;
    if (drawn && seats_at_hand_.back().side == 1) {
        game.terms.margin = 0;
    } else if (!game.terms.margin) {
        findings.damaged(game.line,
                         "The game lacks the two scores that " KFACTOR_OPTION("margin") " needs.");
        return false;
    } else if (*game.terms.margin == 0) {
        ++unusual_.level;
        game.result = {Score::draw, Score::draw};
        std::ranges::for_each(seats_at_hand_, [](Seat& seat) { seat.place = 0; });
    }
    return true;
}

/// The row has the first and the last of a group, and the extras have them all.
[[gnu::noinline]] void GameCollector::add_with_extras(GameRecord game, Findings& findings) {
    take_seats(game, selection_.teams, seats_at_hand_);
    if (auto checked = check_seats(seats_at_hand_, *selection_.system); !checked) {
        refusal_ = refusal_.value_or(Refusal{game.line, std::move(checked.error())});
        return;
    }
    const Seat first = seats_at_hand_.front();
    const Seat last = seats_at_hand_.back();
    const bool played = game.result.status == Status::played;
    if (played && !game.seats.empty()) {
        game.result = {by_higher(last.place, first.place), by_higher(first.place, last.place)};
    }
    std::tie(game.white, game.white_id, game.white_rating) =
        std::tie(first.name, first.id, first.rating);
    std::tie(game.black, game.black_id, game.black_rating) =
        std::tie(last.name, last.id, last.rating);
    if (played && selection_.margins && !settle_margin(game, findings)) {
        return;
    }
    FedGame& fed = add_pair(game);
    fed.row.has_extras = 1;
    fed.extras = static_cast<std::uint32_t>(extras_.size());
    const std::size_t group = seats_at_hand_.size() > 2 ? seats_at_hand_.size() : 0;
    extras_.push_back({{.k = game.terms.k.value_or(0),
                        .margin = game.terms.margin.value_or(-1),
                        .first_seat = seats_.size(),
                        .seats = static_cast<std::uint32_t>(group),
                        .line = static_cast<std::uint32_t>(game.line),
                        .handicap = static_cast<std::int16_t>(game.terms.handicap),
                        .times = game.times},
                       std::string(game.season)});
    for (const Seat& seat : std::span(seats_at_hand_).first(group)) {
        FedSeat& taken = seats_.emplace_back();
        make_key(seat.name, seat.id, "", taken.name);
        taken.seat = {0, static_cast<std::uint16_t>(seat.side),
                      static_cast<std::uint16_t>(seat.place)};
        taken.rating = rating_on(selection_.scale, seat.rating);
    }
}

std::span<FedSeat> GameCollector::group_of(const FedGame& game) {
    if (game.row.has_extras == 0) {
        return {};
    }
    const GameExtras& extras = extras_[game.extras].extras;
    return std::span(seats_).subspan(extras.first_seat, extras.seats);
}

void GameCollector::make_key(std::string_view name, std::string_view id, std::string_view title,
                             Interner::Key& key) {
    if (!id.empty() || !title.empty()) {
        name = scratch_.assign(name)
                   .append(1, unit_separator)
                   .append(id)
                   .append(1, unit_separator)
                   .append(title);
    }
    names_.make_key(name, key);
}

Identity GameCollector::identity_in(std::string_view spelling) {
    const auto parts = spelling.contains(unit_separator) ? split(spelling, unit_separator)
                                                         : std::vector<std::string_view>();
    if (parts.size() != 3) {
        return {std::string(spelling)};
    }
    return {std::string(parts[0]), std::string(parts[1]), profile_from(parts[2])};
}

[[gnu::noinline]] bool GameCollector::fits_speed(const GameRecord& game) {
    // Most games share a few time controls, and reading one is slow.
    const std::string_view site = site_of(game);
    if (site == "chesscom" || !game.speed.empty()) { // where the day or a name may decide
        return selection_.fits(timing_of(game), site);
    }
    scratch_.assign(game.time_control).append("\n").append(game.event).append(site);
    if (const auto known = speed_fits_.find(scratch_); known != speed_fits_.end()) {
        return known->second;
    }
    if (speed_fits_.size() > 10'000) {
        speed_fits_.clear();
    }
    return speed_fits_[scratch_] = selection_.fits(timing_of(game), site);
}

void GameCollector::number_names() {
    for (; numbered_ < games_.size(); ++numbered_) {
        const FedGame& coming = games_[std::min(numbered_ + games_ahead, games_.size() - 1)];
        names_.expect(coming.white_name);
        names_.expect(coming.black_name);
        FedGame& game = games_[numbered_];
        game.row.white = names_.number_of(game.white_name);
        for (FedSeat& seat : group_of(game)) {
            seat.seat.player = names_.number_of(seat.name);
        }
        game.row.black = names_.number_of(game.black_name);
    }
}

} // namespace kfactor::detail
