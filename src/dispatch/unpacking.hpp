#pragma once

#include "dispatch/message.hpp"
#include "formats/files/workbook.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace kfactor::detail {

/// Answers a front end that unpacks and parses a file itself.
class Unpacking {
public:
    static bool takes(std::string_view command);

    Result<std::string> reply(std::string_view command, const Message& message);

    /// The workbook whose parts have all been passed.
    Result<WorkbookReader> take_workbook();

private:
    Result<std::string> begin_zip(const std::string& name, const Message& listed_paths);
    Result<std::string> next_part();
    Result<void> add_elements(const Message& elements);

    std::optional<WorkbookReader> workbook_;
    bool complete_ = false;
};

} // namespace kfactor::detail
