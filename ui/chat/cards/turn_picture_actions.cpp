#include "ui/chat/cards/turn_picture_actions.h"

#include "ui/widgets/pictures/picture_viewer.h"

namespace callsheet::ui {

void handleTurnPictureActions(const Shell& shell, Transcript& transcript, TurnPictures& pictures, Draft& draft) {
    const auto pictureAt = [&pictures](const QString& key) -> Result<Picture> {
        if (auto picture = pictures.withKey(key))
            return *picture;
        return fail(QObject::tr("The history no longer has this picture, since it keeps only the latest."));
    };
    const auto act = [shell, pictureAt, &transcript, &pictures, &draft](TranscriptAction action, const QString& keys) {
        if (action == TranscriptAction::AcceptTurnPictures) {
            pictures.accept();
        } else if (action == TranscriptAction::DeclineTurnPictures) {
            pictures.decline();
        } else if (action == TranscriptAction::AttachTurnPicture) {
            shell.check(pictureAt(keys).and_then([&](const Picture& picture) { return draft.attach(picture); }));
        } else if (action == TranscriptAction::CompareTurnPictures) {
            const auto before = pictureAt(keys.section(' ', 0, 0));
            const auto after = pictureAt(keys.section(' ', 1));
            if (shell.check(before) && shell.check(after))
                comparePictures(transcript.view().widget(), *before, *after);
        }
    };
    QObject::connect(&transcript, &Transcript::acted, &transcript, act);
}

} // namespace callsheet::ui
