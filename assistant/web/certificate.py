"""The camera page's certificate. It signs itself and can sign no other, so accepting it trusts one page."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

# Browsers refuse one that lasts much longer than a year.
LIFE = timedelta(days=365)
# For a phone whose clock is behind, and for an evening that runs past the end.
MARGIN = timedelta(days=2)


def tls_context(file: Path, address: str) -> ssl.SSLContext:
    """Loads the certificate, or makes one if none fits. It is kept, so that a phone is warned less often."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    name = x509.IPAddress(IPv4Address(address))
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        kept = x509.load_pem_x509_certificate(file.read_bytes())
        names = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if (
            name in names
            and kept.not_valid_before_utc < datetime.now(UTC) < kept.not_valid_after_utc - MARGIN
        ):
            context.load_cert_chain(file)
            return context
    file.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file is its owner's alone from the start.
    with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        draft.write(_key_and_certificate(name))
    Path(draft.name).replace(file)
    context.load_cert_chain(file)
    return context


def _key_and_certificate(address: x509.IPAddress) -> bytes:
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - MARGIN
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "sketchhost camera")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFE)
        .add_extension(x509.SubjectAlternativeName([address]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
