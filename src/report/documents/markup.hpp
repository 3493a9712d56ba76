#pragma once

#include "kfactor/report/view.hpp"

#include <string>
#include <string_view>

// What the renderers of documents have in common.
namespace kfactor::detail {

/// Safe between the tags, or the quotes, of HTML and XML.
std::string escaped(std::string_view text);

/// Whether the line says more than the headline, the figures and the titles do.
bool adds_to_titles(const view::Line& line);

/// For a document without links: the parts, unless only a link leads to them.
std::span<const view::Part> unlinked_parts(const view::Section& section);

bool reads_from_left(const view::Column& column);

/// "1813 (+12.69)", with the unit if there is one.
std::string verdict_of(const view::Headline& headline);

/// What is said of a row in words, if anything.
std::string remark_on(const view::Table& table, std::size_t row);

bool has_remarks(const view::Table& table);

std::string svg_of(const view::Chart& chart);

/// A line as high as a line of text.
std::string trend_svg(std::span<const double> values);

std::string interval_svg(std::array<double, 2> ends);

} // namespace kfactor::detail
