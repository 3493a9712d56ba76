#include "io/mhtml.hpp"

#include "io/refusal.hpp"
#include "kfactor/formats/document.hpp"
#include "kfactor/formats/signature.hpp"

#include <gmime/gmime.h>

#include <memory>
#include <mutex>

namespace kfactor::io::detail {
namespace {

template <class Object>
auto owned(Object* object) {
    return std::unique_ptr<Object, void (*)(void*)>(object, g_object_unref);
}

} // namespace

std::string page_in_mhtml(Source& source) {
    static std::once_flag initialised;
    std::call_once(initialised, g_mime_init);

    std::string bytes;
    for (std::string_view chunk = source.read(); !chunk.empty(); chunk = source.read()) {
        bytes += chunk;
        if (bytes.size() > largest_document) {
            throw Refusal(too_large(source.name()));
        }
    }
    const auto input = owned(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const auto parser = owned(g_mime_parser_new_with_stream(input.get()));
    const auto whole = owned(g_mime_parser_construct_part(parser.get(), nullptr));
    // The page comes first, and is whole if a boundary follows it.
    auto* parts = GMIME_IS_MULTIPART(whole.get()) ? GMIME_MULTIPART(whole.get()) : nullptr;
    const int count = parts != nullptr ? g_mime_multipart_get_count(parts) : 0;
    const bool complete = count > 1 || (count == 1 && parts->write_end_boundary != FALSE);
    GMimeObject* page = complete ? g_mime_multipart_get_part(parts, 0) : nullptr;
    GMimeDataWrapper* content =
        GMIME_IS_PART(page) ? g_mime_part_get_content(GMIME_PART(page)) : nullptr;
    if (content == nullptr) {
        throw Refusal(damaged_file(source.name(), "no whole page in it"));
    }
    const auto output = owned(g_mime_stream_mem_new());
    g_mime_data_wrapper_write_to_stream(content, output.get());
    const GByteArray* decoded = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(output.get()));
    return {decoded->data, decoded->data + decoded->len};
}

} // namespace kfactor::io::detail
