#pragma once

#include "formats/tables/table.hpp"

#include <map>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Reads rows that come one at a time, each with its own headings. Those alone say what a row
/// means, since one row has no structure to go by, and its meaning must not depend on the others.
class SingleRows {
public:
    explicit SingleRows(ReadOptions options) : table_(std::move(options)) {}

    /// Gives the sink one played game, or else fails with a code. The sink's findings must be
    /// empty.
    Result<void> read(const std::vector<std::string>& headings, RowCells cells, GameSink& sink);

private:
    Result<const Reading*> reading_for(const std::vector<std::string>& headings);
    Result<Moment> moment_in(const Reading& reading, RowCells cells) const;

    Table table_; ///< It stays empty.
    std::map<std::vector<std::string>, Reading> readings_;
};

/// A game that a pool refuses. docs/pool.md lists the codes.
std::unexpected<Error> bad_game(std::string_view code, std::string message, std::string remedy);

/// Fails unless the text can be a player's name.
Result<void> check_name(std::string_view name);

} // namespace kfactor::detail
