#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/package.hpp"
#include "kfactor/report/view.hpp"

#include <string>
#include <vector>

// A view as a file to keep or publish. In each, the user's text stays text.
namespace kfactor {

/// One self-contained page, without scripts, for a phone, a web site or paper.
std::string to_html(const View& view);

/// With GitHub's tables, and without charts.
std::string to_markdown(const View& view);

/// The parts of an .xlsx workbook, to be zipped: a sheet for each table, and one for the rest.
/// Fails if a table has more rows than a sheet can.
Result<std::vector<PackagePart>> to_workbook(const View& view);

} // namespace kfactor
