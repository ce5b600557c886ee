"""Where this machine can be reached, read from its interfaces. Nobody is contacted."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg"),
    *("hyper-v", "virtualbox", "vmware", "wireguard"),  # as Windows names them
)


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def own_url(host: str, port: int) -> str:
    """For a browser on this machine."""
    address = ip_address(host)
    loopback = "::1" if address.version == 6 else "127.0.0.1"
    return url(loopback if address.is_unspecified else host, port)


def network_urls(host: str, port: int) -> list[str]:
    """For other devices, the likeliest first: a home network before a VPN or a container's."""
    address = ip_address(host)
    if not address.is_unspecified:
        return [] if address.is_loopback else [url(host, port)]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ip_address(text))
        for adapter in ifaddr.get_adapters()
        for text in (ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips)
        if ip_address(text).version == address.version
    ]
    found.sort(key=lambda it: (it[0], not it[1].is_private, not str(it[1]).startswith("192.168.")))
    return [url(str(ip), port) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
