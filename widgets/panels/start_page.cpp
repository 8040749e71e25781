#include "widgets/panels/start_page.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>

#include "widgets/fields/labels.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int mostRecentFiles = 6;

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text, "heading");
    label->setIndent(0);
    return label;
}

}  // namespace

StartPage::StartPage(QWidget* parent) : QScrollArea(parent), recent_(new QVBoxLayout) {
    setObjectName("startPage");
    setAccessibleName(withoutMnemonic(tr("&Start Page")));
    setWidgetResizable(true);
    auto* content = new QVBoxLayout;
    content->setSpacing(10);
    content->addStretch(2);
    content->addLayout(makeHeader());
    content->addSpacing(14);
    content->addWidget(heading(tr("Examples")));
    content->addLayout(makeExamples());
    content->addSpacing(6);
    content->addWidget(heading(tr("Recent")));
    recent_->setSpacing(0);
    content->addLayout(recent_);
    content->addStretch(3);

    auto* page = new QWidget;
    page->setObjectName("page");
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(content);
    centred->addStretch();
    setWidget(page);
}

QLayout* StartPage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(icon("formwright").pixmap({64, 64}, devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel(tr("Formwright"), "title"));
    words->addWidget(plainLabel(tr("Procedural geometry that follows your hand"), "dim"));
    auto* open = new QPushButton(tr("Open…"));
    open->setProperty("role", "primary");
    auto* fresh = new QPushButton(tr("New Scene"));
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    connect(fresh, &QPushButton::clicked, this, &StartPage::newRequested);

    auto* row = new QHBoxLayout;
    row->addWidget(logo);
    row->addSpacing(6);
    row->addLayout(words, 1);
    row->setAlignment(words, Qt::AlignVCenter);
    row->addWidget(fresh);
    row->addWidget(open);
    return row;
}

QLayout* StartPage::makeExamples() {
    const std::vector<std::pair<QString, QString>> examples{{"broken-vase", tr("Broken Vase")},
                                                            {"gateway", tr("Gateway")},
                                                            {"ruin", tr("Overgrown Ruin")},
                                                            {"beetles", tr("Beetles")},
                                                            {"harbour", tr("Town by the Sea")},
                                                            {"kettle", tr("Kettle")},
                                                            {"swarm", tr("Swarm")},
                                                            {"drape", tr("Drape")},
                                                            {"still-life", tr("Still Life")},
                                                            {"pottery", tr("Pottery")},
                                                            {"workshop", tr("Workshop")},
                                                            {"archway", tr("Archway")},
                                                            {"pond", tr("Pond")},
                                                            {"cottage", tr("Cottage")},
                                                            {"tower", tr("Tower")},
                                                            {"boulder", tr("Boulder")},
                                                            {"carving", tr("Carving")},
                                                            {"mud", tr("Drying Mud")},
                                                            {"grove", tr("Grove")},
                                                            {"shell", tr("Shell")}};
    constexpr int columns = 5;
    auto* cards = new QGridLayout;
    for (const auto& [name, title] : examples) {
        auto* card = new QToolButton;
        card->setObjectName(name);
        card->setProperty("role", "card");
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setIcon(QIcon(":/examples/" + name + ".png"));
        card->setIconSize({192, 128});
        card->setText(title);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this,
                [this, path = ":/examples/" + name + ".fwp"] { emit fileChosen(path); });
        cards->addWidget(card, cards->count() / columns, cards->count() % columns);
    }
    return cards;
}

void StartPage::setRecentFiles(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : paths.mid(0, mostRecentFiles)) {
        const QFileInfo file(path);
        QString text =
            tr(" %1   in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path()));
        auto* button = new QPushButton(icon("open", &Theme::dimText), text.replace(u'&', "&&"));
        button->setProperty("role", "link");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        recent_->addWidget(button);
    }
    if (paths.isEmpty()) {
        recent_->addWidget(
            plainLabel(tr("Nothing yet. Open a project, an OBJ, voxels, patches or a "
                          "map, or drop one on this window."),
                       "dim"));
    }
}

}  // namespace formwright
