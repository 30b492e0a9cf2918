#include "augmentation.h"
#include "claims.h"
#include "normalized_source.h"
#include "random.h"
#include "tokens.h"

#include <QTest>

using namespace ductus;

namespace {
QByteArray styled(const QByteArray& text, Language language = Language::Cpp) {
    return QByteArray::fromStdString(normalizeSource(text.toStdString(), language).text);
}
} // namespace

class NormalizedSourceTest : public QObject {
    Q_OBJECT

private slots:
    void findsCommentsOnlyOutsideStrings() {
        const auto tokens = tokenize(
            "s = \"// no\"; r = R\"x(/* no )\" */)x\"; /* a\nb */ n = 1'000; // yes\n", Language::Cpp);
        QStringList comments;
        for (const Token& token : tokens)
            if (token.kind == TokenKind::Comment)
                comments.append(QString("%1:%2")
                                    .arg(token.line)
                                    .arg(QString::fromUtf8(token.text.data(), std::ssize(token.text))));
        QCOMPARE(comments, (QStringList{"0:/* a\nb */", "1:// yes"}));
    }

    void sameStyle_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        const auto row = [](const char* name, const char* first, const char* second) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(second);
        };
        row("last line end", "int a;", "int a;\n\n");
        row("author line", "// Author: author-a\n\nint a;\n", "int a;\n");
        row("author block", "/*\n * @author author-a\n * a@example.org\n */\nint a;\n", "int a;\n");
        row("claim inside a comment", "/* Sorts.\n * Written by author-a\n */\nint a;\n",
            "/* Sorts.\n */\nint a;\n");
        row("claim after code", "int a; // by author-a\n", "int a;\n");
        row("bare handle", "// handle_one\nint a;\n", "// another handle\nint a;\n");
        row("name below code", "int a;\n// Jane Roe 1234\n", "int a;\n// Max Muster 99\n");
        row("licence", "// This program is free software;\n// you may share it.\nint a;\n", "int a;\n");
        row("misread comment", "int a; // café\n", "int a; // cafÃ©[\\ x\n");
        row("misread string", "puts(\"é\");\n", "puts(\"Ã©\");\n");
    }
    void sameStyle() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QCOMPARE(styled(first), styled(second));
    }

    void keepsLayoutAndDisabledCode() {
        QCOMPARE(styled("if (a) {\t//Check the size, twice\n\n  // dump(a);\n}  \n"),
                 "if (a) {\t//A the size, twice\n\n  // dump(a);\n}  \n");
    }

    void masksPythonDocstringsButNotStrings() {
        QCOMPARE(styled("__author__ = 'a'\ndef f():\n    \"\"\"Does it.\"\"\"\n    return \"\"\"Kept\"\"\"\n",
                        Language::Python),
                 "def f():\n    \"\"\"A it.\"\"\"\n    return \"\"\"Kept\"\"\"\n");
    }

    void dropsTheShebangLine() {
        QCOMPARE(styled("#!/usr/bin/env python3\n\na = 1\n", Language::Python), "a = 1\n");
    }

    void keepsACommentInAnotherScriptClosed() {
        QCOMPARE(styled("int a; /* 你好 */\nint b;\n"), "int a; /* \x7f*/\nint b;\n");
    }

    void mapsBackToSourceLines() {
        const NormalizedSource style =
            normalizeSource("// Author: a\nint a;\n// Name: b\nint b;\n", Language::Cpp);
        QCOMPARE(style.sourceLines, (std::vector<std::uint32_t>{1, 3}));
        QCOMPARE(filterLines(style, [](std::uint32_t line) { return line == 3; }).text, "int b;\n");
    }

    void listsClaims() {
        const auto claims = findClaims(
            "int a;\n/* authorise first\n * Student ID: 17 */\nputs(\"author: x\");\n", Language::Cpp);
        QCOMPARE(claims.size(), 1U);
        QCOMPARE(claims[0].line, 2U);
        QCOMPARE(claims[0].text, "Student ID: 17");
    }

    void augments() {
        Random random(1);
        const NormalizedSource style =
            normalizeSource("#include <a>\n// note\n\tint a; /* b */\n\tint c;\n", Language::Cpp);
        QCOMPARE(augment(style, {}, random).text, style.text);
        QCOMPARE(augment(style, {.dropComments = 1, .dropHeader = 1}, random).text, "\tint a;\n\tint c;\n");
        QCOMPARE(
            splitLines(augment(style, {.crop = 1, .shortestCrop = 2, .longestCrop = 2}, random).text).size(),
            2U);
    }
};

QTEST_APPLESS_MAIN(NormalizedSourceTest)
#include "normalized_source_test.moc"
