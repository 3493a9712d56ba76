#include "kfactor/jobs/game.hpp"

#include "jobs/event/event_report.hpp"
#include "model/failure.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::vector<KRow> k_table(const EventReport& report, const Request& request) {
    if (!report.system->uses("k") || !report.k || report.totals.counted == 0) {
        return {};
    }
    std::vector<KRow> table;
    Player player = request.player;
    for (const double k : std::set<double>{10, 20, 40, *report.k}) {
        player.k = k;
        const Rated rated = report.system->rate(player, request.games, report.context);
        table.push_back({k, *rated.change, *rated.after.rating});
    }
    return table;
}

Result<GameOutcome> outcome(const Setup& setup, const Request& request) {
    KFACTOR_TRY(EventReport report, report_event(setup, request));
    std::vector<KRow> table = k_table(report, request);
    return GameOutcome{std::move(report), std::move(table)};
}

Result<GameOutcome> outcome_of(Score score, const Setup& setup, Request request) {
    request.games.front().status = Status::played;
    request.games.front().score = score;
    return outcome(setup, request);
}

} // namespace

Result<GameReport> rate_game(const Request& request) {
    KFACTOR_CHECK(require_rating(request));
    if (request.games.size() != 1) {
        return misuse("opponent", "A game needs one opponent.",
                      "Give the opponent's rating, or \"unrated\".");
    }
    KFACTOR_TRY(Setup setup, set_up(request, {.system = "elo", .job = "game"}));
    setup.context.explain = true;
    GameReport report;
    KFACTOR_TRY(report.win, outcome_of(Score::win, setup, request));
    KFACTOR_TRY(report.draw, outcome_of(Score::draw, setup, request));
    KFACTOR_TRY(report.loss, outcome_of(Score::loss, setup, request));
    if (request.games.front().status != Status::pending) {
        KFACTOR_TRY(report.actual, outcome(setup, request));
    }
    return report;
}

Notes notes_of(const GameReport& report) {
    if (report.actual) {
        return report.actual->notes;
    }
    Notes notes = report.win.notes;
    notes.append(report.draw.notes);
    notes.append(report.loss.notes);
    return notes;
}

std::vector<Stakes> stakes_by_opponent(const GameReport& report) {
    const GameOutcome& won = report.win;
    if (!won.before.rating) {
        return {};
    }
    Context context = won.context;
    context.explain = false;
    Game game = won.rows.front().game;
    const double own = *won.before.rating;
    const double actual = game.opponent.value_or(own);
    const double step = std::ceil(std::max(600.0, std::abs(actual - own) + 100) / 300) * 10;
    const Scale& scale = won.system->about().scale;
    std::set<double> opponents{actual};
    for (int index = -30; index <= 30; ++index) {
        opponents.insert(std::clamp(std::round(own) + index * step, scale.lowest, scale.highest));
    }

    const auto change_for = [&](Score score) {
        game.score = score;
        return won.system->rate(won.before, {&game, 1}, context).change.value_or(0);
    };
    std::vector<Stakes> stakes;
    for (const double opponent : opponents) {
        game.opponent = opponent;
        stakes.push_back(
            {opponent, change_for(Score::win), change_for(Score::draw), change_for(Score::loss)});
    }
    return stakes;
}

} // namespace kfactor
