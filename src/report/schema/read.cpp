#include "formats/values/date_column.hpp"
#include "report/schema/reports.hpp"

#include <array>

namespace kfactor::schema {
namespace {

Keys<Row> read_row_keys() {
    return {"ReadRow", {{"line", &Row::line}, {"cells", &Row::cells}}};
}

Keys<ReadSetting> read_setting_keys() {
    return {"ReadSetting",
            {{"option", &ReadSetting::option}, {"value", or_null(&ReadSetting::value)}}};
}

Keys<Error> question_keys() {
    const Keys<Offer> offer_keys{
        "Offer", {{"label", &Offer::label}, {"option", &Offer::option}, {"value", &Offer::value}}};
    return {"Question",
            {
                {"place", &Error::place},
                {"message", &Error::message},
                {"remedy", &Error::remedy},
                {"offers", &Error::offers, offer_keys},
            }};
}

Keys<FileReading> file_reading_keys() {
    static constexpr std::array<std::string_view, 4> kinds{"table", "pgn", "tournament", "card"};
    const auto date_order = [](const FileReading& reading) {
        return or_null(reading.date_order ? detail::to_string(*reading.date_order) : "");
    };
    return {
        "FileReading",
        {
            {"files", &FileReading::files},
            Key<FileReading>("kind", &FileReading::kind).among(kinds),
            {"description", &FileReading::description},
            {"encodings", &FileReading::encodings},
            {"shape", or_null(&FileReading::shape)},
            {"header_line", &FileReading::header_line},
            Key<FileReading>("columns", &FileReading::columns, read_column_keys()).one_a_line(),
            Key<FileReading>("rows", &FileReading::rows, read_row_keys()).one_a_line(),
            {"first_side", or_null(&FileReading::first_side)},
            Key<FileReading>("words", &FileReading::words, read_word_keys()).one_a_line(),
            {"date_order", date_order},
            {"low_wins", &FileReading::low_wins},
            Key<FileReading>("options", &FileReading::options, read_setting_keys()).one_a_line(),
            {"typed_options", &FileReading::typed_options},
        }};
}

} // namespace

Keys<ReadColumn> read_column_keys() {
    return {"ReadColumn",
            {
                {"number", &ReadColumn::number, {"Column", Kind::ordinal}},
                {"heading", or_null(&ReadColumn::heading), {"Heading", Kind::name}},
                {"name", &ReadColumn::name},
                {"role", &ReadColumn::role, {"Role", Kind::text}},
                {"meaning", &ReadColumn::meaning},
                {"stated", &ReadColumn::stated},
                {"examples", &ReadColumn::examples},
            }};
}

Keys<ReadWord> read_word_keys() {
    return {"ReadWord",
            {
                {"word", &ReadWord::word, {"Result", Kind::name}},
                {"meaning", or_null(&ReadWord::meaning)},
                {"count", &ReadWord::count, {"Rows"}},
                {"stated", &ReadWord::stated},
            }};
}

Keys<ReadReport> read_keys() {
    return {"ReadReport",
            {
                {"played", &ReadReport::played},
                {"pool_size", &ReadReport::pool_size},
                {"question", &ReadReport::question, question_keys()},
                {"readings", &ReadReport::readings, file_reading_keys()},
                {"first_games", &ReadReport::first_games},
                {keys_of, &ReadReport::findings, finding_keys()},
                {keys_of, &ReadReport::notes, note_keys()},
            }};
}

} // namespace kfactor::schema
