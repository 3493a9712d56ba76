#pragma once

#include "formats/logs/game_log.hpp"
#include "jobs/ladder/store.hpp"
#include "jobs/ladder/watch.hpp"
#include "model/near_misses.hpp"

namespace kfactor {

using namespace detail;

/// In the order of time, games are stored until `finish`. In the file's order they are rated as
/// they come, and nothing is kept of them.
class Ladder::State {
public:
    State(const Setup& setup, Request request, RosterSource players, Observer observer);

    const Request& request() const { return request_; }
    const System& system() const { return *setup_.system; }

    Result<void> open(std::string name, Decode decode);
    Result<void> take(LadderFeed& feed, std::size_t lines_before);
    Result<void> add_row(std::size_t line, std::span<const std::string_view> cells,
                         const Ladder& ladder);
    Result<void> close();
    void remark(const Notes& notes) { notes_.append(notes); }
    Result<LadderReport> finish();

private:
    struct OpenLog {
        GameLogReader reader;
        std::unique_ptr<LadderFeed> feed;
        Cells cells;
    };

    bool streams() const { return request_.file_order && !request_.tune; }
    Result<void> open_directory(const PlayerFilter& filter);
    void begin_rating();
    void keep_all(LadderFeed::Gathered& gathered);
    void rate_all(LadderFeed::Gathered& gathered);
    Result<void> rate_stored();
    bool identify(KeptGame& game);
    void rate(const KeptGame& game);
    Result<void> settle_dates(Error doubt);
    void add_notes(LadderReport& report) const;

    Setup setup_;
    Request request_;
    RosterSource players_;
    Observer observer_;
    std::optional<double> k_;

    std::vector<std::string> files_;
    Decode decode_;
    std::optional<OpenLog> log_;
    std::optional<Error> date_doubt_; ///< Harmless for as long as its file is the only one.
    GameStore store_;
    std::size_t variant_games_ = 0;
    Findings findings_;
    Notes notes_;

    std::optional<Roster> roster_;
    std::optional<Directory> directory_;
    std::vector<std::uint32_t> player_of_; ///< For each spelling.
    std::optional<Watch> watch_;
    std::optional<RatingTable> table_;
    Meetings meetings_;
    std::size_t played_ = 0;
};

} // namespace kfactor
