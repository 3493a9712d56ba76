#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/club.hpp"
#include "kfactor/jobs/history.hpp"
#include "kfactor/jobs/request.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kfactor {

/// What it takes to carry on with a player, beside the figures that a list shows.
struct PlayerState {
    std::optional<int> games; ///< With those before the pool's; none for an established player.
    std::optional<int> birth_year;
    std::optional<double> k; ///< The player's own, as the floor is.
    std::optional<double> floor;
    std::optional<double> volatility;
    std::optional<double> last_rd; ///< At `last_rated`, if it has grown since.
    Moment last_rated;
    std::size_t seasons = 0; ///< How many of the report's had begun at the last game.
    std::vector<std::string> aliases;
};

/// Somebody who has no game yet, and would not start as any newcomer does.
struct WaitingPlayer {
    std::string name;
    std::string id;
    std::optional<double> rating;
    std::optional<double> rd;
    PlayerState state;
};

/// A line of the rating list.
struct Rung {
    std::size_t rank = 0;
    std::string name;
    double rating = 0; ///< At the start.
    double new_rating = 0;
    double peak = 0;
    std::optional<double> new_rd;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    Date last_game;
    bool provisional = false;
    std::string id; ///< Where the files give one.
    /// In the list of a report that has a `week`. A pointer, so that other lists stay small.
    std::shared_ptr<const ChangeSince> progress;
    /// The rank among those who are neither provisional nor idle; 0 for one who stands below them.
    std::size_t place = 0;
    bool idle = false;
    PlayerState state;
};

/// One player's way through the pool.
struct Course {
    Rung rung;
    std::vector<GameRow> rows;
    std::vector<Rival> rivals;
};

/// The rating at the start and after each game.
std::vector<CoursePoint> points_of(const Course& course);

/// How well one K predicted each next game; lower is better.
struct Trial {
    double k = 0;
    double log_loss = 0;
    double brier = 0;
    std::optional<double> home; ///< The advantage that suits this K, where sides have a home.
    std::optional<double> log_loss_at_home;
};

struct LadderReport {
    const System* system = nullptr;
    Context context;
    std::optional<double> k;
    std::size_t played = 0;
    std::size_t pool_size = 0; ///< All players with a game, however many the list shows.
    std::vector<Rung> players;
    std::vector<Course> courses; ///< Of the players whom the request names.
    std::vector<Trial> trials;
    std::optional<double> best_k;
    Findings findings;
    Notes notes;
    std::string heading;
    std::vector<std::string> settings; ///< What else moved the ratings, in a few words each.
    std::optional<Week> week;
    std::vector<Forecast> forecasts; ///< For the rows without a result.
    std::optional<HeadToHead> head_to_head;
    std::optional<Suggestion> suggestion;
    std::optional<double> best_home;
    std::optional<Validation> validation;
    std::string selection; ///< How `players` is sorted and searched, in words, if it is.
    int idle_days = 0;     ///< After so many without a game a player is idle.
    std::vector<WaitingPlayer> waiting;
    std::vector<std::string> seasons; ///< In the order in which they began.
};

/// A game as it was rated. Its names are valid during the call that delivers it.
struct LadderGame {
    struct Side {
        std::string_view name;
        Score score = Score::loss;
        double rating = 0;
        double new_rating = 0;
        std::string_view id;
    };
    Moment when;
    Side white;
    Side black;
    double expected = 0; ///< White's.

    struct Seat : Side {
        int side = 0;
        int place = 0; ///< From 1.
        double expected = 0;
    };
    std::size_t number = 0; ///< From 1, in playing order.
    /// Everybody, if any of the pool's games has more than two players. White and Black are then
    /// the first and the last of these.
    std::span<const Seat> seats;
    std::size_t line = 0; ///< In its game log or PGN file, if the request keeps lines.
};

namespace detail {
class PoolReader;
class LadderRun;
} // namespace detail

/// Rates a pool from any number of files, which are streamed: open one, pass its games in the
/// file's order with `add_row`, and close it. The default system is textbook Elo.
class Ladder {
public:
    /// Turns names from PGN, one to a line, into UTF-8.
    using Decode = std::function<std::string(std::string_view)>;
    using Observer = std::function<void(const LadderGame&)>;

    /// `observer` sees every game once it is rated.
    static Result<Ladder> start(const Request& request, RosterSource players = {},
                                Observer observer = {});

    /// For the library's own use. Without a run it only reads, as a fit needs.
    explicit Ladder(std::unique_ptr<detail::PoolReader> reader);
    detail::PoolReader& reader() { return *reader_; }

    Ladder(Ladder&& other) noexcept;
    Ladder& operator=(Ladder&& other) noexcept;
    ~Ladder();

    /// Is called every few thousand games that are read or rated, and may throw to end the work.
    void watch(std::function<void()> heartbeat);

    /// Without `decode`, the names are UTF-8 already.
    Result<void> open(std::string name, Decode decode = {});

    /// The next row of a game log.
    Result<void> add_row(std::size_t line, std::span<const std::string_view> cells);

    Result<void> close();

    /// Adds a front end's remarks to the report.
    void remark(const Notes& notes);

    /// Opens, reads and closes a file that is in memory whole.
    Result<void> add_document(const Document& document);

    Result<LadderReport> finish() &&;

private:
    std::unique_ptr<detail::PoolReader> reader_;
    std::unique_ptr<detail::LadderRun> run_;
};

} // namespace kfactor
