#include "jobs/history/batches.hpp"

#include "systems/system.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

/// Whether the game goes on with an event that has the same name and period.
bool continues(const std::vector<Game*>& event, const Game& game) {
    const Game& last = *event.back();
    if (game.event.period.known() && !game.event.name.empty()) {
        return true;
    }
    // Games without an event's name belong together when they are a day or two apart.
    return day_number(game.when.date) - day_number(last.when.date) <=
           (game.event.name.empty() ? 2 : 30);
}

void mark_event(const std::vector<Game*>& event, int number) {
    for (Game* game : event) {
        game->event.number = number;
        game->event.start =
            game->event.start.known() ? game->event.start : event.front()->when.date;
        game->event.end = game->event.end.known() ? game->event.end : event.back()->when.date;
    }
}

/// Gives each game its event's number, first day and last day.
void group_into_events(std::vector<Game>& games, const Descriptor& about) {
    std::vector<std::vector<Game*>> events;
    std::map<std::tuple<std::string, Date, int>, std::size_t> open;
    for (Game& game : games) {
        const auto [entry, added] = open.try_emplace(
            {game.event.name, game.event.period, game.event.number}, events.size());
        if (added || !continues(events[entry->second], game)) {
            entry->second = events.size();
            events.emplace_back();
        }
        events[entry->second].push_back(&game);
    }
    int number = 0;
    for (const std::vector<Game*>& event : events) {
        const bool is_long =
            about.batches.longest_event > 0 &&
            day_number(event.back()->when.date) - day_number(event.front()->when.date) >
                about.batches.longest_event &&
            !event.front()->event.period.known();
        std::map<Date, std::vector<Game*>> parts;
        for (Game* game : event) {
            parts[is_long ? months_after(game->when.date, 0) : Date()].push_back(game);
        }
        for (const auto& part : parts) {
            mark_event(part.second, ++number);
        }
    }
}

/// An undated game goes with the one before it, or else with its list or the request's date.
void fill_dates(std::vector<Game>& games, Date fallback) {
    const auto dated =
        std::ranges::find_if(games, [](const Game& game) { return game.when.date.known(); });
    Moment last = dated == games.end() ? Moment{fallback} : dated->when;
    for (Game& game : games) {
        if (!game.when.date.known()) {
            game.when =
                game.event.period.known() ? Moment{months_after(game.event.period, -1)} : last;
        }
        last = game.when;
    }
}

} // namespace

std::vector<Batch> cut_into_batches(std::vector<Game> games, const Setup& setup,
                                    std::span<const Stated> stated) {
    fill_dates(games, setup.context.date);
    // FIDE puts a month's events on one list, however they were entered.
    const auto stands_alone = [&](const Game& game) {
        return game.event.logged > 0 && stated[game.event.logged - 1].whole &&
               !setup.system->about().batches.monthly;
    };
    std::vector<Batch> batches;
    const Batching batching = setup.system->about().batches.by;
    if (batching == Batching::game) {
        for (Game& game : games) {
            if (batches.empty() || !stands_alone(game) ||
                batches.back().games.back().event.logged != game.event.logged) {
                batches.push_back({game.when, {}, stated});
            }
            batches.back().games.push_back(std::move(game));
        }
        return batches;
    }

    group_into_events(games, setup.system->about());
    Context context = setup.context;
    context.date = games.front().when.date;
    std::map<std::pair<Date, int>, std::vector<Game>> cut;
    for (Game& game : games) {
        const std::pair key{setup.system->period_of(game, context),
                            batching == Batching::event || stands_alone(game) ? game.event.number
                                                                              : 0};
        cut[key].push_back(std::move(game));
    }
    for (auto& [key, batch] : cut) {
        batches.push_back({{key.first}, std::move(batch), stated});
    }
    return batches;
}

} // namespace kfactor::detail
