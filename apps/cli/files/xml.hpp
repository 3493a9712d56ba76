#pragma once

#include <libxml/xmlstring.h>

#include <functional>
#include <string>
#include <string_view>

namespace kfactor::cli {

inline std::string_view view_of(const xmlChar* text) {
    return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

/// An element as it starts. Names are without their namespace.
class XmlElement {
public:
    XmlElement(std::string_view name, const xmlChar** attributes, int count)
        : name_(name), attributes_(attributes), count_(count) {}

    std::string_view name() const { return name_; }

    /// Empty if the element has no such attribute.
    std::string attribute(std::string_view name) const;

private:
    std::string_view name_;
    const xmlChar** attributes_;
    int count_;
};

struct XmlHandler {
    std::function<void(const XmlElement&)> start;
    /// Gets the text since the element's start or, if it has children, since the last of them.
    std::function<void(std::string_view name, std::string_view text, std::size_t line)> end;
};

/// Streams XML in UTF-8 through the handler, without fetching or expanding any entity of its own.
/// `read` returns the next chunk, and an empty one at the end.
void read_xml(const std::string& name, const std::function<std::string()>& read,
              const XmlHandler& handler);

} // namespace kfactor::cli
