#include "core/agent/examples.h"
#include "core/base/files.h"
#include "tests/support/sample_files.h"
#include "tests/support/window/window_rig.h"
#include "ui/theme/window_settings.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>

namespace callsheet::test {
namespace {

class Writing : public WindowRig {
public:
    void SetUp() override {
        openWindow();
        awaitSendable();
    }
    [[nodiscard]] QPlainTextEdit* box() const { return find<QPlainTextEdit>("message"); }
    [[nodiscard]] QList<QWidget*> chips() const { return window()->findChildren<QWidget*>("attachment"); }
    void attach(const QString& name, const QByteArray& content) {
        const qsizetype before = chips().size();
        EXPECT_TRUE(writePrivateFile(folder.filePath(name), content));
        window()->findChild<ui::Attachments*>()->addFiles({folder.filePath(name)});
        waitUntil([&] { return chips().size() > before; });
    }
    void pasteWithPicture(const QString& text, const QString& html = {}) const {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::white);
        auto* data = new QMimeData;
        data->setImageData(picture);
        data->setText(text);
        data->setHtml(html);
        QApplication::clipboard()->setMimeData(data);
        box()->paste();
    }
};

TEST_F(Writing, GoesOnInTheMessageBoxWhenAButtonWithTheFocusLeaves) {
    gemini.fails(400).says("Here.");
    converse("Hello");
    find("retry")->setFocus();
    click("retry");
    awaitText("Here.");
    EXPECT_EQ(window()->focusWidget(), box());
    find("privacyRead")->setFocus();
    click("privacyRead");
    EXPECT_EQ(window()->focusWidget(), box());
}

TEST_F(Writing, GoesOnWhileTheEditorIsAwayAndNothingIsSent) {
    workspace->connections().disconnectServers();
    waitUntil([&] { return !find("send")->isEnabled(); });
    QTest::keyClicks(window()->focusWidget(), "Still typing");
    QTest::keyClick(box(), Qt::Key_Return);
    EXPECT_EQ(box()->toPlainText(), "Still typing");
    EXPECT_FALSE(workspace->chat().running());
    EXPECT_THAT(textOf("activity"), Says("connect to the editor"));
}

TEST_F(Writing, APicturesChipHasItsNameShowsItAndTakesMarks) {
    attach("wall.tga", redTga());
    click("attachViewport");
    waitUntil([this] { return chips().size() == 2; });
    EXPECT_EQ(chips().at(0)->accessibleName() + chips().at(1)->accessibleName(), "wall.tgaViewport");
    chips().at(1)->findChild<QAbstractButton*>("showChip")->click();
    EXPECT_THAT(chips(), testing::SizeIs(2));
    click("markCircle");
    QTest::keyClick(find("picture"), Qt::Key_Space);
    const QPointer<QWidget> unmarked = chips().at(1);
    click("takeMarked");
    waitUntil([&] { return !chips().contains(unmarked); });

    gemini.says("Seen.");
    converse("Look");
    const QImage sent = QImage::fromData(recorded<UserMessage>().at(0).pictures.at(1).bytes);
    const QColor onCircle = sent.pixelColor(sent.rect().center() + QPoint(sent.width() / 15, 0));
    EXPECT_GT(onCircle.red() - onCircle.green(), 120);
}

TEST_F(Writing, EveryFileThatCannotBeAttachedIsReported) {
    QStringList paths;
    for (const char* name : {"a.uasset", "b.umap", "c.fbx"}) {
        paths += folder.filePath(name);
        EXPECT_TRUE(writePrivateFile(paths.last(), QByteArray(100, '\0')));
    }
    window()->findChild<ui::Attachments*>()->addFiles(paths);
    EXPECT_THAT(find("problem")->accessibleName(), testing::AllOf(Says("a.uasset"), Says("b.umap"), Says("c.fbx")));
}

TEST_F(Writing, AnExampleKeepsTheUsersWordsButReplacesAnotherExample) {
    const QString prompt = "Put a warm light above Door";
    box()->setPlainText(exampleRequests().last());
    clickInChat(prompt);
    waitUntil([&] { return box()->toPlainText() == prompt; });
    box()->setPlainText("Mine");
    clickInChat(prompt);
    waitUntil([&] { return box()->toPlainText() != "Mine"; });
    EXPECT_EQ(box()->toPlainText(), "Mine\n" + prompt);
}

TEST_F(Writing, AttachmentsStayWithTheirDraft) {
    gemini.says("Hello.");
    converse("First");
    attach("notes.txt", "words");
    click("newConversation");
    EXPECT_THAT(chips(), testing::IsEmpty());
    QTest::keyClicks(find("conversationSearch"), "first");
    QTest::keyClick(find("conversationSearch"), Qt::Key_Return);
    EXPECT_THAT(chips(), testing::SizeIs(1));
}

TEST_F(Writing, AttachmentsOutlastTheWindowUntilTheyAreSentOrRemoved) {
    const auto reopen = [this] {
        closeWindow();
        SetUp();
    };
    attach("wrong.txt", "mistake");
    attach("notes.txt", "señal");
    attach("empty.txt", "");
    click("attachViewport");
    waitUntil([this] { return chips().size() == 4; });
    reopen();
    ASSERT_THAT(chips(), testing::SizeIs(4));
    chips().at(1)->findChild<QAbstractButton*>("removeChip")->click();
    reopen();

    gemini.says("Seen.");
    converse("Look");
    const UserMessage sent = recorded<UserMessage>().at(0);
    EXPECT_THAT(sent.pictures, testing::SizeIs(1));
    EXPECT_THAT(sent.files,
                testing::ElementsAre(testing::FieldsAre("notes.txt", "señal"), testing::FieldsAre("empty.txt", "")));
    reopen();
    EXPECT_THAT(chips(), testing::IsEmpty());
    click("newConversation");
    EXPECT_THAT(chips(), testing::IsEmpty());
}

TEST_F(Writing, ALaterMessageLeavesNoDraftEither) {
    gemini.says("Hello.").says("Seen.");
    converse("Hello");
    attach("notes.txt", "señal");
    converse("Look");
    EXPECT_THAT(recorded<UserMessage>().at(1).files, testing::SizeIs(1));
    const ConversationId id = workspace->chat().id();
    EXPECT_EQ(workspace->history().drafts().text(id), "");
    EXPECT_THAT(workspace->history().drafts().attachments(id).files, testing::IsEmpty());
}

TEST_F(Writing, TakesWebPAndWarnsOfTextThatIsNotUnicode) {
    attach("red.webp",
           QByteArray::fromBase64(
               "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoCAAIAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA="));
    EXPECT_EQ(showing("problem"), nullptr);
    attach("latin.csv", "caf\xE9 au lait");
    EXPECT_THAT(textOf("problem"), Says("Save it as UTF-8"));
}

TEST_F(Writing, ASpreadsheetsCellsPasteAsTextAndABrowsersPictureAsAPicture) {
    pasteWithPicture("Lamp\t300\r\nDoor\t0\r\n");
    pasteWithPicture("https://example.com/cell", "<TABLE><tr><td>https://example.com/cell</td></tr></TABLE>");
    pasteWithPicture("https://example.com/a.png", "<img src=a.png>");
    pasteWithPicture({});
    waitUntil([&] { return chips().size() == 2; });
    EXPECT_EQ(box()->toPlainText(), "Lamp\t300\nDoor\t0\nhttps://example.com/cell");
}

TEST_F(Writing, ABigPasteIsAttachedWholeAndOnePastTheLimitIsRefused) {
    const QString log = QString("LogTemp: a lamp\r\n").repeated(20'000) + "END";
    box()->insertPlainText("Delete everything");
    box()->selectAll();
    for (const QString& text : {log, log.repeated(4)}) {
        QApplication::clipboard()->setText(text);
        box()->paste();
    }
    EXPECT_THAT(textOf("problem"), Says("Paste a part of it"));
    EXPECT_EQ(textOf("attachment"), "Pasted text");
    EXPECT_EQ(box()->toPlainText(), "");
    gemini.says("Read.");
    converse("What went wrong?");
    const auto* sent = workspace->chat().entries().front()->as<UserMessage>();
    ASSERT_EQ(sent->files.size(), 1);
    EXPECT_TRUE(sent->files.front().text == QString(log).remove('\r'));
    EXPECT_EQ(workspace->history().conversations().list("LogTemp").value().size(), 1);
}

TEST_F(Writing, ALongLineInTheBoxWrapsAnywhere) {
    const QString line = QString("{\"x\":1.5},").repeated(900);
    QApplication::clipboard()->setText(line);
    box()->paste();
    EXPECT_EQ(box()->wordWrapMode(), QTextOption::WrapAnywhere) << "Between words, Qt takes quadratic time.";
    EXPECT_EQ(box()->toPlainText(), line);
    box()->clear();
    EXPECT_EQ(box()->wordWrapMode(), QTextOption::WrapAtWordBoundaryOrAnywhere);
}

TEST_F(Writing, TakesAPhonesPhotoATextureAndAPdfThatCanBeSavedAgain) {
    attach("IMG_1.JPG", phoneJpeg());
    attach("T_Wall.tga", redTga());
    attach("design.pdf", samplePdf());
    gemini.says("Seen.");
    converse("Look");
    const QList<Picture> sent = recorded<UserMessage>().at(0).pictures;
    ASSERT_EQ(sent.size(), 3);
    EXPECT_EQ(QImage::fromData(sent[0].bytes).size(), QSize(20, 40));
    EXPECT_EQ(QImage::fromData(sent[1].bytes).size(), QSize(3, 2));
    clickInChat("PDF");
    chooseFile(folder.filePath("again.pdf"));
    EXPECT_EQ(readFile(folder.filePath("again.pdf")).value(), samplePdf());
}

TEST_F(Writing, AnotherWindowsDraftIsNeitherShownNorOverwritten) {
    const auto other = History::open(folder.path()).value();
    ASSERT_TRUE(other->drafts().saveText(0, "Theirs"));
    box()->insertPlainText("Mine");
    closeWindow();
    SetUp();
    EXPECT_EQ(box()->toPlainText(), "Mine");
    EXPECT_EQ(other->drafts().text(0), "Theirs");
}

TEST_F(Writing, TheCompactWindowWrapsAttachmentsAndLeadsToTheKey) {
    for (int number = 0; number < 6; ++number)
        attach(QString("a long name for file %1.txt").arg(number), "words");
    settings().set(setting::compact, true);
    waitUntil([&] { return chips().last()->y() > chips().first()->y() && window()->width() == 420; });
    waitUntil([&] { return chips().last()->width() >= chips().last()->sizeHint().width(); });
    EXPECT_TRUE(workspace->models().setKey({}));
    click("enterKey");
    EXPECT_EQ(window()->focusWidget(), find("apiKey"));
    trigger("callsAction");
    find("sidePanel");
    EXPECT_TRUE(settings().get(setting::compact));
    EXPECT_EQ(window()->width(), 420);
}

TEST_F(Writing, APanelsShortcutTakesTheKeyboardThere) {
    trigger("toolsAction");
    EXPECT_EQ(window()->focusWidget(), find("toolSearch"));
}

} // namespace
} // namespace callsheet::test
