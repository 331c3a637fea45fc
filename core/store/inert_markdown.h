#pragma once

#include <QString>

/// Puts other people's text into a Markdown file, where any viewer shows it and none acts on it.
namespace callsheet {

/// The text as a code block, whose fence is longer than any run of backticks inside.
QByteArray fenced(const QByteArray& text, const QByteArray& language = {});

/// Keeps emphasis, lists, tables, code and links to the web. HTML, images and other links become text, headings become
/// bold lines, and no block stays open.
QString inertMarkdown(const QString& text);

/// Works as `inertMarkdown`, for a text that must stay within one line, such as a heading.
QString inertLine(const QString& text);

} // namespace callsheet
