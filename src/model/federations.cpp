#include "model/federations.hpp"

#include <utility>

namespace kfactor::detail {

bool is_federation_code(std::string_view code) {
    constexpr std::string_view codes =
        "AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BEN BER BHU BIH "
        "BIZ BLR BOL BOT BRA BRN BRU BUL BUR CAF CAM CAN CAY CGO CHA CHI CHN CIV CMR COD COL COM "
        "CPV CRC CRO CUB CUR CYP CZE DEN DJI DMA DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FID FIJ "
        "FIN FRA GAB GAM GBS GCI GEO GEQ GER GHA GRE GRL GRN GUA GUI GUM GUY HAI HKG HON HUN INA "
        "IND IOM IRI IRL IRQ ISL ISR ISV ITA IVB JAM JCI JOR JPN KAZ KEN KGZ KIR KOR KOS KSA KUW "
        "LAO LAT LBA LBN LBR LCA LES LIE LTU LUX MAC MAD MAR MAS MAW MDA MDV MEX MGL MHL MKD "
        "MLI MLT MNC MNE MOZ MRI MTN MYA NAM NCA NCL NED NEP NGR NIG NOR NRU NZL OMA PAK PAN PAR "
        "PER PHI PLE PLW PNG POL POR PUR QAT ROU RSA RUS RWA SCG SCO SEN SEY SGP SKN SLE "
        "SLO SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN TGA THA TJK TKM TLS TOG "
        "TPE TTO TUN TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM YUG ZAM ZIM";
    return code.size() == 3 && !code.contains(' ') && codes.contains(code);
}

std::string current_code(std::string code) {
    for (const auto& [old, now] :
         {std::pair{"ROM", "ROU"}, {"LIB", "LBN"}, {"SIN", "SGP"}, {"TRI", "TTO"}}) {
        if (code == old) {
            return now;
        }
    }
    return code;
}

} // namespace kfactor::detail
