#include "formats/tables/vocabulary.hpp"

#include "kfactor/model/terms.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

struct Words {
    Who who;
    Topic topic = Topic::unknown;
    std::string_view spellings;
    int vagueness = 0;
};

constexpr Words side(Party party, std::string_view spellings) {
    return {{party}, Topic::unknown, spellings};
}

constexpr Words nth(int number, Topic topic, std::string_view spellings) {
    return {{Party::numbered, number}, topic, spellings};
}

constexpr Words on(Topic topic, std::string_view spellings, int vagueness = 0) {
    return {{}, topic, spellings, vagueness};
}

// English, German, Spanish, French, Italian, Dutch, Portuguese, Polish and Russian.
// clang-format off
constexpr std::array vocabulary{
    side(Party::white, "white weiß weiss blancas blanco blancs blanc bianco bianchi wit brancas branco białe biale biały białymi белые белыми"),
    side(Party::black, "black schwarz negras negro noirs noir nero neri zwart pretas preto czarne czarny czarnymi черные чёрные черными чёрными"),
    side(Party::home, "home heim local domicile casa thuis mandante gospodarz gospodarze хозяева"),
    side(Party::away, "away visitor visiting guest gast auswärts visitante extérieur exterieur visiteur ospite ospiti trasferta uit fora gość goście гости"),
    side(Party::winner, "winner winning victor sieger gewinner ganador vainqueur gagnant vincitore winnaar vencedor zwycięzca zwyciezca победитель"),
    side(Party::loser, "loser losing looser verlierer perdedor perdant perdente sconfitto verliezer przegrany проигравший"),
    side(Party::opponent, "opponent opponents opp versus gegner rival oponente adversario adversaire avversario tegenstander adversário przeciwnik соперник соперника противник противника"),
    nth(1, Topic::unknown, "a one left red"),
    nth(2, Topic::unknown, "b two right blue"),
    nth(3, Topic::name, "playerc"),
    nth(4, Topic::name, "playerd"),
    nth(1, Topic::finisher, "first"), nth(2, Topic::finisher, "second"), nth(3, Topic::finisher, "third"),
    nth(4, Topic::finisher, "fourth"), nth(5, Topic::finisher, "fifth"), nth(6, Topic::finisher, "sixth"),
    nth(7, Topic::finisher, "seventh"), nth(8, Topic::finisher, "eighth"), nth(9, Topic::finisher, "ninth"),
    nth(10, Topic::finisher, "tenth"),
    on(Topic::game, "game match play race heat partie spiel"),
    on(Topic::team, "team club mannschaft equipo équipe equipe squadra equipa drużyna команда"),
    on(Topic::name, "name player players p user username model engine fighter driver participant spieler teilnehmer nombre jugador nom joueur nome giocatore naam speler jogador gracz zawodnik nazwisko имя игрок"),
    on(Topic::score, "score scores points pts goals wins runs sets punkte tore sätze puntos goles marcador buts punti gol punten doelpunten pontos gols golos placar punkty bramki очки голы счет счёт"),
    on(Topic::place, "place placement position pos finish platz"),
    on(Topic::rating, "rating elo rtg dwz twz gor wertung cote рейтинг рейт эло"),
    on(Topic::id, "id"),
    on(Topic::title, "title"),
    on(Topic::change, "ratingdiff"),
    on(Topic::uscf, "uscf"),
    on(Topic::rd, "rd"),
    on(Topic::grade, "grade rank"),
    on(Topic::federation, "federation fed"),
    on(Topic::result, "result results outcome res erg ergebnis resultat résultat resultado risultato esito uitslag resultaat wynik rezultat результат итог"),
    on(Topic::draw, "draw drawn isdraw tie remis remise unentschieden tablas empate nulle patta ничья"),
    on(Topic::date, "date datum fecha data дата datetime"),
    on(Topic::round, "round rnd runde ronda ronde turno rodada runda тур"),
    on(Topic::event, "event tournament tourney turnier torneo tournoi toernooi torneio turniej турнир"),
    on(Topic::speed, "speed timecontrol timeclass"),
    on(Topic::colour, "colour color farbe couleur colore kleur cor kolor цвет"),
    on(Topic::handicap, "handicap vorgabe stones"),
    // Words that add nothing.
    on(Topic::unknown, "of de del du der do final ft fulltime neutral fide my own your"),
};

/// Headings that mean something only as a whole.
constexpr std::array whole_headings{
    Words{{Party::home}, Topic::score, "fthg"},
    Words{{Party::away}, Topic::score, "ftag"},
    Words{{Party::winner}, Topic::name, "wonby whowon", 3},
    Words{{Party::loser}, Topic::name, "lostby wholost", 3},
    on(Topic::unknown, "firstname secondname"),
    on(Topic::game, "gameno gamenumber matchno"),
    on(Topic::id, "fideid", 2),
    on(Topic::link, "url link gameurl gamelink", 1),
    on(Topic::result, "ftr рез", 3),
    on(Topic::result, "ft status wl comment victorystatus", Heading::loose),
    on(Topic::round, "rd rde", 2),
    on(Topic::date, "timestamp playedon playedat createdat", 3),
    on(Topic::date, "dateindex when day played tstamp time starttime endtime tag jour giorno dag dia día dzień день", Heading::loose),
    on(Topic::date, "year jahr año année anno jaar ano rok год", Heading::loose + 1),
    on(Topic::time, "utctime timeofday uhrzeit"),
    on(Topic::site, "site"),
    on(Topic::variant, "variant"),
    on(Topic::opening, "opening openingname eröffnung ouverture apertura"),
    on(Topic::rated, "rated"),
    on(Topic::colour, "side", 1),
    on(Topic::k, "k kfactor"),
    on(Topic::neutral, "neutral isneutral neutralsite neutralvenue neutralground"),
    on(Topic::season, "season saison temporada stagione seizoen sezon сезон"),
    on(Topic::wins, "wins won win w siege"),
    on(Topic::draws, "draws ties"),
    on(Topic::draws, "tied d", Heading::loose),
    on(Topic::losses, "losses lost loss l niederlagen"),
    on(Topic::period, "period ratingperiod list"),
    on(Topic::event_id, "eventid"),
    on(Topic::system, "system ratingsystem"),
    on(Topic::last_day, "lastday enddate"),
    on(Topic::birth_year, "birthyear yearofbirth geburtsjahr"),
    on(Topic::settings, "settings"),
    on(Topic::weight, "count times weight frequency"),
};

/// The vagueness, in a table of players, of a word that only the lists above have.
constexpr int borrowed = 5;

/// What only a table of players has, or what means something else there, or is surer.
constexpr std::array player_headings{
    on(Topic::name, "name nombre"),
    on(Topic::name, "player playername fullname spieler", 1),
    on(Topic::name, "nimi namn navn jméno meno név ime", borrowed),
    on(Topic::id, "id"),
    on(Topic::id, "idnumber playerid", 1),
    on(Topic::fide_id, "fideid idfide intlid códigofide кодfide"),
    on(Topic::new_rating, "newrating"),
    on(Topic::rating, "rating"),
    on(Topic::rating, "elo rtg", 1),
    on(Topic::national_rating, "dwz", 2),
    on(Topic::rating, "gor mu startrating startingrating initialrating", 3),
    on(Topic::rating, "rtng rat pre prertg", borrowed),
    on(Topic::rating, "start wertung", Heading::loose),
    on(Topic::international_rating, "rtgi eloi irtg ielo elofide fideelo ratingi eloint ratinginternational elointernational elointnational elointernacional рейтмежд междунрейтинг", borrowed + 1),
    on(Topic::international_rating, "fide", Heading::loose),
    on(Topic::national_rating, "rtgn elon nrtg nelo twz nwz ratingnational elonational elonacional рейтнац нацрейтинг", borrowed + 2),
    on(Topic::performance, "perf performance tpr rp prtg post"),
    on(Topic::score, "pt pkt ptos pnt", borrowed),
    on(Topic::score, "score total tot", borrowed + 1),
    on(Topic::place, "rk rang rg pl plaats nrk cl clas clt puesto sija miejsce poř место"),
    on(Topic::category, "typ gr"),
    on(Topic::rd, "newrd"),
    on(Topic::rd, "rd deviation sigma", 1),
    on(Topic::volatility, "newvolatility"),
    on(Topic::volatility, "volatility", 1),
    on(Topic::title, "tit titel titulo título", borrowed + 1),
    on(Topic::title, "t", Heading::loose),
    on(Topic::womens_title, "womenstitle wtit"),
    on(Topic::federation, "country land feder fede féd föderation federación фед федерация", borrowed + 1),
    on(Topic::sex, "sex gender geschlecht sexo"),
    on(Topic::games, "games gamesplayed ratedgames partien"),
    on(Topic::played, "played"),
    on(Topic::provisional, "provisional"),
    on(Topic::birth_year, "born geb birth birthdate dateofbirth dob bday fechadenacimiento añodenacimiento годрождения", borrowed + 1),
    on(Topic::peak, "peak peakrating highest"),
    on(Topic::floor, "floor"),
    on(Topic::index, "index dwzindex"),
    on(Topic::age, "age"),
    on(Topic::fide_rating, "fiderating"),
    on(Topic::cfc_rating, "cfcrating"),
    on(Topic::past, "past"),
    on(Topic::aliases, "aliases alias"),
};
// clang-format on

constexpr std::size_t longest_heading = 64;
constexpr int most_words_in_heading = 5;

using Dictionary = std::map<std::u32string, Heading, std::less<>>;

Dictionary dictionary_of(std::span<const Words> entries) {
    Dictionary dictionary;
    for (const Words& entry : entries) {
        for (const std::string_view spelling : words(entry.spellings)) {
            dictionary.emplace(folded(spelling),
                               Heading{{entry.who, entry.topic}, entry.vagueness});
        }
    }
    return dictionary;
}

std::optional<Heading> word_in_heading(std::u32string_view word) {
    static const Dictionary dictionary = dictionary_of(vocabulary);
    if (const auto known = dictionary.find(word); known != dictionary.end()) {
        return known->second;
    }
    if (word == U"partner" || word == U"teammate") {
        return Heading{{{}, Topic::name, true}};
    }
    // "2" and "2nd".
    const std::size_t digits = std::min(word.find_first_not_of(U"0123456789"), word.size());
    int number = 0;
    for (const char32_t digit : word.substr(0, std::min<std::size_t>(digits, 5))) {
        number = 10 * number + static_cast<int>(digit - U'0');
    }
    const int last = number % 10;
    constexpr std::array endings{U"th", U"st", U"nd", U"rd"};
    const bool is_ordinal =
        word.substr(digits) == endings[last > 3 || number / 10 % 10 == 1 ? 0 : last];
    if (number == 0 || std::cmp_greater(number, most_sides) ||
        (digits < word.size() && !is_ordinal)) {
        return std::nullopt;
    }
    return Heading{{{Party::numbered, number}, is_ordinal ? Topic::finisher : Topic::unknown}};
}

/// What the first words of a heading mean.
struct Phrase {
    Heading meaning;
    Topic subject = Topic::unknown; ///< One of those up to `name`, which give way to any other.
};

std::optional<Phrase> extended(Phrase phrase, const Heading& word) {
    Heading& so_far = phrase.meaning;
    ++so_far.vagueness;
    so_far.partner |= word.partner;
    if (word.who.party == Party::numbered && so_far.who.party != Party::nobody) {
        so_far.partner |= word.who.number > 1; // "white2", "team1_player2"
        so_far.who.number =
            so_far.who.party == Party::numbered ? so_far.who.number : word.who.number;
    } else if (word.who.party != Party::nobody) {
        const bool counts_games = word.who.party == Party::numbered && // "game1" is no side
                                  phrase.subject == Topic::game && so_far.topic == Topic::unknown;
        if (so_far.who.party != Party::nobody || counts_games) {
            return std::nullopt;
        }
        so_far.who = word.who;
    }
    if (word.topic <= Topic::name) {
        phrase.subject = std::max(phrase.subject, word.topic);
    } else if (std::exchange(so_far.topic, word.topic) != Topic::unknown) {
        return std::nullopt;
    }
    return phrase;
}

std::optional<Phrase> taken_apart(std::u32string_view key, const Phrase& so_far) {
    if (key.empty()) {
        return so_far;
    }
    for (std::size_t length = so_far.meaning.vagueness < most_words_in_heading ? key.size() : 0;
         length > 0; --length) {
        const auto is_figure = [&](std::size_t at) { return key[at] >= U'0' && key[at] <= U'9'; };
        const bool splits_number =
            length < key.size() && is_figure(length - 1) && is_figure(length);
        const auto word = splits_number ? std::nullopt : word_in_heading(key.substr(0, length));
        const auto more = word ? extended(so_far, *word) : std::nullopt;
        if (auto whole = more ? taken_apart(key.substr(length), *more) : std::nullopt) {
            return whole;
        }
    }
    return std::nullopt;
}

/// "tourney_date", "Spieldatum", "Fecha de juego"; but not the day on which somebody was born.
Heading as_mention_of_date(std::u32string_view key) {
    const auto at_an_end = [&](std::u32string_view word) {
        return key.starts_with(word) || key.ends_with(word);
    };
    const auto within = [&](std::u32string_view word) { return key.contains(word); };
    if (std::ranges::any_of(std::array{U"birth", U"born", U"dob", U"geb", U"naci", U"nais", U"nasc",
                                       U"urodz", U"рожд", U"update"},
                            within)) {
        return {{{}, Topic::other_date}};
    }
    if (std::ranges::any_of(std::array{U"date", U"datum", U"fecha", U"data", U"дата"}, at_an_end)) {
        return {{{}, Topic::date}, Heading::loose - 1};
    }
    return {};
}

} // namespace

std::u32string key_of_heading(std::string_view text) {
    std::u32string key = folded(text);
    std::erase_if(key, [](char32_t code) {
        return code < 0x80 && !is_letter(static_cast<char>(code)) &&
               !is_digit(static_cast<char>(code));
    });
    return key;
}

Heading heading_of(std::string_view text) {
    static const Dictionary wholes = dictionary_of(whole_headings);
    const std::u32string key = text.size() > longest_heading ? U"" : key_of_heading(text);
    if (const auto whole = wholes.find(key); whole != wholes.end()) {
        return whole->second;
    }
    // A lone "1" or "A" heads a round or an opponent of a crosstable, as "3.Rd" does.
    const bool is_label = key.size() <= 1 || (key[0] <= U'9' && text.contains('.'));
    auto phrase = is_label ? std::nullopt : taken_apart(key, {});
    if (!phrase || (key[0] <= U'9' && phrase->subject == Topic::unknown)) {
        return as_mention_of_date(key);
    }
    Heading& heading = phrase->meaning;
    const bool has_party = heading.who.party != Party::nobody;
    if (heading.topic == Topic::unknown) {
        heading.topic = has_party && (phrase->subject != Topic::finisher ||
                                      heading.who.party != Party::numbered)
                            ? Topic::name
                            : phrase->subject;
    } else if (heading.topic == Topic::id && !has_party && phrase->subject <= Topic::game) {
        heading.topic = Topic::link;
    }
    return heading;
}

Heading player_heading_of(std::string_view text) {
    static const Dictionary wholes = dictionary_of(player_headings);
    const std::u32string key = key_of_heading(text.substr(0, longest_heading));
    if (text.ends_with("+/-")) {
        return {{{}, Topic::change}};
    }
    if (const auto whole = wholes.find(key); whole != wholes.end()) {
        return whole->second;
    }
    if (key.starts_with(U"club") || key.starts_with(U"verein") || key.starts_with(U"клуб")) {
        return {{{}, Topic::club}};
    }
    // "Team id" and "final rating" are not the player's id and rating.
    Heading heading = heading_of(text);
    if (heading.vagueness > 1 && heading.who == Who() && heading.topic > Topic::name &&
        heading.topic <= Topic::federation) {
        return {};
    }
    heading.vagueness = std::max(heading.vagueness, 1) + borrowed - 1;
    return heading;
}

std::optional<std::string_view> beside_score_word(std::string_view text) {
    const auto is_score_word = [](std::string_view part) {
        const auto word = word_in_heading(key_of_heading(part));
        return word && word->topic == Topic::score;
    };
    const auto bare = [](std::string_view rest) {
        constexpr std::string_view filling = " _-.:()";
        rest.remove_prefix(std::min(rest.find_first_not_of(filling), rest.size()));
        rest = rest.substr(0, rest.find_last_not_of(filling) + 1);
        return rest.substr(0, rest.size() - (rest.ends_with("'s") ? 2 : 0));
    };
    text = text.size() > longest_heading ? "" : text;
    for (std::size_t length = text.size(); length > 0; --length) {
        if (is_score_word(text.substr(0, length))) {
            return bare(text.substr(length));
        }
        if (is_score_word(text.substr(text.size() - length))) {
            return bare(text.substr(0, text.size() - length));
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> columns_of(std::span<const Heading> headings, Who who, Topic topic) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const Heading& heading = headings[column];
        // The number in "white1" tells only partners apart.
        const Who whose =
            heading.who.party == Party::numbered ? heading.who : Who{heading.who.party};
        if (whose == who && heading.topic == topic && !heading.partner && heading.owner.empty()) {
            columns.push_back(column);
        }
    }
    std::ranges::stable_sort(columns, {},
                             [&](std::size_t column) { return headings[column].vagueness; });
    return columns;
}

std::optional<std::size_t> column_of(std::span<const Heading> headings, Who who, Topic topic) {
    const auto columns = columns_of(headings, who, topic);
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

} // namespace kfactor::detail
