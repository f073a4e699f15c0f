"""nginx under the configuration in deploy/, with only its ports and paths changed."""

import re
import ssl
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tests.harness.servers import CHECKOUT, Server, Site, free_port

DEPLOY = CHECKOUT / "deploy"


def nginx_before(sites: Sequence[Site], folder: Path) -> tuple[Server, ssl.SSLContext]:
    nginx, key, certificate = Server(folder), folder / "privkey.pem", folder / "fullchain.pem"
    self_signed = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    command = ["openssl", *self_signed.split()]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    deployed = (DEPLOY / "nginx.conf").read_text()
    [server] = re.findall(r"server 127.0.0.1:8000.*;", deployed)
    upstream = "".join(server.replace("8000", str(site.port)) for site in sites)
    ours = (
        deployed.replace(server, upstream)
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace("listen [::]:80", f"listen [::1]:{free_port()}")
        .replace("listen [::]:443", f"listen [::1]:{nginx.port}")
        .replace("/etc/letsencrypt/live/rummy.example", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch} {ours} }}"
    )
    nginx.command = ["/usr/sbin/nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"]
    return nginx, ssl.create_default_context(cafile=certificate)
