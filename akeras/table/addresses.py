"""The addresses at which phones can reach this machine."""

from ipaddress import ip_address

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8000
# Bridges and tunnels, which no phone in the tent is on.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "vethernet")


def own_addresses() -> list[str]:
    """From the interfaces, since a field has no internet to ask. The likeliest comes first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def base_url(host: str = "", port: int = DEFAULT_PORT) -> str:
    """With no host, or one that stands for every interface, the laptop's own."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in ("", "0.0.0.0", "::"):
        host = next(iter(own_addresses()), "localhost")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
