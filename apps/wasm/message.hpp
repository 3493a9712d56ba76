#pragma once

#include <kfactor/kfactor.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

// Reading the page's messages and writing the replies. A throw would be a trap here, so every
// type is checked before it is read.
namespace kfactor::page {

using Json = nlohmann::json;

/// The member of that name, or null.
const Json& member(const Json& object, const char* name);

/// The text of a string; empty for any other value.
std::string text_of(const Json& value);

std::string dumped(const Json& json);

std::string errors_reply(const std::vector<Error>& errors);

/// The message's options as a request, or an error for each option that is at fault.
std::expected<Request, std::vector<Error>> request_of(std::string_view command,
                                                      const Json& message);

/// The report with its CSV, and whatever else is in `more`.
template <class Report>
std::string report_reply(const Result<Report>& report, Json more = Json::object()) {
    if (!report) {
        return errors_reply({report.error()});
    }
    more["csv"] = to_csv(*report);
    return R"({"report":)" + to_json(*report) + ',' + dumped(more).substr(1);
}

} // namespace kfactor::page
