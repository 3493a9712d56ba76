#pragma once

#include "dispatch/message.hpp"
#include "formats/files/csv.hpp"
#include "formats/files/workbook.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Answers a front end that unpacks and parses a file itself.
class Unpacking {
public:
    static bool takes(std::string_view command);

    Result<std::string> reply(std::string_view command, const Message& message);

    /// The next chunk of CSV. False if none is begun, or if it is refused.
    bool feed(std::string_view chunk);

    /// The rows that the message has, or names: its sheets, its page, or the CSV that was fed.
    Result<std::vector<Rows>> take_sheets(const Message& message);

    /// The workbook whose parts have all been passed.
    Result<WorkbookReader> take_workbook();

private:
    Result<std::string> begin_zip(const std::string& name, const Message& listed_paths);
    Result<std::string> next_part();
    Result<void> add_elements(const Message& elements);

    std::optional<CsvTable> csv_;
    std::optional<WorkbookReader> workbook_;
    bool complete_ = false;
};

} // namespace kfactor::detail
