#include "dispatch/replies.hpp"
#include "report/json/parts.hpp"

namespace kfactor::detail {
namespace {

/// A place such as "--results, item 2" starts with the option at fault.
Mentions place_mentions(const Error& error) {
    const std::string flag = typed_name(error.option);
    if (error.option.empty() || !error.place.starts_with(flag)) {
        return {};
    }
    return {{0, flag.size(), error.option}};
}

Message phrase_json(std::string_view sentence, const Mentions& mentions) {
    Message phrase;
    for (const auto& [text, option] : pieces_of(sentence, mentions)) {
        phrase.push_back(option.empty() ? Message(text)
                                        : Message{{"option", option}, {"text", text}});
    }
    return phrase;
}

Message offer_json(const Offer& offer) {
    return {{"label", offer.label}, {"option", offer.option}, {"value", offer.value}};
}

std::string_view code_of(const Error& error) {
    if (!error.code.empty()) {
        return error.code;
    }
    return error.kind == Error::Kind::usage ? "bad_option" : "bad_input";
}

Message error_json(const Error& error) {
    return {{"kind", error.kind == Error::Kind::usage ? "usage" : "input"},
            {"code", code_of(error)},
            {"option", error.option},
            {"item", error.item},
            {"place", error.place},
            {"message", error.message},
            {"remedy", error.remedy},
            {"offers", json_array(error.offers, offer_json)},
            {"phrases",
             {{"place", phrase_json(error.place, place_mentions(error))},
              {"message", phrase_json(error.message, error.message_mentions)},
              {"remedy", phrase_json(error.remedy, error.remedy_mentions)}}}};
}

} // namespace

Message errors_json(const std::vector<Error>& errors) {
    return {{"errors", json_array(errors, error_json)}};
}

std::string errors_reply(const std::vector<Error>& errors) {
    return reply_text(errors_json(errors));
}

} // namespace kfactor::detail
