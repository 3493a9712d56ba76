#include "pool/intake.hpp"

#include "formats/game_facts.hpp"
#include "formats/values/profile.hpp"
#include "model/text.hpp"

#include <span>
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
[[gnu::flatten]] void Intake::add(const GameRecord& game, Findings& findings) {
    const System& system = *selection_.system;
    if (const std::string_view reason = selection_.refuses(game.when.date); !reason.empty()) {
        findings.leave_out(reason);
    } else if (selection_.speed && !fits_speed(game)) {
        findings.leave_out("other speed");
    } else if (admit(game, system, findings, oddities_)) {
        FedGame& fed = games_.emplace_back();
        make_key(game.white, game.white_id, game.white_title, fed.white_name);
        make_key(game.black, game.black_id, game.black_title, fed.black_name);
        // A pool knows the colours only for their advantage, which a set position does not give.
        fed.row = PoolGame::of({game.result,
                                game.sides_known && !from_set_position(game),
                                game.when,
                                {game.white_is_bot, game.black_is_bot}});
        fed.white_rating = rating_of(game, Colour::white, system).value_or(0);
        fed.black_rating = rating_of(game, Colour::black, system).value_or(0);
    }
}

void Intake::make_key(std::string_view name, std::string_view id, std::string_view title,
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

Identity Intake::identity_in(std::string_view spelling) {
    const auto parts = spelling.contains(unit_separator) ? split(spelling, unit_separator)
                                                         : std::vector<std::string_view>();
    if (parts.size() != 3) {
        return {std::string(spelling)};
    }
    return {std::string(parts[0]), std::string(parts[1]), profile_from(parts[2])};
}

[[gnu::noinline]] bool Intake::fits_speed(const GameRecord& game) {
    // Most games share a few time controls, and reading one is slow.
    scratch_.assign(game.time_control).append("\n").append(game.event).append(site_of(game));
    if (const auto known = speed_fits_.find(scratch_); known != speed_fits_.end()) {
        return known->second;
    }
    if (speed_fits_.size() > 10'000) {
        speed_fits_.clear();
    }
    return speed_fits_[scratch_] = selection_.fits(timing_of(game), site_of(game));
}

void Intake::number_names() {
    for (FedGame& game : std::span(games_).subspan(std::exchange(numbered_, games_.size()))) {
        game.row.white = names_.number_of(game.white_name);
        game.row.black = names_.number_of(game.black_name);
    }
}

} // namespace kfactor::detail
