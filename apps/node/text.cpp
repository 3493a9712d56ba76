#include "formats/files/signature.hpp"
#include "host.hpp"
#include "io/encodings.hpp"
#include "io/html.hpp"
#include "io/xml.hpp"

#include <span>
#include <utility>

namespace kfactor::io::detail {

Converter converter_from(const std::string& encoding) {
    const node::Answer decoder = node::ask({"decoder", encoding});
    if (decoder.failed()) {
        return {};
    }
    return [handle = decoder.text](std::string_view bytes, bool last) {
        return node::ask({"decode", handle, bytes, last ? "last" : ""}).text;
    };
}

std::string likeliest_encoding(std::string_view sample) {
    return node::ask({"detect", sample}).text;
}

std::string normalized(std::string_view text) {
    return node::ask({"normalize", text}).text;
}

std::vector<HtmlNode> html_nodes(const std::string& name, std::string_view html) {
    const node::Answer parsed = node::ask({"html", html});
    if (parsed.failed()) {
        refuse(tangled_html(name));
    }
    const std::vector<std::string_view> items = parsed.items();
    std::vector<HtmlNode> nodes;
    for (std::size_t at = 0; at < items.size(); at += 4) {
        nodes.push_back({static_cast<std::size_t>(node::number_in(items[at])),
                         static_cast<std::size_t>(node::number_in(items[at + 1])),
                         std::string(items[at + 2]), std::string(items[at + 3])});
    }
    return nodes;
}

// An element comes as its line and its number of items. Those are its parent's name, its own, its
// text, then each attribute's name and value.
void read_xml(const std::string& name, const std::function<std::string()>& read,
              const XmlHandler& handler) {
    const std::string parser = node::ask({"xmlParser"}).text;
    std::vector<std::pair<std::string, std::string>> attributes;
    for (bool last = false; !last;) {
        const std::string chunk = read();
        last = chunk.empty();
        const node::Answer parsed = node::ask({"xml", parser, chunk});
        if (parsed.failed()) {
            refuse(damaged_file(name, parsed.text));
        }
        const std::vector<std::string_view> all = parsed.items();
        for (std::span<const std::string_view> rest = all; !rest.empty();) {
            const auto items = rest.subspan(2, static_cast<std::size_t>(node::number_in(rest[1])));
            attributes.clear();
            for (std::size_t at = 3; at < items.size(); at += 2) {
                attributes.emplace_back(items[at], items[at + 1]);
            }
            handler({items[0], items[1], attributes, items[2]},
                    static_cast<std::size_t>(node::number_in(rest[0])));
            rest = rest.subspan(2 + items.size());
        }
    }
}

} // namespace kfactor::io::detail
