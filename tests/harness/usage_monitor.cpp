// Usage: usage_monitor REPORT PROGRAM [ARGUMENT...]
// Runs PROGRAM, and writes its wait status, CPU microseconds and peak memory to REPORT. Python
// cannot do this itself: the peak of its child includes the memory of the Python that forked it.

// NOLINTBEGIN(misc-include-cleaner): the check does not know which POSIX header declares what.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

long to_microseconds(const timeval& time) { return time.tv_sec * 1000000L + time.tv_usec; }

int main(int /*argc*/, char** argv) {
  if (fork() == 0) {
    execv(argv[2], argv + 2);
    std::perror(argv[2]);
    return 127;
  }

  int status = 0;
  rusage usage{};
  if (wait3(&status, 0, &usage) < 0) return 1;
  std::FILE* const report = std::fopen(argv[1], "w");
  if (report == nullptr) return 1;
  const long cpu_time = to_microseconds(usage.ru_utime) + to_microseconds(usage.ru_stime);
  std::fprintf(report, "%d %ld %ld\n", status, cpu_time, usage.ru_maxrss);
  return std::fclose(report);
}
// NOLINTEND(misc-include-cleaner)
