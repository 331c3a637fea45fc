#pragma once

#include "core/conversation/rows.h"
#include "core/tools/catalogue.h"
#include "ui/theme/icons.h"

namespace callsheet::ui {

/// Gives the label of the actor or the name of the asset at a path; empty if it is not known.
using LabelOf = std::function<QString(const QString& path)>;

/// A call's state, for the chat and the panel.
struct CallStatus {
    Icon icon;
    QString state;
    /// A colour of the theme.
    const char* colour;
};
CallStatus statusOf(const CallFinished& finished);
CallStatus statusOf(const CallRow& call);

/// The tool that a call is for. Until the call starts, this is the catalogue's reading of the model's spelling.
ToolId toolOf(const CallRow& call, const Catalogue& catalogue);

/// What a person calls the object at a path, such as "Torch › Flame".
QString nameOfPath(const QString& path, const LabelOf& labelOf);
/// What a call does, such as "Change intensity of Street_Lamp_*". Invisible characters are spelled out.
QString describeCall(const ToolId& tool, const Json& arguments, const LabelOf& labelOf);
QString describeCall(const CallRow& call, const Catalogue& catalogue, const LabelOf& labelOf);
/// A turn's steps in one line.
QString describeSteps(const StepsRow& steps, const Catalogue& catalogue, const LabelOf& labelOf);

} // namespace callsheet::ui
