"""Shows the QR code that opens the phone's page, and what to check if it does not open."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.ui.phone import addresses
from kingdom_gui.games.kingdomino.ui.phone.link import PhoneLink
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.qr_code import QrCode


class PhoneDialog(Dialog):
    """Switches the server on. It closes by itself once a phone has the page."""

    def __init__(self, parent: QWidget, link: PhoneLink) -> None:
        super().__init__(parent, tr("Use your phone"), 760)
        self._link = link
        self._code = QrCode(tr("The QR code of the phone’s page"))
        self._code.setFixedSize(300, 300)
        self._state = Label(role="strong", wrap=True)
        self._url = Label(role="quiet", px=13)
        self._url.setAccessibleName(tr("The address of the phone’s page"))
        self._url.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._networks = Menu(tr("This computer’s address"))
        for host, network in addresses.local_addresses():
            self._networks.addItem(f"{host} · {network}", host)
        self._lay_out()
        self.add_button(tr("Switch off"), link.stop)
        self.add_button(tr("Close"), kind="primary").setFocus()
        if link.server is not None:
            self._networks.setCurrentIndex(max(0, self._networks.findData(link.server.host)))
        self._serve()
        self._networks.currentIndexChanged.connect(self._serve)
        link.opened.connect(self.accept)

    def _lay_out(self) -> None:
        checks = [
            tr("Phone and computer must be on the same Wi-Fi, and not a guest network."),
            tr("Switch off any VPN on both."),
            tr("If the computer’s firewall asks, allow Kingdom GUI on private networks."),
        ]
        if self._networks.count() > 1:
            checks.append(tr("Try another of this computer’s addresses:"))
        words = column(
            Label(tr("Scan the code with the phone’s camera"), "heading", wrap=True),
            Label(
                tr(
                    "It opens a page with a camera button for each player. "
                    "No app is needed, and the photos go only to this computer."
                ),
                wrap=True,
            ),
            self._state,
            None,
            Label(tr("If the page does not open"), "caption"),
            *(Label(check, "quiet", wrap=True) for check in checks),
            self._networks,
            spacing=6,
        )
        self.body.addLayout(row(self._code, (words, 1), spacing=22))
        self.body.addWidget(self._url)
        self._networks.setVisible(self._networks.count() > 1)

    def _serve(self) -> None:
        host, link = self._networks.currentData(), self._link
        problem = tr("This computer is on no local network. Join the phone’s Wi-Fi, and try again.")
        if host is None:
            link.stop()
        elif link.server is None or link.server.host != host:
            try:
                link.start(host)
            except OSError:
                problem = tr("The page cannot be served at {address}.", address=host)
        on = tr("The page is on until you switch it off or leave this sheet.")
        self._state.setText(on if link.server else problem)
        self._state.set_role("accent" if link.server else "danger")
        self._code.setVisible(link.server is not None)
        self._url.setText(link.server.url if link.server else "")
        if link.server is not None:
            self._code.set_text(link.server.url)
