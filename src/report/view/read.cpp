#include "formats/values/date_column.hpp"
#include "jobs/read/wording.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

Table columns_table(const FileReading& reading) {
    TableOf list("Columns", schema::read_column_keys(), reading.columns,
                 {"number", "heading", "role"});
    list.add("examples", "Examples", Kind::name, [](const ReadColumn& column) {
        return building::words(fmt::to_string(fmt::join(column.examples, " | ")));
    });
    return list.table;
}

Table words_table(const FileReading& reading) {
    TableOf list("Result words", schema::read_word_keys(), reading.words, {"word"});
    list.add("meaning", "For " + reading.first_side, Kind::text, [](const ReadWord& word) {
        return building::words(word.meaning.empty()
                                   ? "Not understood"
                                   : detail::label_among(detail::meaning_choices(), word.meaning));
    });
    list.add("count");
    return list.table;
}

Table rows_table(const FileReading& reading) {
    const Rows& rows = reading.rows;
    return {"First rows",
            rows.size(),
            {{"line", "Line", Kind::ordinal,
              [&rows](std::size_t row) { return count(rows[row].line); }},
             {"cells", "Cells", Kind::name, [&rows](std::size_t row) {
                  return building::words(fmt::to_string(fmt::join(rows[row].cells, " | ")));
              }}}};
}

std::string facts_of(const FileReading& reading) {
    std::string facts;
    if (!reading.encodings.empty()) {
        facts = fmt::format("Encoding: {}.", fmt::join(reading.encodings, ", "));
    }
    if (reading.kind == "table") {
        facts = joined(facts, " ",
                       reading.header_line ? fmt::format("Header: line {}.", *reading.header_line)
                                           : "There is no header.");
    }
    if (reading.date_order) {
        const std::string order = detail::label_among(detail::date_order_choices(),
                                                      detail::to_string(*reading.date_order));
        facts += fmt::format(" Dates: {}.", detail::lower(order));
    }
    return facts + (reading.low_wins ? " The lower score wins." : "");
}

Section reading_section(const FileReading& reading) {
    const std::string files = reading.files.size() == 1
                                  ? reading.files.front()
                                  : fmt::format("Each of {}", detail::some_names(reading.files));
    Section section{
        "reading",
        reading.files.size() == 1 ? files : detail::count_of(reading.files.size(), "file"),
        {Line{fmt::format("{} is {}.", files, reading.description)}, Line{facts_of(reading)}}};
    if (reading.kind == "table") {
        section.parts.emplace_back(columns_table(reading));
        section.parts.emplace_back(reading.shape.empty() ? rows_table(reading)
                                                         : words_table(reading));
    }
    return section;
}

Section first_games_section(const ReadReport& report) {
    if (report.first_games.empty()) {
        return {};
    }
    Section section{"first_games", "The first games", {restated("The first games:")}};
    for (const std::string& game : report.first_games) {
        section.parts.emplace_back(Line{game});
    }
    return section;
}

Section options_section(const ReadReport& report) {
    Section section{"options", "The options that say this reading"};
    for (const FileReading& reading : report.readings) {
        if (!reading.shape.empty()) {
            section.parts.emplace_back(
                report.readings.size() == 1
                    ? restated(section.title + ':')
                    : Line{fmt::format("The options for {}:", reading.files.front())});
            section.parts.emplace_back(Line{reading.typed_options, Line::Kind::verbatim});
        }
    }
    return section;
}

Section question_section(const Error& question) {
    return {
        "question",
        "The question",
        {Line{joined(question.place, ": ", question.message), Line::Kind::aside,
              question.place.empty() ? question.message_mentions : Mentions()},
         Line{question.remedy, question.offers.empty() ? Line::Kind::plain : Line::Kind::verbatim,
              question.remedy_mentions}}};
}

/// Here the columns have a table.
Notes without_columns(const Notes& notes) {
    Notes rest;
    for (const Note& note : notes) {
        if (note.warning) {
            rest.warn_and_offer(detail::marked(note.text, note.mentions), note.offers);
        } else if (!note.text.starts_with("Columns: ")) {
            rest.add(detail::marked(note.text, note.mentions));
        }
    }
    return rest;
}

} // namespace

View view_of(const ReadReport& report) {
    View view{.headline = {"Read", "", count(report.played.value_or(0)), "games"},
              .figures = {{"Players", report.pool_size ? count(*report.pool_size) : Cell()}},
              .notes = without_columns(report.notes)};
    std::string sentence = fmt::format("Games: {}.", view.headline.value.text);
    if (report.pool_size) {
        sentence += fmt::format(" Players: {}.", *report.pool_size);
    }
    if (report.question) {
        sentence = report.question->offers.empty() ? "This cannot be rated as it is."
                                                   : "This reading is only a proposal.";
        view.headline = {"Read", "", building::words(sentence)};
    }
    view.sections.push_back(
        {"answer", "", {Line{sentence, Line::Kind::headline}, left_out(report.findings)}});
    if (report.question) {
        view.sections.push_back(question_section(*report.question));
    }
    std::ranges::transform(report.readings, std::back_inserter(view.sections), reading_section);
    view.sections.push_back(first_games_section(report));
    view.sections.push_back(options_section(report));
    return tidied(std::move(view));
}

} // namespace kfactor::view
