// The messages to a pool.

#include "dispatch/replies.hpp"
#include "kfactor/report/csv.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "report/json/parts.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

Result<Names> texts_in(const Message& items) {
    Names texts;
    for (const Message& item : items) {
        if (!items.is_array() || !item.is_string()) {
            return malformed(R"(An item of "game" or "sides" is not an array of texts.)");
        }
        texts.push_back(item.get<std::string>());
    }
    return texts;
}

Result<std::string> record_reply(Pool& pool, const Message& message) {
    LoggedGame game;
    for (const Message& cell : member(message, "game")) {
        KFACTOR_TRY(Names texts, texts_in(cell));
        if (texts.empty()) {
            return malformed(R"(An item of "game" has no heading.)");
        }
        game.emplace_back(std::move(texts.front()), Names(texts.begin() + 1, texts.end()));
    }
    KFACTOR_TRY(const RecordedGame recorded, pool.record(game));
    JsonWriter json;
    write_report(json, recorded);
    return std::move(json).done();
}

Result<std::string> expected_reply(const Pool& pool, const Message& message) {
    const Message& sides = member(message, "sides");
    if (sides.size() != 2) {
        return malformed(R"("sides" does not have two items.)");
    }
    KFACTOR_TRY(const Names one, texts_in(sides.front()));
    KFACTOR_TRY(const Names other, texts_in(sides.back()));
    KFACTOR_TRY(const double expected, pool.expected(one, other));
    return reply_text({{"expected", expected}});
}

} // namespace

bool is_for_pool(std::string_view command) {
    return one_of(command, {"record", "expected", "list", "save"});
}

Result<std::string> pool_reply(Pool& pool, const Message& message) {
    const std::string_view command = text_member(message, "command");
    if (command == "record") {
        return record_reply(pool, message);
    }
    if (command == "expected") {
        return expected_reply(pool, message);
    }
    if (command == "save") {
        return reply_text({{"csv", to_csv(pool)}});
    }
    const auto request = request_of("list", message);
    if (!request) {
        return errors_reply(request.error());
    }
    KFACTOR_TRY(const auto parts, parts_of(message, command));
    KFACTOR_TRY(LadderReport report, pool.list(request->listing));
    return parts_reply(parts, std::move(report));
}

} // namespace kfactor::detail

std::string kfactor::dispatch::answer(std::string_view message, Pool& pool) {
    const auto read = detail::read_message(message);
    auto reply = read ? detail::pool_reply(pool, *read) : std::unexpected(read.error());
    return reply ? std::move(*reply) : reply_for(reply.error());
}
