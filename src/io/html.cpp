#include "io/html.hpp"

#include "formats/files/signature.hpp"
#include "io/decoder.hpp"
#include "io/refusal.hpp"
#include "model/text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <csetjmp>
#include <cstddef>
#include <memory_resource>
#include <new>
#include <span>
#include <utility>
#include <vector>

namespace kfactor::io::detail {
namespace {

/// A parsed page. Gumbo has no limit of its own, and misnested tags can multiply its nodes.
class HtmlTree {
public:
    /// Null if the tree would take more than the budget.
    const GumboNode* parse(std::string_view html) {
        GumboOptions options = kGumboDefaultOptions;
        options.allocator = allocate;
        options.deallocator = release;
        options.userdata = this;
        options.max_errors = 0;
        if (setjmp(give_up_) != 0) {
            return nullptr;
        }
        return gumbo_parse_with_options(&options, html.data(), html.size())->root;
    }

private:
    static constexpr std::size_t budget = std::size_t{256} << 20;

    /// Each block starts with its size, which Gumbo does not give back.
    static void* allocate(void* self, std::size_t wanted) {
        auto& tree = *static_cast<HtmlTree*>(self);
        const std::size_t size = wanted + sizeof(std::size_t);
        void* block = nullptr;
        try {
            block = (tree.used_ += size) <= budget ? tree.pool_.allocate(size, alignof(std::size_t))
                                                   : nullptr;
            // NOLINTNEXTLINE(bugprone-empty-catch): the same as running out of budget
        } catch (const std::bad_alloc&) {
        }
        if (block == nullptr) {
            std::longjmp(tree.give_up_, 1); // Gumbo is C, and cannot take a failure
        }
        return new (block) std::size_t(size) + 1;
    }

    static void release(void* self, void* memory) {
        if (memory != nullptr) {
            auto& tree = *static_cast<HtmlTree*>(self);
            std::size_t* block = static_cast<std::size_t*>(memory) - 1;
            tree.used_ -= *block;
            tree.pool_.deallocate(block, *block, alignof(std::size_t));
        }
    }

    std::pmr::unsynchronized_pool_resource pool_;
    std::size_t used_ = 0;
    std::jmp_buf give_up_{};
};

/// With spaces in place of drawings and formulas, since Gumbo aborts on some that are misnested.
std::string without_drawings(std::string_view html) {
    std::string kept(html);
    const std::string small = lower(html);
    for (const std::string tag : {"svg", "math"}) {
        const std::size_t last_end = small.rfind("</" + tag);
        for (std::size_t at = small.find('<' + tag); at != std::string::npos;) {
            const bool closed = last_end != std::string::npos && last_end > at;
            const std::size_t end = closed ? small.find("</" + tag, at) : at + 1;
            for (; at < end; ++at) {
                kept[at] = kept[at] == '\n' ? '\n' : ' ';
            }
            at = small.find('<' + tag, end);
        }
    }
    return kept;
}

[[noreturn]] void refuse_tangle(const std::string& name) {
    refuse(name,
           "The HTML is too deeply nested or too large: past the limit of 1000 levels, or of 256 "
           "MiB to parse.",
           "Copy its table in a browser, and paste it into a text file.");
}

std::string_view tag_of(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT ? gumbo_normalized_tagname(node.v.element.tag) : "";
}

/// Those that a reader can see.
std::span<GumboNode* const> children_of(const GumboNode& node) {
    if (node.type != GUMBO_NODE_ELEMENT || one_of(tag_of(node), {"head", "script", "style"})) {
        return {};
    }
    return {reinterpret_cast<GumboNode**>(node.v.element.children.data),
            node.v.element.children.length};
}

bool is_text(const GumboNode& node) {
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE;
}

bool is_deeper_than(const GumboNode& node, int depth) {
    return depth == 0 || std::ranges::any_of(children_of(node), [&](const GumboNode* child) {
               return is_deeper_than(*child, depth - 1);
           });
}

/// The rows inside the node, counted no further than two.
int rows_within(const GumboNode& node) {
    int count = 0;
    for (const GumboNode* child : children_of(node)) {
        count += count < 2 ? (tag_of(*child) == "tr" ? 1 : 0) + rows_within(*child) : 0;
    }
    return count;
}

/// The cells of a row of data. A row that only lays out the page has none.
std::vector<const GumboNode*> data_cells(const GumboNode& node) {
    std::vector<const GumboNode*> cells;
    for (const GumboNode* child : children_of(node)) {
        if (one_of(tag_of(*child), {"td", "th"})) {
            cells.push_back(child);
        }
    }
    const bool lays_out =
        cells.size() < 2 ||
        std::ranges::any_of(cells, [](const GumboNode* cell) { return rows_within(*cell) > 1; });
    return lays_out ? std::vector<const GumboNode*>() : cells;
}

/// Vega puts a game's result and opponent in two blocks, which must not run together.
void add_text_within(const GumboNode& node, std::string& text) {
    const std::string_view gap = one_of(tag_of(node), {"div", "p", "br"}) ? " " : "";
    text += is_text(node) ? node.v.text.text : gap;
    for (const GumboNode* child : children_of(node)) {
        add_text_within(*child, text);
    }
    text += gap;
}

class HtmlWalker {
public:
    Rows rows;

    void walk(const GumboNode& node, bool preformatted) {
        if (is_text(node)) {
            add_text(node.v.text, preformatted);
            return;
        }
        const bool is_block =
            one_of(tag_of(node),
                   {"p",       "div",    "br",     "li",   "tr",  "td",  "table",   "pre",
                    "h1",      "h2",     "h3",     "h4",   "h5",  "h6",  "caption", "section",
                    "article", "header", "footer", "main", "nav", "body"});
        if (is_block) {
            end_block(node);
        }
        if (const auto cells = data_cells(node); !cells.empty()) {
            add_row(node.v.element.start_pos.line, cells);
            return;
        }
        for (const GumboNode* child : children_of(node)) {
            walk(*child, preformatted || tag_of(node) == "pre");
        }
        if (is_block) {
            end_block(node);
        }
    }

private:
    /// At either end of the block.
    void end_block(const GumboNode& node) {
        end_line();
        if (tag_of(node) == "table") {
            rows.push_back({node.v.element.start_pos.line, {std::string(table_edge)}});
        }
    }

    void add_row(std::size_t line, std::span<const GumboNode* const> cells) {
        Row& row = rows.emplace_back(line);
        for (const GumboNode* cell : cells) {
            std::string text;
            add_text_within(*cell, text);
            row.cells.push_back(composed(std::move(text)));
            // A heading over the two games of a double round robin.
            const GumboAttribute* span =
                gumbo_get_attribute(&cell->v.element.attributes, "colspan");
            if (span != nullptr && std::string_view(span->value) == "2") {
                row.cells.emplace_back();
            }
        }
    }

    void add_text(const GumboText& text, bool preformatted) {
        std::size_t number = text.start_pos.line;
        for (const char c : std::string_view(text.text)) {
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
            rows.push_back({number_, {composed(line_)}});
        }
        line_.clear();
        number_ = 0;
    }

    std::string line_;
    std::size_t number_ = 0; ///< Of the file's line on which `line_` has its first letter.
};

} // namespace

Rows html_rows(const std::string& name, std::string_view html) {
    must(check_html(name, html));
    const std::string text = without_drawings(html);
    HtmlTree tree;
    const GumboNode* root = tree.parse(text);
    if (root == nullptr || is_deeper_than(*root, 1000)) {
        refuse_tangle(name);
    }
    HtmlWalker walker;
    walker.walk(*root, false);
    return std::move(walker.rows);
}

} // namespace kfactor::io::detail
