#pragma once

#include "formats/tables/meanings.hpp"
#include "formats/tables/reading.hpp"

#include <string>
#include <vector>

// What a table's structure says of its columns, in any language.
namespace kfactor::detail {

/// Gives columns the meanings that the headings leave open. Where the values allow another, the
/// meaning is a guess, and the sentence that is returned says why.
std::string infer_meanings(const Survey& survey, Meanings& meanings, const ReadOptions& options);

/// Two columns whose headings differ as those of the sides do: score_i and score_j beside team_i
/// and team_j.
struct ColumnPair {
    std::size_t first = 0;
    std::size_t second = 0;
    std::string stem; ///< What their headings share.
};

std::vector<ColumnPair> pairs_like(const Survey& survey, std::size_t first, std::size_t second);

/// Guesses that the first half of the columns are one side's players, and the rest the other's.
void guess_partners(std::span<const std::size_t> players, Meanings& meanings);

} // namespace kfactor::detail
