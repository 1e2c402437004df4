#pragma once

#include "base/Result.h"

// Standard input and output, and the only code of the command line that differs between systems.
namespace stowage::cli {

// Call once, before anything is read or printed.
void prepareTerminal();

enum Status { Success = 0, HasChanges = 1, Failure = 2, Refused = 3 };

// For JSON and YAML, which escape what they must.
void printData(const QByteArray& bytes);
// For people. Control characters from a cluster or a file must not drive the terminal.
void printText(const QString& text);
void printNotice(const QString& text); // on standard error
// False if some of standard output was lost, as on a full disk.
bool hasPrintedAll();
Status fail(const Error& error);

// Rows of cells, with aligned columns.
void printTable(const QList<QStringList>& rows);

// A counter that rewrites itself, where standard error is a terminal.
void showProgress(qsizetype done, qsizetype total);

bool canAsk();
QString ask(const QString& question);
// False also where nobody can be asked.
bool confirm(const QString& question);

// From now on the first Ctrl+C only sets this flag.
void catchInterrupt();
bool wasInterrupted();

} // namespace stowage::cli
