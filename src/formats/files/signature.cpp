#include "formats/files/signature.hpp"

#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

using namespace std::string_view_literals;

namespace {

constexpr std::string_view save_as_table = "Save it as .xlsx or CSV.";
constexpr std::string_view copy_the_table =
    "Give the file that it was made from, or copy its table into a spreadsheet.";
constexpr std::string_view type_the_table =
    "Give the file or web page that it shows, or type the results.";
constexpr std::string_view unpack_first = "Unpack it, and give the files in it.";

/// A kind of file that is not read, and what marks it.
struct Foreign {
    std::string_view mark;
    std::string_view kind;
    std::string_view advice;
    std::size_t offset = 0;
};

constexpr std::array foreign_starts{
    Foreign{"%PDF-", "a PDF file", copy_the_table},
    Foreign{"{\\rtf", "a text in RTF", "Save it as plain text."},
    Foreign{"\x89PNG", "an image", type_the_table},
    Foreign{"\xFF\xD8\xFF", "an image", type_the_table},
    Foreign{"GIF87a", "an image", type_the_table},
    Foreign{"GIF89a", "an image", type_the_table},
    Foreign{"II*\0"sv, "an image", type_the_table},
    Foreign{"MM\0*"sv, "an image", type_the_table},
    Foreign{"WEBPVP8", "an image", type_the_table, 8},
    Foreign{"ftyphei", "an image", type_the_table, 4},
    Foreign{"ftypavif", "an image", type_the_table, 4},
    Foreign{"\xD0\xCF\x11\xE0", "an old Office file, such as .xls, or one with a password",
            "Save it as .xlsx or CSV, without a password."},
    Foreign{"bplist00", "Safari's web archive", "Copy the page's text, or save it as HTML."},
    Foreign{"SQLite format 3\0"sv, "a database", "Export the games as CSV."},
    Foreign{"7z\xBC\xAF", "a 7-Zip archive", unpack_first},
    Foreign{"Rar!\x1A", "a RAR archive", unpack_first},
    Foreign{"ustar\0"sv, "a tar archive", unpack_first, 257},
    Foreign{"ustar  \0"sv, "a tar archive", unpack_first, 257},
};

constexpr std::array foreign_members{
    Foreign{"xl/workbook.bin", "a binary workbook (.xlsb)", save_as_table},
    Foreign{"index/document.iwa", "a document of Numbers or Pages", "Export it as .xlsx or CSV."},
    Foreign{"word/document.xml", "a Word document", copy_the_table},
    Foreign{"ppt/presentation.xml", "a presentation", copy_the_table},
};

std::unexpected<Error> not_read(std::string name, const Foreign& foreign) {
    return std::unexpected(error_at(
        std::move(name), fmt::format("This is {}, which kfactor does not read.", foreign.kind),
        std::string(foreign.advice)));
}

bool has_at(std::string_view bytes, std::size_t offset, std::string_view mark) {
    return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
}

/// A page with its pictures as one MIME message, as phones save it.
bool is_saved_page(std::string_view start) {
    const std::string headers = '\n' + lower(start.substr(0, start.find("\r\n\r\n")));
    return headers.contains("\nmime-version:") &&
           headers.contains("\ncontent-type: multipart/related");
}

Signature::Kind packing_of(std::string_view start) {
    using enum Signature::Kind;
    if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6")) {
        return zip;
    }
    if (start.starts_with("\x1F\x8B")) {
        return gzip;
    }
    if (start.starts_with("BZh") && (has_at(start, 4, "1AY&SY") || has_at(start, 4, "\x17rE8P"))) {
        return bzip2;
    }
    if (start.starts_with("\xFD\x37zXZ")) {
        return xz;
    }
    if (is_saved_page(start)) {
        return mhtml;
    }
    // The second is a frame to be skipped, with which Lichess's dumps begin.
    return start.starts_with("\x28\xB5\x2F\xFD") || has_at(start, 1, "*M\x18") ? zstd : text;
}

std::string_view wide_encoding_of(std::string_view start) {
    for (const auto& [mark, encoding] : {std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                         {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                         {"\xFF\xFE"sv, "UTF-16LE"},
                                         {"\xFE\xFF"sv, "UTF-16BE"}}) {
        if (start.starts_with(mark)) {
            return encoding;
        }
    }
    // Without a byte-order mark, UTF-16 shows by the zero on one side of each ASCII character.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at) {
        zeros[at % 2] += start[at] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::ranges::minmax(zeros);
    if (more <= start.size() / 10 || fewer > more / 20) {
        return "";
    }
    return zeros[0] == more ? "UTF-16BE" : "UTF-16LE";
}

/// The value of `key` in the first tag that opens with `opening` and has one.
std::string_view setting_in(std::string_view markup, std::string_view opening,
                            std::string_view key) {
    for (std::size_t at = markup.find('<'); at != std::string_view::npos;
         at = markup.find('<', at)) {
        const std::size_t end = markup.find(has_at(markup, at, "<!--") ? "-->" : ">", at);
        std::string_view tag = markup.substr(at, end - at);
        if (tag.starts_with(opening) && tag.contains(key)) {
            tag.remove_prefix(tag.find(key) + key.size());
            tag.remove_prefix(std::min(tag.find_first_not_of("= \"'"), tag.size()));
            return tag.substr(0, tag.find_first_of("\"'; /?"));
        }
        at = end;
    }
    return "";
}

std::string declared_encoding_of(std::string_view start) {
    if (start.starts_with("\uFEFF")) {
        return "utf-8";
    }
    const std::string markup = lower(start);
    std::string_view label = setting_in(markup, "<meta", "charset");
    label = label.empty() ? setting_in(markup, "<?xml", "encoding") : label;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    return std::string(label.starts_with("utf-16") ? "utf-8" : label);
}

/// Whether more than one byte in 25 is a control code that no text has. Random bytes have 10%.
bool is_binary(std::string_view start) {
    start = start.substr(0, start.find_last_not_of('\0') + 1); // some programs pad their text
    const auto controls = std::ranges::count_if(start, [](char c) {
        return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A' && c != '\x1B';
    });
    return controls > 1 && std::cmp_greater(25 * controls, start.size());
}

/// The first word with a byte that could not be read; else with a letter beyond ASCII, as a name
/// has; else with a sign such as ½.
std::string_view telling_word(std::string_view text) {
    const auto in_word = [](char c) { return !is_ascii(c) || is_letter(c); };
    const auto starts_letter = [](char c) { return static_cast<unsigned char>(c) > 0xC2; };
    auto at = text.begin() + std::min(text.find("\uFFFD"), text.size());
    at = at != text.end() ? at : std::ranges::find_if(text, starts_letter);
    at = at != text.end() ? at : std::ranges::find_if_not(text, is_ascii);
    return {std::find_if_not(std::reverse_iterator(at), text.rend(), in_word).base(),
            std::find_if_not(at, text.end(), in_word)};
}

bool is_clutter(std::string_view path) {
    const std::string_view file = path.substr(path.find_last_of("/\\") + 1);
    return file.empty() || path.starts_with("__macosx/") || file.starts_with("._") ||
           one_of(file, {".ds_store", "thumbs.db", "desktop.ini", "icon\r"});
}

} // namespace

Result<Signature> signature_of(std::string name, std::string_view start) {
    start = start.substr(0, signature_size);
    if (const Signature::Kind packing = packing_of(start); packing != Signature::Kind::text) {
        return Signature{packing};
    }
    for (const Foreign& foreign : foreign_starts) {
        if (has_at(start, foreign.offset, foreign.mark)) {
            return not_read(std::move(name), foreign);
        }
    }
    if (start.starts_with("<?xml") && start.contains("<office:document ")) {
        return not_read(std::move(name), {.kind = "a flat OpenDocument file, such as .fods",
                                          .advice = "Save it as .ods."});
    }
    if (const std::string_view wide = wide_encoding_of(start); !wide.empty()) {
        return Signature{.wide_encoding = std::string(wide)};
    }
    if (is_binary(start)) {
        return not_read(std::move(name),
                        {.kind = "a binary file",
                         .advice = "Export it from its program as TRF, PGN, CSV or .xlsx."});
    }
    return Signature{.declared_encoding = declared_encoding_of(start)};
}

Result<ZipContents> zip_contents(std::string name, std::span<const std::string> paths) {
    ZipContents contents;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const std::string path = replace_all(lower(paths[index]), "\\", "/");
        const auto foreign = std::ranges::find(foreign_members, path, &Foreign::mark);
        if (foreign != foreign_members.end()) {
            return not_read(std::move(name), *foreign);
        }
        contents.workbook = contents.workbook || one_of(path, {"_rels/.rels", "xl/workbook.xml",
                                                               open_document_manifest});
        if (!is_clutter(path)) {
            contents.files.push_back(index);
        }
    }
    if (contents.files.empty()) {
        return std::unexpected(
            error_at(std::move(name), "The zip archive holds no file.", "Make or fetch it again."));
    }
    return contents;
}

void doubt_encoding(std::string_view name, std::string_view encoding, std::string_view text,
                    Notes& notes) {
    notes.warn_maker(
        fmt::format("{} is read as {}, which gives {}. If that is wrong, give " KFACTOR_OPTION(
                        "encoding") " or save the file as UTF-8.",
                    name.empty() ? "The file" : name, encoding, quote(telling_word(text))));
}

Error damaged_file(std::string name, std::string_view reason) {
    return error_at(std::move(name),
                    fmt::format("The file cannot be read to its end ({}).", reason),
                    "It is cut short or damaged: fetch or save it again.");
}

} // namespace kfactor::detail
