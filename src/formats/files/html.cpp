#include "formats/files/html.hpp"

#include "formats/page_tables.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace kfactor::detail {
namespace {

/// A node with those below it that a reader can see.
struct Branch {
    const HtmlNode* node = nullptr;
    std::vector<Branch> children;

    std::string_view tag() const { return node->tag; }
};

/// Takes the first of the nodes, with those below it.
Branch take_branch(std::span<const HtmlNode>& nodes) {
    Branch branch{&nodes.front()};
    nodes = nodes.subspan(1);
    while (!nodes.empty() && nodes.front().depth > branch.node->depth) {
        branch.children.push_back(take_branch(nodes));
    }
    if (one_of(branch.tag(), {"head", "script", "style", "svg", "math"})) {
        branch.children.clear();
    }
    return branch;
}

/// The rows inside the branch, counted no further than two.
int rows_within(const Branch& branch) {
    int count = 0;
    for (const Branch& child : branch.children) {
        count += count < 2 ? (child.tag() == "tr" ? 1 : 0) + rows_within(child) : 0;
    }
    return count;
}

/// The cells of a row of data. A row that only lays out the page has none.
std::vector<const Branch*> data_cells(const Branch& branch) {
    std::vector<const Branch*> cells;
    for (const Branch& child : branch.children) {
        if (one_of(child.tag(), {"td", "th"})) {
            cells.push_back(&child);
        }
    }
    const bool lays_out =
        cells.size() < 2 ||
        std::ranges::any_of(cells, [](const Branch* cell) { return rows_within(*cell) > 1; });
    return lays_out ? std::vector<const Branch*>() : cells;
}

/// Vega puts a game's result and opponent in two blocks, which must not run together.
void add_text_within(const Branch& branch, std::string& text) {
    const std::string_view gap = one_of(branch.tag(), {"div", "p", "br"}) ? " " : "";
    text += branch.tag().empty() ? branch.node->text : gap;
    for (const Branch& child : branch.children) {
        add_text_within(child, text);
    }
    text += gap;
}

class HtmlWalker {
public:
    Rows rows;

    void walk(const Branch& branch, bool preformatted) {
        if (branch.tag().empty()) {
            add_text(*branch.node, preformatted);
            return;
        }
        const bool is_block =
            one_of(branch.tag(),
                   {"p",       "div",    "br",     "li",   "tr",  "td",  "table",   "pre",
                    "h1",      "h2",     "h3",     "h4",   "h5",  "h6",  "caption", "section",
                    "article", "header", "footer", "main", "nav", "body"});
        if (is_block) {
            end_block(*branch.node);
        }
        if (const auto cells = data_cells(branch); !cells.empty()) {
            add_row(branch.node->line, cells);
            return;
        }
        for (const Branch& child : branch.children) {
            walk(child, preformatted || branch.tag() == "pre");
        }
        if (is_block) {
            end_block(*branch.node);
        }
    }

private:
    /// At either end of the block.
    void end_block(const HtmlNode& node) {
        end_line();
        if (node.tag == "table") {
            rows.push_back({node.line, {std::string(table_edge)}});
        }
    }

    void add_row(std::size_t line, std::span<const Branch* const> cells) {
        Row& row = rows.emplace_back(line);
        for (const Branch* cell : cells) {
            add_text_within(*cell, row.cells.emplace_back());
            if (cell->node->text == "2") { // a heading over the two games of a double round robin
                row.cells.emplace_back();
            }
        }
    }

    void add_text(const HtmlNode& node, bool preformatted) {
        std::size_t number = std::max<std::size_t>(node.line, 1);
        for (const char c : node.text) {
            if (preformatted && c == '\n') {
                end_line();
            } else {
                number_ = number_ == 0 && !is_space(c) ? number : number_;
                line_ += number_ > 0 || preformatted ? std::string_view(&c, 1) : "";
            }
            number += c == '\n' ? 1 : 0;
        }
    }

    void end_line() {
        if (!trim(line_).empty()) {
            rows.push_back({number_, {line_}});
        }
        line_.clear();
        number_ = 0;
    }

    std::string line_;
    std::size_t number_ = 0; ///< Of the file's line on which `line_` has its first letter.
};

} // namespace

Error tangled_html(std::string name) {
    return error_at(std::move(name),
                    "The HTML is too deeply nested or too large: past the limit of 1000 levels, or "
                    "of 256 MiB to parse.",
                    "Copy its table in a browser, and paste it into a text file.");
}

Result<Rows> html_rows(std::string name, std::span<const HtmlNode> nodes) {
    if (std::ranges::any_of(nodes, [](const HtmlNode& one) { return one.depth >= deepest_html; })) {
        return std::unexpected(tangled_html(std::move(name)));
    }
    const bool has_lines = std::ranges::any_of(nodes, &HtmlNode::line);
    HtmlWalker walker;
    while (!nodes.empty()) {
        walker.walk(take_branch(nodes), false);
    }
    if (std::size_t count = 0; !has_lines) {
        for (Row& row : walker.rows) {
            row.line = count += is_table_edge(row) ? 0 : 1;
        }
    }
    return std::move(walker.rows);
}

} // namespace kfactor::detail
