"""The machine's addresses on its local networks, found without contacting anyone."""

from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

_KINDS = (QNetworkInterface.InterfaceType.Wifi, QNetworkInterface.InterfaceType.Ethernet)
_VIRTUAL = ("docker", "br-", "bridge", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox")


class Address(NamedTuple):
    host: str
    network: str


def local_addresses() -> list[Address]:
    """The one that a phone is likeliest to reach comes first."""
    running = QNetworkInterface.InterfaceFlag.IsRunning
    interfaces = [each for each in QNetworkInterface.allInterfaces() if each.flags() & running]
    addresses = (
        Address(entry.ip().toString(), interface.humanReadableName())
        for interface in sorted(interfaces, key=_unlikeliness)
        for entry in interface.addressEntries()
    )
    return [address for address in addresses if is_local(address.host)]


def is_local(host: str) -> bool:
    """An address that the internet could reach is never served on."""
    address = ip_address(host)
    is_own = address.is_loopback or address.is_link_local
    return address.version == 4 and not address.is_global and not is_own


def _unlikeliness(interface: QNetworkInterface) -> tuple[bool, int]:
    kind = interface.type()
    is_virtual = interface.humanReadableName().lower().startswith(_VIRTUAL)
    return is_virtual, _KINDS.index(kind) if kind in _KINDS else len(_KINDS)
