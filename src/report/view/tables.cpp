#include "report/view/tables.hpp"

#include <algorithm>
#include <cstdlib>

namespace kfactor::view::building {
namespace {

class CellOfField final : public schema::Reader {
public:
    CellOfField(Cell& cell, const schema::Format& format) : cell_(cell), format_(format) {}

    void null() override { cell_ = format_ ? format_(std::nullopt) : Cell(); }
    void flag(bool value) override { cell_ = words(value ? "yes" : "no"); }
    void number(double value) override {
        cell_ = format_ ? format_(value) : building::number(value);
    }
    void text(std::string_view value) override { cell_ = words(std::string(value)); }
    void moment(Moment value) override { cell_ = date(value.date); }

private:
    Cell& cell_;
    const schema::Format& format_;
};

Cell cell_of(const schema::Field& field, const void* row) {
    Cell cell;
    if (field.is_in(row) && field.cell) {
        cell = field.cell(row);
    } else if (field.is_in(row)) {
        CellOfField reader(cell, field.shown.format);
        field.give(row, reader);
    }
    return cell;
}

} // namespace

TableOfAny::TableOfAny(std::string_view label, schema::Record record, schema::Rows rows,
                       KeyList keys)
    : table{label, rows.size}, record_(std::make_shared<const schema::Record>(std::move(record))),
      rows_(std::make_shared<const schema::Rows>(std::move(rows))) {
    add(keys);
}

Column& TableOfAny::add(std::string_view key) {
    const auto field = std::ranges::find(record_->fields, key, &schema::Field::key);
    if (field == record_->fields.end()) {
        std::abort(); // a misspelling in the source, which no input can cause
    }
    const schema::Shown& shown = field->shown;
    return add_own({.key = field->key,
                    .heading = std::string(shown.heading),
                    .kind = shown.kind,
                    .brief = shown.brief,
                    .minor = shown.minor,
                    .joins_next = shown.joins_next,
                    .spare = shown.spare},
                   [kept = std::shared_ptr<const schema::Field>(record_, &*field)](
                       const void* row) { return cell_of(*kept, row); });
}

void TableOfAny::add(KeyList keys) {
    for (const std::string_view key : keys) {
        add(key);
    }
}

Column& TableOfAny::add_own(Column column, std::function<Cell(const void* row)> cell) {
    column.cell = [rows = rows_, cell = std::move(cell)](std::size_t at) {
        return cell(rows->at(at));
    };
    return table.columns.emplace_back(std::move(column));
}

} // namespace kfactor::view::building
