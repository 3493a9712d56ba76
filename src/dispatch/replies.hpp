#pragma once

#include "dispatch/message.hpp"
#include "kfactor/dispatch/jobs.hpp"

#include <string>
#include <vector>

namespace kfactor::detail {

/// The reply to any message but those that open a file.
std::string reply_to(const Message& message, const dispatch::Inputs& inputs);

std::string errors_reply(const std::vector<Error>& errors);

/// The systems, jobs, options and results, from which a front end builds its fields.
std::string catalogue_reply();

} // namespace kfactor::detail
