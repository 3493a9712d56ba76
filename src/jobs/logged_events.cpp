#include "jobs/logged_events.hpp"

#include "formats/tables/own_export.hpp"
#include "formats/values/values.hpp"
#include "jobs/options/option_table.hpp"
#include "model/failure.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

/// The options of `event` that have no column of their own in a log.
bool is_setting(std::string_view option) {
    return one_of(option,
                  {"games",   "peak",        "rd",         "volatility", "tau",        "past",
                   "age",     "fide-rating", "cfc-rating", "dual-rated", "match",      "floor",
                   "ceiling", "sequential",  "index",      "assume",     "federation", "held",
                   "woman",   "pairing",     "exempt"});
}

OptionValues options_of(const LoggedEvent& event, Findings& findings) {
    OptionValues values;
    for (const std::string_view item : split(event.settings, ';')) {
        const std::size_t sign = std::min(item.find('='), item.size());
        const std::string name = lower(trim(item.substr(0, sign)));
        if (is_setting(name)) {
            values[name] = std::string(item.substr(std::min(sign + 1, item.size())));
        } else if (!name.empty() && name != own_log::followed) {
            findings.doubt(event.line, fmt::format("{} is no setting of an event, and is not used.",
                                                   quote(name)));
        }
    }
    if (!event.birth_year.empty()) {
        values["birth-year"] = event.birth_year;
    }
    return values;
}

Request request_of(const LoggedEvent& event, const System& system, Findings& findings) {
    OptionValues values = options_of(event, findings);
    std::erase_if(values, [&](const auto& value) {
        return depends_on_system(value.first) && !system.uses(value.first);
    });
    // The reader has spoken of a rating that is wrong.
    if (Player unused;
        event.one_start && !event.rating.empty() && read_player_rating(event.rating, unused)) {
        values["rating"] = event.rating;
    }
    std::vector<Error> errors;
    Request request = read_sound_options("event", values, {}, errors);
    for (const Error& error : errors) {
        findings.doubt(event.line, error.message,
                       fmt::format("The event is rated without its {}.", error.option));
    }
    return request;
}

/// Calls `visit` with each member of a player that stays true after the event.
void each_lasting_fact(auto visit) {
    visit(&Player::games);
    visit(&Player::index);
    visit(&Player::birth_year);
    visit(&Player::peak);
    visit(&Player::age);
    visit(&Player::fide_rating);
    visit(&Player::cfc_rating);
}

constexpr std::array passing_facts{&Player::floor, &Player::ceiling, &Player::rd,
                                   &Player::volatility};

} // namespace

Result<std::vector<const System*>> systems_of(const PlayerRecord& record, std::string_view file) {
    std::vector<const System*> named{nullptr}; // for games of no logged event
    for (const LoggedEvent& event : record.events) {
        named.push_back(find_system(event.system));
        // In a log of the player's own making, "system" may well hold "Swiss".
        if (named.back() == nullptr && !event.system.empty() && !event.id.empty()) {
            return std::unexpected(
                error_at(fmt::format("{}, line {}", file, event.line),
                         fmt::format("{} is not a rating system.", quote(event.system)),
                         "Correct it, or leave the cell empty for FIDE."));
        }
    }
    if (std::ranges::count(named, nullptr) < std::ssize(named)) {
        std::ranges::replace(named, nullptr, find_system("fide"));
    }
    return named;
}

bool is_followed(const LoggedEvent& event) {
    return std::ranges::any_of(split(event.settings, ';'), [](std::string_view item) {
        return lower(trim(item)) == own_log::followed;
    });
}

void Stated::apply_to(Player& target) const {
    each_lasting_fact(
        [&](auto fact) { target.*fact = player.*fact ? player.*fact : target.*fact; });
    target.past = player.past == PastResults::mixed ? target.past : player.past;
    target.marked_provisional = player.marked_provisional;
    for (const auto fact : passing_facts) {
        target.*fact = player.*fact || (whole && player.rating) ? player.*fact : target.*fact;
    }
}

std::vector<Stated> read_stated(std::span<const LoggedEvent> events, const Request& request,
                                const System& system, Findings& findings) {
    std::vector<Stated> all;
    for (const LoggedEvent& event : events) {
        const Request logged = request_of(event, system, findings);
        Stated& stated = all.emplace_back(Stated{
            logged.player, request.tuning, logged.event.sequential || request.event.sequential,
            event.one_start && !event.id.empty() && find_system(event.system) == &system});
        each_lasting_fact([&](auto fact) {
            stated.player.*fact = request.player.*fact ? std::nullopt : logged.player.*fact;
        });
        for (const auto fact : passing_facts) {
            stated.player.*fact = request.player.*fact && (stated.whole || logged.player.*fact)
                                      ? request.player.*fact
                                      : logged.player.*fact;
        }
        stated.tuning.tau =
            request.tuning.tau == Tuning().tau ? logged.tuning.tau : request.tuning.tau;
        stated.tuning.dual_rated |= logged.tuning.dual_rated;
        stated.tuning.match |= logged.tuning.match;
        if (!stated.tuning.assumed_opponent) {
            stated.tuning.assumed_opponent = logged.tuning.assumed_opponent;
        }
        stated.norm = {request.norm.federation.empty() ? logged.norm.federation
                                                       : request.norm.federation,
                       request.norm.woman || logged.norm.woman,
                       request.norm.pairing ? request.norm.pairing : logged.norm.pairing,
                       request.norm.exempt || logged.norm.exempt,
                       "",
                       request.norm.held.empty() ? logged.norm.held : request.norm.held};
    }
    return all;
}

} // namespace kfactor::detail
