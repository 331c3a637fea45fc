#pragma once

#include "core/workspace/setup/doctor.h"

namespace callsheet::self_test {

/// How one of Callsheet's tools did, with or without the plugin.
struct ToolResult {
    QString tool;
    bool withPlugin = false;
    /// `Good`, `Broken` or `NotChecked`.
    Health health = Health::Good;
    QString reason;
};

/// What the editor does in a matter on which reports disagree or say nothing.
struct ProbeResult {
    QString id;
    QString question;
    /// Nothing if it could not be found out, which `problem` then explains.
    std::optional<bool> answer;
    /// What the simulated editor does.
    bool assumed = false;
    QString problem;
};

/// What a tool is for, in the user's words, such as "Placing actors".
QString jobOf(const QString& tool);

struct Report {
    /// Such as "Harbour, Unreal 5.8.3".
    QString editor;
    bool hasPlugin = false;
    std::vector<ToolResult> tools;
    std::vector<ProbeResult> probes;
    /// Why the test ended early; empty if it did not.
    QString interruption;
    /// The labels and packages that could not be removed.
    QStringList leftBehind;

    [[nodiscard]] bool allWorks() const;
    /// The whole result in one sentence.
    [[nodiscard]] QString verdict() const;
    /// Why each tool that failed did, by its name.
    [[nodiscard]] QMap<QString, QString> failures() const;
    /// All but the probes in plain words: a finding for each tool, and one each for the editor and the cleaning up.
    [[nodiscard]] std::vector<Finding> findings() const;
};

} // namespace callsheet::self_test
