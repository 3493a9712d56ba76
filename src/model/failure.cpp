#include "model/failure.hpp"

#include <utility>

namespace kfactor::detail {

Error error_at(std::string place, std::string message, std::string remedy) {
    Error error{
        .place = std::move(place), .message = std::move(message), .remedy = std::move(remedy)};
    error.message_mentions = unmark(error.message);
    error.remedy_mentions = unmark(error.remedy);
    return error;
}

std::unexpected<Error> fail(std::string message, std::string remedy) {
    return std::unexpected(error_at("", std::move(message), std::move(remedy)));
}

std::unexpected<Error> misuse(std::string_view option, std::string message, std::string remedy) {
    Error error = error_at("", std::move(message), std::move(remedy));
    error.kind = Error::Kind::usage;
    error.option = option;
    return std::unexpected(std::move(error));
}

std::unexpected<Error> offering(std::unexpected<Error> failure, std::vector<Offer> offers) {
    failure.error().offers = std::move(offers);
    return failure;
}

std::string message_of(const Error& error) {
    return marked(error.message, error.message_mentions);
}

} // namespace kfactor::detail
