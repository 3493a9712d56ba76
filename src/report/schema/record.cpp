#include "report/schema/record.hpp"

#include "report/schema/keys.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::schema {

void Reader::moment(Moment value) {
    if (const std::string written = to_string(value); written.empty()) {
        null();
    } else {
        text(written);
    }
}

void Record::add(Field field) {
    if (const auto known = std::ranges::find(fields, field.key, &Field::key);
        known != fields.end()) {
        fields.erase(known);
    }
    fields.push_back(std::move(field));
}

void Record::take_in(const std::shared_ptr<const Record>& part, const Projection& project,
                     bool optional) {
    parts.push_back(part); // which keeps the inner fields alive
    for (const Field& inner : part->fields) {
        Field field = inner;
        field.give = [&inner, project](const void* row, Reader& reader) {
            inner.give(project(row), reader);
        };
        if (inner.cell) {
            field.cell = [&inner, project](const void* row) { return inner.cell(project(row)); };
        }
        if (optional || inner.condition) {
            field.condition = [&inner, project](const void* row) {
                const void* own = project(row);
                return own != nullptr && inner.is_in(own);
            };
        }
        add(std::move(field));
    }
}

Entry::Entry(std::string_view key, const Type& type, Field::Give give, Shown&& shown)
    : field{key, type, std::move(give), std::move(shown)} {}

Entry::Entry(const Type& type, Record&& record)
    : field{.type = type, .record = std::make_shared<const Record>(std::move(record))} {}

void Entry::add_to(Record& record) const {
    if (part) {
        record.take_in(field.record, part, field.type.nullable);
    } else {
        record.add(field);
    }
}

} // namespace kfactor::schema
