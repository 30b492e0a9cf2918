#pragma once

#include "bench.h"

namespace ductus {

// The engines alone, which the command line never runs on their own. The peer gets the input as its last
// argument, and prints a JSON object whose "seconds" leaves out its start-up.
void benchLstm(const Bench& bench);
void benchLda(const Bench& bench);
void benchTsne(const Bench& bench);
void benchDescriptors(const Bench& bench);

// Whole processes. The peer gets the same verb and arguments.
void benchCompare(const Bench& bench);
void benchMatrix(const Bench& bench);
void benchEvaluate(const Bench& bench);
void benchAttribute(const Bench& bench);
void benchReport(const Bench& bench);

/// A project's life, once through: import, attribute, attribute again, add ten files, report and verify.
void benchProject(const Bench& bench);

/// The real window, once through: launch, compare, analyse, each page, pan, reopen and cancel.
void benchWindow(const Bench& bench);

} // namespace ductus
