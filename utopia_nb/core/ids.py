"""Permanent ids and fingerprints."""

import json
import secrets
from hashlib import blake2b


def new_id() -> str:
    """A permanent id."""
    return secrets.token_hex(6)


def fingerprint(*parts: object) -> str:
    """Recognises the same values again without holding them."""
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=8).hexdigest()
