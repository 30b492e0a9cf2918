#include "preprocessing.h"

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Basic/TargetOptions.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/LexDiagnostic.h>
#include <clang/Lex/ModuleLoader.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Lex/TokenConcatenation.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <set>

namespace ductus {
namespace {

// Macros that tell the time or the place stay plain words.
constexpr const char* predefinedMacros = "#define __cplusplus 201703L\n"
                                         "#undef __DATE__\n#undef __TIME__\n#undef __TIMESTAMP__\n"
                                         "#undef __FILE__\n#undef __FILE_NAME__\n#undef __BASE_FILE__\n"
                                         "#undef __LINE__\n#undef _Pragma\n";

/// Counts the characters that the preprocessor handles, so that the bound is the same on every machine.
class ExpansionBudget {
public:
    ExpansionBudget(std::size_t sourceBytes, const std::function<void()>& abandon)
        : limit_(4'000'000 + 8 * sourceBytes), abandon_(abandon) {}

    void spend(std::size_t characters) {
        spent_ += characters + 1;
        if (spent_ > limit_)
            abandon_();
    }

private:
    std::size_t limit_;
    std::size_t spent_ = 0;
    const std::function<void()>& abandon_;
};

/// Clang drops the arguments of a macro that is called wrongly. Such macros are noted, and left unexpanded in
/// another pass, so that no code is lost.
class MisusedMacros : public clang::DiagnosticConsumer {
public:
    void HandleDiagnostic(clang::DiagnosticsEngine::Level /*level*/, const clang::Diagnostic& info) override {
        if (info.getID() == clang::diag::note_macro_here &&
            info.getArgKind(0) == clang::DiagnosticsEngine::ak_identifierinfo)
            names.insert(info.getArgIdentifier(0)->getName().str());
    }

    std::set<std::string> names;
};

class PreprocessorWatcher : public clang::PPCallbacks {
public:
    PreprocessorWatcher(clang::Preprocessor& preprocessor, const MisusedMacros& misused,
                        ExpansionBudget& budget, std::vector<SourceSpan>& inactive)
        : preprocessor_(preprocessor), misused_(misused), budget_(budget), inactive_(inactive) {}

    void MacroDefined(const clang::Token& name, const clang::MacroDirective* /*directive*/) override {
        if (misused_.names.contains(name.getIdentifierInfo()->getName().str()))
            preprocessor_.getMacroInfo(name.getIdentifierInfo())->DisableMacro();
    }

    void MacroExpands(const clang::Token& /*name*/, const clang::MacroDefinition& definition,
                      clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
        budget_.spend(definition.getMacroInfo()->getNumTokens());
    }

    void PragmaDirective(clang::SourceLocation /*location*/, clang::PragmaIntroducerKind /*kind*/) override {
        preprocessor_.DiscardUntilEndOfDirective();
    }

    void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*endif*/) override {
        const auto& sources = preprocessor_.getSourceManager();
        inactive_.push_back({sources.getFileOffset(range.getBegin()), sources.getFileOffset(range.getEnd())});
    }

private:
    clang::Preprocessor& preprocessor_;
    const MisusedMacros& misused_;
    ExpansionBudget& budget_;
    std::vector<SourceSpan>& inactive_;
};

clang::LangOptions cppDialect() {
    clang::LangOptions dialect;
    dialect.CPlusPlus = dialect.CPlusPlus11 = dialect.CPlusPlus14 = dialect.CPlusPlus17 = 1;
    dialect.LineComment = dialect.Bool = dialect.WChar = dialect.Digraphs = dialect.HexFloats = 1;
    dialect.GNUMode = dialect.GNUKeywords = dialect.DollarIdents = dialect.CXXOperatorNames = 1;
    return dialect;
}

std::vector<Lexeme> readLexemes(clang::Preprocessor& preprocessor) {
    const auto& sources = preprocessor.getSourceManager();
    const clang::TokenConcatenation concatenation(preprocessor);
    std::vector<Lexeme> lexemes;
    clang::Token token{};
    clang::Token previous{};
    clang::Token beforePrevious{};
    for (preprocessor.Lex(token); token.isNot(clang::tok::eof); preprocessor.Lex(token)) {
        if (token.isAnnotation())
            continue;
        const auto location = token.getLocation();
        const auto use = sources.getExpansionRange(location);
        const unsigned lastLength =
            location.isFileID()
                ? token.getLength()
                : clang::Lexer::MeasureTokenLength(use.getEnd(), sources, preprocessor.getLangOpts());
        const bool besideMacro =
            !lexemes.empty() && (location.isMacroID() || previous.getLocation().isMacroID());
        lexemes.push_back(
            {.text = preprocessor.getSpelling(token),
             .span = {sources.getFileOffset(use.getBegin()),
                      sources.getFileOffset(use.getEnd()) + lastLength},
             .offset = sources.getFileOffset(sources.getFileLoc(location)),
             .isName = token.is(clang::tok::identifier),
             .spaceBefore = token.hasLeadingSpace() || token.isAtStartOfLine() ||
                            (besideMacro && concatenation.AvoidConcat(beforePrevious, previous, token))});
        beforePrevious = std::exchange(previous, token);
    }
    return lexemes;
}

std::vector<SourceSpan> readComments(const clang::Preprocessor& preprocessor,
                                     const std::vector<SourceSpan>& inactive) {
    const auto& sources = preprocessor.getSourceManager();
    const auto file = sources.getMainFileID();
    clang::Lexer lexer(file, sources.getBufferOrFake(file), sources, preprocessor.getLangOpts());
    lexer.SetCommentRetentionState(true);
    std::vector<SourceSpan> comments;
    auto skipped = inactive.begin();
    bool inDirective = false;
    clang::Token token{};
    for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof); lexer.LexFromRawLexer(token)) {
        if (token.isAtStartOfLine())
            inDirective = token.is(clang::tok::hash);
        if (inDirective || token.isNot(clang::tok::comment))
            continue;
        const std::uint32_t begin = sources.getFileOffset(token.getLocation());
        while (skipped != inactive.end() && skipped->end <= begin)
            ++skipped;
        if (skipped == inactive.end() || begin < skipped->begin)
            comments.push_back({begin, begin + token.getLength()});
    }
    return comments;
}

PreprocessedCode preprocessOnce(std::string_view source, MisusedMacros& misused, ExpansionBudget& budget) {
    clang::DiagnosticsEngine diagnostics(llvm::makeIntrusiveRefCnt<clang::DiagnosticIDs>(),
                                         llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>(), &misused,
                                         false);
    diagnostics.setIgnoreAllWarnings(true);
    diagnostics.setFatalsAsError(true);

    clang::FileManager files({}, llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>());
    clang::SourceManager sources(diagnostics, files);
    sources.setMainFileID(sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(source, "exhibit")));

    const auto targetOptions = std::make_shared<clang::TargetOptions>();
    targetOptions->Triple = "x86_64-unknown-linux-gnu";
    const llvm::IntrusiveRefCntPtr<clang::TargetInfo> target(
        clang::TargetInfo::CreateTargetInfo(diagnostics, targetOptions));
    auto dialect = cppDialect();
    clang::HeaderSearch headers(std::make_shared<clang::HeaderSearchOptions>(), sources, diagnostics, dialect,
                                target.get());
    clang::TrivialModuleLoader modules;
    std::vector<SourceSpan> inactive;
    clang::Preprocessor preprocessor(std::make_shared<clang::PreprocessorOptions>(), diagnostics, dialect,
                                     sources, headers, modules);
    preprocessor.Initialize(*target);
    preprocessor.setPredefines(predefinedMacros);
    preprocessor.setPragmasEnabled(false);
    preprocessor.addPPCallbacks(
        std::make_unique<PreprocessorWatcher>(preprocessor, misused, budget, inactive));
    // This shows the watcher the tokens of macro arguments too, where most blow-ups happen.
    preprocessor.setPreprocessToken(true);
    preprocessor.setTokenWatcher(
        [&budget](const clang::Token& token) { budget.spend(token.isAnnotation() ? 0 : token.getLength()); });
    preprocessor.EnterMainSourceFile();

    auto lexemes = readLexemes(preprocessor);
    return {std::move(lexemes), readComments(preprocessor, inactive)};
}

} // namespace

PreprocessedCode preprocess(std::string_view source, const std::function<void()>& abandon) {
    ExpansionBudget budget(source.size(), abandon);
    MisusedMacros misused;
    while (true) {
        const std::size_t known = misused.names.size();
        auto code = preprocessOnce(source, misused, budget);
        if (misused.names.size() == known)
            return code;
    }
}

} // namespace ductus
