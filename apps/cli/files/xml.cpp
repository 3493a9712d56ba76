#include "files/xml.hpp"

#include "failure.hpp"

#include <fmt/format.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <exception>
#include <memory>

namespace kfactor::cli {
namespace {

struct XmlRun {
    const XmlHandler& handler;
    xmlParserCtxt* parser = nullptr;
    std::string text;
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
            run.text.clear();
            if (run.handler.start) {
                run.handler.start({view_of(name), attributes, count});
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
    callbacks.endElementNs = [](void* self, const xmlChar* name, const xmlChar* /*prefix*/,
                                const xmlChar* /*uri*/) {
        XmlRun::guarded(self, [&](XmlRun& run) {
            if (run.handler.end) {
                run.handler.end(view_of(name), run.text, xmlSAX2GetLineNumber(run.parser));
            }
            run.text.clear();
        });
    };
    return callbacks;
}

} // namespace

std::string XmlElement::attribute(std::string_view name) const {
    // Five pointers each: name, prefix, namespace, and the start and end of the value.
    for (std::ptrdiff_t index = 0; index < count_; ++index) {
        if (view_of(attributes_[5 * index]) == name) {
            return {attributes_[5 * index + 3], attributes_[5 * index + 4]};
        }
    }
    return "";
}

void read_xml(const std::string& name, const std::function<std::string()>& read,
              const XmlHandler& handler) {
    XmlRun run{handler};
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
            refuse(fmt::format("{}, line {}", name, xmlSAX2GetLineNumber(run.parser)),
                   "The XML is damaged or cut short.", "Fetch or save the file again.");
        }
    }
}

} // namespace kfactor::cli
