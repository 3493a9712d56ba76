// An Office Open XML workbook (ECMA-376) is a zip archive of XML parts, which are found by
// following relationships from the package to the workbook, and from there to the rest. An
// OpenDocument workbook is such an archive too, with all of its sheets in one part.

#include "formats/files/workbook.hpp"

#include "formats/files/limits.hpp"
#include "formats/files/open_document.hpp"
#include "formats/files/sheet_cells.hpp"
#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <deque>
#include <map>

namespace kfactor::detail {

namespace {

constexpr std::size_t most_parts = 4096;

/// The one spelling of a part's name, given as it is or relative to `folder`.
std::string part_name(std::string_view folder, std::string_view target) {
    std::string path = target.starts_with('/') ? "" : std::string(folder);
    for (std::size_t at = 0; at < target.size(); ++at) {
        auto byte = static_cast<unsigned char>(target[at]);
        if (byte == '%' && at + 2 < target.size() &&
            std::from_chars(&target[at + 1], &target[at + 1] + 2, byte, 16).ec == std::errc()) {
            at += 2;
        }
        path += byte == '\\' ? '/' : lower(static_cast<char>(byte));
    }
    std::vector<std::string_view> steps;
    for (const std::string_view step : split(path, '/')) {
        if (step == ".." && !steps.empty()) {
            steps.pop_back();
        } else if (!one_of(step, {"", ".", ".."})) {
            steps.push_back(step);
        }
    }
    return fmt::format("{}", fmt::join(steps, "/"));
}

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
    const auto found = std::ranges::find_if(
        attributes, [&](const auto& attribute) { return attribute.first == wanted; });
    return found == attributes.end() ? std::string_view() : found->second;
}

class WorkbookReader::State {
public:
    State(std::string name, std::span<const std::string> paths)
        : name_(std::move(name)), sheets_(name_), cells_(sheets_), open_cells_(sheets_) {
        for (std::size_t index = 0; index < paths.size(); ++index) {
            members_.emplace(part_name("", paths[index]), index);
        }
        if (members_.contains(std::string(open_document_manifest))) {
            waiting_ = {{Role::manifest, std::string(open_document_manifest)},
                        {Role::content, "content.xml"}};
        }
    }

    Result<std::optional<std::size_t>> next_part() {
        if (members_.size() > most_parts) {
            return std::unexpected(too_large(name_));
        }
        if (part_.role == Role::content && !open_cells_.is_spreadsheet()) {
            return std::unexpected(error_at(
                name_, "This is an OpenDocument text or presentation, which kfactor does not read.",
                "Copy its table into a spreadsheet."));
        }
        for (end_part(); !waiting_.empty(); end_part()) {
            part_ = std::move(waiting_.front());
            waiting_.pop_front();
            if (const auto member = members_.find(part_.path); member != members_.end()) {
                return member->second;
            }
            if (part_.role == Role::workbook || part_.role == Role::sheet ||
                part_.role == Role::content) {
                return std::unexpected(damaged_file(name_, "a part of the workbook is missing"));
            }
        }
        return std::nullopt;
    }

    Result<void> element(const XmlElement& element) {
        if (element.name.empty() && part_.role != Role::content) {
            return {};
        }
        switch (part_.role) {
        case Role::none:
            break;
        case Role::package_links:
        case Role::workbook_links:
            link_element(element);
            break;
        case Role::workbook:
            workbook_element(element);
            break;
        case Role::strings:
            return cells_.string_element(element);
        case Role::styles:
            return cells_.style_element(element);
        case Role::sheet:
            return cells_.sheet_element(element);
        case Role::manifest:
            if (element.name == "encryption-data") {
                return std::unexpected(
                    error_at(name_, "The file has a password.", "Save it without one."));
            }
            break;
        case Role::content:
            return open_cells_.element(element);
        }
        return std::max(links_.size(), waiting_.size()) <= most_parts
                   ? Result<void>()
                   : std::unexpected(too_large(name_));
    }

    Document document() { return chosen_sheet(name_, sheets_.take_sheets()); }

    std::vector<Rows> sheets() {
        std::vector<Rows> tables;
        for (Sheet& sheet : sheets_.take_sheets()) {
            tables.push_back(std::move(sheet.table.rows));
        }
        return tables;
    }

private:
    enum class Role : std::uint8_t {
        none,
        package_links,
        workbook_links,
        workbook,
        strings,
        styles,
        sheet,
        manifest,
        content
    };
    struct Part {
        Role role = Role::none;
        std::string path;
        std::string title;
        bool hidden = false;
    };

    std::string folder() const { return workbook_.substr(0, workbook_.rfind('/') + 1); }

    void end_part() {
        const Part part = std::exchange(part_, {});
        if (part.role == Role::package_links) {
            strings_ = folder() + "sharedstrings.xml";
            styles_ = folder() + "styles.xml";
            waiting_.push_back({Role::workbook_links,
                                folder() + "_rels/" + workbook_.substr(folder().size()) + ".rels"});
        } else if (part.role == Role::workbook_links) {
            waiting_ = {
                {Role::strings, strings_}, {Role::styles, styles_}, {Role::workbook, workbook_}};
        } else if (part.role == Role::sheet) {
            cells_.end_sheet(part.title, part.hidden);
        }
    }

    void link_element(const XmlElement& link) {
        const std::string_view type = link.attribute("Type");
        const bool of_package = part_.role == Role::package_links;
        std::string target = part_name(of_package ? "" : folder(), link.attribute("Target"));
        if (of_package) {
            workbook_ = type.ends_with("/officeDocument") ? target : workbook_;
        } else if (type.ends_with("/sharedStrings")) {
            strings_ = std::move(target);
        } else if (type.ends_with("/styles")) {
            styles_ = std::move(target);
        } else {
            links_[std::string(link.attribute("Id"))] = std::move(target);
        }
    }

    void workbook_element(const XmlElement& element) {
        if (element.name == "workbookPr" && one_of(element.attribute("date1904"), {"1", "true"})) {
            cells_.count_days_from_1904();
        } else if (element.name == "sheet" && !element.attribute("id").empty()) {
            // A chart sheet is read like the others, and has no rows.
            waiting_.push_back({Role::sheet, links_[std::string(element.attribute("id"))],
                                std::string(element.attribute("name")),
                                one_of(element.attribute("state"), {"hidden", "veryHidden"})});
        }
    }

    std::string name_;
    SheetBuilder sheets_;
    SheetCells cells_;
    OpenDocumentCells open_cells_;
    std::map<std::string, std::size_t> members_;
    std::string workbook_ = "xl/workbook.xml";
    std::string strings_;
    std::string styles_;
    std::map<std::string, std::string> links_;
    std::deque<Part> waiting_{{Role::package_links, "_rels/.rels"}};
    Part part_;
};

WorkbookReader::WorkbookReader(std::string name, std::span<const std::string> paths)
    : state_(std::make_unique<State>(std::move(name), paths)) {}
WorkbookReader::WorkbookReader(WorkbookReader&& other) noexcept = default;
WorkbookReader& WorkbookReader::operator=(WorkbookReader&& other) noexcept = default;
WorkbookReader::~WorkbookReader() = default;

Result<std::optional<std::size_t>> WorkbookReader::next_part() {
    return state_->next_part();
}

Result<void> WorkbookReader::element(const XmlElement& element) {
    return state_->element(element);
}

Result<Document> WorkbookReader::document() && {
    return state_->document();
}

std::vector<Rows> WorkbookReader::sheets() && {
    return state_->sheets();
}

Error WorkbookReader::too_large(std::string name) {
    return error_at(std::move(name),
                    fmt::format("The workbook is past the limit of {} MiB unpacked, {} rows, {} "
                                "cells, or {} cells of which nine in ten are empty.",
                                largest >> 20, most_document_rows, most_document_cells,
                                most_document_cells / 10),
                    "Delete stray cells far to the right, or save the sheet as CSV.");
}

} // namespace kfactor::detail
