#include "dispatch/replies.hpp"
#include "formats/tables/own_export.hpp"
#include "report/schema/record.hpp"

#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

Message field_json(const schema::Field& field) {
    constexpr std::array bases{"boolean", "integer", "number", "text", "counts"};
    const schema::Type& type = field.type;
    return {{"key", field.key},
            {"type", field.record ? field.record->name : bases[std::to_underlying(type.base)]},
            {"choices", std::vector(type.choices.begin(), type.choices.end())},
            {"list", type.list},
            {"length", type.length},
            {"nullable", type.nullable},
            {"optional", static_cast<bool>(field.condition)}};
}

/// With those that it is made of.
void add_type(Message& types, const schema::Record& record) {
    for (const auto& part : record.parts) {
        add_type(types, *part);
    }
    for (const schema::Field& field : record.fields) {
        if (field.record) {
            add_type(types, *field.record);
        }
    }
    if (!record.name.empty()) {
        types[std::string(record.name)] = json_array(record.fields, field_json);
    }
}

} // namespace

std::string types_reply() {
    Message types;
    for (const schema::Record& report : schema::all_reports()) {
        add_type(types, report);
    }
    return reply_text({{"types", types},
                       {"log_columns", own_log::exported_columns},
                       {"log_columns_in_version_1", own_log::columns_in_version_1}});
}

} // namespace kfactor::detail
