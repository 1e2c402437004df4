#pragma once

#include "ui/look/ActionDialog.h"

namespace stowage {

class Account;
class ListView;

// The disks of a project that no machine uses, as a deleted cluster leaves them behind.
class DisksDialog : public ActionDialog {
    Q_OBJECT

public:
    DisksDialog(Account& account, const QString& project, QWidget* parent);

private:
    Task<> load(Account& account, QString project);

    ListView* m_list;
    Task<> m_loading;
};

} // namespace stowage
