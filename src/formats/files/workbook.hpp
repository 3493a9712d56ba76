#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// An XML element as it ends. Names are without their namespace. Text that stands before a start
/// tag, other than indentation, comes as an element without a name.
struct XmlElement {
    std::string_view parent;
    std::string_view name;
    std::span<const std::pair<std::string, std::string>> attributes;
    std::string_view text; ///< After its last child.

    /// Empty if the element has no such attribute.
    std::string_view attribute(std::string_view wanted) const;
};

/// Reads an .xlsx or .ods workbook, whose parts a front end unpacks and parses: ask for the next
/// part, pass each of its elements, and go on until there is none. It is our own because Orcus,
/// FreeXL and read-excel-file each lose cells of, or refuse, workbooks that common programs write.
class WorkbookReader {
public:
    /// The most bytes of XML that a front end should unpack.
    static constexpr std::size_t largest = std::size_t{256} << 20;

    /// `paths` are those of the zip archive's members.
    WorkbookReader(std::string name, std::span<const std::string> paths);
    WorkbookReader(WorkbookReader&& other) noexcept;
    WorkbookReader& operator=(WorkbookReader&& other) noexcept;
    ~WorkbookReader();

    /// An index into the paths, or nothing at the end.
    Result<std::optional<std::size_t>> next_part();

    Result<void> element(const XmlElement& element);

    /// The sheet that is likeliest to hold games. Dates are written as in ISO 8601, times
    /// as 02:01:00, and errors as #N/A.
    Result<Document> document() &&;

    /// The rows of every sheet, the hidden ones last.
    std::vector<Rows> sheets() &&;

    /// The error for a workbook past a limit.
    static Error too_large(std::string name);

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace kfactor::detail
