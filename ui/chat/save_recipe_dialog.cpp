#include "ui/chat/save_recipe_dialog.h"

#include "ui/widgets/parts.h"

#include <QDir>
#include <QTimer>

namespace callsheet::ui {

void offerRecipe(const Shell& shell, Recipes& recipes, int turn, QWidget* parent) {
    const auto save = [shell, &recipes, turn, parent](const QString& name) {
        const auto saved = recipes.save(name, turn);
        if (!saved)
            return saved.error().message;
        shell.banners.present("recipeSaved", Banner::Tone::Info,
                              QObject::tr("The recipe is in %1.").arg(QDir::toNativeSeparators(saved->path)),
                              {{"dismiss", QObject::tr("Dismiss"), {}}});
        QTimer::singleShot(std::chrono::seconds(8), parent, [shell] { shell.banners.dismiss("recipeSaved"); });
        return QString();
    };
    askForText(parent, QObject::tr("Save as recipe"), QObject::tr("A name for the recipe"), {}, save);
}

} // namespace callsheet::ui
