#include "pool/saved_pool.hpp"

#include "formats/readers.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

Result<void> check_saved_system(Roster& roster, const System& system) {
    const System* saved = find_system(roster.saved->system);
    if (saved == nullptr || saved == &system) {
        return {};
    }
    const std::string fact = fmt::format("{} is a list under {}, and the games are rated under {}.",
                                         roster.name, saved->about().title, system.about().title);
    const std::string remedy = fmt::format(
        "To carry on as before, give " KFACTOR_OPTION("system") " {}.", saved->about().name);
    std::vector<Offer> offers{
        {fmt::format("Switch to {}", saved->about().title), "system", roster.saved->system}};
    if (saved->about().scale != system.about().scale) {
        return offering(misuse("system", fact, remedy), std::move(offers));
    }
    roster.notes.warn_and_offer(fact + ' ' + remedy, std::move(offers));
    return {};
}

Result<void> rename_saved_players(Roster& roster, const Aliases& aliases) {
    const Directory directory(nullptr, aliases);
    std::map<std::u32string, std::string> earlier_names;
    for (ListedPlayer& row : roster.players) {
        if (!row.so_far) {
            continue;
        }
        std::string name = directory.without_aliases(row.name);
        const auto [entry, is_first] = earlier_names.try_emplace(name_key(name), row.name);
        if (!is_first && name_key(entry->second) != name_key(row.name)) {
            return misuse(
                "aliases",
                fmt::format("{} has rated {} and {} apart, and their ratings cannot be "
                            "joined afterwards.",
                            roster.name, quote(entry->second), quote(row.name)),
                "Rate all the games again with the alias, or delete one of the two rows.");
        }
        if (name_key(name) != name_key(row.name)) {
            row.aliases.push_back(std::exchange(row.name, std::move(name)));
        }
    }
    return {};
}

} // namespace

Result<void> check_every_row(const Roster& roster) {
    if (roster.findings.problems().empty()) {
        return {};
    }
    const Problem& first = roster.findings.problems().front();
    return std::unexpected(error_at(place_of(first, roster.name),
                                    marked(first.message, first.mentions),
                                    "Correct the row, since that player would start afresh."));
}

Result<void> fit_saved_list(Roster& roster, const System& system, const Aliases& aliases) {
    KFACTOR_CHECK(check_every_row(roster));
    KFACTOR_CHECK(check_saved_system(roster, system));
    return aliases.empty() ? Result<void>() : rename_saved_players(roster, aliases);
}

OverlapSearch::OverlapSearch(const Roster& roster) : name_(roster.name) {
    for (const ListedPlayer& row : roster.players) {
        last_day_ = std::max(last_day_, row.so_far ? row.so_far->last_game : Date());
    }
}

void OverlapSearch::see(const GameTable& games, const Directory& directory) {
    for (const PoolGame& game : games) {
        const Date day = game.when().date;
        if (game.dated == 0 || day > last_day_) {
            continue;
        }
        const auto is_new_to = [&](PlayerNumber player) {
            const GamesSoFar* so_far = directory[player].so_far();
            return so_far == nullptr || so_far->last_game < day;
        };
        ++(day < last_day_ ? earlier_ : on_last_day_);
        surely_new_ += is_new_to(game.white) || is_new_to(game.black) ? 1 : 0;
    }
}

Result<void> OverlapSearch::judge(Notes& notes) const {
    const std::size_t games = earlier_ + on_last_day_;
    if (games == 0 || (earlier_ == 0 && surely_new_ > 0)) {
        return {};
    }
    const std::string fact = fmt::format("{} goes up to {}, and the files have {} up to that day.",
                                         name_, to_string(last_day_), count_of(games, "game"));
    const std::string next = to_string(date_from_day_number(day_number(last_day_) + 1));
    const std::string remedy = fmt::format("give " KFACTOR_OPTION("since") " {}.", next);
    std::vector<Offer> offers{{"Rate only the later games", "since", next}};
    // A few games that are reported late do not also fit the list's last day.
    if (earlier_ > 0 && on_last_day_ > 0 && 2 * surely_new_ < games) {
        return offering(misuse("players", fact + " They would count twice.",
                               "To rate only the later ones, " + remedy),
                        std::move(offers));
    }
    notes.warn_and_offer(fact + " They are rated after the list's. If it has them already, " +
                             remedy,
                         std::move(offers));
    return {};
}

} // namespace kfactor::detail
