#include <iostream>
#include <queue>
#include <vector>

namespace {

using Graph = std::vector<std::vector<int>>;

constexpr int kUnreached = -1;

// Finds the number of edges from the start to every vertex.
std::vector<int> findDistances(const Graph& graph, int start) {
  std::vector<int> distances(graph.size(), kUnreached);
  std::queue<int> pending;
  distances[start] = 0;
  pending.push(start);
  while (!pending.empty()) {
    const auto current = pending.front();
    pending.pop();
    for (const auto& neighbour : graph[current]) {
      if (distances[neighbour] == kUnreached) {
        distances[neighbour] = distances[current] + 1;
        pending.push(neighbour);
      }
    }
  }
  return distances;
}

}  // namespace

int main() {
  std::size_t vertexCount = 0;
  std::cin >> vertexCount;
  Graph graph(vertexCount);
  int source = 0;
  int target = 0;
  while (std::cin >> source >> target) {
    graph[source].push_back(target);
    graph[target].push_back(source);
  }
  for (const auto& distance : findDistances(graph, 0)) {
    std::cout << distance << '\n';
  }
}
