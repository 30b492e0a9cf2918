#include "habit_census.h"
#include "habit_words.h"

#include <QTest>

using namespace ductus;

Q_DECLARE_METATYPE(ductus::Language)

namespace {

HabitTally habitsIn(std::string_view text, Language language = Language::Cpp) {
    return observeHabits(text, language, std::vector(100, true));
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void usualWay_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("habit");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("way");
        const auto row = [](Language language, const char* habit, const char* text, const char* way) {
            QTest::addRow("%s %s", habit, way) << language << habit << text << way;
        };
        row(Language::Cpp, "comma-space", "f(a,b,c); // x, y, z, w", "tight");
        row(Language::Cpp, "comma-space", "f(a , \"x,y,z\");", "both");
        row(Language::Cpp, "comma-space", "f(a,b); g(c, d);", "");
        row(Language::Cpp, "assign-space", "a = b==c; d = e<=f;", "spaced");
        row(Language::Cpp, "sum-space", "a = -1; b = c+d; return -e;", "tight");
        row(Language::Cpp, "indent", "int f() {\n\treturn 0;\n}", "tabs");
        row(Language::Cpp, "brace-line", "int f()\n{\n  g();\n}", "own");
        row(Language::Cpp, "bare-body", "if (f(a))\n  g();", "own");
        row(Language::Cpp, "increment", "for (i = 0; i < n; ++i) k++;", "prefix");
        row(Language::Cpp, "new-line", "cout << a << '\\n';", "character");
        row(Language::Java, "array-brackets", "int a[] = f();", "name");
        row(Language::Java, "names", "int max_value = Math.floorMod(a, b);", "snake");
        row(Language::Python, "indent", "if a:\n  b()\n", "two");
        row(Language::Python, "condition", "if (a) and (b):\n  c()\n", "bare");
        row(Language::Python, "formatting", "print('{}'.format(a))", "method");
    }

    void usualWay() {
        QFETCH(Language, language);
        QFETCH(QString, habit);
        QFETCH(QString, text);
        const auto way = habitsIn(text.toStdString(), language).usualWay(habit.toStdString());
        QTEST(QString::fromStdString(std::string(way.value_or(""))), "way");
    }

    void unreadLinesShowNoHabit() {
        const HabitTally tally = observeHabits("f(a,b,c,d);\ng(a, b);\n", Language::Cpp, {false, true});
        QVERIFY(tally.usualWay("comma-space") == "after");
        QVERIFY(tally.lineOf("comma-space", "after") == 1U);
    }

    void sharesCountAuthorsWhoHadTheChoice() {
        HabitCensus census;
        census.addAuthor(habitsIn("f(a,b,c,d,e,f);"));
        QVERIFY(!census.share("comma-space", "tight"));
        for (int author = 0; author < 19; ++author) {
            census.addAuthor(habitsIn("f(a, b);"));
            census.addAuthor(habitsIn("f(a);"));
        }
        QCOMPARE(census.share("comma-space", "tight").value_or(0), 0.05);
    }

    void everyReferenceHabitHasWords() {
        for (const Language language : {Language::Cpp, Language::Java, Language::Python}) {
            const HabitCensus& census = HabitCensus::reference(language);
            QVERIFY(census.authors() > 500);
            for (const QString& row :
                 QString::fromStdString(census.table(language)).trimmed().split(u'\n').mid(1)) {
                const QStringList cells = row.split(u',');
                QVERIFY2(cells[2] == "mixed" || !habitWords(cells[1], cells[2]).startsWith(cells[1] + u':'),
                         qPrintable(row));
            }
        }
    }
};

QTEST_GUILESS_MAIN(HabitsTest)
#include "habits_test.moc"
