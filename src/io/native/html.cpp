#include "io/html.hpp"

#include "io/decoder.hpp"
#include "io/refusal.hpp"
#include "model/text.hpp"

#include <gumbo.h>

#include <csetjmp>
#include <cstddef>
#include <memory_resource>
#include <new>
#include <span>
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

void add_nodes(const GumboNode& node, std::size_t depth, std::vector<HtmlNode>& nodes) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
        nodes.push_back({depth, node.v.text.start_pos.line, "", composed(node.v.text.text)});
    }
    if (node.type != GUMBO_NODE_ELEMENT) {
        return;
    }
    const GumboElement& element = node.v.element;
    const GumboAttribute* span = gumbo_get_attribute(&element.attributes, "colspan");
    nodes.push_back({depth, element.start_pos.line,
                     element.tag == GUMBO_TAG_UNKNOWN ? "?" : gumbo_normalized_tagname(element.tag),
                     span != nullptr ? span->value : ""});
    for (const void* child :
         std::span(element.children.data, depth < deepest_html ? element.children.length : 0)) {
        add_nodes(*static_cast<const GumboNode*>(child), depth + 1, nodes);
    }
}

} // namespace

std::vector<HtmlNode> html_nodes(const std::string& name, std::string_view html) {
    const std::string text = without_drawings(html);
    HtmlTree tree;
    const GumboNode* root = tree.parse(text);
    if (root == nullptr) {
        refuse(tangled_html(name));
    }
    std::vector<HtmlNode> nodes;
    add_nodes(*root, 0, nodes);
    return nodes;
}

} // namespace kfactor::io::detail
