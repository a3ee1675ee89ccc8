#pragma once

#include "core/types.hpp"

// Lets whoever calls the engine end its work early.
namespace lagfit {

class Watch {
 public:
  virtual ~Watch() = default;

  // Called about every 50 ms of work. It throws to end that work.
  virtual void look() = 0;
};

// Puts the present thread's work under a watch, or under none, for as long as it lives. The watch
// belongs to the thread so that no kernel needs an argument for it.
class Watching {
 public:
  explicit Watching(Watch* watch);
  ~Watching();
  Watching(const Watching&) = delete;
  Watching& operator=(const Watching&) = delete;

 private:
  Watch* outer_;
};

// Every loop that can run long calls this, with a rough count of its operations. It may throw.
void note_work(Index operations);

// The same for a thread that waits.
void look_if_due();

}  // namespace lagfit
