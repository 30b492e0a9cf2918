#include <algorithm>
#include <iostream>
#include <vector>

namespace {

struct Item {
  std::size_t weight = 0;
  std::int64_t value = 0;
};

// Reads items until the input ends.
std::vector<Item> readItems(std::istream& input) {
  std::vector<Item> items;
  Item item;
  while (input >> item.weight >> item.value) {
    items.push_back(item);
  }
  return items;
}

// Returns the greatest value that fits.
std::int64_t packItems(const std::vector<Item>& items, std::size_t capacity) {
  std::vector<std::int64_t> bestValues(capacity + 1);
  for (const auto& [weight, value] : items) {
    const auto previous = bestValues;
    for (std::size_t index = weight; index <= capacity; ++index) {
      bestValues[index] =
          std::max(previous[index], previous[index - weight] + value);
    }
  }
  return bestValues.back();
}

}  // namespace

int main() {
  std::size_t capacity = 0;
  std::cin >> capacity;
  const auto items = readItems(std::cin);
  std::cout << packItems(items, capacity) << '\n';
}
