#include "pool/sides.hpp"

#include "formats/game_facts.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

void add_partners(const Seat& cell, std::vector<Seat>& seats) {
    const std::size_t before = seats.size();
    for (std::string_view rest = cell.name; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of(partner_marks), rest.size());
        if (const std::string_view name = trim(rest.substr(0, end)); !name.empty()) {
            seats.push_back({name, cell.side, cell.place});
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (seats.size() == before) {
        seats.push_back(cell);
    } else if (seats.size() == before + 1) { // a pair's rating and id are neither partner's
        seats.back().rating = cell.rating;
        seats.back().id = cell.id;
    }
}

std::unexpected<Error> refuse_teams(std::string message) {
    std::vector<std::string> names;
    std::vector<Offer> offers;
    for (const System* system : systems()) {
        if (system->about().teams != Descriptor::Teams::none) {
            names.emplace_back(system->about().name);
            offers.push_back(
                {fmt::format("Switch to {}", system->about().title), "system", names.back()});
        }
    }
    return offering(fail(std::move(message), fmt::format("Choose " KFACTOR_OPTION("system") " {}.",
                                                         listed(names, "or"))),
                    std::move(offers));
}

} // namespace

void take_seats(const GameRecord& game, bool teams, std::vector<Seat>& seats) {
    const std::array pair{seat_of(game, Colour::white), seat_of(game, Colour::black)};
    seats.clear();
    for (const Seat& seat : game.seats.empty() ? std::span<const Seat>(pair) : game.seats) {
        if (teams) {
            add_partners(seat, seats);
        } else {
            seats.push_back(seat);
        }
    }
}

Result<void> check_seats(std::span<const Seat> seats, const System& system) {
    if (seats.size() > 2 && system.about().teams == Descriptor::Teams::none) {
        return refuse_teams(fmt::format("{} rates games of two players, and this one has {}.",
                                        system.about().title, seats.size()));
    }
    std::size_t sides = 0;
    for (std::size_t index = 0, first = 0; index < seats.size(); ++index) {
        first = seats[index].side == seats[first].side ? first : index;
        sides += first == index ? 1 : 0;
        if (index - first >= most_in_a_side) {
            return fail(fmt::format("The side of {} has more than {} players.",
                                    quote(seats[first].name), most_in_a_side),
                        "Check that each game has a number of its own, and each team a name.");
        }
    }
    if (sides > most_sides) {
        return fail(fmt::format("The game has {} sides, and the most is {}.", sides, most_sides),
                    "Check that each game has a number of its own.");
    }
    return {};
}

} // namespace kfactor::detail
