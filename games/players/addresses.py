"""The network that a visitor comes from, by which strangers are counted."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_network

from django.http import HttpRequest


def unmapped(address: str) -> str:
    """A socket that listens on `::` reports an IPv4 visitor as `::ffff:192.0.2.1`."""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or address)
    return address


def network(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    address = unmapped(address)
    try:
        return str(ip_network(f"{address}/{64 if ':' in address else 32}", strict=False))
    except ValueError:
        return address


def network_of(request: HttpRequest) -> str:
    return network(request.META.get("REMOTE_ADDR", ""))
