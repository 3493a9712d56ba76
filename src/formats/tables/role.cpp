#include "formats/tables/role.hpp"

#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::array<std::string_view, 8> party_names{"",     "white",  "black", "home",
                                                      "away", "winner", "loser", "opponent"};

// clang-format off
constexpr std::array<std::string_view, topics_of_games> topic_names{
    "-", "game", "finisher", "team", "player",
    "score", "place", "rating", "id", "title", "change", "uscf", "rd", "grade", "federation",
    "result", "set", "draw", "date", "time", "round", "event", "speed", "game_id", "site", "variant",
    "opening", "rated", "colour", "k", "handicap", "neutral", "season",
    "wins", "draws", "losses",
    "period", "event_id", "system", "last_day", "birth_year", "settings"};
// clang-format on

template <class Value>
std::optional<Value> named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Value>(found - names.begin()));
}

bool is_of_a_side(Topic topic) {
    return topic >= Topic::finisher && topic <= Topic::federation;
}

std::optional<Role> parse_role(std::string_view name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const int number = parse_digits(name.substr(digits)).value_or(0);
    name = name.substr(0, digits);
    if (name == "partner" && number > 0) {
        return Role{{Party::numbered, number}, Topic::name, true};
    }
    if (const auto topic = named<Topic>(topic_names, name)) {
        return number > 0 && is_of_a_side(*topic) ? Role{{Party::numbered, number}, *topic}
                                                  : Role{{}, *topic};
    }
    const std::size_t bar = std::min(name.find('_'), name.size());
    const auto party = named<Party>(party_names, name.substr(0, bar));
    const auto topic =
        bar == name.size() ? Topic::name : named<Topic>(topic_names, name.substr(bar + 1));
    if (!party || !topic || !is_of_a_side(*topic)) {
        return std::nullopt;
    }
    return Role{{*party}, *topic, number > 1};
}

} // namespace

Result<Role> read_role(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string name = replace_all(lower(trim(text.substr(0, colon))), " ", "_");
    auto role = parse_role(name.empty() ? "-" : replace_all(name, "color", "colour"));
    if (role && colon < text.size()) {
        role->owner = tidy_name(text.substr(colon + 1));
    }
    if (!role || (colon < text.size() && (role->topic != Topic::score || role->owner.empty()))) {
        return fail(fmt::format("{} is not a role.", quote(text)),
                    "Give one such as white, black, home, away, player, opponent, winner, loser, "
                    "result, draw, white_score, opponent_rating, score:NAME, place, game, date or "
                    "round, and - for a column to skip.");
    }
    return std::move(*role);
}

std::string to_string(const Role& role) {
    const std::string_view topic = topic_names[std::to_underlying(role.topic) < topics_of_games
                                                   ? std::to_underlying(role.topic)
                                                   : 0];
    if (role.who.party == Party::numbered) {
        return fmt::format("{}{}", role.partner ? "partner" : topic, role.who.number);
    }
    const std::string_view party = party_names[std::to_underlying(role.who.party)];
    if (party.empty()) {
        return fmt::format("{}{}{}", topic, role.owner.empty() ? "" : ":", role.owner);
    }
    return role.topic == Topic::name ? fmt::format("{}{}", party, role.partner ? "2" : "")
                                     : fmt::format("{}_{}", party, topic);
}

} // namespace kfactor::detail
