#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

namespace {

struct Meeting {
  int start = 0;
  int finish = 0;
};

// Returns the fewest rooms that hold every meeting.
std::size_t countRooms(std::vector<Meeting> meetings) {
  std::sort(meetings.begin(), meetings.end(),
            [](const auto& left, const auto& right) {
              return left.start < right.start;
            });
  std::priority_queue<int, std::vector<int>, std::greater<>> busyUntil;
  for (const auto& [start, finish] : meetings) {
    if (!busyUntil.empty() && busyUntil.top() <= start) {
      busyUntil.pop();
    }
    busyUntil.push(finish);
  }
  return busyUntil.size();
}

}  // namespace

int main() {
  std::size_t meetingCount = 0;
  std::cin >> meetingCount;
  std::vector<Meeting> meetings(meetingCount);
  for (auto& meeting : meetings) {
    std::cin >> meeting.start >> meeting.finish;
  }
  const auto roomCount = countRooms(meetings);
  std::cout << roomCount << '\n';
}
