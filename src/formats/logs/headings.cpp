#include "formats/logs/headings.hpp"

#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <string>
#include <utility>

namespace kfactor::detail {
namespace {

struct Words {
    Heading meaning;
    std::string_view spellings;
};

constexpr Heading of(Party party) {
    return {party};
}

constexpr Heading on(Topic topic, int vagueness = 0) {
    return {Party::nobody, topic, vagueness};
}

// English, German, Spanish, French, Italian, Dutch, Portuguese, Polish and Russian.
// clang-format off
constexpr std::array vocabulary{
    Words{of(Party::white), "white weiß weiss blancas blanco blancs blanc bianco bianchi wit brancas branco białe biale biały białymi белые белыми"},
    Words{of(Party::black), "black schwarz negras negro noirs noir nero neri zwart pretas preto czarne czarny czarnymi черные чёрные черными чёрными"},
    Words{of(Party::first), "1 a one left red"},
    Words{of(Party::second), "2 b two right blue"},
    Words{of(Party::home), "home heim local domicile casa thuis mandante gospodarz gospodarze хозяева"},
    Words{of(Party::away), "away visitor visiting guest gast auswärts visitante extérieur exterieur visiteur ospite ospiti trasferta uit fora gość goście гости"},
    Words{of(Party::winner), "winner winning victor sieger gewinner ganador vainqueur gagnant vincitore winnaar vencedor zwycięzca zwyciezca победитель"},
    Words{of(Party::loser), "loser losing looser verlierer perdedor perdant perdente sconfitto verliezer przegrany проигравший"},
    Words{of(Party::opponent), "opponent opponents opp versus gegner rival oponente adversario adversaire avversario tegenstander adversário przeciwnik соперник соперника противник противника"},
    Words{of(Party::third), "3 4 5 6 third partner teammate"},
    Words{on(Topic::name), "name player players team user username model engine fighter club spieler mannschaft nombre jugador equipo nom joueur équipe equipe nome giocatore squadra naam speler jogador equipa gracz zawodnik drużyna nazwisko имя игрок команда"},
    Words{on(Topic::name), "p"},
    Words{on(Topic::score), "score scores points pts goals wins runs sets punkte tore sätze puntos goles marcador buts punti gol punten doelpunten pontos gols golos placar punkty bramki очки голы счет счёт"},
    Words{on(Topic::rating), "rating elo rtg dwz gor wertung cote рейтинг эло"},
    Words{on(Topic::id), "id"},
    Words{on(Topic::title), "title"},
    Words{on(Topic::change), "ratingdiff"},
    Words{on(Topic::uscf), "uscf"},
    Words{on(Topic::rd), "rd"},
    Words{on(Topic::result), "result results outcome res erg ergebnis resultat résultat resultado risultato esito uitslag resultaat wynik rezultat результат итог"},
    Words{on(Topic::draw), "draw drawn isdraw tie remis remise unentschieden tablas empate nulle patta ничья"},
    Words{on(Topic::date), "date datum fecha data дата datetime"},
    Words{on(Topic::round), "round rnd runde ronda ronde turno rodada runda тур"},
    Words{on(Topic::event), "event tournament tourney turnier torneo tournoi toernooi torneio turniej турнир"},
    Words{on(Topic::speed), "speed timecontrol"},
    Words{on(Topic::colour), "colour color farbe couleur colore kleur cor kolor цвет"},
    Words{on(Topic::handicap), "handicap vorgabe stones"},
    Words{on(Topic::grade), "grade rank"},
    // Words that add nothing.
    Words{{}, "of de del du der do game match final neutral fide my own"},
};

/// Headings that mean something only as a whole.
constexpr std::array whole_headings{
    Words{{Party::home, Topic::score}, "fthg"},
    Words{{Party::away, Topic::score}, "ftag"},
    Words{on(Topic::result, 3), "ftr"},
    Words{{Party::winner, Topic::name, 3}, "wonby whowon"},
    Words{on(Topic::result, Heading::loose), "ft status wl comment victorystatus"},
    Words{on(Topic::round, 2), "rd"},
    Words{on(Topic::date, 3), "timestamp playedon playedat createdat"},
    Words{on(Topic::date, Heading::loose), "when day played tstamp time starttime endtime tag jour giorno dag dia día dzień день"},
    Words{on(Topic::date, Heading::loose + 1), "year jahr año année anno jaar ano rok год"},
    Words{on(Topic::time), "utctime timeofday uhrzeit"},
    Words{on(Topic::site), "site"},
    Words{on(Topic::variant), "variant"},
    Words{on(Topic::rated), "rated"},
    Words{on(Topic::colour), "side"},
    Words{on(Topic::k), "k kfactor"},
    Words{on(Topic::neutral), "neutral isneutral neutralsite neutralvenue neutralground"},
    Words{on(Topic::season), "season saison temporada stagione seizoen sezon сезон"},
    Words{on(Topic::period), "period ratingperiod list"},
};
// clang-format on

using Dictionary = std::map<std::u32string, Heading, std::less<>>;

Dictionary dictionary_of(std::span<const Words> entries) {
    Dictionary dictionary;
    for (const Words& entry : entries) {
        for (const std::string_view spelling : words(entry.spellings)) {
            dictionary.emplace(folded(spelling), entry.meaning);
        }
    }
    return dictionary;
}

/// Adds a word to what the words before it meant, if the two make sense together.
std::optional<Heading> combined(Heading so_far, const Heading& word) {
    ++so_far.vagueness;
    if (so_far.party != Party::nobody && word.party != Party::nobody) {
        // "winner_model_a" holds 1 if that side won, and "winner2" is a partner.
        if (so_far.party == Party::winner && so_far.topic == Topic::name) {
            return Heading{word.party, Topic::score, so_far.vagueness, Party::winner};
        }
        if (so_far.party == Party::third && so_far.partner_of == Party::nobody) { // "Partner White"
            so_far.partner_of = word.party;
            return so_far;
        }
        const bool numbered = word.party >= Party::first && word.party <= Party::second;
        if (!numbered && word.party != Party::third) {
            return std::nullopt;
        }
        if (word.party != Party::first && so_far.party != Party::third) {
            so_far.partner_of = std::exchange(so_far.party, Party::third);
        }
        return so_far;
    }
    so_far.party = word.party == Party::nobody ? so_far.party : word.party;
    if (so_far.topic > Topic::name && word.topic > Topic::name) {
        return std::nullopt;
    }
    so_far.topic = std::max(so_far.topic, word.topic);
    return so_far;
}

std::optional<Heading> taken_apart(std::u32string_view key, Heading so_far) {
    static const Dictionary dictionary = dictionary_of(vocabulary);
    constexpr int most_words = 5;
    if (key.empty()) {
        return so_far;
    }
    for (const std::u32string_view unit : {U"game", U"match"}) { // "game1" is no side
        if (key.starts_with(unit) && key.find_first_of(U"123456") == unit.size()) {
            return std::nullopt;
        }
    }
    for (std::size_t length = so_far.vagueness < most_words ? key.size() : 0; length > 0;
         --length) {
        const auto word = dictionary.find(key.substr(0, length));
        const auto more = word == dictionary.end() ? std::nullopt : combined(so_far, word->second);
        if (const auto whole = more ? taken_apart(key.substr(length), *more) : std::nullopt) {
            return whole;
        }
    }
    return std::nullopt;
}

/// "tourney_date", "Spieldatum", "Fecha de juego"; but not the day on which somebody was born.
bool mentions_date(std::u32string_view key) {
    const auto at_an_end = [&](std::u32string_view word) {
        return key.starts_with(word) || key.ends_with(word);
    };
    const auto within = [&](std::u32string_view word) { return key.contains(word); };
    return std::ranges::any_of(std::array{U"date", U"datum", U"fecha", U"data", U"дата"},
                               at_an_end) &&
           std::ranges::none_of(std::array{U"birth", U"geb", U"naci", U"nais", U"nasc", U"urodz",
                                           U"рожд", U"update"},
                                within);
}

} // namespace

Heading heading_of(std::string_view text) {
    static const Dictionary wholes = dictionary_of(whole_headings);
    constexpr std::size_t longest = 64;
    std::u32string key = text.size() > longest ? U"" : folded(text);
    std::erase_if(key, [](char32_t code) {
        return code < 0x80 && !is_letter(static_cast<char>(code)) &&
               !is_digit(static_cast<char>(code));
    });
    if (const auto whole = wholes.find(key); whole != wholes.end()) {
        return whole->second;
    }
    // A lone "1" or "A" heads a round or an opponent of a crosstable.
    auto heading = key.size() > 1 && key[0] > U'9' ? taken_apart(key, {}) : std::nullopt;
    if (!heading) {
        return mentions_date(key) ? on(Topic::date, Heading::loose - 1) : Heading();
    }
    if (heading->party != Party::nobody && heading->topic == Topic::unknown) {
        heading->topic = Topic::name;
    }
    return *heading;
}

Headings::Headings(std::span<const std::string_view> cells) {
    std::ranges::transform(cells, std::back_inserter(headings_), heading_of);
}

std::vector<std::size_t> Headings::all(Party party, Topic topic) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < headings_.size(); ++column) {
        if (headings_[column].party == party && headings_[column].topic == topic) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(columns, {},
                             [&](std::size_t column) { return headings_[column].vagueness; });
    return columns;
}

std::optional<std::size_t> Headings::find(Party party, Topic topic) const {
    const auto columns = all(party, topic);
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

} // namespace kfactor::detail
