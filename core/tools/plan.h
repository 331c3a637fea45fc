#pragma once

#include "core/conversation/entry.h"

namespace callsheet {

/// One thing that a tool is about to do. `formatField` and `formatValue` put it in words.
struct PlanRow {
    ChangeKind kind = ChangeKind::Modified;
    QString label;
    /// Empty for an actor that does not exist yet.
    QString path;
    QString className;
    QString field;
    Json before;
    Json after;
    /// If set, this will not be done, and this is why.
    QString skipped;
    /// In a revert, the change that this takes back.
    int change = 0;
    /// Set for a row that stands for several changes, whose field and values are in words already.
    QString what;
    QString values;
    /// As `#rrggbb`, if those values end in a colour.
    QString colour;
    /// Whether another actor takes this one's place, so that it is deleted.
    bool replaces = false;
};

/// What a tool will do, worked out before it does any of it.
struct Plan {
    /// Such as `Change intensity of 40 actors`.
    QString title;
    /// Why the user is asked, as a sentence.
    QString reason;
    std::vector<PlanRow> rows;
    QStringList warnings;
    /// Zero unless it is over a minute.
    Duration estimate{};
};

/// By the places of an answer's calls. Null for a call that has no plan, or has run already.
using ForeseenPlans = std::vector<std::shared_ptr<const Plan>>;

} // namespace callsheet
