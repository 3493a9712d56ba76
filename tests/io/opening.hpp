#pragma once

#include <kfactor/io/files.hpp>

#include <gmock/gmock.h>

#include <string>

namespace kfactor::test {

inline std::string fixture(const std::string& name) {
    return KFACTOR_SOURCE "/tests/io/data/" + name;
}

/// The piece so many times over, with nothing between.
inline std::string times(const std::string& piece, int count) {
    std::string text;
    while (count-- > 0) {
        text += piece;
    }
    return text;
}

/// The rows with tabs between their cells, or the error.
inline std::string shown(const Result<Document>& document) {
    if (!document) {
        return to_string(document.error());
    }
    std::string text;
    for (const Row& row : document->rows) {
        for (const std::string& cell : row.cells) {
            text += cell + (&cell == &row.cells.back() ? "\n" : "\t");
        }
    }
    return text;
}

inline std::string opened(const std::string& name) {
    return shown(io::open_document(fixture(name)));
}

inline std::string decoded(const std::string& bytes, const io::Options& options = {}) {
    return shown(io::read_document("in", bytes, options));
}

} // namespace kfactor::test
