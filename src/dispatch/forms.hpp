#pragma once

#include "dispatch/jobs.hpp"
#include "kfactor/model/package.hpp"
#include "kfactor/report/text.hpp"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The forms in which every front end writes a report.
namespace kfactor::dispatch {

/// Text, or the parts of a workbook, which the front end zips.
using Output = std::variant<std::string, std::vector<PackagePart>>;

struct OutputForm {
    std::string_view name;
    Result<Output> (*write)(const Report& report, const TextStyle& style);
    bool is_part = false; ///< Whether a message may ask for it by this name.
};

/// The first is the default.
std::span<const OutputForm> output_forms();

/// The form of that name, or null.
const OutputForm* find_output_form(std::string_view name);

/// The report as the bytes of a file, for a front end that can zip.
Result<std::string> file_of(const Report& report, const OutputForm& form, const TextStyle& style,
                            Result<std::string> (*zip)(std::span<const PackagePart> parts));

/// `view_of` and `whole_view_of`, for any report.
View view_in(const Report& report);
View whole_view_in(const Report& report);

} // namespace kfactor::dispatch
