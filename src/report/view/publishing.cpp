#include "report/view/publishing.hpp"

#include "report/view/parts.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace kfactor::view {
namespace {

/// Where the sentence that begins at `from` ends, after its full stop. Quotations are not read.
std::size_t sentence_end(std::string_view text, std::size_t from) {
    bool quoted = false;
    for (std::size_t at = from; at < text.size(); ++at) {
        quoted = quoted != (text[at] == '"');
        if (!quoted && text.substr(at).starts_with(". ")) {
            return at + 1;
        }
    }
    return text.size();
}

/// What a sentence says before the clause that it has just begun.
std::string earlier_clauses(std::string_view start) {
    for (const std::string_view joint : {", unless ", "; "}) {
        if (const std::size_t at = start.rfind(joint); at != std::string_view::npos) {
            return std::string(start.substr(0, at)) + '.';
        }
    }
    return "";
}

std::string sentence_for_readers(std::string_view text, std::size_t from, std::size_t to,
                                 const Mentions& mentions) {
    std::string kept;
    for (const Mention& mention : mentions) {
        if (mention.at < from || mention.at >= to) {
            continue;
        }
        kept += text.substr(from, mention.at - from);
        from = mention.at + mention.length;
        if (!kept.ends_with(" (") || !text.substr(from).starts_with(')')) {
            return earlier_clauses(kept);
        }
        kept.resize(kept.size() - 2); // an option in brackets goes alone
        ++from;
    }
    return kept.append(text.substr(from, to - from));
}

} // namespace

std::string building::without_options(std::string_view text, const Mentions& mentions) {
    std::string kept;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t to = sentence_end(text, from);
        kept = joined(kept, " ", sentence_for_readers(text, from, to, mentions));
        from = to + 1;
    }
    return kept;
}

std::string building::published_text(const Note& note) {
    return note.for_readers ? *note.for_readers : without_options(note.text, note.mentions);
}

View published(View view) {
    for (const Note& note : std::exchange(view.notes, {})) {
        if (std::string text = building::published_text(note); !text.empty()) {
            note.warning ? view.notes.warn(std::move(text)) : view.notes.add(std::move(text));
        }
    }
    for (Section& section : view.sections) {
        for (Part& part : section.parts) {
            if (auto* line = std::get_if<Line>(&part)) {
                *line = {building::without_options(line->text, line->mentions), line->kind};
            } else if (auto* table = std::get_if<Table>(&part)) {
                std::erase_if(table->columns, std::mem_fn(&Column::for_maker));
            }
        }
    }
    return building::tidied(std::move(view));
}

} // namespace kfactor::view
