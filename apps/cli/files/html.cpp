#include "files/html.hpp"

#include "failure.hpp"
#include "files/xml.hpp"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

namespace kfactor::cli {
namespace {

bool is_tag(const xmlNode& node, std::initializer_list<std::string_view> names) {
    return node.type == XML_ELEMENT_NODE &&
           std::ranges::find(names, view_of(node.name)) != names.end();
}

/// The rows inside the node, counted no further than two.
int rows_within(const xmlNode& node) {
    int count = 0;
    for (const xmlNode* child = node.children; child != nullptr && count < 2; child = child->next) {
        count += child->type == XML_ELEMENT_NODE
                     ? (is_tag(*child, {"tr"}) ? 1 : 0) + rows_within(*child)
                     : 0;
    }
    return count;
}

/// The cells of a row of data. A row that only lays out the page has none.
std::vector<const xmlNode*> data_cells(const xmlNode& node) {
    std::vector<const xmlNode*> cells;
    for (const xmlNode* child = is_tag(node, {"tr"}) ? node.children : nullptr; child != nullptr;
         child = child->next) {
        if (is_tag(*child, {"td", "th"})) {
            cells.push_back(child);
        }
    }
    const bool lays_out =
        cells.size() < 2 ||
        std::ranges::any_of(cells, [](const xmlNode* cell) { return rows_within(*cell) > 1; });
    return lays_out ? std::vector<const xmlNode*>() : cells;
}

class HtmlWalker {
public:
    Rows rows;

    void walk(const xmlNode& node, bool preformatted) {
        if (node.type == XML_TEXT_NODE) {
            add_text(node, preformatted);
        }
        if (node.type != XML_ELEMENT_NODE || is_tag(node, {"head", "script", "style"})) {
            return;
        }
        const bool is_block = is_tag(
            node, {"p", "div", "br", "li", "tr", "td", "table", "pre", "h1", "h2", "h3", "h4"});
        line_open_ = line_open_ && !is_block;
        if (const auto cells = data_cells(node); !cells.empty()) {
            Row& row = rows.emplace_back(static_cast<std::size_t>(xmlGetLineNo(&node)));
            for (const xmlNode* cell : cells) {
                const std::unique_ptr<xmlChar, xmlFreeFunc> text(xmlNodeGetContent(cell), xmlFree);
                row.cells.emplace_back(view_of(text.get()));
                // A heading over the two games of a double round robin.
                const std::unique_ptr<xmlChar, xmlFreeFunc> span(
                    xmlGetProp(cell, reinterpret_cast<const xmlChar*>("colspan")), xmlFree);
                row.cells.resize(row.cells.size() + (view_of(span.get()) == "2" ? 1 : 0));
            }
            return;
        }
        for (const xmlNode* child = node.children; child != nullptr; child = child->next) {
            walk(*child, preformatted || is_tag(node, {"pre"}));
        }
        line_open_ = line_open_ && !is_block;
    }

private:
    void add_text(const xmlNode& node, bool preformatted) {
        for (const char c : view_of(node.content)) {
            if (preformatted && c == '\n') {
                line_open_ = false;
            } else if (line_open_) {
                rows.back().cells.back() += c;
            } else if (!std::string_view(" \t\r\n").contains(c)) {
                rows.push_back(
                    {static_cast<std::size_t>(xmlGetLineNo(&node)), {std::string(1, c)}});
                line_open_ = true;
            }
        }
    }

    bool line_open_ = false;
};

} // namespace

Rows html_rows(const std::string& name, const std::string& html) {
    xmlResetLastError();
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    // libxml2 mends ordinary faults, but gives up halfway on a page nested 256 deep.
    if (const xmlError* error = xmlGetLastError();
        error != nullptr &&
        (error->code == XML_ERR_INTERNAL_ERROR || error->code == XML_ERR_NO_MEMORY)) {
        refuse(name, "The HTML cannot be read to its end.",
               "Copy the page in a browser, and paste it into a text file.");
    }
    HtmlWalker walker;
    for (const xmlNode* node = page ? page->children : nullptr; node != nullptr;
         node = node->next) {
        walker.walk(*node, false);
    }
    return std::move(walker.rows);
}

} // namespace kfactor::cli
