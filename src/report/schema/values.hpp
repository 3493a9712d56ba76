#pragma once

#include "report/schema/record.hpp"

#include <concepts>
#include <ranges>
#include <string>
#include <type_traits>

// From a C++ type to a field's type, and from a C++ value to its reader.
namespace kfactor::schema {

/// An optional or a pointer.
template <class T>
concept Nullable =
    requires(const T& value) { *value; } && !std::convertible_to<T, std::string_view>;

template <class T>
concept Dated = std::same_as<T, Date> || std::same_as<T, Moment>;

template <class T>
constexpr Type type_of() {
    using Base = Type::Base;
    if constexpr (std::same_as<T, bool>) {
        return {Base::boolean};
    } else if constexpr (std::is_arithmetic_v<T>) {
        return {std::integral<T> ? Base::integer : Base::number};
    } else if constexpr (std::convertible_to<T, std::string_view> || Dated<T>) {
        return {.base = Base::text, .nullable = Dated<T>};
    } else if constexpr (std::same_as<T, Findings::Counts>) {
        return {Base::counts};
    } else if constexpr (Nullable<T>) {
        Type type = type_of<std::remove_cvref_t<decltype(*std::declval<T>())>>();
        type.nullable = true;
        return type;
    } else if constexpr (std::ranges::range<T>) {
        Type type{.base = type_of<std::ranges::range_value_t<T>>().base, .list = true};
        if constexpr (requires { std::tuple_size<T>::value; }) {
            type.length = std::tuple_size_v<T>;
        }
        return type;
    } else {
        return {Base::record};
    }
}

/// `Item` is the type of the records in the value, or void if it has none.
template <class Item, class T>
void give(const T& value, Reader& reader) {
    if constexpr (std::same_as<T, bool>) {
        reader.flag(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        reader.number(static_cast<double>(value));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        reader.text(value);
    } else if constexpr (Dated<T>) {
        reader.moment(Moment{value});
    } else if constexpr (std::same_as<T, Findings::Counts>) {
        reader.counts(value);
    } else if constexpr (Nullable<T>) {
        value ? give<Item>(*value, reader) : reader.null();
    } else if constexpr (std::ranges::range<T>) {
        reader.begin_list();
        for (const auto& item : value) {
            give<Item>(item, reader);
        }
        reader.end_list();
    } else {
        reader.record(&static_cast<const Item&>(value));
    }
}

/// Null for an empty text.
inline std::optional<std::string> or_null(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

/// Null for the rank 0.
inline std::optional<std::size_t> or_null(std::size_t rank) {
    return rank == 0 ? std::nullopt : std::optional(rank);
}

template <class Row, class T>
auto or_null(T Row::* member) {
    return [member](const Row& row) { return or_null(row.*member); };
}

} // namespace kfactor::schema
