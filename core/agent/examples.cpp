#include "core/agent/examples.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <array>
#include <span>

namespace callsheet {
namespace {

constexpr std::array englishExamples{
    QT_TRANSLATE_NOOP("Examples", "List all toolsets available in the editor"),
    QT_TRANSLATE_NOOP("Examples", "Spawn a PointLight at position X=0, Y=0, Z=300"),
    QT_TRANSLATE_NOOP("Examples", "Show me all actors in the current level"),
    QT_TRANSLATE_NOOP("Examples", "Run the automation tests and show me the results"),
    QT_TRANSLATE_NOOP(
        "Examples",
        "Create a Blueprint called BP_FloatingLight in /Game/Blueprints/ with Actor as parent class, then compile it"),
    QT_TRANSLATE_NOOP("Examples",
                      "Write and run a Python script that prints the current Unreal Engine version to the log")};

constexpr std::array englishJobs{
    QT_TRANSLATE_NOOP("Examples", "Halve the street lamps"),
    QT_TRANSLATE_NOOP("Examples", "Slide the door a metre"),
    QT_TRANSLATE_NOOP("Examples", "Put a warm light above the door"),
    QT_TRANSLATE_NOOP("Examples", "Name the Cube actors after their mesh, and put all lights in a Lighting folder"),
    QT_TRANSLATE_NOOP("Examples", "Drop the floating props to the floor"),
    QT_TRANSLATE_NOOP("Examples", "Make these red and a bit shiny, but not the other crates"),
    QT_TRANSLATE_NOOP("Examples", "Ten lamp posts every four metres from the start, with a light on each"),
    QT_TRANSLATE_NOOP("Examples", "Make it a foggy night"),
    QT_TRANSLATE_NOOP("Examples", "What's in this level?"),
    QT_TRANSLATE_NOOP(
        "Examples",
        "Make a pickup that spins, heals whoever touches it and disappears. Put three by the gate, and test it")};

constexpr std::array englishAssetJobs{
    QT_TRANSLATE_NOOP("Examples",
                      "A force field that glows at its edges, with a colour that I can change; put it on the dome"),
    QT_TRANSLATE_NOOP("Examples", "A pause menu with Resume and Quit"),
    QT_TRANSLATE_NOOP("Examples", "Give every texture in the Imported folder the T_ prefix"),
    QT_TRANSLATE_NOOP("Examples", "Which meshes does nothing use?"),
    QT_TRANSLATE_NOOP("Examples", "Make the water's texture scroll"),
    QT_TRANSLATE_NOOP("Examples", "Add some noise to the wood's roughness"),
    QT_TRANSLATE_NOOP("Examples", "Move the health bar to the bottom and make it red"),
    QT_TRANSLATE_NOOP("Examples", "Raise every weapon's damage by a tenth"),
    QT_TRANSLATE_NOOP("Examples", "Add a Rifle row to the weapons table"),
    QT_TRANSLATE_NOOP("Examples", "Make a copy of DA_Goblin for the boss"),
    QT_TRANSLATE_NOOP("Examples", "What uses M_Wood?"),
    QT_TRANSLATE_NOOP("Examples", "How does M_Water work?")};

using English = std::span<const char* const>;

QStringList translatedExamples(English examples) {
    QStringList requests;
    for (const char* example : examples)
        requests += QCoreApplication::translate("Examples", example);
    return requests;
}

qsizetype numberAmong(English examples, const QString& request) {
    const QStringList translated = translatedExamples(examples);
    for (qsizetype number = 0; number < translated.size(); ++number)
        if (folded(request) == folded(translated[number]) || folded(request) == folded(examples[number]))
            return number;
    return -1;
}

} // namespace

QStringList exampleRequests() {
    return translatedExamples(englishExamples);
}

qsizetype exampleNumber(const QString& request) {
    return numberAmong(englishExamples, request);
}

QStringList exampleJobs() {
    return translatedExamples(englishJobs);
}

qsizetype exampleJobNumber(const QString& request) {
    return numberAmong(englishJobs, request);
}

QStringList exampleAssetJobs() {
    return translatedExamples(englishAssetJobs);
}

qsizetype exampleAssetJobNumber(const QString& request) {
    return numberAmong(englishAssetJobs, request);
}

} // namespace callsheet
