#pragma once

#include "dispatch/jobs.hpp"
#include "dispatch/message.hpp"

#include <string>
#include <vector>

namespace kfactor::detail {

/// The reply to any message but those that open a file.
std::string reply_to(const Message& message, const dispatch::Inputs& inputs);

/// The members of a job's reply that the message asks for.
Result<std::vector<std::string>> parts_of(const Message& message, std::string_view job);

/// `games` is a ladder's export, if that is among the parts.
Result<std::string> parts_reply(std::span<const std::string> parts, const dispatch::Report& report,
                                std::string_view games = "");

bool is_for_pool(std::string_view command);
Result<std::string> pool_reply(Pool& pool, const Message& message);

template <class Items, class Convert>
Message json_array(const Items& items, Convert convert) {
    Message array = Message::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string reply_text(const Message& reply);

Message errors_json(const std::vector<Error>& errors);
std::string errors_reply(const std::vector<Error>& errors);

/// The systems, jobs, options and results, from which a front end builds its fields.
std::string catalogue_reply();

/// The keys of the reports and the columns of the log, from which the packages' types are
/// generated.
std::string types_reply();

} // namespace kfactor::detail
