#include "model/teams.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace kfactor::detail {

bool is_team_event(const Tournament& tournament) {
    std::set<std::tuple<std::string_view, std::string_view, std::string_view>> matches;
    std::size_t boards = 0;
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.black == Pairing::nobody) {
            continue;
        }
        const auto [one, other] = std::minmax(tournament.entrants[pairing.white].team,
                                              tournament.entrants[pairing.black].team);
        if (!one.empty() && one != other) {
            matches.emplace(pairing.round, one, other);
            ++boards;
        }
    }
    // A match has two boards at least.
    return boards > 0 && boards >= 2 * matches.size();
}

void bench_reserves(Tournament& tournament) {
    if (is_team_event(tournament)) {
        std::erase_if(tournament.pairings, [](const Pairing& pairing) {
            return pairing.result.status == Status::bye && pairing.result.white == Score::loss;
        });
    }
}

} // namespace kfactor::detail
