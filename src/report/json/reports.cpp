#include "report/schema/reports.hpp"

#include "kfactor/report/json.hpp"
#include "report/json/parts.hpp"

#include <utility>

namespace kfactor {

using detail::JsonWriter;

namespace {

void write_record(JsonWriter& json, const schema::Record& record, const void* row,
                  JsonWriter::Layout layout = JsonWriter::Layout::indented);

class JsonOfField final : public schema::Reader {
public:
    JsonOfField(JsonWriter& json, const schema::Field& field) : json_(json), field_(field) {}

    void null() override { json_.null(); }
    void flag(bool value) override { json_.flag(value); }
    void number(double value) override { json_.number(value); }
    void text(std::string_view value) override { json_.text(value); }
    void begin_list() override { json_.begin_array(); }
    void end_list() override { json_.end_array(); }

    void counts(const Findings::Counts& value) override {
        json_.begin_object();
        for (const auto& [reason, count] : value) {
            json_.key(reason).number(static_cast<double>(count));
        }
        json_.end_object();
    }

    void record(const void* row) override {
        using enum JsonWriter::Layout;
        write_record(json_, *field_.record, row, field_.one_a_line ? one_line : indented);
    }

private:
    JsonWriter& json_;
    const schema::Field& field_;
};

void write_record(JsonWriter& json, const schema::Record& record, const void* row,
                  JsonWriter::Layout layout) {
    json.begin_object(layout);
    for (const schema::Field& field : record.fields) {
        if (field.is_in(row)) {
            JsonOfField reader(json.key(field.key), field);
            field.give(row, reader);
        }
    }
    json.end_object();
}

template <class Report>
std::string json_document(const Report& report) {
    JsonWriter json;
    detail::write_report(json, report);
    return std::move(json).done() + '\n';
}

} // namespace

void detail::write_report(JsonWriter& json, const GameReport& report) {
    const System& system = *report.draw.system;
    write_record(json, report.actual ? schema::game_keys(system) : schema::stakes_keys(system),
                 &report);
}

void detail::write_report(JsonWriter& json, const EventReport& report) {
    write_record(json, schema::event_keys(*report.system), &report);
}

void detail::write_report(JsonWriter& json, const KReport& report) {
    write_record(json, schema::k_keys(), &report);
}

void detail::write_report(JsonWriter& json, const HistoryReport& report) {
    write_record(json, schema::history_keys(*report.system), &report);
}

void detail::write_report(JsonWriter& json, const TournamentReport& report) {
    write_record(json, schema::tournament_keys(*report.system), &report);
}

void detail::write_report(JsonWriter& json, const LadderReport& report) {
    write_record(json, schema::ladder_keys(*report.system, report.players), &report);
}

void detail::write_report(JsonWriter& json, const NormReport& report) {
    write_record(json, schema::norm_report_keys(), &report);
}

void detail::write_report(JsonWriter& json, const FitReport& report) {
    write_record(json, schema::fit_keys(), &report);
}

void detail::write_report(JsonWriter& json, const ReadReport& report) {
    write_record(json, schema::read_keys(), &report);
}

void detail::write_report(JsonWriter& json, const RecordedGame& game) {
    static const auto keys = schema::recorded_game_keys(); // a pool writes one for every game
    write_record(json, keys, &game, JsonWriter::Layout::one_line);
}

std::string to_json(const GameReport& report) {
    return json_document(report);
}

std::string to_json(const EventReport& report) {
    return json_document(report);
}

std::string to_json(const KReport& report) {
    return json_document(report);
}

std::string to_json(const HistoryReport& report) {
    return json_document(report);
}

std::string to_json(const TournamentReport& report) {
    return json_document(report);
}

std::string to_json(const LadderReport& report) {
    return json_document(report);
}

std::string to_json(const NormReport& report) {
    return json_document(report);
}

std::string to_json(const FitReport& report) {
    return json_document(report);
}

std::string to_json(const ReadReport& report) {
    return json_document(report);
}

} // namespace kfactor
