#pragma once

#include "case_records.h"

#include <functional>
#include <vector>

class QDialog;
class QDialogButtonBox;
class QWidget;

/// Short questions to the analyst.
namespace ductus {

class Workspace;

/// The usual pair of buttons, connected to the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText);

QString notePlace(const Workspace& workspace, const Note& note);
/// Lets the analyst write the note, and saves it.
void askForNote(QWidget* parent, Workspace& workspace, const Note& note);
/// Offers `authors`, and takes a new name too.
void askForAuthor(QWidget* parent, const QStringList& authors, std::function<void(const QString&)> chosen);
void askToAssign(QWidget* parent, Workspace& workspace, const std::vector<ExhibitId>& exhibits);

/// A file to write, which ends in the suffix of `suggestedName`. Empty if the analyst gave up.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QString& filter);

} // namespace ductus
