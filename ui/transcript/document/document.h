#pragma once

#include "ui/theme/icons.h"
#include "ui/theme/name_links.h"
#include "ui/transcript/transcript_action.h"

#include <QColor>
#include <QSize>
#include <optional>

/// What the chat shows, with all of its words and actions. It is built on the thread pool, and a view only draws it.
/// No text in it is markup.
namespace callsheet::ui::document {

struct Action {
    TranscriptAction kind = TranscriptAction::CopyText;
    QString argument;

    bool operator==(const Action&) const = default;
};

/// `Chosen` is the one of several framed buttons that is in effect, and `Value` a small frame in a line of text.
enum class Button : std::uint8_t { None, Framed, Primary, Chosen, Value };

/// A run of text in one style, after an optional icon, swatch, picture, slider or switch.
struct Span {
    QString text;
    /// A colour of the theme. Without one, the span has the colour of its block.
    QByteArray colour;
    bool bold = false;
    bool italic = false;
    bool struck = false;
    bool code = false;

    std::optional<Icon> icon;
    QColor swatch;
    /// As from `pictureKey`.
    QString picture;
    QSize pictureSize;
    /// Makes the span a wipe from this picture to `picture`, which fills its row. Both are cropped to `pictureSize`'s
    /// shape.
    QString earlierPicture;
    /// Where a slider's handle stands, from 0 to 1.
    std::optional<double> slider;
    /// Of a switch.
    std::optional<bool> isOn;

    /// A click either runs the action or opens the web address.
    std::optional<Action> action;
    QString address;
    Button button = Button::None;
    /// Whether the pointer can drag the span sideways, which the view reports as a `ControlDrag`.
    bool isDragged = false;
    /// The tool tip, which also names a control for screen readers.
    QString tip;

    bool operator==(const Span&) const = default;
};
using Spans = QList<Span>;

/// What a block is for. Each view gives each kind its look.
enum class Kind : std::uint8_t {
    // These kinds hold spans.
    Paragraph,
    Line,     ///< A paragraph with no space around it.
    Typed,    ///< Text whose spaces are kept.
    Unparsed, ///< An answer's text that is not read as Markdown.
    Title,
    Heading,
    Rule,
    Note,     ///< Small and grey.
    Footnote, ///< A note with space around it.
    Notice,
    CalmNotice, ///< A notice that needs no attention.
    Centred,
    Buttons,
    Step,
    StepDetail,
    Tile,
    TableCell,
    HeaderCell,
    CardSubject,
    CardField,
    CardValues,
    CardActions,
    CardFoot,
    CardStep,    ///< A cell with an icon and a text that may wrap.
    CardRemark,  ///< A whole row with an icon and a text.
    CardPicture, ///< A whole row with a wipe.
    CardFolded,  ///< The one row of a folded card.
    ListedLine,
    AddedLine,
    RemovedLine,

    // These kinds hold blocks.
    Welcome,
    Message,
    Bubble,
    QueuedBubble,
    Answer,
    Thoughts,
    Quote,
    BulletList,
    NumberedList,
    Item,
    TaskItem, ///< An item whose text starts with a tick box, which takes the place of a bullet.
    Table,
    TableRow,
    Tiles,
    Card,
    CardHead,
    CardLine,
    CardMember, ///< A line that belongs to the opened line above it.
    CardAdvice, ///< A title, and blocks that are indented under it.
    Listing,    ///< A row of a card with lines of code or output, whose spaces are kept.

    // These kinds hold spans and something more.
    Code,  ///< The spans are the controls for `code`.
    Tools, ///< The controls of a message or an answer, which may include a fold.
    Fold,  ///< The spans are the title that shows and hides the children.
};

struct Block;
using Blocks = QList<Block>;

struct Block {
    Kind kind = Kind::Paragraph;
    Spans spans;
    Blocks children;
    /// Makes the whole block one control.
    std::optional<Action> action;
    /// Of a fold, so that it stays open when it is drawn again.
    QString id;
    QString code;
    QString language;
    /// A heading's level, or the first number of a list.
    int number = 0;
    /// Of a cell.
    int columnSpan = 1;
    Qt::Alignment alignment = Qt::AlignLeading;
    /// Of a card: the shares of its subjects and of its fields, in percent. The values get the rest.
    int subjectWidth = 30;
    int fieldWidth = 20;
};

/// Blocks that a later section with this id replaces. A section with a new id goes at the end of its fold, or else at
/// the end of the chat.
struct Section {
    QString id;
    Blocks blocks;
    /// The id of the section whose fold this section is inside; empty for none.
    QString fold;
    /// Whether the only block is a fold that other sections go inside.
    bool isFold = false;
};
using Sections = QList<Section>;

/// Turns that go above those that are shown.
struct OlderTurns {
    /// Replaces what stood above the first turn.
    Blocks opening;
    Sections sections;
};

/// A section to scroll to, and the words to mark in it.
struct Reveal {
    QString id;
    QString words;
};

/// How the document has changed since the last patch.
struct Patch {
    /// Drop every section first.
    bool clear = false;
    std::optional<OlderTurns> older;
    Sections changed;
    /// All of the answer that is still arriving, and all that follows it.
    Blocks live;
    Blocks closing;
    /// The welcome page is read from its top, so the view does not keep to the end.
    bool isWelcome = false;
    bool scrollToEnd = false;
    std::optional<Reveal> reveal;
};

/// A very long text is cut.
Span textSpan(const QString& text, const char* colour = nullptr);
Span iconSpan(Icon icon, const char* colour);
Span linkSpan(const QString& text, Action action);
Span buttonSpan(const QString& text, Action action, std::optional<Icon> icon = {});
/// An icon that can be clicked.
Span toolSpan(Icon icon, const QString& tip, Action action);
/// The text of `style`, with each known name as a link that selects it in the editor.
Spans withNameLinks(const Span& style, const KnownNames& names);

Block textBlock(Kind kind, const QString& text, const char* colour = nullptr);
Block parentBlock(Kind kind, Blocks children);

} // namespace callsheet::ui::document
