#include "stripped_view.h"

#include "error.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>

using namespace ductus;

namespace {

StrippedView viewOf(std::string_view source, const StripLimits& limits = {}) {
    Progress progress;
    return strippedViews({&source, 1}, progress, limits).front();
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int copy = 0; copy < times; ++copy)
        all += text;
    return all;
}

std::string doublingMacros(const std::string& innermost) {
    std::string source = "#define M0 " + innermost + "\n";
    for (int level = 1; level <= 60; ++level)
        source += QString("#define M%1 M%2 M%2\n").arg(level).arg(level - 1).toStdString();
    return source + "M60\n";
}

constexpr std::string_view pastedTemplate = R"(/* Contest template, version 7 */
#include <bits/stdc++.h>
#pragma GCC optimize("O3")
#define EACH(x, v) for (auto& x : v) // loops
typedef vector<pair<int, int>> Edges;
const int MOD = 1'000'000'007, STEPS[] = {1, -1};
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
enum Colour { Red, Black };
// Fast powers.
long long power(long long b, long long e) { return e ? power(b * b % MOD, e / 2) : 1; }
struct Point { int px, py; Point(int a) : px{a}, py(0) {} void flip(); };
void Point::flip() { swap(px, py); }
bool operator<(const Point& a, const Point& b) { return a.px < b.px; }
template <class A, class B = int> ostream& operator<<(ostream& o, const pair<A, B>& p) { return o; }
namespace std { template <> struct hash<Point> { size_t operator()(Point p) const { return 0; } }; }
namespace fast { using namespace std; inline int next() { return getchar(); } }
using namespace fast;

)";

constexpr std::string_view program = "int twice( int n ){ return 2*n; }  // doubles\n"
                                     "\n"
                                     "int main()\n"
                                     "{\n"
                                     "\t/* two\n"
                                     "\t   lines */\n"
                                     "\tstd::string s   = R\"(a\nb)\"; \n"
                                     "\n"
                                     "\treturn twice(/*n=*/1);\n"
                                     "}\n";

} // namespace

class StrippedViewTest : public QObject {
    Q_OBJECT

private slots:
    void removesWhatIsUnused_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << ""
                               << "";
        QTest::newRow("macros") << "#define ll long long\n#define REP(i,n) for(ll i=0;i<n;i++)\n"
                                   "int main() {\n  REP(k, 3) f(k);\n}"
                                << "int main() {\n  for(long long k=0;k<3;k++) f(k);\n}\n";
        QTest::newRow("tokens stay apart") << "#define NEG -1\nint main() { return -NEG; }"
                                           << "int main() { return - -1; }\n";
        QTest::newRow("inactive code")
            << "int main() {\n#ifdef LOCAL\n  log(); // x\n#else\n  go();\n#endif\n}"
            << "int main() {\n  go();\n}\n";
        QTest::newRow("chain")
            << "int a() {}\nint b() { a(); }\nint c() {}\nint d() { c(); }\nint main() { d(); }"
            << "int c() {}\nint d() { c(); }\nint main() { d(); }\n";
        QTest::newRow("methods")
            << "struct S {\n  S() {}\n  int a() {}\n  int b() {}\n};\nint main() { S().b(); }"
            << "struct S {\n  S() {}\n  int b() {}\n};\nint main() { S().b(); }\n";
        QTest::newRow("C") << "typedef struct { int x; } A;\nvoid (*hook)(int);\nint f(void);\nmain() {}"
                           << "main() {}\n";
        QTest::newRow("no main") << "static int a() {}\nstatic int b() {}\nint c() { b(); }\nstruct T {};"
                                 << "static int b() {}\nint c() { b(); }\nstruct T {};\n";
        QTest::newRow("misused macro") << "#define F(a) a\nint main() { F(1, 2); }"
                                       << "int main() { F(1, 2); }\n";
        QTest::newRow("unclosed macro") << "#define F(a) a\nint main() { F(1; g(); }"
                                        << "int main() { F(1; g(); }\n";
        QTest::newRow("pragma") << "#pragma clang __debug crash\nint main() {}"
                                << "int main() {}\n";
    }

    void removesWhatIsUnused() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const auto view = viewOf(source.toStdString());
        QCOMPARE(view.outcome, StripOutcome::Stripped);
        QCOMPARE(QString::fromStdString(view.text), expected);
    }

    void keepsWhatMayBeUsed_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("enumerator") << "enum E { A, B };\nint main() { return B; }\n";
        QTest::newRow("operator") << "struct P {};\nP operator+(P a, P b) {}\nint main() { P p; p + p; }\n";
        QTest::newRow("override") << "struct T : Base { void run() {} };\nint main() { T t; }\n";
        QTest::newRow("member of a header's class") << "void Window::paint() {}\nint main() {}\n";
        QTest::newRow("constructor at start") << "struct Io { Io() { tie(0); } } io;\nint main() {}\n";
        QTest::newRow("lambda at start") << "int once = [] { return 0; }();\nint main() {}\n";
        QTest::newRow("header's macro") << "TEST(a, b) { check(); }\nint main() {}\n";
        QTest::newRow("time and place") << "int main() { puts(__DATE__ __TIME__ __FILE__); }\n";
        QTest::newRow("missing brace") << "int f() { if (x) {\n}\nint main() {}\n";
        QTest::newRow("extra brace") << "int main() { f(); } }\nint y = 1;\n";
        QTest::newRow("missing semicolon") << "struct A {}\nint main() { f(; }\n";
        QTest::newRow("fragment") << "x += 1;\nfor (;;) { y(); }\nreturn x;\n";
        QTest::newRow("other scripts") << "int main() { int größe; } // 大小\n";
    }

    void keepsWhatMayBeUsed() {
        QFETCH(QString, source);
        QCOMPARE(QString::fromStdString(viewOf(source.toStdString()).text), source);
    }

    void pastedTemplateLeavesTheProgramAsWritten() {
        const auto view = viewOf(std::string(pastedTemplate) + std::string(program));
        QCOMPARE(QString::fromStdString(view.text), QString::fromUtf8(program));
        std::vector<std::uint32_t> lines(std::ranges::count(program, '\n'));
        std::iota(lines.begin(), lines.end(), std::ranges::count(pastedTemplate, '\n'));
        QCOMPARE(view.sourceLines, lines);
    }

    void mapsMacroArgumentsToTheirOwnLines() {
        const auto view =
            viewOf("#define ADD(a, b) \\\n  a + b\nint main() {\n  ADD(x, // first\n    y);\n}\n");
        QCOMPARE(QString::fromStdString(view.text), "int main() {\n  x +\n    y;\n}\n");
        QCOMPARE(view.sourceLines, (std::vector<std::uint32_t>{2, 3, 4, 5}));
    }

    void neverReadsAnIncludedFile() {
        const QTemporaryDir folder;
        QFile header(folder.filePath("secret.h"));
        QVERIFY(header.open(QIODevice::WriteOnly) && header.write("#define WORD leaked\n") > 0 &&
                header.flush());
        const auto source =
            QString("#include \"%1\"\n#if __has_include(\"%1\")\nfound();\n#endif\nint main() { WORD; }")
                .arg(header.fileName());
        QCOMPARE(QString::fromStdString(viewOf(source.toStdString()).text), "int main() { WORD; }\n");
    }

    void badFilesDoNotStopTheRest() {
        const std::vector<std::string> sources{doublingMacros("x"),
                                               doublingMacros(""),
                                               "#define D(x) x x\n" + repeated("D(", 60) + "x" +
                                                   repeated(")", 60),
                                               "#if " + repeated("(", 1'000'000) + "\n#endif\n",
                                               std::string(StripLimits().fileBytes + 1, ' '),
                                               std::string(program)};
        Progress progress;
        const auto views =
            strippedViews(std::vector<std::string_view>(sources.begin(), sources.end()), progress);
        std::vector<StripOutcome> outcomes(views.size());
        std::ranges::transform(views, outcomes.begin(), &StrippedView::outcome);
        using enum StripOutcome;
        QCOMPARE(outcomes,
                 (std::vector{MacrosTooLong, MacrosTooLong, MacrosTooLong, Unparsable, TooLarge, Stripped}));
        QCOMPARE(views.back().text, sources.back());
    }

    void holdsToItsTimeLimit() {
        QCOMPARE(viewOf(repeated("f();\n", 400'000), {.milliseconds = 1}).outcome, StripOutcome::TooSlow);
    }

    void holdsToItsMemoryLimit() {
#if !defined(__linux__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The memory limit needs Linux, without a sanitizer.");
#endif
        QCOMPARE(viewOf(program, {.memoryMegabytes = 16}).outcome, StripOutcome::Stripped);
        QCOMPARE(viewOf(repeated("f();\n", 400'000), {.memoryMegabytes = 16}).outcome,
                 StripOutcome::Unparsable);
    }

    void stopsWhenCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, strippedViews({&program, 1}, progress));
    }

    void damagedCodeAlwaysGetsAViewWithAValidMap() {
        std::mt19937 random(1);
        std::vector<std::string> sources(500, std::string(pastedTemplate) + std::string(program));
        for (auto& source : sources)
            for (int cut = 0; cut < 8; ++cut) {
                const std::string piece = source.substr(random() % source.size(), random() % 12);
                const std::size_t at = random() % source.size();
                source.replace(at, random() % 12, piece);
            }
        Progress progress;
        const auto views =
            strippedViews(std::vector<std::string_view>(sources.begin(), sources.end()), progress);
        for (std::size_t index = 0; index < views.size(); ++index) {
            const auto& view = views[index];
            QVERIFY2(view.outcome == StripOutcome::Stripped, sources[index].c_str());
            QCOMPARE(std::ssize(view.sourceLines), std::ranges::count(view.text, '\n'));
            QVERIFY(std::ranges::is_sorted(view.sourceLines));
            QVERIFY(view.text.empty() || view.sourceLines.back() <= std::ranges::count(sources[index], '\n'));
        }
    }
};

QTEST_GUILESS_MAIN(StrippedViewTest)
#include "stripped_view_test.moc"
