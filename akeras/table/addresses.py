"""The addresses at which phones can reach this machine, and the one that cards carry."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8000
EVERY_INTERFACE = ("", "0.0.0.0", "::")
# Files of the data folder. They are about this laptop, so backups leave them out.
CHOSEN, USED = "address_chosen", "address_used"
# Bridges, tunnels and tethered phones. Windows gives the driver's description, the others a short name.
UNLIKELY_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec|usb|rndis|wwan)"
    r"|virtual|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|pangp|fortinet"
    r"|remote ndis|apple mobile|mobile broadband|bluetooth|loopback",
    re.IGNORECASE,
)
WIFI_ADAPTER = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# What an iPhone and an Android phone hand out when they share their connection.
TETHERED = (ip_network("172.20.10.0/28"), ip_network("192.168.42.0/24"))


@dataclass(frozen=True)
class Address:
    host: str
    adapter: str
    chosen: bool  # by the ORGA
    used: bool  # by the last phone that took a seat

    def rank(self) -> tuple[bool, ...]:
        address = IPv4Address(self.host)
        return (
            not self.chosen,
            not self.used,
            address.is_link_local,
            bool(UNLIKELY_ADAPTER.search(self.adapter)),
            any(address in network for network in TETHERED),
            not address.is_private,
            not WIFI_ADAPTER.search(self.adapter),
        )


def laptop_addresses() -> list[Address]:
    """Lists the addresses of the network interfaces, with the one for the cards first."""
    chosen, used = _remembered(CHOSEN), _remembered(USED)
    found = [
        Address(ip.ip, adapter.nice_name, ip.ip == chosen, ip.ip == used)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip) and ip.ip not in EVERY_INTERFACE
    ]
    served = [each for each in found if each.host == settings.LISTENING_ON]
    return sorted(served or found, key=lambda each: (each.rank(), each.host))


def own_addresses() -> list[str]:
    return [each.host for each in laptop_addresses()]


def choose_address(host: str) -> None:
    (settings.DATA_FOLDER / CHOSEN).write_text(host)


def note_visit(host: str, visitor: str) -> None:
    """Remembers the address at which another device reached the laptop."""
    if is_loopback(visitor) or host == _remembered(USED):
        return
    if host in (own := own_addresses()) and visitor not in own:
        # A full disk must not keep a player from their seat.
        with suppress(OSError):
            (settings.DATA_FOLDER / USED).write_text(host)


def _remembered(name: str) -> str:
    file = settings.DATA_FOLDER / name
    return str(file.read_text(errors="replace").strip()) if file.exists() else ""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def base_url(host: str = "", port: int = DEFAULT_PORT) -> str:
    """The server's address. With no host or a wildcard host, it uses the laptop's own."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in EVERY_INTERFACE:
        host = next(iter(own_addresses()), "localhost")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
