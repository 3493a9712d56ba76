#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

#include <nlohmann/json.hpp>

#include <expected>
#include <string>
#include <string_view>
#include <vector>

// Reading a message. The library throws nothing, so every type is checked before it is read.
namespace kfactor::detail {

/// Or a short reply.
using Message = nlohmann::json;

/// The text as an object whose known members have the right types.
Result<Message> read_message(std::string_view text);

/// The member of that name, or null.
const Message& member(const Message& object, const char* name);

/// The member's text; empty if it is no string.
std::string_view text_member(const Message& object, const char* name);

/// A message that is not of the documented form.
std::unexpected<Error> malformed(std::string message);

/// The message's options as a request for the job, or an error for each option that is at fault.
std::expected<Request, std::vector<Error>> request_of(std::string_view job, const Message& message);

} // namespace kfactor::detail
