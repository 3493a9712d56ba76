#pragma once

#include "jobs/ladder/results.hpp"
#include "pool/reader.hpp"
#include "pool/saved_pool.hpp"

#include <optional>
#include <vector>

namespace kfactor::detail {

/// Hands what the reader has read to a replay: at the end or, in the file's order, as it comes.
class LadderRun {
public:
    LadderRun(const Setup& setup, const Request& request, PoolReader& reader,
              Ladder::Observer observer);

    /// Rates the games that wait.
    Result<void> rate(PoolReader::More more);

    /// After the last file.
    Result<LadderReport> finish();

    /// The list so far, without what there is to say of the files. Both are for after `rate`.
    Result<LadderReport> report(const Request& request, Notes notes);
    RatedPool rated(const Request& request) const { return {*pool_, *replay_, rules_, request}; }

    /// Also hears of each game, if it is set before the first.
    Replay::Listener listener;

private:
    void start_replay();
    void tell_observer(const PoolGame& game, std::span<const Move> moves);
    Result<void> settle_date_doubt(Notes& notes) const;
    void add_remarks(LadderReport& report) const;

    PoolReader& reader_;
    Request request_;
    ReplayRules rules_;
    Ladder::Observer observer_;
    const PlayerPool* pool_ = nullptr;
    std::optional<Watch> watch_;
    std::optional<Replay> replay_;
    std::optional<OverlapSearch> overlap_;
    std::size_t played_ = 0;
    std::size_t told_ = 0;
    bool by_player_ = false;
    std::vector<LadderGame::Seat> seats_;
};

} // namespace kfactor::detail
