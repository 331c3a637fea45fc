#pragma once

#include "core/conversation/rows.h"
#include "core/tools/call_description.h"
#include "core/tools/catalogue.h"
#include "ui/theme/icons.h"

namespace callsheet::ui {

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

using callsheet::describeCall;
QString describeCall(const CallRow& call, const Catalogue& catalogue, const LabelOf& labelOf);
/// A turn's steps in one line.
QString describeSteps(const StepsRow& steps, const Catalogue& catalogue, const LabelOf& labelOf);
/// What set off the turn that this row opens: the message, or the recipe's name.
QString titleOfTurn(const Row& first);

} // namespace callsheet::ui
