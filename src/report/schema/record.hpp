#pragma once

#include "report/view/cells.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

// What `Keys` declares, without the type of the row. JSON, lines, views and the list of types each
// walk this, and so are compiled once for all reports.
namespace kfactor::schema {

/// Is given a field's value. A reader of single values need not know of the others.
class Reader {
public:
    virtual ~Reader() = default;

    virtual void null() = 0;
    virtual void flag(bool value) = 0;
    virtual void number(double value) = 0;
    virtual void text(std::string_view value) = 0;

    /// By default as text, or null if it is unknown.
    virtual void moment(Moment value);

    virtual void counts(const Findings::Counts& /*value*/) {}
    virtual void record(const void* /*row*/) {}
    virtual void begin_list() {}
    virtual void end_list() {}
};

struct Type {
    enum class Base : std::uint8_t { boolean, integer, number, text, counts, record };

    Base base = Base::text;
    bool nullable = false;
    bool list = false;
    std::size_t length = 0;                    ///< Of a list that always has the same.
    std::span<const std::string_view> choices; ///< Of a text that has only a few.
};

using view::building::Format;

/// How a view shows a field: without a heading, not at all. `view::Column` explains the members.
struct Shown {
    std::string_view heading;
    view::Column::Kind kind = view::Column::Kind::number;
    Format format; ///< By default with at most two decimals.
    std::string_view brief;
    bool minor = false;
    bool spare = false;
    bool joins_next = false;
};

struct Record;

struct Field {
    using Give = std::function<void(const void* row, Reader& reader)>;

    std::string_view key;
    Type type;
    Give give;
    Shown shown;
    std::function<view::Cell(const void* row)> cell; ///< Where it says more than the value.
    std::function<bool(const void* row)> condition;  ///< Of a key that only some rows have.
    std::shared_ptr<const Record> record;            ///< Of a value that has keys itself.
    bool one_a_line = false;                         ///< In indented JSON, of a long list.

    bool is_in(const void* row) const { return !condition || condition(row); }
};

struct Record {
    /// Finds a part of a row; null if the row lacks it.
    using Projection = std::function<const void*(const void* row)>;

    std::string_view name; ///< Of its type in TypeScript and Python, if it is to have one.
    std::vector<Field> fields;
    std::vector<std::shared_ptr<const Record>> parts; ///< Those whose keys it has taken in.

    /// Replaces any field of the same key.
    void add(Field field);

    void take_in(const std::shared_ptr<const Record>& part, const Projection& project,
                 bool optional);
};

/// One for each kind of report.
std::vector<Record> all_reports();

struct Rows {
    std::size_t size = 0;
    std::function<const void*(std::size_t index)> at;
};

} // namespace kfactor::schema
