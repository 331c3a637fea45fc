#include "core/agent/examples.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <array>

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

} // namespace

QStringList exampleRequests() {
    QStringList requests;
    for (const char* example : englishExamples)
        requests += QCoreApplication::translate("Examples", example);
    return requests;
}

qsizetype exampleNumber(const QString& request) {
    const QStringList translated = exampleRequests();
    for (qsizetype number = 0; number < translated.size(); ++number)
        if (folded(request) == folded(translated[number]) || folded(request) == folded(englishExamples.at(number)))
            return number;
    return -1;
}

} // namespace callsheet
