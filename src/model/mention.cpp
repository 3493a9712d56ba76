#include "model/mention.hpp"

namespace kfactor {

std::string spelled(std::string_view text, const Mentions& mentions,
                    const std::function<std::string(std::string_view option)>& name_of) {
    std::string sentence;
    std::size_t done = 0;
    for (const Mention& mention : mentions) {
        // A caller may have replaced the text and left the mentions.
        if (mention.at >= done && mention.at + mention.length <= text.size()) {
            sentence.append(text.substr(done, mention.at - done)).append(name_of(mention.option));
            done = mention.at + mention.length;
        }
    }
    return sentence.append(text.substr(done));
}

namespace detail {

std::string marked(std::string_view option) {
    return '\x01' + std::string(option) + '\x02';
}

std::string marked(std::string_view text, const Mentions& mentions) {
    return spelled(text, mentions, [](std::string_view option) { return marked(option); });
}

Mentions unmark(std::string& text) {
    Mentions mentions;
    for (std::size_t at = text.find('\x01'); at != std::string::npos;
         at = text.find('\x01', at + 1)) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at + 1);
        if (end != std::string::npos && text[end] == '\x02') {
            const std::string option = text.substr(at + 1, end - at - 1);
            const std::string flag = flag_for(option);
            text.replace(at, end + 1 - at, flag);
            mentions.push_back({at, flag.size(), option});
        }
    }
    return mentions;
}

std::string flag_for(std::string_view option) {
    return (option == "k" ? "-" : "--") + std::string(option);
}

} // namespace detail
} // namespace kfactor
