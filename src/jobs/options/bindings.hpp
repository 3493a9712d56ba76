#pragma once

#include "jobs/options/option_table.hpp"
#include "jobs/options/ranges.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

// Ways to bind an option to a member of the request.
namespace kfactor::detail {

template <class T>
auto& member_of(auto& request, T Request::* member) {
    return request.*member;
}

template <class T, class Group>
auto& member_of(auto& request, T Group::* member) {
    constexpr std::tuple groups{&Request::player,  &Request::tuning, &Request::file,
                                &Request::listing, &Request::event,  &Request::norm,
                                &Request::ladder,  &Request::fit};
    return (request.*std::get<Group Request::*>(groups)).*member;
}

using Split = Result<std::vector<OptionItem>> (*)(std::string_view text);
using ApplyItems = Result<void> (*)(Items items, Request& request);

/// For an option whose text `split` cuts into items.
inline Binding of_items(Split split, ApplyItems apply,
                        Result<void> (*check)(const Request&) = nullptr,
                        Option::Items form = Option::Items::array) {
    return {[=](std::string_view text, Request& request) -> Result<void> {
                KFACTOR_TRY(const auto items, split(text));
                return apply(items, request);
            },
            check, apply, form};
}

/// Reads the text with `read` and stores the value in `member`.
template <class Member, class Read>
Binding into(Member member, Read read) {
    return {[=](std::string_view text, Request& request) -> Result<void> {
                KFACTOR_TRY(member_of(request, member), read(text));
                return {};
            },
            [=](const Request& request) { return check_value(member_of(request, member), read); }};
}

/// The same for a value whose range depends on the system: `read` gets its scale too.
template <class Member, class Read>
Binding on_scale(Member member, Read read, Scale (*scale_for)(const Request&) = scale_of) {
    const auto for_request = [=](const Request& request) {
        return [=, scale = scale_for(request)](std::string_view text) { return read(scale, text); };
    };
    return {[=](std::string_view text, Request& request) -> Result<void> {
                KFACTOR_TRY(member_of(request, member), for_request(request)(text));
                return {};
            },
            [=](const Request& request) {
                return check_value(member_of(request, member), for_request(request));
            }};
}

/// Reads one of the words as the enumerator in its place, and checks a filled-in one for its range.
template <class Enum, class Member>
Binding one_word(Member member, const std::vector<std::string>& words) {
    const auto refusal = [words](std::string_view text) {
        return fail(fmt::format("{} is none of the choices.", quote(text)),
                    fmt::format("Give {}.", listed(words, "or")));
    };
    return {[=](std::string_view text, Request& request) -> Result<void> {
                const std::string word =
                    replace_all(replace_all(lower(trim(text)), "_", "-"), " ", "-");
                const auto found = std::ranges::find(words, word);
                if (found == words.end()) {
                    return refusal(text);
                }
                member_of(request, member) = static_cast<Enum>(found - words.begin());
                return {};
            },
            [=](const Request& request) -> Result<void> {
                const std::size_t place =
                    std::to_underlying(member_of(request, member).value_or(Enum()));
                return place < words.size() ? Result<void>() : refusal(std::to_string(place));
            }};
}

} // namespace kfactor::detail
