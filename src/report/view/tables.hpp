#pragma once

#include "report/schema/reports.hpp"

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

// Tables whose columns are declared with the report's keys.
namespace kfactor::view::building {

using KeyList = std::initializer_list<std::string_view>;

/// `TableOf` without the type of the row.
class TableOfAny {
public:
    /// The key must be one of the rows'.
    Column& add(std::string_view key);
    void add(KeyList keys);

    Table table;

protected:
    TableOfAny(std::string_view label, schema::Record record, schema::Rows rows, KeyList keys);

    Column& add_own(Column column, std::function<Cell(const void* row)> cell);

private:
    std::shared_ptr<const schema::Record> record_;
    std::shared_ptr<const schema::Rows> rows_;
};

template <class Row>
class TableOf : public TableOfAny {
public:
    TableOf(std::string_view label, schema::Keys<Row> declared,
            std::type_identity_t<schema::RowsOf<Row>> rows, KeyList keys = {})
        : TableOfAny(label, std::move(declared), std::move(rows), keys) {}

    using TableOfAny::add;

    /// A column that only this table has.
    template <class MakeCell>
    Column& add(std::string_view key, std::string heading, Column::Kind kind, MakeCell cell) {
        return add_own({key, std::move(heading), kind}, [cell = std::move(cell)](const void* row) {
            return cell(*static_cast<const Row*>(row));
        });
    }
};

} // namespace kfactor::view::building
