#pragma once

#include "report/schema/values.hpp"

#include <initializer_list>
#include <utility>

// The way to declare a report's keys, a line each:
//
//     {"wins", &Rung::wins}                       JSON, CSV and the types of TypeScript and Python
//     {"wins", &Rung::wins, {"Won"}}              and a column of the view
//     {"rivals", &Course::rivals, rival_keys()}   a value that has keys itself
//     {keys_of, &Course::rung, rung_keys(system)} the keys of a part, among the row's own
//
// A function of the row serves in place of a member. The value's C++ type gives the key's type.
namespace kfactor::schema {

template <class Row>
struct Keys;

inline constexpr struct KeysOf {
} keys_of;

/// A line of a declaration, without the type of the row.
struct Entry {
    // Cold: declarations run once a report, and optimising them would only cost time and space.
    [[gnu::cold]] Entry(std::string_view key, const Type& type, Field::Give give, Shown&& shown);
    [[gnu::cold]] Entry(const Type& type, Record&& record);

    Field field;
    Record::Projection part; ///< If it stands for the keys of `field.record`.

    void add_to(Record& record) const;
};

template <class Row>
class Key : public Entry {
public:
    template <class Get>
    Key(std::string_view key, Get get, Shown shown = {})
        : Entry(key, type_from<Get>, giver<void>(get), std::move(shown)) {
        static_assert(type_from<Get>.base != Type::Base::record, "Name the value's keys.");
    }

    /// With a function that makes the view's cell from the row.
    template <class Get, class MakeCell>
    Key(std::string_view key, Get get, Shown shown, MakeCell make_cell)
        : Key(key, get, std::move(shown)) {
        field.cell = [make_cell](const void* row) { return make_cell(row_at(row)); };
    }

    template <class Get, class Item>
    Key(std::string_view key, Get get, Keys<Item> keys) : Entry(type_from<Get>, std::move(keys)) {
        field.key = key;
        field.give = giver<Item>(get);
    }

    /// If the part is an optional or a pointer, a row without it has none of its keys.
    template <class Get, class Part>
    Key(KeysOf /*tag*/, Get get, Keys<Part> keys) : Entry(type_from<Get>, std::move(keys)) {
        part = [get](const void* row) -> const Part* {
            const auto& value = std::invoke(get, row_at(row));
            if constexpr (Nullable<ValueFrom<Get>>) {
                return value ? &*value : nullptr;
            } else {
                return &value;
            }
        };
    }

    /// The keys of the row's base class.
    template <class Base>
    Key(KeysOf tag, Keys<Base> keys) : Key(tag, std::identity(), std::move(keys)) {}

    template <class Condition>
    Key only_if(Condition holds) && {
        field.condition = [holds](const void* row) { return holds(row_at(row)); };
        return std::move(*this);
    }

    Key among(std::span<const std::string_view> choices) && {
        field.type.choices = choices;
        return std::move(*this);
    }

    Key one_a_line() && {
        field.one_a_line = true;
        return std::move(*this);
    }

private:
    template <class Get>
    using ValueFrom = std::remove_cvref_t<std::invoke_result_t<Get, const Row&>>;

    template <class Get>
    static constexpr Type type_from = type_of<ValueFrom<Get>>();

    static const Row& row_at(const void* row) { return *static_cast<const Row*>(row); }

    template <class Item, class Get>
    static auto giver(Get get) {
        return [get](const void* row, Reader& reader) {
            give<Item>(std::invoke(get, row_at(row)), reader);
        };
    }
};

template <class Row>
struct Keys : Record {
    Keys(std::string_view type_name, std::initializer_list<Key<Row>> keys) : Record{type_name} {
        for (const Entry& key : keys) {
            key.add_to(*this);
        }
    }
};

/// Rows that outlive it.
template <class Row>
struct RowsOf : Rows {
    RowsOf(std::span<const Row> rows)
        : Rows{rows.size(), [rows](std::size_t index) { return &rows[index]; }} {}

    RowsOf(const std::vector<Row>& rows) : RowsOf(std::span(rows)) {}

    RowsOf(const std::vector<const Row*>& rows)
        : Rows{rows.size(), [rows](std::size_t index) { return rows[index]; }} {}
};

} // namespace kfactor::schema
