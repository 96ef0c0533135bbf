"""What a host can do when Discord's certificate is not trusted."""

_OUT_OF_DATE, _OTHER_NAME = (9, 10), (62, 64)
"""OpenSSL's codes: not yet valid or expired, and made out to another name or address."""
_GET_AUTHORITIES = {
    "darwin": "Open “Install Certificates.command”, in Python's folder under Applications.",
    "win32": "Open https://discord.com once in Edge, which has Windows fetch the authority.",
}


def remedy(error: Exception, platform: str) -> str:
    code = getattr(error, "verify_code", None)
    if code in _OUT_OF_DATE:
        return "Check this machine's date and time."
    if code in _OTHER_NAME:
        return "Something else has answered: check WARPOST_API_URL, and any proxy or Wi-Fi login."
    return (
        f"{_GET_AUTHORITIES.get(platform, 'Install or update the package ca-certificates.')} "
        "If a proxy or a virus scanner inspects your traffic, set SSL_CERT_FILE to a file with "
        "its certificate."
    )
