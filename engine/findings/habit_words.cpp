#include "habit_words.h"

#include <QCoreApplication>

#include <array>

namespace ductus {
namespace {

struct HabitWording {
    const char* habit;
    const char* way;
    const char* words;
};

// clang-format off
constexpr auto habitWordings = std::to_array<HabitWording>({
    {"indent", "tabs", QT_TRANSLATE_NOOP("Habits", "indents with tabs")},
    {"indent", "two", QT_TRANSLATE_NOOP("Habits", "indents by two spaces")},
    {"indent", "three", QT_TRANSLATE_NOOP("Habits", "indents by three spaces")},
    {"indent", "four", QT_TRANSLATE_NOOP("Habits", "indents by four spaces")},
    {"indent", "other", QT_TRANSLATE_NOOP("Habits", "indents by an unusual number of spaces")},
    {"brace-line", "same", QT_TRANSLATE_NOOP("Habits", "an opening brace at the end of the line")},
    {"brace-line", "own", QT_TRANSLATE_NOOP("Habits", "an opening brace on a line of its own")},
    {"brace-space", "spaced", QT_TRANSLATE_NOOP("Habits", "a space before an opening brace")},
    {"brace-space", "tight", QT_TRANSLATE_NOOP("Habits", "no space before an opening brace")},
    {"else-line", "same", QT_TRANSLATE_NOOP("Habits", "else on the line of the closing brace")},
    {"else-line", "own", QT_TRANSLATE_NOOP("Habits", "else on a new line after the closing brace")},
    {"bare-body", "same", QT_TRANSLATE_NOOP("Habits", "a body without braces on the line of its condition")},
    {"bare-body", "own", QT_TRANSLATE_NOOP("Habits", "a body without braces on the next line")},
    {"comma-space", "after", QT_TRANSLATE_NOOP("Habits", "a space after a comma")},
    {"comma-space", "tight", QT_TRANSLATE_NOOP("Habits", "no space after a comma")},
    {"comma-space", "both", QT_TRANSLATE_NOOP("Habits", "a space on both sides of a comma")},
    {"comma-space", "before", QT_TRANSLATE_NOOP("Habits", "a space before a comma and none after")},
    {"for-space", "after", QT_TRANSLATE_NOOP("Habits", "a space after the semicolons of a for loop")},
    {"for-space", "tight", QT_TRANSLATE_NOOP("Habits", "no space after the semicolons of a for loop")},
    {"for-space", "both",
     QT_TRANSLATE_NOOP("Habits", "a space on both sides of the semicolons of a for loop")},
    {"for-space", "before", QT_TRANSLATE_NOOP("Habits", "a space only before the semicolons of a for loop")},
    {"assign-space", "spaced", QT_TRANSLATE_NOOP("Habits", "spaces around = in an assignment")},
    {"assign-space", "tight", QT_TRANSLATE_NOOP("Habits", "no spaces around = in an assignment")},
    {"assign-space", "uneven", QT_TRANSLATE_NOOP("Habits", "a space on only one side of =")},
    {"compare-space", "spaced", QT_TRANSLATE_NOOP("Habits", "spaces around comparisons such as ==")},
    {"compare-space", "tight", QT_TRANSLATE_NOOP("Habits", "no spaces around comparisons such as ==")},
    {"compare-space", "uneven",
     QT_TRANSLATE_NOOP("Habits", "a space on only one side of comparisons such as ==")},
    {"sum-space", "spaced", QT_TRANSLATE_NOOP("Habits", "spaces around + and -")},
    {"sum-space", "tight", QT_TRANSLATE_NOOP("Habits", "no spaces around + and -")},
    {"sum-space", "uneven", QT_TRANSLATE_NOOP("Habits", "a space on only one side of + and -")},
    {"shift-space", "spaced", QT_TRANSLATE_NOOP("Habits", "spaces around << and >>")},
    {"shift-space", "tight", QT_TRANSLATE_NOOP("Habits", "no spaces around << and >>")},
    {"shift-space", "uneven", QT_TRANSLATE_NOOP("Habits", "a space on only one side of << and >>")},
    {"keyword-space", "spaced",
     QT_TRANSLATE_NOOP("Habits", "a space between if, for or while and its parenthesis")},
    {"keyword-space", "tight",
     QT_TRANSLATE_NOOP("Habits", "no space between if, for or while and its parenthesis")},
    {"call-space", "spaced",
     QT_TRANSLATE_NOOP("Habits", "a space between a function's name and its parenthesis")},
    {"call-space", "tight",
     QT_TRANSLATE_NOOP("Habits", "no space between a function's name and its parenthesis")},
    {"inner-space", "spaced", QT_TRANSLATE_NOOP("Habits", "spaces just inside parentheses")},
    {"inner-space", "tight", QT_TRANSLATE_NOOP("Habits", "no spaces just inside parentheses")},
    {"increment", "postfix", QT_TRANSLATE_NOOP("Habits", "counts with i++")},
    {"increment", "prefix", QT_TRANSLATE_NOOP("Habits", "counts with ++i")},
    {"increment", "add", QT_TRANSLATE_NOOP("Habits", "counts with i += 1")},
    {"names", "camel", QT_TRANSLATE_NOOP("Habits", "joins the words of a name in camelCase")},
    {"names", "snake", QT_TRANSLATE_NOOP("Habits", "joins the words of a name with underscores")},
    {"comment-kind", "line", QT_TRANSLATE_NOOP("Habits", "comments with //")},
    {"comment-kind", "block", QT_TRANSLATE_NOOP("Habits", "comments with /* and */")},
    {"comment-space", "spaced", QT_TRANSLATE_NOOP("Habits", "a space at the start of a comment")},
    {"comment-space", "tight", QT_TRANSLATE_NOOP("Habits", "no space at the start of a comment")},
    {"line-end", "clean", QT_TRANSLATE_NOOP("Habits", "no white space at the ends of lines")},
    {"line-end", "trailing", QT_TRANSLATE_NOOP("Habits", "white space left at the ends of lines")},
    {"blank-lines", "few", QT_TRANSLATE_NOOP("Habits", "hardly any blank lines")},
    {"blank-lines", "some", QT_TRANSLATE_NOOP("Habits", "a moderate number of blank lines")},
    {"blank-lines", "many", QT_TRANSLATE_NOOP("Habits", "many blank lines")},
    {"endless-loop", "true", QT_TRANSLATE_NOOP("Habits", "an endless loop written as while true")},
    {"endless-loop", "one", QT_TRANSLATE_NOOP("Habits", "an endless loop written as while 1")},
    {"endless-loop", "for", QT_TRANSLATE_NOOP("Habits", "an endless loop written as for (;;)")},
    {"include-space", "spaced", QT_TRANSLATE_NOOP("Habits", "a space after #include")},
    {"include-space", "tight", QT_TRANSLATE_NOOP("Habits", "no space after #include")},
    {"headers", "all", QT_TRANSLATE_NOOP("Habits", "includes the whole library with bits/stdc++.h")},
    {"headers", "single", QT_TRANSLATE_NOOP("Habits", "includes headers one by one")},
    {"console", "streams", QT_TRANSLATE_NOOP("Habits", "reads and writes with cin and cout")},
    {"console", "stdio", QT_TRANSLATE_NOOP("Habits", "reads and writes with scanf and printf")},
    {"new-line", "endl", QT_TRANSLATE_NOOP("Habits", "ends output lines with endl")},
    {"new-line", "string", QT_TRANSLATE_NOOP("Habits", "ends output lines with a newline in a string")},
    {"new-line", "character", QT_TRANSLATE_NOOP("Habits", "ends output lines with a newline character")},
    {"type-alias", "typedef", QT_TRANSLATE_NOOP("Habits", "names types with typedef")},
    {"type-alias", "using", QT_TRANSLATE_NOOP("Habits", "names types with using")},
    {"type-alias", "define", QT_TRANSLATE_NOOP("Habits", "names types with #define")},
    {"logic", "symbols", QT_TRANSLATE_NOOP("Habits", "writes logic with && and ||")},
    {"logic", "words", QT_TRANSLATE_NOOP("Habits", "writes logic with the words and, or")},
    {"java-import", "wildcard", QT_TRANSLATE_NOOP("Habits", "imports whole packages with *")},
    {"java-import", "single", QT_TRANSLATE_NOOP("Habits", "imports classes one by one")},
    {"java-input", "scanner", QT_TRANSLATE_NOOP("Habits", "reads with Scanner")},
    {"java-input", "reader", QT_TRANSLATE_NOOP("Habits", "reads with BufferedReader")},
    {"array-brackets", "type", QT_TRANSLATE_NOOP("Habits", "array brackets after the type")},
    {"array-brackets", "name", QT_TRANSLATE_NOOP("Habits", "array brackets after the name")},
    {"python-import", "module", QT_TRANSLATE_NOOP("Habits", "imports whole modules")},
    {"python-import", "from", QT_TRANSLATE_NOOP("Habits", "imports names with from")},
    {"quotes", "single", QT_TRANSLATE_NOOP("Habits", "strings in single quotes")},
    {"quotes", "double", QT_TRANSLATE_NOOP("Habits", "strings in double quotes")},
    {"formatting", "percent", QT_TRANSLATE_NOOP("Habits", "formats strings with the percent operator")},
    {"formatting", "method", QT_TRANSLATE_NOOP("Habits", "formats strings with format()")},
    {"formatting", "literal", QT_TRANSLATE_NOOP("Habits", "formats strings with f-strings")},
    {"formatting", "join", QT_TRANSLATE_NOOP("Habits", "builds strings with str() and +")},
    {"condition", "bare", QT_TRANSLATE_NOOP("Habits", "no parentheses around a condition")},
    {"condition", "wrapped", QT_TRANSLATE_NOOP("Habits", "parentheses around a condition")},
});
// clang-format on

} // namespace

QString habitWords(const QString& habit, const QString& way) {
    for (const HabitWording& wording : habitWordings)
        if (habit == QLatin1String(wording.habit) && way == QLatin1String(wording.way))
            return QCoreApplication::translate("Habits", wording.words);
    // Findings stored by a later version may name a habit that this one doesn't know.
    return habit + QLatin1String(": ") + way;
}

} // namespace ductus
