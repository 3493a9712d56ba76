#include "dispatch/message.hpp"

#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

/// Each member that a message may have, with nlohmann's name for its type.
constexpr std::array<std::pair<std::string_view, std::string_view>, 24> members{{
    {"command", "string"},
    {"options", "object"},
    {"today", "object"},
    {"parts", "array"},
    {"opponent_names", "array"},
    {"file", "boolean"},
    {"players", "boolean"},
    {"name", "string"},
    {"text", "string"},
    {"separator", "string"},
    {"note", "string"},
    {"encoding", "string"},
    {"doubtful_encoding", "string"},
    {"sample", "string"},
    {"sheets", "array"},
    {"bytes", "array"},
    {"paths", "array"},
    {"elements", "array"},
    {"workbook", "boolean"},
    {"csv", "boolean"},
    {"html", "array"},
    {"add", "boolean"},
    {"game", "array"},
    {"sides", "array"},
}};

/// Empty for a name that is no member.
std::string_view type_of(std::string_view name) {
    for (const auto& [known, type] : members) {
        if (known == name) {
            return type;
        }
    }
    return "";
}

} // namespace

std::unexpected<Error> malformed(std::string message) {
    return misuse("", std::move(message), "See docs/json.md for the form of a message.");
}

Result<Message> read_message(std::string_view text) {
    Message message = Message::parse(text, nullptr, false);
    if (!message.is_object()) {
        return malformed("The message is not a JSON object.");
    }
    for (const auto& [name, value] : *message.get_ptr<const Message::object_t*>()) {
        const std::string_view type = type_of(name);
        if (type.empty()) {
            return malformed(fmt::format("{} is no member of a message.", quote(name)));
        }
        if (!value.is_null() && value.type_name() != type) {
            return malformed(fmt::format("{} is not a JSON {}.", quote(name), type));
        }
    }
    return message;
}

const Message& member(const Message& object, const char* name) {
    static const Message nothing;
    const auto found = object.find(name);
    return found == object.end() ? nothing : *found;
}

std::string_view text_member(const Message& object, const char* name) {
    const auto* text = member(object, name).get_ptr<const std::string*>();
    return text != nullptr ? std::string_view(*text) : "";
}

} // namespace kfactor::detail
