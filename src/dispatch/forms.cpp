#include "dispatch/forms.hpp"

#include "kfactor/report/csv.hpp"
#include "kfactor/report/documents.hpp"
#include "kfactor/report/json.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <array>

namespace kfactor::dispatch {
namespace {

std::string csv_of(const Report& report) {
    return std::visit([](const auto& one) { return to_csv(one); }, report);
}

Result<Output> as_text(const Report& report, const TextStyle& style) {
    return to_text(view_in(report), style);
}

Result<Output> as_json(const Report& report, const TextStyle& /*style*/) {
    return std::visit([](const auto& one) { return to_json(one); }, report);
}

Result<Output> as_csv(const Report& report, const TextStyle& /*style*/) {
    return csv_of(report);
}

/// Excel takes a CSV for UTF-8 only after a byte-order mark.
Result<Output> as_excel(const Report& report, const TextStyle& /*style*/) {
    return "\uFEFF" + csv_of(report);
}

template <auto Draw>
Result<Output> as_document(const Report& report, const TextStyle& /*style*/) {
    // How a file is read concerns only whoever makes a report of it.
    return Draw(std::holds_alternative<ReadReport>(report) ? view_in(report)
                                                           : published(whole_view_in(report)));
}

} // namespace

std::span<const OutputForm> output_forms() {
    static constexpr std::array<OutputForm, 7> all{{
        {"text", as_text},
        {"json", as_json},
        {"csv", as_csv, true},
        {"excel", as_excel},
        {"html", as_document<to_html>, true},
        {"markdown", as_document<to_markdown>, true},
        {"xlsx", as_document<to_workbook>, true},
    }};
    return all;
}

const OutputForm* find_output_form(std::string_view name) {
    const auto found = std::ranges::find(output_forms(), name, &OutputForm::name);
    return found == output_forms().end() ? nullptr : &*found;
}

Result<std::string> file_of(const Report& report, const OutputForm& form, const TextStyle& style,
                            Result<std::string> (*zip)(std::span<const PackagePart> parts)) {
    KFACTOR_TRY(Output output, form.write(report, style));
    if (const auto* parts = std::get_if<std::vector<PackagePart>>(&output)) {
        return zip(*parts);
    }
    return std::get<std::string>(std::move(output));
}

View view_in(const Report& report) {
    return std::visit([](const auto& one) { return view_of(one); }, report);
}

View whole_view_in(const Report& report) {
    return std::visit([](const auto& one) { return whole_view_of(one); }, report);
}

} // namespace kfactor::dispatch
