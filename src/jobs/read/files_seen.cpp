#include "jobs/read/files_seen.hpp"

#include "formats/files/limits.hpp"
#include "formats/tables/proposal.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

FilesSeen::Group& FilesSeen::join(std::size_t file, std::string_view kind,
                                  std::string_view description) {
    const auto known = std::ranges::find(groups_, description, &Group::description);
    Group& group =
        known != groups_.end() ? *known : groups_.emplace_back(Group{{}, kind, description});
    if (group.files.empty() || group.files.back() != file) {
        group.files.push_back(file);
    }
    return group;
}

void FilesSeen::see_pgn(std::size_t file, std::string_view format) {
    join(file, "pgn", format);
}

Result<bool> FilesSeen::takes(std::size_t file, const Document& document) {
    const Format* format = format_of(document, options_);
    if (format == nullptr || format->by_rows) {
        return false;
    }
    if (format->read_record == nullptr) {
        join(file, document.pgn ? "pgn" : "tournament",
             document.pgn ? document.pgn->format : format->name);
        return false;
    }
    if (!format->has_reading) {
        KFACTOR_TRY(PlayerRecord card, read_record(document, options_));
        Group& group = join(file, "card", format->name);
        group.is_taken = true;
        group.card = std::move(card);
        return true;
    }
    ReadOptions for_one = options_;
    for_one.one_player = true;
    auto table = Table::of(document.rows, for_one, true);
    if (!table) {
        return std::unexpected(in_file(std::move(table.error()), document.name));
    }
    groups_.push_back({.files = {file}, .kin = {{std::move(*table)}}, .is_taken = true});
    return true;
}

bool FilesSeen::takes(std::size_t file, const Table& table, std::span<const Table* const> kin) {
    const bool has_header = !table.header.cells.empty();
    if (!has_header && table.rows.empty()) {
        return false;
    }
    Group*& group = by_header_[table.header.cells];
    if (group == nullptr || !has_header) {
        group = &groups_.emplace_back();
        const std::array alone{&table};
        kin = has_header ? kin : alone;
        for (const Table* one : kin) {
            group->kin.tables.push_back(*one);
        }
        group->is_taken =
            propose(survey_of(kin), table.options()).reading.shape == Reading::Shape::own_log;
    }
    group->files.push_back(file);
    last_table_ = group;
    return group->is_taken;
}

Result<void> FilesSeen::add_row(std::size_t line, RowCells cells) {
    Table& table = last_table_->kin.tables.back();
    return table.rows.size() < most_document_rows ? table.add(line, cells)
                                                  : std::unexpected(too_large(""));
}

void FilesSeen::see_end(const GameReader& reader) {
    if (reader.open_date_orders().size() == 1) {
        last_table_->kin.date_orders.insert(reader.open_date_orders().front());
    }
}

} // namespace kfactor::detail
