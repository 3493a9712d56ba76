#pragma once

#include "formats/cells.hpp"
#include "formats/values/date_column.hpp"
#include "kfactor/formats/players.hpp"

#include <cstdint>
#include <map>

namespace kfactor::detail {

enum class ListForm : std::uint8_t {
    saved,     ///< A ladder's CSV.
    published, ///< A ladder's list in a workbook or a page, which cannot be carried on.
    other,
};

ListForm form_of_list(const Cells& header);

/// The columns of a ladder's CSV that no other table of players has. report/schema/ladder.cpp
/// writes them. Users store these lists, so a column is never renamed.
class SavedColumns {
public:
    SavedColumns(const Cells& header, std::span<const Row> rows);

    /// Adds what the row says to a player who has the usual columns already.
    Result<void> read(const Cells& cells, ListedPlayer& listed, SavedPool& pool) const;

private:
    std::string_view in(const Cells& cells, std::string_view key) const;
    Result<Moment> moment_in(const Cells& cells, std::string_view key) const;

    std::map<std::string, std::size_t, std::less<>> columns_;
    DateColumn dates_{std::nullopt}; ///< A spreadsheet may have written them in its own way.
};

} // namespace kfactor::detail
