#pragma once

#include <QStringList>
#include <vector>

namespace callsheet::test {

struct AssetJob {
    QString message;
    /// The keys of the topics that it is about.
    QStringList topics;
};

/// Model-written, with sight of the topics' patterns.
inline std::vector<AssetJob> assetJobs() {
    return {
        {"A force field that glows at its edges, with a colour that I can change; put it on the dome", {"material"}},
        {"make the water's texture scroll", {"material"}},
        {"add some noise to the wood's roughness", {"material"}},
        {"Make the water a bit more transparent", {"material"}},
        {"how does this material work?", {"material"}},
        {"Un campo de fuerza que brille en los bordes", {"material"}},
        {"Haz que la textura del agua se desplace", {"material"}},
        {"A pause menu with Resume and Quit", {"widget"}},
        {"move the health bar to the bottom and make it red", {"widget"}},
        {"Un menú de pausa con Continuar y Salir", {"widget"}},
        {"Give every texture in this folder the T_ prefix", {"asset"}},
        {"which meshes does nothing use?", {"asset"}},
        {"Turn on Nanite for the props", {"asset"}},
        {"Pon el prefijo T_ a todas las texturas de esta carpeta", {"asset"}},
        {"¿Qué mallas no se usan?", {"asset"}},
        {"raise every weapon's damage by a tenth", {"table"}},
        {"add a Rifle row to the weapons table", {"table"}},
        {"Añade una fila Rifle a la tabla de armas", {"table"}},
        {"What uses this material?", {"asset", "material"}},
        {"A pickup that spins, with a glowing material", {"blueprint", "material"}},
        {"Show the pause menu when the player presses P", {"blueprint", "widget"}},
        {"A HUD with a hologram material behind the score", {"widget", "material"}}};
}

/// It is about every topic, and so cannot get all their passages.
inline constexpr auto jobOfEveryTopic =
    "Why does BP_Door ignore DT_Weapons, and which of WBP_HUD and M_Water is unused?";

} // namespace callsheet::test
