#pragma once

namespace ductus {

class Invocation;

// file_commands.cpp
void compareCommand(Invocation& invocation);
void stripCommand(Invocation& invocation);
void showCommand(Invocation& invocation);

// case_commands.cpp
void attributeCommand(Invocation& invocation);
void auditCommand(Invocation& invocation);
void linkCommand(Invocation& invocation);
void matrixCommand(Invocation& invocation);
void starterCodeCommand(Invocation& invocation);
void analyseCommand(Invocation& invocation);

// set_commands.cpp
void evaluateCommand(Invocation& invocation);
void habitsCommand(Invocation& invocation);

// project_commands.cpp
void importCommand(Invocation& invocation);
void verifyCommand(Invocation& invocation);

} // namespace ductus
