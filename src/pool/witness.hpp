#pragma once

#include "formats/tables/game_reader.hpp"

namespace kfactor::detail {

/// Is shown each file of a pool, by its number, before its games are read. A file that the witness
/// takes for itself adds nothing to the pool.
class FileWitness {
public:
    FileWitness() = default;
    FileWitness(const FileWitness&) = delete;
    FileWitness& operator=(const FileWitness&) = delete;
    FileWitness(FileWitness&&) = delete;
    FileWitness& operator=(FileWitness&&) = delete;
    virtual ~FileWitness() = default;

    /// For each batch of a streamed file.
    virtual void see_pgn(std::size_t file, std::string_view format) = 0;

    virtual Result<bool> takes(std::size_t file, const Document& document) = 0;

    /// `kin` are the tables from which its reading is proposed.
    virtual bool takes(std::size_t file, const Table& table, std::span<const Table* const> kin) = 0;

    /// A later row of the table that it took last.
    virtual Result<void> add_row(std::size_t line, RowCells cells) = 0;

    /// When the last table that it did not take has been read to its end.
    virtual void see_end(const GameReader& reader) = 0;
};

} // namespace kfactor::detail
