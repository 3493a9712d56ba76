#pragma once

#include "kfactor/model/findings.hpp"
#include "kfactor/model/notes.hpp"
#include "pool/game_table.hpp"

#include <tsl/robin_set.h>

#include <cstdint>
#include <limits>
#include <vector>

namespace kfactor::detail {

/// Finds the games of a pool that stand in it twice, once it is known who is who.
class DuplicateSearch {
public:
    /// `in_batches`: the games come a batch at a time, and only the latest ids are remembered.
    explicit DuplicateSearch(bool in_batches) : in_batches_(in_batches) {}

    /// Sees each game as it is read.
    void see(const PoolGame& game, Mark mark) {
        File& file = files_.back();
        ++file.games;
        file.end = game.position + 1;
        file.has_ids |= mark.names_game();
        file.own_ids |= mark.bits() == first_id_;
        if (game.dated != 0) {
            file.earliest = std::min(file.earliest, game.time());
            file.latest = std::max(file.latest, game.time());
        }
    }

    void close_file() { files_.push_back({.end = files_.back().end}); }

    std::size_t games_in_file(std::size_t file) const { return files_[file].games; }

    /// Takes the repeats out of the games since the last call, which are in the files' order.
    void remove_from(GameTable& games, Findings& findings);

    void add_notes(Notes& notes) const;

private:
    struct File {
        std::uint32_t end = 0; ///< The position after its games, in the batch at hand.
        std::size_t games = 0;
        std::uint64_t earliest = std::numeric_limits<std::uint64_t>::max();
        std::uint64_t latest = 0;
        bool has_ids = false;
        bool own_ids = false;
    };

    bool files_overlap() const;
    std::uint32_t file_of(const PoolGame& game) const;
    std::vector<std::uint64_t> suspects_in(const GameTable& games, bool across_files) const;
    std::vector<std::uint32_t> repeats_in(const GameTable& games);
    std::vector<std::uint32_t> recent_repeats_in(const GameTable& games);

    bool in_batches_;
    std::uint32_t first_id_ = Mark::of_id("1").bits();
    std::vector<File> files_{File()};
    std::size_t first_file_ = 0; ///< Of the batch at hand.
    tsl::robin_set<std::uint64_t> recent_;
    tsl::robin_set<std::uint64_t> less_recent_;
    std::size_t by_id_ = 0;
    std::size_t by_likeness_ = 0;
};

} // namespace kfactor::detail
