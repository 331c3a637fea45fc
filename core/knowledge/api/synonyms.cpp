#include "core/knowledge/api/synonyms.h"

#include <QHash>

namespace callsheet::knowledge {
namespace {

/// What people say, then what the API says.
constexpr std::pair<const char*, const char*> synonymGroups[] = {
    {"get find list read query fetch retrieve search", "get find list"},
    {"change assign modify update adjust apply swap switch put turn enable disable toggle", "set"},
    {"create make new add generate", "create make new add spawn"},
    {"place", "spawn location"},
    {"insert append", "add"},
    {"delete remove destroy erase", "delete remove destroy"},
    {"clear reset empty", "clear reset"},
    {"copy clone", "duplicate"},
    {"open load", "open load"},
    {"run call", "execute"},
    {"start begin", "start begin"},
    {"stop end finish quit exit", "stop end quit"},
    {"check test whether", "is does has"},
    {"move position translate", "location"},
    {"rotate orientation", "rotation"},
    {"resize size", "scale size extent"},
    {"rename", "label"},
    {"hide show visible invisible visibility", "hidden visibility visible"},
    {"deselect unselect", "selection nothing"},
    {"parent", "attach reparent"},
    {"unparent", "detach"},
    {"link wire", "connect"},
    {"combine join", "merge join"},
    {"print", "log"},
    {"undo", "transaction"},
    {"raycast ray", "trace"},
    {"count number many", "num number count"},
    {"every everything", "all"},
    {"unsaved modified", "dirty"},
    {"level map", "level map"},
    {"scene", "level world"},
    {"sublevel", "level"},
    {"folder directory", "folder directory path"},
    {"node", "expression"},
    {"vertex vertices", "vertex vertices verts"},
    {"colour", "color"},
    {"centre", "center"},
    {"brightness", "intensity"},
    {"movable stationary", "mobility"},
    {"sequencer cinematic", "sequence"},
    {"keyframe", "key"},
    {"animation anim", "animation anim"},
    {"parameter param", "parameter param"},
    {"picture image", "texture image"},
    {"audio sound", "audio sound"},
    {"popup", "dialog"},
};

} // namespace

QStringList synonymsOf(const QString& word) {
    static const QHash<QString, QStringList> synonyms = [] {
        QHash<QString, QStringList> byWord;
        for (const auto& [said, named] : synonymGroups)
            for (const QString& everyday : QString(said).split(' '))
                byWord[everyday] += QString(named).split(' ');
        return byWord;
    }();
    const bool isPlural = !synonyms.contains(word) && word.endsWith('s');
    const QString singular = isPlural ? word.chopped(1) : word;
    QStringList found = synonyms.value(singular);
    found.removeAll(singular);
    return found;
}

} // namespace callsheet::knowledge
