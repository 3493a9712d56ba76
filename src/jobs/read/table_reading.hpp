#pragma once

#include "formats/tables/table.hpp"
#include "kfactor/jobs/read.hpp"

#include <set>
#include <vector>

namespace kfactor::detail {

inline constexpr std::size_t games_shown = 5;

/// Tables that share a reading.
struct KindredTables {
    std::vector<Table> tables;       ///< Those from which it is proposed.
    std::set<DateOrder> date_orders; ///< Those that whole files have proved to have.
};

struct ShownTable {
    FileReading reading;
    std::vector<std::string> first_games;
    Notes notes;
    /// For an own log, which no pool reads.
    std::optional<Result<PlayerRecord>> record;
};

/// The reading as far as it goes, with the offers taken.
ShownTable show_table(const KindredTables& kin, std::span<const Offer> offers);

} // namespace kfactor::detail
