#pragma once

#include "jobs/ladder/rivals.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "pool/choice.hpp"

#include <map>

namespace kfactor::detail {

/// Collects the games of the players whom the request may mean, as they are rated.
class Watch {
public:
    struct Record {
        std::vector<GameRow> rows;
        Rivals rivals;
    };

    Watch(const Request& request, const System& system, const Directory& directory);

    bool active() const { return !names_.wanted().empty(); }

    /// Before more games: looks for the names among the players who have entered since.
    void update();

    void see(const PoolGame& game, std::span<const Move> moves);

    /// The player whom each name means.
    Result<std::vector<PlayerNumber>> chosen() const;

    Record& record_of(PlayerNumber number) { return records_[number]; }

private:
    GameRow row_of(const Move& own, const PoolGame& game, std::span<const Move> moves) const;

    const System& system_;
    const Directory& directory_;
    Shortlists names_;
    std::vector<bool> watched_;
    std::map<PlayerNumber, Record> records_;
};

} // namespace kfactor::detail
