#pragma once

#include "jobs/read/table_reading.hpp"
#include "pool/witness.hpp"

#include <deque>
#include <map>

namespace kfactor::detail {

/// Sorts a pool's files by how they are read. It takes those of one player, which no pool reads.
class FilesSeen final : public FileWitness {
public:
    /// Files that are read alike.
    struct Group {
        std::vector<std::size_t> files;
        std::string_view kind;
        std::string_view description;
        KindredTables kin;
        bool is_taken = false;
        std::optional<PlayerRecord> card;
    };

    explicit FilesSeen(ReadOptions options) : options_(std::move(options)) {}

    void see_pgn(std::size_t file, std::string_view format) override;
    Result<bool> takes(std::size_t file, const Document& document) override;
    bool takes(std::size_t file, const Table& table, std::span<const Table* const> kin) override;
    Result<void> add_row(std::size_t line, RowCells cells) override;
    void see_end(const GameReader& reader) override;

    const std::deque<Group>& groups() const { return groups_; }

private:
    Group& join(std::size_t file, std::string_view kind, std::string_view description);

    ReadOptions options_;
    std::deque<Group> groups_;
    std::map<std::vector<std::string>, Group*> by_header_;
    Group* last_table_ = nullptr;
};

} // namespace kfactor::detail
