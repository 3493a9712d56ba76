#include "report/view/standings.hpp"

#include "jobs/list_order.hpp"
#include "model/text.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace kfactor::view::building {
namespace {

using PlayerTable = TableOf<Standing>;

std::string place_of(std::size_t index) {
    return fmt::format("#{}", index + 1);
}

Cell detail_of(const Standing& player, std::string_view key) {
    const Detail* own = find_detail(player, key);
    return own == nullptr ? Cell() : own_figure(*own);
}

/// A table with a row for each of some players.
PlayerTable table_of_players(const TournamentReport& report, std::string_view label,
                             const std::vector<std::size_t>& places) {
    PlayerTable players(label, schema::standing_keys(), schema::players_at(report, places));
    players.table.facts = [&report, places](std::size_t at) {
        const std::size_t index = places[at];
        const bool named = report.chosen == index || std::ranges::count(report.squad, index) > 0;
        return RowFacts{movement_of(report.players[index]).causes,
                        named && places.size() > report.squad.size() ? "chosen" : "",
                        place_of(index)};
    };
    return players;
}

void add_name(PlayerTable& table, const TournamentReport& report) {
    table.add("name", "Name", Kind::name, [first = report.players.data()](const Standing& player) {
        return words(player.name.empty() ? place_of(&player - first) : player.name);
    });
}

/// A column for each of the system's own figures that is worth one.
void add_own_columns(PlayerTable& table, const TournamentReport& report) {
    std::vector<std::string_view> keys;
    for (const Standing& player : report.players) {
        for (const Detail& detail : player.details) {
            if (detail.in_table && std::ranges::find(keys, detail.key) == keys.end()) {
                keys.push_back(detail.key);
                table.add(detail.key, std::string(detail.label), Kind::number,
                          [key = detail.key](const Standing& one) { return detail_of(one, key); });
            }
        }
    }
}

/// A phone keeps the columns that answer the question, and a terminal as many as fit.
void weigh_columns(Table& table, const TournamentReport& report) {
    const std::string_view sorted =
        report.sorted_by ? detail::sort_words[std::to_underlying(*report.sorted_by)] : "";
    const auto among = [](std::string_view key, std::initializer_list<std::string_view> some) {
        return std::ranges::find(some, key) != some.end();
    };
    for (Column& column : table.columns) {
        const bool is_sorted = !sorted.empty() && column.sort == sorted;
        column.essential = is_sorted || among(column.key, {"points", "performance"});
        column.minor = !column.essential && !among(column.key, {"name", "rating", "k", "change",
                                                                "new_rating", "new_quick_rating"});
        column.spare = !is_sorted &&
                       (among(column.key,
                              {"federation", "birth_year", "sex", "number", "score", "expected"}) ||
                        (column.key == "performance" && report.players.front().published_rating));
        column.for_maker = column.key == "birth_year";
    }
}

} // namespace

Table standings_table(const TournamentReport& report) {
    PlayerTable players = table_of_players(report, "Players", report.listed);
    players.add({"rank", "title"});
    add_name(players, report);
    players.add({"team", "federation", "birth_year", "sex"});
    players.add("number", "No", Kind::number,
                [first = report.players.data()](const Standing& player) {
                    return count(&player - first + 1);
                });
    players.add("rating");
    players.add("k", "K", Kind::text, [](const Standing& player) {
        return marked(number(player.k, 1), player.k_assumed, "*");
    });
    players.add({"points", "score", "expected", "change", "new_rating", "published_rating",
                 "new_quick_rating", "performance"});
    add_own_columns(players, report);
    make_sortable(players.table, {{"name", "name"},
                                  {"federation", "federation"},
                                  {"birth_year", "age"},
                                  {"number", "number"},
                                  {"rating", "rating"},
                                  {"k", "k"},
                                  {"points", "points"},
                                  {"score", "score"},
                                  {"expected", "expected"},
                                  {"change", "change"},
                                  {"new_rating", "new-rating"},
                                  {"performance", "performance"}});
    weigh_columns(players.table, report);
    return players.table;
}

Table newcomers_table(const TournamentReport& report) {
    const bool any_rated = std::ranges::any_of(
        report.players, [](const Standing& player) { return player.after.rating.has_value(); });
    std::vector<std::size_t> newcomers;
    std::ranges::copy_if(report.listed, std::back_inserter(newcomers), [&](std::size_t index) {
        return any_rated && !report.players[index].before.rating;
    });
    PlayerTable players = table_of_players(report, "First ratings", newcomers);
    add_name(players, report);
    players.add("score", "Against rated", Kind::number, [](const Standing& player) {
        return score(player.totals.score, player.totals.counted);
    });
    players.add("average_opponent");
    players.add("new_rating").heading = "First rating";
    players.add("games_missing").heading = "Games missing";
    players.table.facts = [&report, newcomers, facts = players.table.facts](std::size_t at) {
        const Standing& player = report.players[newcomers[at]];
        const Cell missing = detail_of(player, "games_missing");
        const auto* games = std::get_if<double>(&missing.value);
        RowFacts row = facts(at);
        row.note =
            player.after.rating || (games != nullptr && *games > 0) ? "" : "the score is too low";
        return row;
    };
    return players.table;
}

Table squad_table(const TournamentReport& report) {
    PlayerTable squad = table_of_players(report, "Squad", report.squad);
    add_name(squad, report);
    squad.add({"rating", "points", "change"});
    squad.add("new_rating").heading = "Now";
    const bool one_each = std::ranges::all_of(
        report.squad, [&](std::size_t index) { return report.players[index].to_play <= 1; });
    squad.add("to_play", "Left", Kind::number, [one_each](const Standing& player) {
        return one_each ? Cell() : number(player.to_play);
    });
    Column& opponent = squad.add("opponent", "Next", Kind::number, [](const Standing& player) {
        const auto next = std::ranges::find(player.rows, Status::pending,
                                            [](const GameRow& row) { return row.game.status; });
        return next == player.rows.end() ? marked(number(player.assumed_opponent), true, "?")
                                         : rating(*player.system, next->game.opponent);
    });
    opponent.minor = true;
    opponent.spare = true;
    for (const auto& [key, heading, halves] :
         {std::tuple{"win", "Win", 2}, {"draw", "Draw", 1}, {"loss", "Loss", 0}}) {
        squad.add(key, one_each ? heading : fmt::format("All {}", heading[0]), Kind::number,
                  [halves](const Standing& player) {
                      const std::size_t row = static_cast<std::size_t>(halves) * player.to_play;
                      return player.plan.empty() || !player.plan[row].new_rating
                                 ? Cell()
                                 : rating(*player.system, player.plan[row].new_rating);
                  });
    }
    squad.add("target", "Needs", Kind::number, [](const Standing& player) {
        if (!player.target) {
            return Cell();
        }
        return player.target->score ? chess_points(*player.target->score) : words("no way");
    });
    return squad.table;
}

Table norms_table(const TournamentReport& report) {
    std::vector<std::size_t> players;
    std::vector<const Norm*> norms;
    for (std::size_t index = 0; index < report.players.size(); ++index) {
        for (const Norm& norm : report.players[index].norms) {
            players.push_back(index);
            norms.push_back(&norm);
        }
    }
    PlayerTable holders = table_of_players(report, "Norms", players);
    Column& held = holders.add("title");
    held.key = "own_title"; // the norm has a title too
    held.minor = true;
    add_name(holders, report);
    holders.add("federation").minor = true;
    Table all = std::move(holders.table);
    std::ranges::move(norm_columns(norms), std::back_inserter(all.columns));
    all.facts = [norms, facts = all.facts](std::size_t at) {
        std::string ignored;
        for (const std::size_t round : norms[at]->ignored) {
            ignored = joined(ignored, ", ", std::to_string(round + 1));
        }
        const std::string hosts = detail::listed(norms[at]->barred_hosts, "or");
        const std::string proviso =
            joined(hosts.empty() ? "" : "depends on the host: no norm if it is " + hosts, "; ",
                   norms[at]->open_points.empty() ? "" : "on an open point");
        return RowFacts{joined(ignored.empty() ? "" : "without round " + ignored, "; ", proviso),
                        "", facts(at).player};
    };
    return all;
}

} // namespace kfactor::view::building
