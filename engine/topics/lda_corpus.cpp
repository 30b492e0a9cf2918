#include "lda_corpus.h"

#include "hashing.h"
#include "lda_words.h"
#include "parallel.h"
#include "random.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace ductus {

namespace {

struct CorpusText {
    std::size_t index = 0;
    std::size_t words = 0;
    std::uint64_t key = 0;         ///< of its words
    std::uint64_t documentKey = 0; ///< of its document's words
    std::size_t turn = 0;          ///< its place among its document's texts
};

/// Every document's first text, then every document's second, and so on.
std::vector<CorpusText> textsInTurn(std::span<const std::string_view> texts,
                                    std::span<const std::size_t> documents, const LdaSettings& settings,
                                    const Progress& progress) {
    std::vector<CorpusText> queue(texts.size());
    parallelFor(texts.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const std::vector<std::uint64_t> words = ldaWordsOf(texts[index], settings.words);
        std::uint64_t key = settings.seed;
        for (const std::uint64_t word : words)
            key = mixBits(key + word);
        queue[index] = {.index = index, .words = words.size(), .key = key};
    });
    std::erase_if(queue, [](const CorpusText& text) { return text.words == 0; });
    std::ranges::sort(queue, {}, &CorpusText::key);
    std::map<std::size_t, std::size_t> turns;
    std::map<std::size_t, std::uint64_t> documentKeys;
    for (CorpusText& text : queue) {
        text.turn = turns[documents[text.index]]++;
        documentKeys[documents[text.index]] += text.key;
    }
    for (CorpusText& text : queue)
        text.documentKey = documentKeys[documents[text.index]];
    // Documents with the same words tie. Their numbers part them the same way in every turn.
    std::ranges::sort(queue, {}, [&](const CorpusText& text) {
        return std::tuple(text.turn, text.documentKey, documents[text.index]);
    });
    return queue;
}

} // namespace

LdaCorpus sampleLdaCorpus(std::span<const std::string_view> texts, std::span<const std::size_t> documents,
                          const LdaSettings& settings, const Progress& progress) {
    LdaCorpus corpus;
    Random random(settings.seed);
    std::map<std::size_t, std::uint32_t> numbers;
    std::vector<std::uint64_t> hashes;
    for (const CorpusText& text : textsInTurn(texts, documents, settings, progress)) {
        corpus.wordsInTexts += text.words;
        const std::size_t room = std::min(LdaCorpus::mostWordsOfText, LdaCorpus::mostWords - hashes.size());
        if (room == 0)
            continue;
        std::vector<std::uint64_t> words = ldaWordsOf(texts[text.index], settings.words);
        if (words.size() > room) {
            random.shuffle(words);
            words.resize(room);
        }
        const std::uint32_t document =
            numbers.try_emplace(documents[text.index], static_cast<std::uint32_t>(numbers.size()))
                .first->second;
        hashes.insert(hashes.end(), words.begin(), words.end());
        corpus.tokens.resize(hashes.size(), {document, 0, 0});
    }
    corpus.documents = numbers.size();
    corpus.vocabulary = hashes;
    std::ranges::sort(corpus.vocabulary);
    corpus.vocabulary.erase(std::ranges::unique(corpus.vocabulary).begin(), corpus.vocabulary.end());
    corpus.vocabulary.shrink_to_fit();
    for (std::size_t at = 0; at < hashes.size(); ++at) {
        const auto word = std::ranges::lower_bound(corpus.vocabulary, hashes[at]);
        corpus.tokens[at].word = static_cast<std::uint32_t>(word - corpus.vocabulary.begin());
        corpus.tokens[at].topic = static_cast<std::int32_t>(random.below(settings.topics));
    }
    // Neighbours then seldom share a document or a word, so the processor can work on several at once.
    random.shuffle(corpus.tokens);
    return corpus;
}

} // namespace ductus
