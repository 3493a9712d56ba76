#pragma once

#include "pool/prefetch.hpp"

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Numbers names in order of first appearance.
///
/// While a large file streams past, the table is never in the cache. So a name is first made into
/// a key, which holds a short name whole, and keys are looked up many at a time: each look-up then
/// costs one miss, and the misses overlap.
class Interner {
public:
    using Key = std::array<std::uint64_t, 3>;

    /// Written in place: reading back a key just made of single bytes would stall the processor.
    void make_key(std::string_view name, Key& key) {
        key = {};
        if (name.size() < sizeof key) {
            std::memcpy(key.data(), name.data(), name.size());
            reinterpret_cast<char*>(key.data())[sizeof key - 1] = static_cast<char>(name.size());
            return;
        }
        key = {number_of_long(name), 0, long_mark};
    }

    std::string_view name_of(const Key& key) const {
        const auto* bytes = reinterpret_cast<const char*>(key.data());
        return key[2] == long_mark ? long_names_[static_cast<std::size_t>(key[0])]
                                   : std::string_view(bytes, bytes[sizeof key - 1]);
    }

    /// Starts to fetch what `number_of` will need.
    void expect(const Key& key) const { prefetch(&slots_[home_of(key)]); }

    std::uint32_t number_of(const Key& key) {
        const Slot& slot = slot_for(key);
        return slot.number != vacant ? slot.number : add(key);
    }

private:
    static constexpr std::uint64_t long_mark = ~std::uint64_t{0};
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    [[gnu::noinline]] std::uint64_t number_of_long(std::string_view name) {
        if (const auto known = long_numbers_.find(name); known != long_numbers_.end()) {
            return known->second;
        }
        long_numbers_.emplace(name, long_names_.size());
        long_names_.emplace_back(name);
        return long_names_.size() - 1;
    }

    // The table is our own, since a library's cannot be asked to prefetch.
    struct alignas(32) Slot {
        Key key{};
        std::uint32_t number = vacant;
    };

    std::size_t home_of(const Key& key) const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32;
        }
        return static_cast<std::size_t>(hash) & (slots_.size() - 1);
    }

    Slot& slot_for(const Key& key) {
        for (std::size_t place = home_of(key);; place = (place + 1) & (slots_.size() - 1)) {
            Slot& slot = slots_[place];
            if (((slot.key[0] ^ key[0]) | (slot.key[1] ^ key[1]) | (slot.key[2] ^ key[2])) == 0 ||
                slot.number == vacant) {
                return slot;
            }
        }
    }

    [[gnu::noinline]] std::uint32_t add(const Key& key) {
        if (size_ >= slots_.size() / 2) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
                if (slot.number != vacant) {
                    slot_for(slot.key) = slot;
                }
            }
        }
        slot_for(key) = {key, size_};
        return size_++;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(64);
    std::uint32_t size_ = 0;
    std::vector<std::string> long_names_;
    tsl::robin_map<std::string, std::uint64_t, std::hash<std::string_view>, std::equal_to<>>
        long_numbers_;
};

} // namespace kfactor::detail
