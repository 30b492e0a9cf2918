#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

// Counts how often each word occurs.
std::map<std::string, int> countWords(std::istream& input) {
  std::map<std::string, int> counts;
  std::string word;
  while (input >> word) {
    ++counts[word];
  }
  return counts;
}

// Orders the words from most to least frequent.
std::vector<std::string> rankWords(const std::map<std::string, int>& counts) {
  std::vector<std::string> words;
  words.reserve(counts.size());
  for (const auto& [word, count] : counts) {
    words.push_back(word);
  }
  std::stable_sort(words.begin(), words.end(),
                   [&](const auto& left, const auto& right) {
                     return counts.at(left) > counts.at(right);
                   });
  return words;
}

}  // namespace

int main() {
  const auto counts = countWords(std::cin);
  for (const auto& word : rankWords(counts)) {
    std::cout << word << ' ' << counts.at(word) << '\n';
  }
}
