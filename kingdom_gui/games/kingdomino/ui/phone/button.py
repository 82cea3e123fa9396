"""“Use your phone”, which is also the sign that the server runs."""

from typing import TYPE_CHECKING

from kingdom_gui.core.system import system_libraries
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.photo.desk import PhotoDesk
from kingdom_gui.ui.widgets.button import Button

if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.ui.phone.link import PhoneLink

# Qt's list of addresses is linked to it.
_KERBEROS = system_libraries.Need(
    "libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5", "krb5"
)


class PhoneButton(Button):
    def __init__(self, desk: PhotoDesk) -> None:
        super().__init__(icon="phone")
        self._desk = desk
        self.link: PhoneLink | None = None
        self.setCheckable(True)
        self.clicked.connect(self._open)
        self._show_state()

    @property
    def is_on(self) -> bool:
        return self.link is not None and self.link.server is not None

    def nextCheckState(self) -> None:
        """It is lit by the server, not by a click."""

    def _open(self) -> None:
        if lacking := system_libraries.missing([_KERBEROS]):
            reason = system_libraries.advice(lacking)
            self._desk.page.shell.warn(tr("The phone cannot be used yet: {reason}", reason=reason))
            return
        # Not at the top: a sheet opens without the server's libraries.
        from kingdom_gui.games.kingdomino.ui.phone.link import PhoneLink
        from kingdom_gui.games.kingdomino.ui.phone.phone_dialog import PhoneDialog

        if self.link is None:
            self.link = PhoneLink(self._desk)
            self.link.changed.connect(self._show_state)
            self.link.opened.connect(self._welcome)
        PhoneDialog(self._desk.page, self.link).open()

    def _welcome(self) -> None:
        self._desk.page.shell.inform(tr("A phone has opened the page."))

    def _show_state(self) -> None:
        self.setChecked(self.is_on)
        self.setText(tr("Phone’s page is on") if self.is_on else tr("Use your phone"))
