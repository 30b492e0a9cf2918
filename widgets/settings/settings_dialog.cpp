#include "settings_dialog.h"

#include "number_words.h"
#include "parts.h"
#include "prompts.h"
#include "term_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>

namespace ductus {

SettingsDialog::SettingsDialog(const AnalysisSettings& settings, const QString& modelFolder, QWidget* parent)
    : QDialog(parent), engine_(new QComboBox), view_(new QComboBox), unit_(new QComboBox),
      starterCode_(new QComboBox), population_(new QComboBox), threshold_(new QComboBox),
      models_(new QLineEdit), seed_(new QSpinBox), words_(new QComboBox), variant_(new QComboBox),
      topics_(new QSpinBox), alpha_(new QDoubleSpinBox), beta_(new QDoubleSpinBox),
      iterations_(new QSpinBox) {
    setWindowTitle(tr("Analysis settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 640);
    auto* tabs = new QTabWidget;
    tabs->addTab(makeGeneralPage(), tr("General"));
    tabs->addTab(makeTopicsPage(), tr("Topic model (LDA)"));
    QDialogButtonBox* buttons = dialogButtons(*this, tr("Use these settings"));
    connect(buttons->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { load({}, {}); });
    QBoxLayout* page =
        vbox({tabs,
              mutedLabel(tr("The published error rates hold for the default settings. Every finding "
                            "records the settings that made it.")),
              buttons});
    page->setContentsMargins(12, 12, 12, 12);
    setLayout(page);
    load(settings, modelFolder);
}

QWidget* SettingsDialog::makeGeneralPage() {
    for (const EngineKind engine : allEngines)
        engine_->addItem(engineTitle(engine));
    view_->addItems({viewTitle(CodeView::Raw), viewTitle(CodeView::Stripped)});
    unit_->addItems({tr("Each file"), tr("Each submission")});
    starterCode_->addItems({tr("Find and mask it"), tr("Mask only declared base code")});
    population_->addItems({tr("The case, blended with the model's own"), tr("Always the model's own")});
    for (const double threshold : {1.0, 2.0, 3.0})
        threshold_->addItem(ratioText(threshold), threshold);
    seed_->setRange(0, std::numeric_limits<int>::max());
    models_->setPlaceholderText(tr("The shipped models"));
    models_->setClearButtonEnabled(true);
    QAction* browse = models_->addAction(themedIcon("folder"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder of models"));
    connect(browse, &QAction::triggered, this, [this, browse] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, browse->text()); !folder.isEmpty())
            models_->setText(folder);
    });

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    QLabel* described = addField(*form, tr("&Engine:"), engine_, engineDescription(allEngines.front()));
    connect(engine_, &QComboBox::currentIndexChanged, described,
            [described](int index) { described->setText(engineDescription(allEngines.at(index))); });
    addField(*form, tr("&Findings on:"), unit_,
             tr("The files of a submission together are much stronger evidence than any one of them."));
    addField(*form, tr("St&arter code:"), starterCode_, tr("Text that several authors have word for word."));
    addField(*form, tr("&Code:"), view_,
             tr("Stripping removes unused functions, types and macros from C and C++, so that a pasted "
                "template no "
                "longer counts."));
    addField(
        *form, tr("&Population:"), population_,
        tr("Who “another author” is. Classmates and colleagues write alike, so the case counts for more the "
           "more authors it has."));
    addField(*form, tr("&Threshold:"), threshold_,
             tr("The likelihood ratio from which a candidate is supported and two files are linked. It rises "
                "in a search of more than 12 candidates."));
    addField(*form, tr("&Models:"), models_, tr("A folder made by training on your own code."));
    addField(*form, tr("&Seed:"), seed_,
             tr("Fixes the map and all sampling, so that a run can be repeated."));
    return page;
}

QWidget* SettingsDialog::makeTopicsPage() {
    words_->addItems({tr("Raw code"), tr("Punctuation only"), tr("Punctuation and nesting levels")});
    variant_->addItems({tr("All of an author's files as one (LDAH-S)"), tr("File by file (LDAH-M)")});
    topics_->setRange(LdaSettings::leastTopics, LdaSettings::mostTopics);
    iterations_->setRange(1, LdaSettings::mostIterations);
    for (QDoubleSpinBox* prior : {alpha_, beta_}) {
        prior->setDecimals(4);
        prior->setRange(LdaSettings::leastPrior, LdaSettings::mostPrior);
        prior->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    }
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    addField(*form, tr("&Words:"), words_, tr("Punctuation alone says least about what a program does."));
    addField(*form, tr("&Authors:"), variant_, tr("How a file is held against an author's known files."));
    addField(*form, tr("&Topics (K):"), topics_,
             tr("More topics tell more authors apart, and need more code."));
    addField(*form, tr("A&lpha:"), alpha_, tr("Lower values give each file fewer topics."));
    addField(*form, tr("&Beta:"), beta_, tr("Lower values give each topic fewer words."));
    addField(*form, tr("&Iterations:"), iterations_, tr("More are steadier, and take longer."));
    return page;
}

void SettingsDialog::load(const AnalysisSettings& settings, const QString& modelFolder) {
    loaded_ = settings;
    const LdaSettings& lda = settings.scoring.lda;
    engine_->setCurrentIndex(static_cast<int>(settings.engine));
    view_->setCurrentIndex(static_cast<int>(settings.view));
    unit_->setCurrentIndex(static_cast<int>(settings.unit));
    starterCode_->setCurrentIndex(static_cast<int>(settings.starterCode));
    population_->setCurrentIndex(static_cast<int>(settings.scoring.population));
    if (threshold_->findData(settings.threshold) < 0)
        threshold_->addItem(ratioText(settings.threshold), settings.threshold);
    threshold_->setCurrentIndex(threshold_->findData(settings.threshold));
    models_->setText(modelFolder);
    seed_->setValue(static_cast<int>(settings.seed));
    words_->setCurrentIndex(static_cast<int>(lda.words));
    variant_->setCurrentIndex(settings.scoring.topicsPerFile ? 1 : 0);
    topics_->setValue(static_cast<int>(lda.topics));
    alpha_->setValue(lda.alpha);
    beta_->setValue(lda.beta);
    iterations_->setValue(static_cast<int>(lda.iterations));
}

AnalysisSettings SettingsDialog::settings() const {
    AnalysisSettings settings = loaded_;
    LdaSettings& lda = settings.scoring.lda;
    settings.engine = static_cast<EngineKind>(engine_->currentIndex());
    settings.view = static_cast<CodeView>(view_->currentIndex());
    settings.unit = static_cast<AnalysisUnit>(unit_->currentIndex());
    settings.starterCode = static_cast<StarterCodeChoice>(starterCode_->currentIndex());
    settings.scoring.population = static_cast<PopulationChoice>(population_->currentIndex());
    settings.threshold = threshold_->currentData().toDouble();
    if (std::cmp_not_equal(seed_->value(), loaded_.seed))
        settings.seed = lda.seed = static_cast<std::uint64_t>(seed_->value());
    settings.scoring.topicsPerFile = variant_->currentIndex() == 1;
    lda.words = static_cast<LdaWords>(words_->currentIndex());
    lda.topics = static_cast<std::size_t>(topics_->value());
    lda.alpha = alpha_->value();
    lda.beta = beta_->value();
    lda.iterations = static_cast<std::size_t>(iterations_->value());
    return settings;
}

QString SettingsDialog::modelFolder() const {
    return models_->text().trimmed();
}

} // namespace ductus
