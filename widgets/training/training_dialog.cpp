#include "training_dialog.h"

#include "error.h"
#include "learning_curve_plot.h"
#include "number_words.h"
#include "parts.h"
#include "resources.h"
#include "term_words.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>

namespace ductus {

TrainingDialog::TrainingDialog(QWidget* parent)
    : QDialog(parent), sets_(new QListWidget), out_(new QLineEdit),
      fromShipped_(new QCheckBox(tr("Fine-tune the shipped models"))), minutes_(new QSpinBox),
      start_(pushButton({}, [this] { startOrStop(); })), form_(makeForm()), status_(new Banner) {
    setWindowTitle(tr("Train on your own code"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(900, 640);
    QBoxLayout* plots = hbox({});
    for (const EngineKind engine : {EngineKind::Ngram, EngineKind::Lstm}) {
        auto* curve = curves_[engine] = new LearningCurvePlot;
        curve->setEmptyText(tr("The learning curve appears here."));
        QBoxLayout* titled = vbox({heading(engineTitle(engine), 1), curve}, 2);
        titled->setStretch(1, 1);
        plots->addLayout(titled, 1);
    }
    QBoxLayout* page = vbox({form_, boxed(plots), status_,
                             boxed(hbox({nullptr, start_, pushButton(tr("Close"), [this] { reject(); })}))});
    page->setStretch(1, 1);
    page->setContentsMargins(14, 14, 14, 14);
    setLayout(page);
    showRunning(false);

    connect(&run_, &TrainingRun::epochDone, this,
            [this](EngineKind engine, int epoch, double loss, std::optional<double> errorRate) {
                if (curves_.contains(engine))
                    curves_[engine]->addStep(epoch, loss, errorRate);
                status_->say(Tone::Neutral,
                             tr("Training: %1, epoch %2.").arg(engineTitle(engine)).arg(epoch));
            });
    connect(&run_, &TrainingRun::finished, this, &TrainingDialog::showResult);
    connect(&run_, &TrainingRun::failed, this, [this](const QString& message) {
        showRunning(false);
        status_->say(Tone::Different, message);
    });
}

QWidget* TrainingDialog::makeForm() {
    const auto chooseFolder = [this] { return QFileDialog::getExistingDirectory(this, windowTitle()); };
    sets_->setAccessibleName(tr("Folders of labelled code"));
    sets_->setFixedHeight(64);
    out_->setAccessibleName(tr("Folder for the new model"));
    fromShipped_->setChecked(true);
    minutes_->setRange(1, 24 * 60);
    minutes_->setValue(TrainingRequest().minutes);
    QPushButton* add = pushButton(tr("Add a folder…"), [this, chooseFolder] {
        if (const QString folder = chooseFolder(); !folder.isEmpty())
            sets_->addItem(folder);
    });
    QPushButton* remove = pushButton(tr("Remove"), [this] { delete sets_->currentItem(); });
    QPushButton* choose = pushButton(tr("Choose…"), [this, chooseFolder] {
        if (const QString folder = chooseFolder(); !folder.isEmpty())
            out_->setText(folder);
    });
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    addField(
        *form, tr("Labelled code:"), boxed(hbox({sets_, boxed(vbox({add, remove}, 2))})),
        tr("Each folder holds one folder an author. Some authors are held out to validate and calibrate the "
           "result. Leave out the people whom you will examine."));
    addField(*form, tr("Save to:"), boxed(hbox({out_, choose})),
             tr("An empty folder, apart from all evidence."));
    addField(*form, tr("Start:"), fromShipped_, tr("Training from nothing needs hundreds of authors."));
    addField(*form, tr("&Minutes:"), minutes_, tr("You can go on working meanwhile."));
    return page;
}

void TrainingDialog::startOrStop() {
    if (run_.running()) {
        run_.stop();
        showRunning(false);
        return status_->say(Tone::Neutral, tr("Training was stopped."));
    }
    TrainingRequest request{.out = out_->text().trimmed(),
                            .fromShipped = fromShipped_->isChecked(),
                            .minutes = minutes_->value()};
    for (int row = 0; row < sets_->count(); ++row)
        request.sets << sets_->item(row)->text();
    if (const QString fault = faultOf(request); !fault.isEmpty())
        return status_->say(Tone::Caution, fault);
    for (const auto& [engine, curve] : curves_)
        curve->clear();
    try {
        const QString program = QString::fromStdU16String(siblingProgram("ductus-train").u16string());
        showRunning(true);
        status_->say(Tone::Neutral, tr("Reading the code…"));
        run_.start(program, request);
    } catch (const Error& error) {
        status_->say(Tone::Different, QString::fromUtf8(error.what()));
    }
}

void TrainingDialog::showRunning(bool running) {
    form_->setEnabled(!running);
    start_->setText(running ? tr("&Stop") : tr("&Train"));
}

void TrainingDialog::showResult(double equalErrorRate, double cllr) {
    showRunning(false);
    status_->say(
        Tone::Same,
        tr("The model is trained and calibrated. On the held-out authors, its equal error rate is %1 and its "
           "Cllr is %2.")
            .arg(percentText(equalErrorRate), scoreText(cllr)),
        tr("Use this model"), [this, folder = QDir(out_->text().trimmed()).absolutePath()] {
            emit modelChosen(folder);
            accept();
        });
}

void TrainingDialog::reject() {
    if (!run_.running() ||
        QMessageBox::question(this, windowTitle(), tr("Stop the training?")) == QMessageBox::Yes)
        QDialog::reject();
}

} // namespace ductus
