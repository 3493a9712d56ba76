#include "report/view/standings.hpp"

#include "model/text.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <tuple>
#include <utility>

namespace kfactor::view::building {
namespace {

using CellOf = std::function<Cell(const Standing&)>;

std::string place_of(std::size_t index) {
    return fmt::format("#{}", index + 1);
}

Cell detail_of(const Standing& player, std::string_view key) {
    const auto own = std::ranges::find(player.details, key, &Detail::key);
    return own == player.details.end() ? Cell() : own_figure(*own);
}

Cell titles_of(const Standing& player) {
    return words(joined(player.profile.title, " ", player.profile.womens_title));
}

/// Builds a table with a row for each of some players.
class PlayerTable {
public:
    PlayerTable(const TournamentReport& report, std::string_view label,
                std::vector<std::size_t> players)
        : report_(report),
          players_(std::make_shared<const std::vector<std::size_t>>(std::move(players))),
          table_{label, players_->size()} {
        table_.facts = [&report, players = players_](std::size_t at) {
            const std::size_t index = (*players)[at];
            const bool named =
                report.chosen == index || std::ranges::count(report.squad, index) > 0;
            return RowFacts{movement_of(report.players[index]).causes,
                            named && players->size() > report.squad.size() ? "chosen" : "",
                            place_of(index)};
        };
    }

    Column& add(std::string_view key, std::string heading, Kind kind, CellOf cell) {
        return table_.columns.emplace_back(
            Column{key, std::move(heading), kind,
                   [&report = report_, players = players_, cell = std::move(cell)](std::size_t at) {
                       return cell(report.players[(*players)[at]]);
                   }});
    }

    void add_name() {
        add("name", "Name", Kind::name, [first = report_.players.data()](const Standing& player) {
            return words(player.name.empty() ? place_of(&player - first) : player.name);
        });
    }

    void add_points() {
        add("points", "Points", Kind::number, [](const Standing& player) {
            return score(player.totals.points, player.totals.rounds);
        });
    }

    void add_rating() {
        add("rating", "Rating", Kind::number, [](const Standing& player) {
            return player.before.rating ? rating(*player.system, player.before) : words("-");
        });
    }

    void add_change() {
        add("change", "Change", Kind::change,
            [](const Standing& player) { return movement_of(player).change; });
    }

    void add_new_rating(std::string heading) {
        add("new_rating", std::move(heading), Kind::outcome, [](const Standing& player) {
            return player.after.rating ? rating(*player.system, player.after) : Cell();
        });
    }

    Table done() && { return std::move(table_); }

private:
    const TournamentReport& report_;
    std::shared_ptr<const std::vector<std::size_t>> players_;
    Table table_;
};

void add_identity(PlayerTable& table, const TournamentReport& report) {
    table.add("rank", "Rank", Kind::ordinal,
              [](const Standing& player) { return count(player.rank); });
    table.add("title", "Title", Kind::text, titles_of);
    table.add_name();
    table.add("team", "Team", Kind::name,
              [](const Standing& player) { return words(player.team); });
    table.add("federation", "Fed", Kind::text,
              [](const Standing& player) { return words(player.profile.federation); });
    table.add("birth_year", "Born", Kind::number,
              [](const Standing& player) { return number(player.before.birth_year); });
    table.add("sex", "Sex", Kind::text, [](const Standing& player) {
        constexpr std::array letters{"", "f", "m"};
        return words(letters[std::to_underlying(player.profile.sex)]);
    });
    table.add("number", "No", Kind::number,
              [first = report.players.data()](const Standing& player) {
                  return count(&player - first + 1);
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
    constexpr std::array keys{"points",     "performance", "change",     "rating",
                              "new_rating", "score",       "expected",   "k",
                              "birth_year", "name",        "federation", "number"};
    const std::string_view sorted =
        report.sorted_by ? keys[std::to_underlying(*report.sorted_by)] : "";
    const auto among = [](std::string_view key, std::initializer_list<std::string_view> some) {
        return std::ranges::find(some, key) != some.end();
    };
    for (Column& column : table.columns) {
        column.minor = !among(column.key, {sorted, "name", "rating", "k", "points", "change",
                                           "new_rating", "new_quick_rating"});
        column.spare = column.key != sorted && among(column.key, {"federation", "birth_year", "sex",
                                                                  "number", "score", "expected"});
        column.spare |= column.key != sorted && column.key == "performance" &&
                        report.players.front().published_rating;
    }
}

} // namespace

Table standings_table(const TournamentReport& report) {
    PlayerTable table(report, "Players", report.listed);
    add_identity(table, report);
    table.add_rating();
    table.add("k", "K", Kind::text, [](const Standing& player) {
        return marked(number(player.k, 1), player.k_assumed, "*");
    });
    table.add_points();
    table.add("score", "Rated", Kind::number, [](const Standing& player) {
        return player.totals.counted > 0 ? score(player.totals.score, player.totals.counted)
                                         : Cell();
    });
    table
        .add("expected", "Expected", Kind::number,
             [](const Standing& player) { return fixed(player.totals.expected); })
        .brief = "Exp.";
    table.add_change();
    table.add_new_rating("New");
    table
        .add("published_rating", "Published", Kind::number,
             [](const Standing& player) { return whole(player.published_rating); })
        .brief = "Publ.";
    table.add("new_quick_rating", "Quick", Kind::outcome, [](const Standing& player) {
        return player.new_quick_rating ? rating(*player.system, player.new_quick_rating) : Cell();
    });
    table.add("performance", "Perf.", Kind::number,
              [](const Standing& player) { return whole(player.totals.performance); });
    add_own_columns(table, report);
    Table whole_table = std::move(table).done();
    whole_table.lists_players = true;
    weigh_columns(whole_table, report);
    return whole_table;
}

Table newcomers_table(const TournamentReport& report) {
    const bool any_rated = std::ranges::any_of(
        report.players, [](const Standing& player) { return player.after.rating.has_value(); });
    std::vector<std::size_t> newcomers;
    std::ranges::copy_if(report.listed, std::back_inserter(newcomers), [&](std::size_t index) {
        return any_rated && !report.players[index].before.rating;
    });
    PlayerTable table(report, "First ratings", std::move(newcomers));
    table.add_name();
    table.add("score", "Against rated", Kind::number, [](const Standing& player) {
        return score(player.totals.score, player.totals.counted);
    });
    table
        .add("average_opponent", "Average", Kind::number,
             [](const Standing& player) { return whole(player.totals.average_opponent); })
        .minor = true;
    table.add_new_rating("First rating");
    table.add("games_missing", "Games missing", Kind::number,
              [](const Standing& player) { return detail_of(player, "games_missing"); });
    Table all = std::move(table).done();
    all.facts = [facts = all.facts, rating = all.columns[3].cell,
                 missing = all.columns[4].cell](std::size_t at) {
        RowFacts row = facts(at);
        row.note = rating(at).text.empty() && (missing(at).text.empty() || missing(at).text == "0")
                       ? "the score is too low"
                       : "";
        return row;
    };
    return all;
}

Table squad_table(const TournamentReport& report) {
    PlayerTable table(report, "Squad", report.squad);
    table.add_name();
    table.add_rating();
    table.add_points();
    table.add_change();
    table.add_new_rating("Now");
    const bool one_each = std::ranges::all_of(
        report.squad, [&](std::size_t index) { return report.players[index].to_play <= 1; });
    table.add("to_play", "Left", Kind::number, [one_each](const Standing& player) {
        return one_each ? Cell() : number(player.to_play);
    });
    Column& opponent = table.add("opponent", "Next", Kind::number, [](const Standing& player) {
        const auto next = std::ranges::find(player.rows, Status::pending,
                                            [](const GameRow& row) { return row.game.status; });
        return next == player.rows.end() ? marked(number(player.assumed_opponent), true, "?")
                                         : rating(*player.system, next->game.opponent);
    });
    opponent.minor = true;
    opponent.spare = true;
    for (const auto& [key, heading, halves] :
         {std::tuple{"win", "Win", 2}, {"draw", "Draw", 1}, {"loss", "Loss", 0}}) {
        table.add(key, one_each ? heading : fmt::format("All {}", heading[0]), Kind::number,
                  [halves](const Standing& player) {
                      const std::size_t row = static_cast<std::size_t>(halves) * player.to_play;
                      return player.plan.empty() || !player.plan[row].new_rating
                                 ? Cell()
                                 : rating(*player.system, player.plan[row].new_rating);
                  });
    }
    table.add("target", "Needs", Kind::number, [](const Standing& player) {
        if (!player.target) {
            return Cell();
        }
        return player.target->score ? chess_points(*player.target->score) : words("no way");
    });
    return std::move(table).done();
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
    PlayerTable table(report, "Norms", std::move(players));
    table.add("own_title", "Title", Kind::text, titles_of).minor = true;
    table.add_name();
    table
        .add("federation", "Fed", Kind::text,
             [](const Standing& player) { return words(player.profile.federation); })
        .minor = true;
    Table all = std::move(table).done();
    std::ranges::move(norm_columns([norms](std::size_t at) -> const Norm& { return *norms[at]; }),
                      std::back_inserter(all.columns));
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
