#include <iostream>
#include <vector>

namespace {

constexpr std::size_t kFirstPrime = 2;

// Lists the primes up to and including the limit.
std::vector<std::size_t> findPrimes(std::size_t limit) {
  std::vector<bool> isComposite(limit + 1);
  std::vector<std::size_t> primes;
  for (std::size_t number = kFirstPrime; number <= limit; ++number) {
    if (isComposite[number]) {
      continue;
    }
    primes.push_back(number);
    for (auto index = number * number; index <= limit; index += number) {
      isComposite[index] = true;
    }
  }
  return primes;
}

}  // namespace

int main() {
  std::size_t limit = 0;
  std::cin >> limit;
  const auto primes = findPrimes(limit);
  if (primes.empty()) {
    std::cout << "none" << '\n';
  }
  for (const auto& prime : primes) {
    std::cout << prime << '\n';
  }
}
