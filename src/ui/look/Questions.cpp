#include "ui/look/Questions.h"

#include "base/Tr.h"

#include <QMessageBox>

namespace stowage::look {

QFileDialog* fileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setAcceptMode(mode == QFileDialog::AnyFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    return dialog;
}

void askToDiscard(QWidget* parent, const QString& subject, const std::function<void()>& discard,
                  const std::function<void()>& keep)
{
    auto* question = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Discard changes?"),
                                     Tr::tr("Your changes to %1 have not been applied.").arg(subject),
                                     QMessageBox::Discard, parent);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->button(QMessageBox::Discard)->setText(Tr::tr("&Discard changes"));
    question->setDefaultButton(question->addButton(Tr::tr("&Keep editing"), QMessageBox::RejectRole));
    QObject::connect(question, &QMessageBox::finished, parent, [discard, keep](int answer) {
        if (answer == QMessageBox::Discard)
            discard();
        else if (keep)
            keep();
    });
    question->open();
}

} // namespace stowage::look
