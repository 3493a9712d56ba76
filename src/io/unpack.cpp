#include "io/unpack.hpp"

#include "io/compression.hpp"
#include "io/decoder.hpp"
#include "io/refusal.hpp"
#include "io/xml.hpp"
#include "io/zip.hpp"

#include <cstddef>
#include <string>
#include <utility>

namespace kfactor::io::detail {
namespace {

constexpr int deepest_packing = 4;

WorkbookReader read_workbook(const std::string& name, Zip& zip) {
    WorkbookReader workbook(name, zip.paths);
    std::size_t unpacked = 0;
    while (const auto index = must(workbook.next_part())) {
        const auto part = zip.open(*index, name);
        Decoder decoder(name, "", must(signature_of(name, part->start())));
        const auto next_chunk = [&] {
            std::string text;
            for (bool last = false; text.empty() && !last;) {
                const std::string_view bytes = part->read();
                unpacked += bytes.size();
                if (unpacked > WorkbookReader::largest) {
                    refuse(WorkbookReader::too_large(name));
                }
                last = bytes.empty();
                text = decoder.decode(bytes, last);
            }
            return text;
        };
        read_xml(name, next_chunk, [&](XmlElement element, std::size_t /*line*/) {
            const std::string text = composed(std::string(element.text)); // it may hold &#776;
            element.text = text;
            must(workbook.element(element));
        });
    }
    return workbook;
}

/// For a source that can be read only once.
std::string copy_of_zip(ByteStream& source) {
    constexpr std::size_t largest_copied_zip = std::size_t{256} << 20;
    std::string copy;
    for (std::string_view chunk = source.read(); !chunk.empty(); chunk = source.read()) {
        if (copy.size() + chunk.size() > largest_copied_zip) {
            refuse(source.name(),
                   "The zip archive is past the limit of 256 MiB for one that is piped or packed "
                   "again.",
                   "Save it as a file, and name that.");
        }
        copy += chunk;
    }
    return copy;
}

void unzip(ByteStream& source, const Readers& readers, int depth) {
    const std::string copy = source.stored() == nullptr ? copy_of_zip(source) : "";
    Stored in_memory(source.name(), copy);
    const auto opened = open_zip(source.stored() == nullptr ? in_memory : *source.stored());
    Zip& zip = *opened;
    const ZipContents contents = must(zip_contents(source.name(), zip.paths));
    if (contents.workbook) {
        readers.workbook(read_workbook(source.name(), zip));
        return;
    }
    if (contents.files.size() > 1 && !readers.several) {
        refuse(source.name(), "The zip archive holds more than one file.",
               "Unpack it, and name the files themselves.");
    }
    for (const std::size_t index : contents.files) {
        const std::string member = contents.files.size() > 1
                                       ? " (" + Decoder("", "").decode(zip.paths[index], true) + ")"
                                       : "";
        unpack(*zip.open(index, source.name() + member), readers, depth + 1);
    }
}

} // namespace

void unpack(ByteStream& source, const Readers& readers, int depth) {
    const Signature signature = must(signature_of(source.name(), source.start()));
    if (signature.kind == Signature::Kind::text) {
        readers.text(source, signature);
    } else if (depth == deepest_packing) {
        refuse(source.name(), "The file is packed more than four times over.", "Unpack it first.");
    } else if (signature.kind == Signature::Kind::zip) {
        unzip(source, readers, depth);
    } else if (signature.kind == Signature::Kind::mhtml) {
        // GMime brings a dozen libraries; mimetic takes a page that is cut short for whole.
        refuse(source.name(), "This is a page saved as MHTML, which only kfactor's own page reads.",
               "Give it to that page, which \"kfactor web\" opens, or open it in a browser and "
               "save it as HTML.");
    } else {
        unpack(*decompressed(source, signature.kind), readers, depth + 1);
    }
}

} // namespace kfactor::io::detail
