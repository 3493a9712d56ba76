#pragma once

#include <string>
#include <string_view>

namespace kfactor::page {

/// The reply to one of the page's messages. Both are JSON objects.
std::string answer(std::string_view text);

} // namespace kfactor::page
