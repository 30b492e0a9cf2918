#include "synthetic_authors.h"

#include "hashing.h"
#include "random.h"

#include <sstream>

namespace ductus {

std::string syntheticProgram(std::size_t author, std::size_t file) {
    Random habits(mixBits(author + 1));
    const auto habit = [&](std::initializer_list<const char*> choices) {
        return std::string(*(choices.begin() + habits.below(choices.size())));
    };
    const std::string indent = habit({"\t", "  ", "    ", "   "});
    const std::string gap = habit({"", " "});
    const std::string afterKeyword = habit({"", " "});
    const std::string afterComma = habit({"", " "});
    const std::string brace = habit({" {", "{", "\n{"});
    const std::string type = habit({"int", "long long", "ll", "int64_t", "long"});
    const std::string counter = habit({"i", "k", "it", "idx", "pos", "j"});
    const std::string total = habit({"sum", "ans", "res", "total", "ret", "acc"});
    const std::string step = habits.chance(0.5) ? counter + "++" : std::string("++").append(counter);
    const std::string maximum = habit({"max", "std::max"});

    Random task(mixBits(author * 1000 + file + 7));
    std::ostringstream out;
    for (std::size_t function = 0, count = 3 + task.below(4); function < count; ++function) {
        const auto name = static_cast<char>('a' + task.below(26));
        out << type << ' ' << name << task.below(900) << '(' << type << " n," << afterComma << type << " m)"
            << brace << '\n';
        out << indent << type << ' ' << total << gap << '=' << gap << task.below(100) << ";\n";
        for (std::size_t line = 0, lines = 1 + task.below(3); line < lines; ++line) {
            if (task.chance(0.6))
                out << indent << "for" << afterKeyword << "(int " << counter << gap << '=' << gap << "0;"
                    << afterComma << counter << gap << '<' << gap << "n;" << afterComma << step << ")\n";
            else
                out << indent << "if" << afterKeyword << "(m" << gap << '>' << gap << task.below(5000)
                    << ")\n";
            out << indent << indent << total << gap << '=' << gap << maximum << '(' << total << ','
                << afterComma << 'm' << gap << "+-*"[task.below(3)] << gap << task.below(100'000) << ");\n";
        }
        out << indent << "return " << total << ";\n}\n";
    }
    return out.str();
}

LabelledCode syntheticCode(std::size_t first, std::size_t authors, std::size_t files) {
    LabelledCode code(authors);
    for (std::size_t author = 0; author < authors; ++author)
        for (std::size_t file = 0; file < files; ++file)
            code[author].push_back(
                {normalizeSource(syntheticProgram(first + author, file), Language::Cpp), 0, file});
    return code;
}

std::vector<Sample> makeSyntheticSamples(std::size_t authorCount, std::size_t fileCount,
                                         std::size_t knownCount) {
    std::vector<Sample> samples;
    for (std::size_t author = 0; author < authorCount; ++author)
        for (std::size_t file = 0; file < fileCount; ++file)
            samples.push_back({normalizeSource(syntheticProgram(author, file), Language::Cpp),
                               file < knownCount ? std::optional(author) : std::nullopt});
    return samples;
}

} // namespace ductus
