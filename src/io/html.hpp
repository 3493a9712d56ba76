#pragma once

#include "formats/files/html.hpp"
#include "io/refusal.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace kfactor::io::detail {

/// Parses a page that `check_html` has passed. The name is for messages.
std::vector<HtmlNode> html_nodes(const std::string& name, std::string_view html);

} // namespace kfactor::io::detail
