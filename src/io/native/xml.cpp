#include "io/xml.hpp"

#include "formats/files/signature.hpp"
#include "io/refusal.hpp"
#include "model/text.hpp"

#include <fmt/format.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t deepest_xml = 256;

std::string_view view_of(const xmlChar* text) {
    return reinterpret_cast<const char*>(text);
}

/// libxml2 leaves an ampersand escaped unless it is told to expand every entity.
std::string value_of(const xmlChar* begin, const xmlChar* end) {
    const std::string_view value(reinterpret_cast<const char*>(begin), end - begin);
    return value.contains('&') ? replace_all(value, "&#38;", "&") : std::string(value);
}

struct OpenElement {
    std::string_view name; ///< The parser keeps it.
    std::vector<std::pair<std::string, std::string>> attributes;
};

struct XmlRun {
    const std::string& name;
    const XmlHandler& handler;
    xmlParserCtxt* parser = nullptr;
    std::string text;
    std::vector<OpenElement> open{deepest_xml + 1}; ///< The first stands for the root's parent.
    std::size_t depth = 0;
    std::exception_ptr thrown;

    // libxml2 is C, so an exception has to wait until it returns.
    template <class Action>
    static void guarded(void* self, Action action) {
        auto& run = *static_cast<XmlRun*>(self);
        try {
            action(run);
        } catch (...) {
            run.thrown = std::current_exception();
            xmlStopParser(run.parser);
        }
    }
};

xmlSAXHandler xml_callbacks() {
    xmlSAXHandler callbacks{};
    callbacks.initialized = XML_SAX2_MAGIC;
    callbacks.serror = [](void* /*self*/, auto /*error*/) {};
    callbacks.startElementNs = [](void* self, const xmlChar* name, const xmlChar* /*prefix*/,
                                  const xmlChar* /*uri*/, int /*namespace_count*/,
                                  const xmlChar** /*namespaces*/, int count, int /*defaulted*/,
                                  const xmlChar** attributes) {
        XmlRun::guarded(self, [&](XmlRun& run) {
            const bool is_indentation =
                run.text.contains('\n') && std::ranges::all_of(run.text, is_space);
            if (!run.text.empty() && !is_indentation) {
                run.handler({.parent = run.open[run.depth].name, .text = run.text},
                            xmlSAX2GetLineNumber(run.parser));
            }
            run.text.clear();
            if (run.depth == deepest_xml) {
                refuse(run.name, "The XML is past the limit of 256 levels.",
                       "Fetch or save the file again.");
            }
            OpenElement& element = run.open[++run.depth];
            element.name = view_of(name);
            element.attributes.clear();
            // Five pointers each: name, prefix, namespace, and the start and end of the value.
            for (std::ptrdiff_t at = 0; at < std::ptrdiff_t{5} * count; at += 5) {
                element.attributes.emplace_back(view_of(attributes[at]),
                                                value_of(attributes[at + 3], attributes[at + 4]));
            }
        });
    };
    callbacks.characters = [](void* self, const xmlChar* text, int size) {
        XmlRun::guarded(self, [&](XmlRun& run) {
            constexpr std::size_t longest_text = 65'536; // twice what a spreadsheet's cell holds
            if (run.text.size() < longest_text) {
                run.text.append(reinterpret_cast<const char*>(text), size);
            }
        });
    };
    callbacks.endElementNs = [](void* self, const xmlChar* /*name*/, const xmlChar* /*prefix*/,
                                const xmlChar* /*uri*/) {
        XmlRun::guarded(self, [&](XmlRun& run) {
            const OpenElement& element = run.open[run.depth--];
            run.handler({run.open[run.depth].name, element.name, element.attributes, run.text},
                        xmlSAX2GetLineNumber(run.parser));
            run.text.clear();
        });
    };
    return callbacks;
}

} // namespace

void read_xml(const std::string& name, const std::function<std::string()>& read,
              const XmlHandler& handler) {
    XmlRun run{name, handler};
    xmlSAXHandler callbacks = xml_callbacks();
    const auto free_parser = [](xmlParserCtxt* parser) {
        xmlFreeDoc(parser->myDoc); // made if the file declares entities
        xmlFreeParserCtxt(parser);
    };
    const std::unique_ptr<xmlParserCtxt, decltype(free_parser)> parser(
        xmlCreatePushParserCtxt(&callbacks, &run, nullptr, 0, nullptr), free_parser);
    if (!parser) {
        throw std::bad_alloc();
    }
    run.parser = parser.get();
    xmlCtxtUseOptions(run.parser, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    for (bool first = true, last = false; !last; first = false) {
        std::string chunk = read();
        last = chunk.empty();
        chunk.erase(0, first ? chunk.find_first_not_of(" \t\r\n") : 0);
        xmlParseChunk(run.parser, chunk.data(), static_cast<int>(chunk.size()), last ? 1 : 0);
        if (run.thrown) {
            std::rethrow_exception(run.thrown);
        }
        if (run.parser->wellFormed == 0) {
            refuse(damaged_file(
                name, fmt::format("bad XML on line {}", xmlSAX2GetLineNumber(run.parser))));
        }
    }
}

} // namespace kfactor::io::detail
