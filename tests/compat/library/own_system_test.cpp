// Systems as a user of release 1.0 writes them.

#include <kfactor/kfactor.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace {

using namespace kfactor;

/// Ten points for a win. It overrides only what it must.
class TenPoints : public System {
public:
    TenPoints() : System({.name = "ten", .title = "Ten points", .inputs = {"floor"}}) {}

protected:
    void compute(Rated& rated, const Context& /*context*/) const override {
        rated.change = 0;
        for (GameRow& row : rated.rows) {
            row.expected = 0.5;
            row.change = 20 * (points(row.game.score) - 0.5);
            *rated.change += *row.change;
        }
        rated.after.rating = rated.before.rating.value() + *rated.change;
    }
};

/// Overrides everything else.
class Thorough final : public TenPoints {
public:
    void prepare(Player& player, const Context& /*context*/, Notes& /*notes*/) const override {
        player.rating = player.rating.value_or(1000);
    }
    void advance(Player& player, Moment now, const Context& /*context*/,
                 Notes& /*notes*/) const override {
        player.last_rated = now;
    }
    double reconcile(std::optional<double> /*computed*/, double shown) const override {
        return shown;
    }
    Date period_of(const Game& game, const Context& /*context*/) const override {
        return game.when.date;
    }
    Speed speed_of(const Timing& /*timing*/) const override { return Speed::bullet; }
    void weigh_opposition(std::span<Player> players, std::span<const Pairing> /*pairings*/,
                          const Context& /*context*/) const override {
        players.front().rating = 1234;
    }
    bool provisional(const Player& /*player*/) const override { return true; }
    std::optional<KChoice> k_factor(const Player& /*player*/,
                                    const Context& /*context*/) const override {
        return KChoice{20, "Always.", ""};
    }
    double published(double rating) const override { return rating + 1; }
    double performance(std::span<const GameRow> /*rows*/) const override { return 2222; }

protected:
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& /*context*/) const override {
        white.rating = game_of(duel, Colour::white, black).opponent;
        return 0.25;
    }
};

const Duel white_wins{{Score::win, Score::loss}};

TEST(Release1System, HasDefaultsForAllButCompute) {
    const TenPoints ten;
    EXPECT_EQ(ten.about().name, "ten");
    EXPECT_TRUE(ten.uses("floor"));
    EXPECT_FALSE(ten.uses("tau"));
    const std::array games{Game{1600, Score::win}, Game{1400, Score::draw}};
    const Rated rated = ten.rate({.rating = 1500}, games, {});
    EXPECT_EQ(rated.after.rating, 1510);
    EXPECT_EQ(ten.performance(rated.rows), 1700); // (2000 + 1400) / 2

    std::array players{Player{1500}, Player{1600}};
    Notes notes;
    ten.prepare(players[0], {}, notes);
    ten.advance(players[0], {}, {}, notes);
    ten.weigh_opposition(players, {}, {});
    EXPECT_EQ(ten.play(players[0], players[1], white_wins, {}), 0.5);
    EXPECT_EQ(players[0].rating, 1510);
    EXPECT_EQ(players[1].rating, 1590);

    EXPECT_EQ(ten.reconcile(1500.4, 1500), 1500.4);
    EXPECT_EQ(ten.period_of({.event_end = {2026, 3, 14}}, {}), (Date{2026, 3, 14}));
    EXPECT_EQ(ten.speed_of({.base = 900}), Speed::rapid);
    EXPECT_FALSE(ten.provisional({}));
    EXPECT_FALSE(ten.k_factor({}, {}));
    EXPECT_EQ(ten.published(1500.5), 1501);
}

TEST(Release1System, ServesInTheJobs) {
    const Thorough own;
    const Request request{.today = {2026, 6, 15},
                          .system = &own,
                          .player = {.rating = 1500},
                          .games = {{1600, Score::win}}};
    const EventReport report = rate_event(request).value();
    EXPECT_EQ(report.after.rating, 1510);
    EXPECT_EQ(report.totals.performance, 2222);
    EXPECT_EQ(show_rating(own, report.after), "1511");
    EXPECT_EQ(find_k(request).value().reason, "Always.");
    EXPECT_EQ(own.rate({}, request.games, {}).after.rating, 1010);

    Player white{1500};
    Player black{1600};
    EXPECT_EQ(own.play(white, black, white_wins, {}), 0.25);
    EXPECT_EQ(white.rating, 1600);
}

TEST(Release1System, ServesInALadder) {
    const TenPoints ten;
    Ladder ladder = Ladder::start({.today = {2026, 6, 15}, .system = &ten}).value();
    const Rows log{{1, {"white", "black", "result"}}, {2, {"Ann", "Bob", "1-0"}}};
    ASSERT_TRUE(ladder.add_document(table_document("log", {log}).value()));
    EXPECT_EQ(std::move(ladder).finish().value().players.at(0).new_rating, 1510);
}

TEST(Release1System, TheBuiltInOnesKeepTheirNames) {
    for (const char* name :
         {"elo", "fide", "uschess", "glicko", "glicko2", "lichess", "chesscom"}) {
        const System* system = find_system(name);
        ASSERT_NE(system, nullptr) << name;
        EXPECT_EQ(std::ranges::count(systems(), system), 1) << name;
    }
    EXPECT_EQ(find_system("none"), nullptr);
}

} // namespace
