#include "decoding.h"
#include "error.h"
#include "language.h"
#include "normalized_source.h"
#include "random.h"

#include <QStringEncoder>
#include <QTest>

using namespace ductus;

namespace {

std::string withComment(const std::string& comment) {
    return "#include <cstdio>\n// " + comment + "\nint main() {\n\tint total = 0;\n\treturn total;\n}\n";
}

std::string encoded(const QString& text, QStringEncoder::Encoding encoding, bool mark) {
    QStringEncoder encoder(encoding, mark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return QByteArray(encoder(text)).toStdString();
}

} // namespace

class DecodingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSameText_data() {
        QTest::addColumn<QStringEncoder::Encoding>("encoding");
        QTest::addColumn<bool>("mark");
        QTest::newRow("UTF-8") << QStringEncoder::Utf8 << false;
        QTest::newRow("UTF-8 with a mark") << QStringEncoder::Utf8 << true;
        QTest::newRow("UTF-16LE") << QStringEncoder::Utf16LE << true;
        QTest::newRow("UTF-16BE") << QStringEncoder::Utf16BE << true;
        QTest::newRow("Windows-1252") << QStringEncoder::Latin1 << false;
    }

    void everyWayOfSavingGivesTheSameText() {
        QFETCH(QStringEncoder::Encoding, encoding);
        QFETCH(bool, mark);
        for (const std::string& text : {withComment("the total for the café"), std::string("s='é'\nt=1\n")})
            for (const auto& [ends, kind] :
                 {std::pair{"\n", LineEnds::Lf}, {"\r\n", LineEnds::CrLf}, {"\r", LineEnds::Cr}})
                for (const qsizetype cut : {0, 1}) {
                    const QString saved = QString::fromStdString(text).chopped(cut).replace('\n', ends);
                    const DecodedText decoded = decode(encoded(saved, encoding, mark));
                    // A few bytes are too few to tell one code page from another, and that moves no score.
                    if (text.size() > 20 || encoding != QStringEncoder::Latin1)
                        QCOMPARE(decoded.text, text);
                    QCOMPARE(normalizeSource(decoded.text, Language::Cpp).text,
                             normalizeSource(text, Language::Cpp).text);
                    QCOMPARE(decoded.lineEnds, kind);
                }
    }

    void lineEndsAreAFact() {
        QCOMPARE(decode("a\r\nb\nc").lineEnds, LineEnds::Mixed);
        QCOMPARE(decode("a").lineEnds, LineEnds::None);
        QCOMPARE(decode("").text, "");
    }

    void foreignComments_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("comment");
        QTest::newRow("GBK") << "GBK" << QByteArray::fromHex("bcc6cbe3d7dccafd") << "计算总数";
        // The second byte of the last character is a backslash, and those before it are letters.
        QTest::newRow("Shift-JIS") << "Shift_JIS" << QByteArray::fromHex("8d878c7682cc955c") << "合計の表";
        QTest::newRow("Windows-1251")
            << "windows-1251" << QByteArray::fromHex("f1f3ecece020e2f1e5f5") << "сумма всех";
        QTest::newRow("Windows-1252") << "windows-1252" << QByteArray::fromHex("809320e994") << "€“ é”";
    }

    void foreignComments() {
        QFETCH(QString, encoding);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, comment);
        for (const int repeats : {1, 12}) {
            const std::string saved = withComment(bytes.repeated(repeats).toStdString());
            const std::string meant = withComment(comment.repeated(repeats).toStdString());
            QCOMPARE(decode(saved, encoding.toStdString()).text, meant);
            QCOMPARE(normalizeSource(decode(saved).text, Language::Cpp).text,
                     normalizeSource(meant, Language::Cpp).text);
        }
    }

    void anUnknownEncodingIsAnError() { QVERIFY_THROWS_EXCEPTION(Error, decode("a", "nonsense")); }

    void anyBytesDecodeToValidText() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            std::string bytes = withComment("");
            for (std::size_t runs = 1 + random.below(3); runs > 0; --runs)
                bytes.insert(random.below(bytes.size()), 1 + random.below(40),
                             static_cast<char>(random.bits()));
            const std::string text = decode(bytes).text;
            QVERIFY(QByteArrayView(text).isValidUtf8() && text.ends_with('\n'));
            QCOMPARE(text.find('\r'), std::string::npos);
        }
    }

    void languages_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<Language>("language");
        const auto row = [](const char* name, const char* text, Language language) {
            QTest::newRow(name) << name << text << language;
        };
        row("A.CPP", "", Language::Cpp);
        row("a.c", "", Language::Cpp);
        row("A.Java", "", Language::Java);
        row("a.py.txt", "", Language::Python);
        row("a.js", "#include <a>\n", Language::Other);
        row("v1.0/cpp", "#include <a>\nint main() {}\n", Language::Cpp);
        row("java.TXT", "import java.util.*;\nclass A {}\n", Language::Java);
        row("python.2", "import sys\ndef main():\n    pass\n", Language::Python);
        row("script", "#!/usr/bin/env python3\nx = 1\n", Language::Python);
        row("csharp.txt", "using System;\npublic class A {\n  public static void Main() {}\n}\n",
            Language::Other);
        row("prose.txt", "Please find my work attached.\n", Language::Other);
    }

    void languages() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QTEST(detectLanguage(name.toStdString(), text.toStdString()), "language");
    }
};

QTEST_APPLESS_MAIN(DecodingTest)
#include "decoding_test.moc"
